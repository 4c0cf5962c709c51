#include <array>
#include <iostream>

#include "app/cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace cube2048::cli;
    std::ios::sync_with_stdio(false);
    try {
        const std::array commands{
            make_replay(), make_play(), make_hint(),     make_review(),
            make_solve(),  make_par(),  make_selfplay(), make_bench(),
        };
        dispatch(commands, argc, argv);
        return 0;
    } catch (const UsageError& error) {
        std::cerr << "cube2048-cli: " << error.what() << "\nSee cube2048-cli --help.\n";
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "cube2048-cli: " << error.what() << '\n';
        return 1;
    }
}
