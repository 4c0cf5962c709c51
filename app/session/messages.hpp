#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

namespace cube2048 {

enum class Tone : std::uint8_t { Plain, Advice, Warning };

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    /// It is about pointing or looking, and is not spoken.
    bool for_the_eye = false;
};

/// What the player is being told, each for long enough to read it.
class Messages {
public:
    /// A few words under the board, until the next remark or move.
    void remark(Message message, double now);
    void clear_remark() { remark_.reset(); }
    /// Something that must not be missed. It waits only until the notice before it has been seen.
    void post_notice(Message message);
    void dismiss_notice();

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
    double remark_ends_ = 0;
    std::deque<Message> notices_;
    /// When the first notice began to show.
    std::optional<double> notice_shown_at_;
};

}  // namespace cube2048
