#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/progress/result.hpp"
#include "cube2048/record.hpp"

/// A save is a record whose comments hold what its result rests on: one line with the result as it
/// stood when the record was written whole, and a note on each token appended since.
namespace cube2048::store {

/// A game that was only started leaves no trace.
inline bool is_worth_keeping(const Game& game, const progress::GameResult& result) {
    return !game.plies().empty() || result.counts;
}

struct SavedGame {
    Game game;
    progress::GameResult result;

    const std::string& id() const { return game.tags().id; }
    bool is_worth_keeping() const { return store::is_worth_keeping(game, result); }
    void set_id(const std::string& id);
    /// Whether this is `other`, or `other` played on, so that it can take its place.
    bool continues(const SavedGame& other) const;
    /// Takes the place of a game that it continues.
    void succeed(const progress::GameResult& earlier);
};

/// In its shortest form. Throws StorageError if even that is more than a reader would take.
std::string write_save(const SavedGame& saved);
/// The line to append for a token, given when the last one was played.
std::string step_line(const Token& token, Shape shape, progress::TokenNote note,
                      progress::Time last);

/// What could be read of a save.
struct RecoveredSave {
    /// As far as the text is sound.
    std::optional<SavedGame> saved;
    std::optional<RecordError> damage;
    std::uint64_t bytes = 0;
    /// Whether the text held its result, which the first release's saves do not.
    bool has_result = false;
};

/// Reads a save piece by piece. Only the game's own saves are read this way: to any other reader
/// their notes are comments, so a file from outside can claim nothing with them.
class SaveReader {
public:
    /// `now` dates a save that does not say when it was played.
    explicit SaveReader(progress::Time now) : now_(now) {}

    /// What follows damage is passed over.
    void feed(std::string_view bytes);
    RecoveredSave finish();

private:
    void feed_part(std::string_view part);
    void take_result(const Game& game);
    void take_step(const Game& game);

    progress::Time now_;
    RecordReader reader_{Reading::Exact};
    RecoveredSave found_;
    std::optional<progress::GameResult> result_;
    /// The start of the line that is being read, which is enough to hold any note.
    std::string line_;
};

}  // namespace cube2048::store
