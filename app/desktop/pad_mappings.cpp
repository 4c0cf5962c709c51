#include "app/desktop/pad_mappings.hpp"

#include <algorithm>
#include <cctype>

namespace cube2048 {
namespace {

constexpr std::size_t guid_length = 32;

/// Since 2.26, SDL puts a checksum of the pad's name in digits 4 to 7, where GLFW has zeros.
bool is_same_pad(std::string_view glfw_guid, std::string guid) {
    std::ranges::transform(guid, guid.begin(),
                           [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return guid == glfw_guid || guid.replace(4, 4, "0000") == glfw_guid;
}

}  // namespace

std::string mappings_for(std::string_view guid, std::string_view text) {
    // What may stand before a line: blanks, quotes, and the bytes of a byte-order mark.
    constexpr std::string_view lead = " \t\r\n\"'\xef\xbb\xbf";
    std::string found;
    while (!text.empty()) {
        text.remove_prefix(std::min(text.find_first_not_of(lead), text.size()));
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        if (line.find(',') == guid_length &&
            is_same_pad(guid, std::string(line.substr(0, guid_length)))) {
            found.append(guid).append(line.substr(guid_length)).append("\n");
        }
    }
    return found;
}

}  // namespace cube2048
