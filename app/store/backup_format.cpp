#include "app/store/backup_format.hpp"

#include <algorithm>
#include <array>

#include "app/store/storage.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr std::string_view backup_key = "cube2048-backup: ";
constexpr std::string_view backup_version = "1";
constexpr std::string_view part_mark = "=== ";
constexpr std::string_view end_name = "end";
constexpr std::array<std::string_view, 4> part_names{"settings", "game", "result", "drill"};
constexpr std::size_t max_parts = 100'000;

constexpr const char* too_much = msgid("a backup may hold no more than 256 MiB and 100,000 games");

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Cuts the first line off `rest`, and returns it without its line end.
std::string_view cut_line(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

}  // namespace

bool is_backup(std::string_view start) {
    return without_byte_order_mark(start).starts_with(backup_key);
}

BackupError::BackupError(std::uint64_t line, const char* cause)
    : std::runtime_error((line == 0 ? "" : "line " + std::to_string(line) + ": ") + cause),
      line_(line),
      cause_(cause) {}

BackupWriter::BackupWriter() { text_.append(backup_key).append(backup_version) += '\n'; }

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

std::vector<BackupPart> split_backup(std::string_view backup) {
    if (!is_backup(backup)) {
        throw BackupError(0, msgid("this is not a Cube 2048 backup"));
    }
    std::string_view rest = without_byte_order_mark(backup);
    if (cut_line(rest).substr(backup_key.size()) != backup_version) {
        throw BackupError(1, msgid("this backup needs a newer version of Cube 2048"));
    }
    std::vector<BackupPart> parts;
    std::string_view part_start;
    for (std::uint64_t number = 2; !rest.empty(); ++number) {
        if (parts.size() > max_parts || backup.size() > max_backup_bytes) {
            throw BackupError(0, too_much);
        }
        const std::string_view line = cut_line(rest);
        if (!line.starts_with(part_mark) && !parts.empty()) {
            parts.back().text = part_start.substr(0, part_start.size() - rest.size());
            continue;
        }
        const std::string_view name =
            line.starts_with(part_mark) ? line.substr(part_mark.size()) : "";
        if (name == end_name) {
            return parts;
        }
        const auto kind = std::ranges::find(part_names, name) - part_names.begin();
        if (kind == std::ssize(part_names)) {
            throw BackupError(number, msgid("this is no part of a backup"));
        }
        parts.push_back({static_cast<BackupPart::Kind>(kind), {}, number});
        part_start = rest;
    }
    throw BackupError(0, msgid("the file ends too early"));
}

}  // namespace cube2048::store
