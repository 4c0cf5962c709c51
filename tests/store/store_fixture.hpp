#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "app/store/store.hpp"
#include "tests/engine/random_play.hpp"
#include "tests/store/scratch_folder.hpp"

namespace cube2048::test {

/// A store and its game, used as one window of the program uses them.
class Window {
public:
    explicit Window(const std::filesystem::path& folder, std::function<void()> wake = {})
        : store(folder, std::move(wake)), game(store.take_resumed()) {}

    void start(Game fresh = Game()) { game = store.start(std::move(fresh)); }

    /// Returns whether the game took the token.
    bool play(const Token& token) {
        const bool accepted = !game->play(token);
        if (accepted) {
            store.record(*game, token);
        }
        return accepted;
    }

    void play(std::string_view words) {
        for (const std::string& word : split_words(words)) {
            ASSERT_TRUE(play(token_of(word, game->rules().shape))) << word;
        }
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

    store::Store store;
    std::optional<Game> game;
};

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline std::string fixture(const std::string& name) {
    return store::read_file(CUBE2048_SOURCE_DIR "/tests/fixtures/" + name, 10000);
}

/// A data folder with one window open on it.
class StoreTest : public testing::Test {
protected:
    /// Closes the window, lets `meanwhile` at the folder, and opens it again.
    void restart(const std::function<void()>& meanwhile = [] {}) {
        window.reset();
        meanwhile();
        window.emplace(folder.path());
    }

    Game saved_game() {
        window->store.flush();
        return read_record(folder.read("current.cube2048"));
    }

    ScratchFolder folder;
    std::optional<Window> window{std::in_place, folder.path()};
};

}  // namespace cube2048::test
