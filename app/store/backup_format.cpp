#include "app/store/backup_format.hpp"

#include <algorithm>
#include <array>

#include "app/store/storage.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr std::string_view backup_key = "cube2048-backup:";
constexpr std::string_view backup_version = "1";
constexpr std::string_view part_mark = "=== ";
constexpr std::string_view end_name = "end";
constexpr std::array<std::string_view, 4> part_names{"settings", "game", "result", "drill"};
constexpr std::size_t max_parts = 100'000;

constexpr const char* too_much = msgid("a backup may hold no more than 256 MiB and 100,000 games");

/// A mail may put this much above a backup.
constexpr std::size_t most_prose = 4096;

/// Without the spaces round it, and a mail's quoting. A backup's own lines need neither.
std::string_view bare(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("> "), line.size()));
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

}  // namespace

bool is_backup(std::string_view start) {
    TextDecoder decoder;
    for (std::string_view rest = decoder.decode(start.substr(0, most_prose)); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (bare(line).starts_with(backup_key)) {
            return true;
        }
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return false;
}

BackupError::BackupError(std::uint64_t line, const char* cause)
    : std::runtime_error((line == 0 ? "" : "line " + std::to_string(line) + ": ") + cause),
      line_(line),
      cause_(cause) {}

BackupWriter::BackupWriter() {
    text_.append(backup_key).append(" ").append(backup_version) += '\n';
}

void BackupWriter::add(BackupPart::Kind kind, std::string_view text) {
    constexpr std::size_t room_for_marks = 64;
    if (++parts_ > max_parts || text_.size() + text.size() + room_for_marks > max_backup_bytes) {
        throw StorageError(too_much);
    }
    text_.append(part_mark).append(part_names[static_cast<std::size_t>(kind)]) += '\n';
    text_ += text;
}

std::string BackupWriter::finish() {
    text_.append(part_mark).append(end_name) += '\n';
    return std::move(text_);
}

void BackupReader::feed(std::string_view bytes) {
    if (bytes_ == 0 && !is_backup(bytes)) {
        throw BackupError(0, msgid("this is not a Cube 2048 backup"));
    }
    bytes_ += bytes.size();
    if (bytes_ > max_backup_bytes) {
        throw BackupError(0, too_much);
    }
    std::string_view rest = decoder_.decode(bytes);
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        take_line(bare(pending_.append(rest.substr(0, end))));
        pending_.clear();
        rest.remove_prefix(end + 1);
    }
    pending_ += rest;
}

void BackupReader::take_line(std::string_view line) {
    ++line_;
    if (has_ended_ || (line.empty() && parts_.empty())) {
        return;
    }
    if (!has_begun_) {
        has_begun_ = line.starts_with(backup_key);
        if (has_begun_ && bare(line.substr(backup_key.size())) != backup_version) {
            throw BackupError(line_, msgid("this backup needs a newer version of Cube 2048"));
        }
        return;
    }
    if (!line.starts_with(part_mark) && !parts_.empty()) {
        parts_.back().text.append(line) += '\n';
        return;
    }
    const std::string_view name =
        line.starts_with(part_mark) ? bare(line.substr(part_mark.size())) : "";
    has_ended_ = name == end_name;
    const auto kind = std::ranges::find(part_names, name) - part_names.begin();
    if (kind < std::ssize(part_names)) {
        parts_.push_back({static_cast<BackupPart::Kind>(kind), {}, line_});
    } else if (!has_ended_) {
        throw BackupError(line_, msgid("this is no part of a backup"));
    }
    if (parts_.size() > max_parts) {
        throw BackupError(0, too_much);
    }
}

std::vector<BackupPart> BackupReader::finish() {
    take_line(bare(pending_));
    if (!has_ended_) {
        throw BackupError(0, msgid("the file ends too early"));
    }
    return std::move(parts_);
}

}  // namespace cube2048::store
