#include "app/store/results.hpp"

#include "app/store/random.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {

Results::Results(fs::path data_folder, NoticeBoard& notices)
    : data_folder_(std::move(data_folder)),
      folder_(data_folder_ / "results"),
      notices_(notices),
      writes_(notices, {.failure = msgid("Scores cannot be saved."),
                        .rest = std::chrono::milliseconds(150)}) {}

void Results::refresh() {
    writes_.flush();
    for (const fs::path& path : files_in(folder_, ".json")) {
        if (is_safe_id(to_utf8(path.stem()))) {
            read(path);
        }
    }
}

void Results::read(const fs::path& path) {
    constexpr std::size_t max_summary_bytes = std::size_t{64} << 10;
    std::optional<GameSummary> summary;
    try {
        summary = summary_from_json(read_file(path, max_summary_bytes));
    } catch (const std::system_error&) {
        summary.reset();
    }
    if (!summary || summary->tags.id != path.stem()) {
        notices_.post({.text = msgid("A score could not be read. The file is kept in this folder."),
                       .detail = to_utf8(damaged_folder(data_folder_))});
        writes_.post([this, path] {
            if (fs::exists(path)) {
                move_aside(path, data_folder_);
            }
        });
        return;
    }
    const auto [known, is_new] = summaries_.try_emplace(summary->tags.id, *summary);
    if (!is_new && known->second.last_played < summary->last_played) {
        known->second = std::move(*summary);
    }
}

void Results::put(const GameSummary& summary) {
    summaries_[summary.tags.id] = summary;
    writes_.post(
        [this, summary] {
            replace_file(folder_ / (summary.tags.id + ".json"), to_json(summary), Sync::Later);
        },
        summary.tags.id);
}

}  // namespace cube2048::store
