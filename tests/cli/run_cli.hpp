#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "tests/store/scratch_folder.hpp"

namespace cube2048::test {

struct CliRun {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a test's own shell script in `folder`, with the built `cube2048-cli` on the path, or
/// another from `$CUBE2048_TESTED_PATH`.
inline CliRun run_script(const ScratchFolder& folder, const std::string& script) {
    folder.write("script.sh",
                 "cd \"$(dirname \"$0\")\"\n"
                 "PATH=${CUBE2048_TESTED_PATH:-'" CUBE2048_BIN_DIR "'}:$PATH\n{\n" +
                     script + "\n} </dev/null >out.txt 2>err.txt\n");
    // NOLINTNEXTLINE(bugprone-command-processor): these tests are shell lines
    const int status = std::system(("bash '" + (folder / "script.sh").string() + "'").c_str());
    return {WEXITSTATUS(status), folder.read("out.txt"), folder.read("err.txt")};
}

/// Runs `cube2048-cli` with these arguments and this standard input.
inline CliRun run_cli(const std::string& arguments, std::string_view input = "") {
    const ScratchFolder folder;
    folder.write("in.txt", input);
    return run_script(folder, "cube2048-cli " + arguments + " <in.txt");
}

}  // namespace cube2048::test
