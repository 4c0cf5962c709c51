// Chooses the ladder's levels by simulation, and measures how hard its medals are.

#include <iostream>
#include <string_view>

#include "tools/ladder_generator/commands.hpp"

int main(int argc, char** argv) try {
    const std::string_view command = argc == 2 ? argv[1] : "";
    if (command == "choose") {
        cube2048::tools::choose_levels();
    } else if (command == "check") {
        cube2048::tools::check_medals();
    } else {
        std::cerr << "usage: ladder-generator choose | check\n";
        return 2;
    }
} catch (const std::exception& error) {
    std::cerr << "ladder-generator: " << error.what() << '\n';
    return 1;
}
