// Chooses the figures of `tiles: threes` by simulated play.

#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <string>

#include "tools/threes_tuner/commands.hpp"

int main(int argc, char** argv) try {
    using cube2048::Shape;
    const std::string command = argc == 3 ? argv[1] : "";
    if (command == "openings") {
        cube2048::tools::compare_openings(std::max(1, std::stoi(argv[2])));
    } else if (command == "flat" || command == "cube") {
        cube2048::tools::tune_weights(command == "flat" ? Shape::Kind::Flat : Shape::Kind::Cube,
                                      std::stoi(argv[2]));
    } else {
        throw std::invalid_argument(command);
    }
} catch (const std::exception&) {
    std::cerr << "usage: threes-tuner flat|cube GENERATIONS, or threes-tuner openings GAMES\n";
    return 2;
}
