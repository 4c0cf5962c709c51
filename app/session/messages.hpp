#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "app/wording/status_text.hpp"

namespace cube2048 {

/// What the player is being told, each for long enough to read it.
class Messages {
public:
    /// A few words under the board, until the next remark or move.
    void remark(Message message);
    void clear_remark() {
        remark_.reset();
        remark_ends_.reset();
    }
    /// Something that must not be missed. It waits only until the notice before it has been seen.
    void post_notice(Message message);
    void dismiss_notice();
    /// Takes back a notice that no longer holds, whether it shows or waits.
    void withdraw(const std::string& text);
    /// Good news belongs to the card that it came with, and would cover whatever follows.
    void drop_good_news();

    const std::optional<Message>& current_remark() const { return remark_; }
    /// It tells a remark that is made again from one that is still showing.
    std::uint64_t remarks_made() const { return remarks_made_; }
    const Message* current_notice() const { return notices_.empty() ? nullptr : &notices_.front(); }

    /// True if what shows has changed.
    bool advance(double now);
    std::optional<double> next_change_at() const;

private:
    std::optional<double> notice_ends() const;

    std::optional<Message> remark_;
    std::uint64_t remarks_made_ = 0;
    /// Nothing until `advance` has seen the remark.
    std::optional<double> remark_ends_;
    std::deque<Message> notices_;
    /// When the first notice began to show.
    std::optional<double> notice_shown_at_;
};

}  // namespace cube2048
