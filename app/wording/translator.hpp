#pragma once

#include <fmt/core.h>

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "app/language/languages.hpp"

namespace cube2048 {

/// Looks English text up in a gettext catalogue. What the catalogue lacks stays English.
///
/// It reads the compiled catalogue itself, because libintl translates only when the system has
/// the language's locale installed, and cannot change language while the program runs.
class Translator {
public:
    /// From the bytes of a .mo file. Anything else counts as an empty catalogue.
    explicit Translator(std::string_view catalogue = {});

    /// The language that the catalogue names.
    const lang::Language& language() const { return *language_; }

    std::string operator()(std::string_view english) const;

    /// `english` is the format, with `{}` for each argument. Arguments stay text.
    template <typename... Args>
    std::string operator()(std::string_view english, const Args&... args) const {
        return fill((*this)(english), english, fmt::make_format_args(args...));
    }

    /// The form for `count`, which fills the first `{}`.
    template <typename... Args>
    std::string plural(std::string_view one, std::string_view many, std::uint64_t count,
                       const Args&... args) const {
        const std::string figure = number(count);
        return fill(plural_form(one, many, count), count == 1 ? one : many,
                    fmt::make_format_args(figure, args...));
    }

    /// With its thousands parted.
    std::string number(std::uint64_t value) const;
    /// With this many digits after the language's decimal mark.
    std::string decimal(double value, int digits) const;
    /// "80%" for 80.
    std::string percent(double value, int digits = 0) const;
    /// In figures.
    std::string date(std::chrono::sys_days day) const;

private:
    std::string plural_form(std::string_view one, std::string_view many, std::uint64_t count) const;
    static std::string fill(std::string_view format, std::string_view english,
                            fmt::format_args args);

    /// As in a .mo file, a NUL parts the forms of a plural.
    std::map<std::string, std::string, std::less<>> entries_;
    const lang::Language* language_ = &lang::english;
    std::string plural_rule_;
};

}  // namespace cube2048
