#include "app/store/import.hpp"

#include "app/store/result_json.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {

namespace {

SavedGame game_in(const BackupPart& part, progress::Time now) {
    SaveReader reader(now);
    reader.feed(part.text);
    RecoveredSave found = reader.finish();
    if (found.damage || !found.has_result || !is_safe_id(found.saved->id())) {
        throw BackupError(part.line + (found.damage ? found.damage->line() : 0),
                          msgid("a game in this backup is damaged"));
    }
    return std::move(*found.saved);
}

progress::GameResult result_in(const BackupPart& part) {
    auto result = parse_result(part.text.substr(0, max_result_bytes)).result;
    if (!result || !is_safe_id(result->tags.id)) {
        throw BackupError(part.line, msgid("a score in this backup is damaged"));
    }
    return std::move(*result);
}

progress::Drill drill_in(const BackupPart& part) {
    auto drill = parse_drill(part.text).drill;
    if (!drill) {
        throw BackupError(part.line, msgid("a position to practise in this backup is damaged"));
    }
    return std::move(*drill);
}

Settings settings_in(const BackupPart& part, ThemeKeys themes) {
    ParsedSettings parsed = parse_settings(part.text.substr(0, max_settings_bytes), themes);
    if (parsed.damaged) {
        throw BackupError(part.line, msgid("the settings in this backup are damaged"));
    }
    return std::move(parsed.settings);
}

}  // namespace

std::optional<Imported> Import::step() {
    if (stage_ == Stage::Reading) {
        read_next();
        return std::nullopt;
    }
    if (stage_ == Stage::Checking && next_ < parts_.size()) {
        check(parts_[next_++]);
        return std::nullopt;
    }
    try {
        if (merge_next()) {
            return std::nullopt;
        }
        take_settings();
    } catch (const StorageError& error) {
        imported_.stopped_by = error.what();
    }
    imported_.further_current = std::move(merger_.further_current);
    if (merger_.latest) {
        imported_.latest_id = merger_.latest->tags.id;
    }
    return std::move(imported_);
}

int Import::percent() const {
    const auto share = static_cast<int>(100 * next_ / std::max<std::size_t>(parts_.size(), 1));
    switch (stage_) {
        case Stage::Reading: return 0;
        case Stage::Checking: return share / 5;
        case Stage::Surveying: return 20;
        case Stage::AddingGames: return 20 + share * 3 / 4;
        case Stage::AddingTheRest: break;
    }
    return 95 + share / 20;
}

void Import::read_next() {
    constexpr std::size_t piece = 32 << 10;
    reader_.feed(std::string_view(backup_).substr(next_, piece));
    next_ += piece;
    if (next_ >= backup_.size()) {
        parts_ = reader_.finish();
        backup_ = {};
        stage_ = Stage::Checking;
        next_ = 0;
    }
}

void Import::check(const BackupPart& part) {
    switch (part.kind) {
        case BackupPart::Kind::Settings:
            settings_ = settings_in(part, worker_.settings.themes());
            break;
        case BackupPart::Kind::Game: merger_.expect(game_in(part, now_).result); break;
        case BackupPart::Kind::Result: merger_.expect(result_in(part)); break;
        case BackupPart::Kind::Drill: drill_in(part); break;
    }
}

bool Import::merge_next() {
    if (stage_ == Stage::Checking) {
        drills_ = worker_.drills.read_all();
        merger_.begin_survey();
        stage_ = Stage::Surveying;
    } else if (stage_ == Stage::Surveying) {
        stage_ = merger_.survey_next() ? stage_ : Stage::AddingGames;
        next_ = 0;
    } else if (next_ < parts_.size()) {
        const BackupPart& part = parts_[next_++];
        if ((part.kind == BackupPart::Kind::Game) == (stage_ == Stage::AddingGames)) {
            add(part);
        }
    } else {
        next_ = 0;
        return std::exchange(stage_, Stage::AddingTheRest) == Stage::AddingGames;
    }
    return true;
}

void Import::add(const BackupPart& part) {
    if (part.kind == BackupPart::Kind::Drill) {
        const progress::Drill drill = drill_in(part);
        if (const auto known = drills_.find(drill.id);
            known == drills_.end() || known->second.answered < drill.answered) {
            drills_[drill.id] = drill;
            worker_.drills.put(drill);
            worker_.folder.send(drill);
        }
    } else if (part.kind != BackupPart::Kind::Settings) {
        const bool is_new = part.kind == BackupPart::Kind::Game ? merger_.add(game_in(part, now_))
                                                                : merger_.add(result_in(part));
        ++(is_new ? imported_.games : imported_.known_games);
    }
}

void Import::take_settings() {
    Settings merged = worker_.settings.get();
    imported_.settings = fill_defaults(merged, settings_);
    worker_.settings.set(merged);
    worker_.folder.send(ImportedSettings{settings_});
    if (!worker_.results.save(Storage::Flush::Now) || !worker_.drills.save() ||
        !worker_.settings.save()) {
        throw StorageError(worker_.folder.location(""));
    }
}

}  // namespace cube2048::store
