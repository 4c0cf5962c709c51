#pragma once

#include <map>
#include <string>

#include "app/store/files.hpp"
#include "app/store/summary.hpp"
#include "app/store/write_queue.hpp"

namespace cube2048::store {

/// By game id.
using Summaries = std::map<std::string, GameSummary>;

/// The summary of every game, one file each. Only the window that has a game writes its file,
/// so two windows cannot lose each other's scores.
class Results {
public:
    Results(fs::path data_folder, NoticeBoard& notices);

    const Summaries& all() const { return summaries_; }

    /// Takes in what other windows have written.
    void refresh();
    void put(const GameSummary& summary);
    bool flush() { return writes_.flush(); }

private:
    void read(const fs::path& path);

    const fs::path data_folder_;
    const fs::path folder_;
    NoticeBoard& notices_;
    Summaries summaries_;
    WriteQueue writes_;
};

}  // namespace cube2048::store
