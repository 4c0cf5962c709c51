#include "app/session/navigation.hpp"

#include <optional>

namespace cube2048 {

bool Navigation::plays_through_card() const {
    return screens_.top() == Screen::Won && !playing_.result().has_ended();
}

void Navigation::open(Screen screen) {
    context_.messages.drop_good_news();
    screens_.open(screen);
    refresh_lists();
}

void Navigation::refresh_lists() {
    // These show what other windows have played, too.
    const std::optional<Screen> top = screens_.top();
    if (top == Screen::PastGames || top == Screen::ProgressPage || top == Screen::Home) {
        context_.store.refresh();
    }
}

void Navigation::close() { screens_.close(); }

void Navigation::go_back() {
    if (screens_.top()) {
        close();
    } else if (guest_) {
        end_activity();
    }
}

void Navigation::clear_stage() {
    context_.loads.cancel();
    context_.messages.clear_remark();
    // A hint that shows is still true on the way back. One that is being sought would hold input.
    playing_.coaching().hint() ? playing_.take_over() : playing_.dismiss_coach();
}

void Navigation::end_activity() {
    clear_stage();
    guest_.reset();
    screens_.restore();
    playing_.take_stage();
}

void Navigation::show_game() {
    context_.messages.drop_good_news();
    end_activity();
    screens_.close_all();
}

void Navigation::go_home() {
    if (guest_) {
        end_activity();
    }
    playing_.take_over();
    screens_.close_all();
    open(Screen::Home);
}

bool Navigation::advance() {
    const bool changed = activity().advance();
    if (activity().is_done()) {
        end_activity();
        return true;
    }
    if (context_.stage.is_moving() || screens_.top()) {
        return changed;
    }
    const std::optional<Screen> due = activity().take_due_screen();
    if (due) {
        screens_.open(*due);
        context_.tell_achievements();
    }
    return changed || due;
}

}  // namespace cube2048
