#include "engine/game/greeting.hpp"

#include "engine/game/header.hpp"
#include "engine/game/move_run.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {

Greeting::Greeting(const RecordError& error, std::string_view text) : error_(error) {
    for (const char c : text) {
        take(c);
    }
    end_word();
}

void Greeting::take(char c) {
    constexpr std::size_t longest_word = 256;
    if (c == ':' && HeaderReader::is_key(text::lowered(word_))) {
        throw RecordError(error_);
    }
    if (std::string_view(" \n,;:()[]").find(c) != std::string_view::npos) {
        end_word();
    } else if (word_.size() < longest_word) {
        word_ += c;
    }
}

void Greeting::end_word() {
    if (word_.empty()) {
        return;
    }
    // The largest cube has every token that any board has.
    const MoveRun run = parse_run(word_, Shape::cube(Shape::max_cube));
    if (!std::holds_alternative<BadWord>(run) || text::lowered(word_).starts_with("four-chance")) {
        throw RecordError(error_);
    }
    // Ordinary words can be spelt in face letters: "bless", "fred".
    const bool is_near_miss =
        !is_unknown(run) &&
        (word_.size() <= 2 || word_.find_first_of("'0123456789") != std::string::npos);
    has_prose_ = has_prose_ || !is_near_miss;
    has_near_miss_ = has_near_miss_ || is_near_miss;
    word_.clear();
}

void Greeting::finish() {
    end_word();
    if (has_near_miss_ && !has_prose_) {
        throw RecordError(error_);
    }
}

}  // namespace cube2048
