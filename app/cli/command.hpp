#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

namespace CLI {
class App;
}

namespace cube2048::cli {

/// A call that makes no sense. It exits with 2, where any other exception exits with 1.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a command accepts. This keeps CLI11, which is slow to compile, to one source file.
/// A name without dashes is a positional argument.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(app) {}

    /// The command's name and its line in `--help`.
    void introduce(const std::string& name, const std::string& summary);

    /// The required argument FILE: a record, or `-`.
    void record_file(std::string& path);
    void required(const std::string& name, std::string& value, const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);
    /// A decimal number in a range. What `value` holds now is the default.
    void number(const std::string& name, std::uint64_t& value, std::uint64_t least,
                std::uint64_t most, const std::string& help);
    /// `take` gets the value if one is given, and may throw UsageError.
    void text(const std::string& name, const std::string& placeholder,
              const std::function<void(const std::string&)>& take, const std::string& help);

private:
    CLI::App& app_;
};

/// One subcommand of `cube2048-cli`.
class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Arguments& arguments) = 0;
    /// Runs once the arguments are filled in, and throws to fail.
    virtual void run() = 0;
};

/// Runs the command that the arguments name, or prints the help or version that they ask for.
void dispatch(std::span<const std::unique_ptr<Command>> commands, int argc, char** argv);

}  // namespace cube2048::cli
