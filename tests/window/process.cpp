#include "tests/window/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "app/platform/player_files.hpp"

namespace cube2048::test {

Process::Process(Words command, std::filesystem::path log) : log_(std::move(log)) {
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log_.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command[0]);
    }
}

Process::~Process() { end(SIGTERM); }

int Process::wait() {
    if (!status_) {
        int status = 0;
        waitpid(id_, &status, 0);
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *status_;
}

void Process::end(int signal) {
    if (!status_) {
        kill(id_, signal);
        wait();
    }
}

std::string Process::output() const { return platform::read_player_file(log_); }

}  // namespace cube2048::test
