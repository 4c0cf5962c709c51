#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/store/notice.hpp"
#include "cube2048/game.hpp"

/// The files that are installed with the game.
namespace cube2048::store {

/// `share`, beside the folder that holds the program.
std::filesystem::path share_folder();

struct PuzzleBundle {
    /// In the order of their file names, with any moves that their records hold.
    /// `Tags::puzzle` is the file's name where a record gives none.
    std::vector<Game> puzzles;
    /// One for each file that could not be read.
    std::vector<Notice> notices;
};

PuzzleBundle bundled_puzzles(const std::filesystem::path& share = share_folder());

/// The bytes of the compiled catalogue for a language such as "es". Empty if there is none.
std::string translation_catalogue(const std::string& language,
                                  const std::filesystem::path& share = share_folder());

}  // namespace cube2048::store
