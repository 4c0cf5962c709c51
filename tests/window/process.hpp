#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cube2048::test {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A child program, with no shell in between. It is ended with this object.
class Process {
public:
    /// Both of its outputs go to `log`.
    Process(Words command, std::filesystem::path log);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    pid_t id() const { return id_; }
    /// The exit code, or 128 plus the signal that ended it.
    int wait();
    void end(int signal);
    std::string output() const;

private:
    pid_t id_ = 0;
    std::optional<int> status_;
    std::filesystem::path log_;
};

}  // namespace cube2048::test
