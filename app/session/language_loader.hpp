#pragma once

#include <exception>

#include "app/session/host.hpp"
#include "app/wording/translator.hpp"

namespace cube2048 {

/// The language in use. It stays in use until the files of the next one have come.
class LanguageLoader {
public:
    explicit LanguageLoader(Host& host) : host_(host) {}

    /// Takes effect at once if the host has the files at hand.
    void choose(const lang::Language& language);
    /// Lets `choose` ask again for a language that did not come.
    void forget_failure();
    /// True if the language has changed. Throws, once, why it could not.
    bool advance();

    const Translator& translator() const { return translator_; }
    const lang::LanguageFiles& files() const { return files_; }

private:
    bool take_files();

    Host& host_;
    const lang::Language* chosen_ = &lang::english;
    Task<lang::LanguageFiles> loading_;
    std::exception_ptr failure_;
    lang::LanguageFiles files_;
    Translator translator_;
};

}  // namespace cube2048
