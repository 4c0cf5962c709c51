#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace cube2048 {

/// The compiled catalogue for a language such as "es". Empty if there is none.
std::string_view translation_catalogue(std::string_view language);

/// Looks English text up in a gettext catalogue. What the catalogue lacks stays English.
///
/// It reads the compiled catalogue itself, because libintl translates only when the system has
/// the language's locale installed, and cannot change language while the program runs.
class Translator {
public:
    /// From the bytes of a .mo file. Anything else counts as an empty catalogue.
    explicit Translator(std::string_view catalogue = {});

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

private:
    std::string plural_form(std::string_view one, std::string_view many, std::uint64_t count) const;
    static std::string fill(std::string_view format, std::string_view english,
                            fmt::format_args args);

    /// As in a .mo file, a NUL parts the forms of a plural.
    std::map<std::string, std::string, std::less<>> entries_;
};

}  // namespace cube2048
