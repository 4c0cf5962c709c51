#include "app/wording/phrases.hpp"

#include <array>

#include "app/language/scripts.hpp"
#include "app/language/utf8.hpp"
#include "app/store/backup.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {
namespace {

std::string with_full_stop(const std::string& clause) {
    char32_t last = 0;
    bool unspaced = false;
    for (std::string_view rest = clause; !rest.empty();) {
        last = lang::take_character(rest);
        unspaced = unspaced || lang::is_unspaced(last);
    }
    return last == U'.' || lang::is_wide_stop(last) ? clause : clause + (unspaced ? "。" : ".");
}

}  // namespace

std::string as_sentence(std::string_view clause) {
    std::string sentence;
    if (!clause.empty()) {
        lang::append_character(sentence, lang::capital_of(lang::take_character(clause)));
    }
    return with_full_stop(sentence.append(clause));
}

std::string tile_text(Tiles tiles, Rank rank) {
    return rank == no_tile ? "0" : tile_label(tiles, rank);
}

std::string fitted_text(const Translator& tr, const std::string& tile, Fitting fitting) {
    switch (fitting) {
        case Fitting::Stone: return tr("stone");
        case Fitting::BoltedStone: return tr("bolted stone");
        // TRANSLATORS: {} is a tile's value.
        case Fitting::Ice: return tr("{} in ice", tile);
        case Fitting::Bolt: return tr("bolted {}", tile);
        case Fitting::None: break;
    }
    return tile;
}

std::string clock_text(progress::Duration time) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
    return seconds < 3600
               ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
               : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string puzzle_goal_text(const Translator& tr, const Rules& rules) {
    return tr.plural("Make {1} in {0} move", "Make {1} in {0} moves",
                     rules.move_limit.value_or(max_moves), goal_text(rules));
}

std::string grade_text(const Translator& tr, Grade grade) {
    constexpr std::array names{msgid("Best move"), msgid("Good"), msgid("Inaccuracy"),
                               msgid("Mistake"), msgid("Blunder")};
    return tr(names[static_cast<int>(grade)]);
}

std::string error_text(const Translator& tr, const RecordError& error) {
    const std::string cause =
        error.cell() ? tr("cell {}: {}", *error.cell(), tr(error.cause())) : tr(error.cause());
    // The quoted text may be in any script, so the cause alone decides the full stop.
    return error.line() == 0
               ? as_sentence(cause)
               : tr("Line {}, \"{}\": {}", error.line(), error.text(), with_full_stop(cause));
}

std::string fault_text(const Translator& tr, const std::exception_ptr& fault) {
    try {
        std::rethrow_exception(fault);
    } catch (const RecordError& error) {
        return error_text(tr, error);
    } catch (const store::BackupError& error) {
        const std::string cause = tr(error.cause());
        return as_sentence(error.line() == 0 ? cause : tr("Line {}: {}", error.line(), cause));
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return tr(error.what());
    } catch (...) {
        return tr("The cause is unknown.");
    }
}

std::string notice_text(const Translator& tr, const store::Notice& notice) {
    std::string text = tr(notice.text);
    if (!notice.detail.empty()) {
        text += "\n" + notice.detail;
    }
    return notice.error ? text + "\n" + error_text(tr, *notice.error) : text;
}

}  // namespace cube2048
