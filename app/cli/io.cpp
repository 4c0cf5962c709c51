#include "app/cli/io.hpp"

#include <iostream>

#include "app/store/record_file.hpp"
#include "cube2048/record.hpp"

namespace cube2048::cli {

Game read_game(const std::string& path) {
    const bool piped = path == "-";
    try {
        return piped ? read_record(std::cin) : store::read_record_file(path);
    } catch (const RecordError& error) {
        throw std::runtime_error((piped ? "standard input" : path) + ": " + error.what());
    }
}

void print(std::string_view text) {
    if (!(std::cout << text << std::flush)) {
        throw std::runtime_error("standard output cannot be written");
    }
}

}  // namespace cube2048::cli
