#include <array>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/platform/terminal.hpp"
#include "app/tasks/fault.hpp"

int main(int argc, char** argv) {
    using namespace cube2048::cli;
    using cube2048::platform::print_error;
    cube2048::platform::guard_standard_streams();
    std::ios::sync_with_stdio(false);
    try {
        const std::array commands{
            make_replay(), make_play(),  make_hint(),   make_review(),
            make_solve(),  make_par(),   make_level(),  make_selfplay(),
            make_bench(),  make_stats(), make_export(), make_import(),
        };
        dispatch(commands, argc, argv);
        return 0;
    } catch (const UsageError& error) {
        print_error(std::string("cube2048-cli: ") + error.what());
        print_error("See cube2048-cli --help.");
        return 2;
    } catch (const std::exception& error) {
        print_error(std::string("cube2048-cli: ") + cube2048::fault_cause(error));
        return 1;
    }
}
