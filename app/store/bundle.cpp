#include "app/store/bundle.hpp"

#include "app/platform/platform.hpp"
#include "app/store/files.hpp"
#include "app/store/record_file.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {

fs::path share_folder() { return platform::executable_folder().parent_path() / "share"; }

PuzzleBundle bundled_puzzles(const fs::path& share) {
    PuzzleBundle bundle;
    for (const fs::path& path : files_in(share / "cube2048" / "puzzles", record_extension)) {
        try {
            Game& puzzle = bundle.puzzles.emplace_back(read_record_file(path));
            if (Tags tags = puzzle.tags(); tags.puzzle.empty()) {
                tags.puzzle = to_utf8(path.stem());
                puzzle.set_tags(std::move(tags));
            }
        } catch (const RecordError& error) {
            bundle.notices.push_back({.text = msgid("A puzzle could not be read."),
                                      .detail = to_utf8(path.filename()),
                                      .error = error});
        }
    }
    return bundle;
}

std::string translation_catalogue(const std::string& language, const fs::path& share) {
    constexpr std::size_t max_catalogue_bytes = std::size_t{4} << 20;
    try {
        return read_file(share / "locale" / language / "LC_MESSAGES" / "cube2048.mo",
                         max_catalogue_bytes);
    } catch (const std::system_error&) {
        return {};
    }
}

}  // namespace cube2048::store
