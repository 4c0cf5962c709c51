// Windows' Speech API.

#include <windows.h>
// These need the types of windows.h.
#include <sapi.h>
#include <wrl/client.h>

#include <array>
#include <cwchar>

#include "app/desktop/speech/speech_service.hpp"

namespace cube2048 {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring to_utf16(const std::string& text) {
    const auto length = static_cast<int>(text.size());
    // No text has more UTF-16 units than bytes.
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

/// An installed voice for the language, and the player's own if that speaks it. Null if none does.
ComPtr<ISpObjectToken> voice_for(const std::string& language) {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> locale{};
    ResolveLocaleName(to_utf16(language).c_str(), locale.data(), LOCALE_NAME_MAX_LENGTH);
    std::array<wchar_t, 24> wanted{};
    std::swprintf(wanted.data(), wanted.size(), L"Language=%x",
                  LANGIDFROMLCID(LocaleNameToLCID(locale.data(), 0)));
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> voices;
    ComPtr<ISpObjectToken> first;
    if (SUCCEEDED(CoCreateInstance(__uuidof(SpObjectTokenCategory), nullptr, CLSCTX_ALL,
                                   IID_PPV_ARGS(category.GetAddressOf()))) &&
        SUCCEEDED(category->SetId(SPCAT_VOICES, FALSE)) &&
        SUCCEEDED(category->EnumTokens(wanted.data(), nullptr, voices.GetAddressOf()))) {
        voices->Next(1, first.GetAddressOf(), nullptr);
    }
    return first;
}

class Sapi : public SpeechService {
public:
    Sapi() : joined_com_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) {
        CoCreateInstance(__uuidof(SpVoice), nullptr, CLSCTX_ALL,
                         IID_PPV_ARGS(voice_.GetAddressOf()));
    }
    ~Sapi() override {
        voice_.Reset();
        if (joined_com_) {
            CoUninitialize();
        }
    }
    Sapi(const Sapi&) = delete;
    Sapi& operator=(const Sapi&) = delete;

    bool is_ready() const { return voice_.Get() != nullptr; }

    bool say(const Utterance& utterance) override {
        if (utterance.language != language_) {
            language_ = utterance.language;
            // Null is the player's own voice.
            voice_->SetVoice(voice_for(language_).Get());
        }
        // A title that starts with "<" would otherwise be taken for markup.
        const DWORD flags = SPF_ASYNC | SPF_IS_NOT_XML |
                            (utterance.interrupts ? SPF_PURGEBEFORESPEAK : SPF_DEFAULT);
        return SUCCEEDED(voice_->Speak(to_utf16(utterance.text).c_str(), flags, nullptr));
    }

private:
    bool joined_com_;
    ComPtr<ISpVoice> voice_;
    std::string language_;
};

}  // namespace

std::unique_ptr<SpeechService> connect_to_speech() {
    auto sapi = std::make_unique<Sapi>();
    return sapi->is_ready() ? std::move(sapi) : nullptr;
}

}  // namespace cube2048
