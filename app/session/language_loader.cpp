#include "app/session/language_loader.hpp"

#include <stdexcept>
#include <utility>

#include "cube2048/msgid.hpp"

namespace cube2048 {

void LanguageLoader::choose(const lang::Language& language) {
    if (std::exchange(chosen_, &language) == &language) {
        return;
    }
    loading_ = &language == &lang::english
                   ? Task<lang::LanguageFiles>::now([] { return lang::LanguageFiles(); })
                   : host_.load_language(language);
    take_files();
}

void LanguageLoader::forget_failure() {
    if (!loading_.is_pending()) {
        chosen_ = &translator_.language();
    }
}

bool LanguageLoader::advance() {
    const bool changed = take_files();
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return changed;
}

bool LanguageLoader::take_files() {
    if (!loading_.is_ready()) {
        return false;
    }
    try {
        lang::LanguageFiles files = *loading_.take();
        Translator translator(files.catalogue);
        if (&translator.language() != chosen_) {
            throw std::runtime_error(msgid("Its file is missing or damaged."));
        }
        files_ = std::move(files);
        translator_ = std::move(translator);
        return true;
    } catch (...) {
        failure_ = std::current_exception();
        return false;
    }
}

}  // namespace cube2048
