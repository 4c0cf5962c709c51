#pragma once

#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "app/platform/file_storage.hpp"
#include "app/store/store.hpp"
#include "app/tasks/inline_tasks.hpp"
#include "tests/cli/run_cli.hpp"

namespace cube2048::test {

/// A score, and the moves that it took.
using Standing = std::pair<std::uint64_t, std::uint32_t>;
/// By game id.
using Standings = std::map<std::string, Standing>;

inline Standing standing_of(const Game& game) {
    return {game.position().score, game.position().moves};
}

enum class FolderState : std::uint8_t { AsWritten, OpenedOnceBefore, WithoutResults };

inline auto folder_states() {
    return testing::Values(FolderState::AsWritten, FolderState::OpenedOnceBefore,
                           FolderState::WithoutResults);
}

inline std::string state_name(const testing::TestParamInfo<FolderState>& test) {
    return std::array{"AsWritten", "OpenedOnceBefore", "WithoutResults"}.at(test.index);
}

/// A copy of a data folder in tests/fixtures. Any notice or damage fails the test.
class ReleasedFolder : public testing::TestWithParam<FolderState> {
protected:
    ReleasedFolder(const std::string& fixture, progress::Time now) : now_(now) {
        std::filesystem::copy(CUBE2048_SOURCE_DIR "/tests/fixtures/" + fixture, data(),
                              std::filesystem::copy_options::recursive);
        if (GetParam() == FolderState::WithoutResults) {
            std::filesystem::remove_all(data() / "results");
        } else if (GetParam() == FolderState::OpenedOnceBefore) {
            EXPECT_TRUE(open().flush());
            opened_.reset();
        }
    }

    void TearDown() override {
        if (opened_) {
            EXPECT_TRUE(opened_->flush());
            opened_->advance(0);
            EXPECT_TRUE(opened_->take_notices().empty());
        }
        EXPECT_FALSE(std::filesystem::exists(data() / "damaged"));
    }

    store::Store& open() {
        store::Store& opened = opened_.emplace(storage_, tasks_, [now = now_] { return now; });
        opened.advance(0);
        return opened;
    }

    void expect_past_games(const Standings& released) {
        store::Store& opened = open();
        Standings listed;
        Standings loaded;
        for (const progress::GameResult& past : opened.past_games()) {
            listed[past.tags.id] = {past.score, past.moves};
            loaded[past.tags.id] = standing_of(opened.load(past.tags.id).take().value_or(Game()));
        }
        EXPECT_EQ(listed, released);
        EXPECT_EQ(loaded, released);
    }

    /// What `cube2048-cli stats` prints. It must change no file.
    nlohmann::json stats() const {
        const auto before = files();
        const CliRun run = run_script(folder_, "cube2048-cli stats --data-dir data --json");
        EXPECT_EQ(run.err, "");
        EXPECT_EQ(files(), before);
        return nlohmann::json::parse(run.out);
    }

private:
    std::filesystem::path data() const { return folder_ / "data"; }

    std::map<std::filesystem::path, std::string> files() const {
        std::map<std::filesystem::path, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(data())) {
            all[entry.path()] = entry.is_regular_file() ? folder_.read(entry.path()) : "";
        }
        return all;
    }

    progress::Time now_;
    ScratchFolder folder_;
    platform::FileStorage storage_{data()};
    InlineTasks tasks_;
    std::optional<store::Store> opened_;
};

}  // namespace cube2048::test
