#include "app/wording/translator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "app/language/plural_rule.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

/// A .mo file: a header of 32-bit words, then two tables of (length, offset). Reading past its
/// end throws std::out_of_range.
class MoFile {
public:
    explicit MoFile(std::string_view bytes)
        : bytes_(bytes), big_endian_(bytes.starts_with("\x95\x04\x12\xde")) {}

    bool is_valid() const { return word(0) == 0x950412de; }
    std::size_t count() const { return word(8); }
    std::string_view original(std::size_t index) const { return text(word(12) + index * 8); }
    std::string_view translation(std::size_t index) const { return text(word(16) + index * 8); }

private:
    std::size_t word(std::size_t offset) const {
        std::size_t value = 0;
        for (std::size_t i = 0; i < 4; ++i) {
            value = value << 8 |
                    static_cast<std::uint8_t>(bytes_.at(offset + (big_endian_ ? i : 3 - i)));
        }
        return value;
    }
    std::string_view text(std::size_t entry) const {
        return bytes_.substr(word(entry + 4), word(entry));
    }

    std::string_view bytes_;
    bool big_endian_;
};

/// What follows `name` in a catalogue's header, up to the end of its line or clause.
std::string header_value(std::string_view header, std::string_view name) {
    const std::size_t at = header.find(name);
    header.remove_prefix(at == std::string_view::npos ? header.size() : at + name.size());
    return std::string(header.substr(0, header.find_first_of(";\n")));
}

}  // namespace

Translator::Translator(std::string_view catalogue) {
    try {
        const MoFile file(catalogue);
        for (std::size_t i = 0; !catalogue.empty() && file.is_valid() && i < file.count(); ++i) {
            entries_.emplace(file.original(i), file.translation(i));
        }
    } catch (const std::out_of_range&) {
        entries_.clear();
    }
    // The empty text stands for the catalogue's own header.
    if (const auto header = entries_.extract("")) {
        language_ = &lang::best_language(std::array{header_value(header.mapped(), "\nLanguage: ")});
        plural_rule_ = header_value(header.mapped(), "plural=");
    }
}

std::string Translator::operator()(std::string_view english) const {
    const auto entry = entries_.find(english);
    return entry == entries_.end() ? std::string(english) : entry->second;
}

std::string Translator::plural_form(std::string_view one, std::string_view many,
                                    std::uint64_t count) const {
    const auto entry = entries_.find(std::string(one) + '\0' + std::string(many));
    const std::optional<std::uint64_t> form = lang::plural_form(plural_rule_, count);
    if (entry == entries_.end() || !form ||
        *form > static_cast<std::uint64_t>(std::ranges::count(entry->second, '\0'))) {
        return std::string(count == 1 ? one : many);
    }
    std::string_view forms = entry->second;
    for (std::uint64_t i = 0; i < *form; ++i) {
        forms.remove_prefix(forms.find('\0') + 1);
    }
    return std::string(forms.substr(0, forms.find('\0')));
}

std::string Translator::fill(std::string_view format, std::string_view english,
                             fmt::format_args args) {
    try {
        return fmt::vformat(format, args);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, args);
    }
}

std::string Translator::number(std::uint64_t value) const {
    // TRANSLATORS: Only the mark between the 1 and the zeros is used.
    const std::string thousand = (*this)(msgid("1,000"));
    const std::string mark = thousand.size() > 4 ? thousand.substr(1, thousand.size() - 4) : "";
    std::string digits = std::to_string(value);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, mark);
    }
    return digits;
}

std::string Translator::decimal(double value, int digits) const {
    // TRANSLATORS: Only the mark between the 0 and the 5 is used.
    const std::string half = (*this)(msgid("0.5"));
    std::string figure = fmt::format("{:.{}f}", value, digits);
    if (const std::size_t point = figure.find('.'); point != std::string::npos && half.size() > 2) {
        figure.replace(point, 1, half.substr(1, half.size() - 2));
    }
    return figure;
}

std::string Translator::percent(double value, int digits) const {
    return (*this)(msgid("{}%"), decimal(value, digits));
}

std::string Translator::date(std::chrono::sys_days day) const {
    const std::chrono::year_month_day parts(day);
    // TRANSLATORS: A date: {0} is the year, {1} the month and {2} the day. ":02" pads with a zero.
    return (*this)(msgid("{0}-{1:02}-{2:02}"), static_cast<int>(parts.year()),
                   static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

}  // namespace cube2048
