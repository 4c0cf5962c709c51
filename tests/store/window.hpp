#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "app/progress/progress.hpp"
#include "app/store/store.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048::test {

/// A store and its game, used as one window of the program uses them.
class Window {
public:
    Window(store::Storage& storage, Tasks& tasks, store::Clock clock = store::system_time)
        : store(storage, tasks, std::move(clock), {"light", "dark", "contrast"}),
          game(store.take_resumed()) {}

    void start(Game fresh = Game(), store::Origin origin = store::Origin::Fresh) {
        game = store.start(std::move(fresh), origin);
    }

    /// Returns whether the game took the token.
    bool play(const Token& token, progress::PlayedBy played_by = progress::PlayedBy::Player) {
        const bool accepted = !game->play(token);
        if (accepted) {
            store.record(*game, token, played_by);
        }
        return accepted;
    }

    void play(std::string_view words, progress::PlayedBy played_by = progress::PlayedBy::Player) {
        for (const std::string& word : split_words(words)) {
            ASSERT_TRUE(play(token_of(word, game->rules().shape), played_by)) << word;
        }
    }

    /// Plays on at random, with no help, until `done` holds.
    void play_until(const std::function<bool(const Game&)>& done) {
        while (!done(*game)) {
            play(dice_.move(game->rules().shape));
        }
    }

    /// Waits for a task of the store's, and throws what it threw.
    template <typename Result>
    Result wait(Task<Result> task) {
        while (!task.is_ready()) {
            store.import_percent() ? void(store.advance(0)) : void(store.flush());
        }
        store.advance(0);
        return task.take().value();
    }

    Game load(const std::string& id) { return wait(store.load(id)); }

    void resume(const std::string& id) {
        game = load(id);
        store.resume(*game);
    }

    void refresh() {
        store.refresh();
        store.flush();
    }

    /// The texts of the notices so far, one a line.
    std::string told() {
        store.flush();
        std::string texts;
        for (const store::Notice& notice : store.take_notices()) {
            texts.append(notice.text).append("\n");
        }
        return texts;
    }

    std::string id() const { return store.current().tags.id; }
    std::vector<progress::RuleSetScores> scores() const { return tally_scores(store.results()); }
    progress::Progress made() const { return tally_progress(store.results()); }

    store::Store store;
    std::optional<Game> game;

private:
    Dice dice_{1};
};

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace cube2048::test
