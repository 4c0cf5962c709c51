// Speech Dispatcher's library is loaded at the first word, so the game builds and runs without it.

#include <dlfcn.h>

#include <csignal>

#include "app/desktop/speech/speech_service.hpp"

namespace cube2048 {
namespace {

/// The part of libspeechd.so.2 that is used. Those that give an `int` give -1 for a failure.
struct Speechd {
    struct Connection;
    static constexpr int single_threaded = 0;
    /// Messages queue, as a screen reader's do, where text would drop the text before it.
    static constexpr int message_priority = 2;

    Connection* (*open)(const char* client, const char* purpose, const char* user, int mode);
    void (*close)(Connection*);
    int (*say)(Connection*, int priority, const char* text);
    int (*cancel)(Connection*);
    int (*set_language)(Connection*, const char* code);
};

template <typename Function>
bool look_up(void* library, const char* name, Function*& function) {
    function = reinterpret_cast<Function*>(dlsym(library, name));
    return function != nullptr;
}

class SpeechDispatcher : public SpeechService {
public:
    SpeechDispatcher(const Speechd& speechd, Speechd::Connection* connection)
        : speechd_(speechd), connection_(connection) {}
    ~SpeechDispatcher() override {
        speechd_.cancel(connection_);
        speechd_.close(connection_);
    }
    SpeechDispatcher(const SpeechDispatcher&) = delete;
    SpeechDispatcher& operator=(const SpeechDispatcher&) = delete;

    bool say(const Utterance& utterance) override {
        if (utterance.interrupts) {
            speechd_.cancel(connection_);
        }
        if (utterance.language != language_) {
            language_ = utterance.language;
            speechd_.set_language(connection_, language_.c_str());
        }
        return speechd_.say(connection_, Speechd::message_priority, utterance.text.c_str()) != -1;
    }

private:
    Speechd speechd_;
    Speechd::Connection* connection_;
    std::string language_;
};

/// The library writes to a socket, and a server that has gone would otherwise end the game.
void block_broken_pipe_signal() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace

std::unique_ptr<SpeechService> connect_to_speech() {
    block_broken_pipe_signal();
    // It stays loaded, because the GLib that it brings cannot be unloaded.
    void* library = dlopen("libspeechd.so.2", RTLD_NOW);
    Speechd speechd{};
    const bool loaded = library != nullptr && look_up(library, "spd_open", speechd.open) &&
                        look_up(library, "spd_close", speechd.close) &&
                        look_up(library, "spd_say", speechd.say) &&
                        look_up(library, "spd_cancel", speechd.cancel) &&
                        look_up(library, "spd_set_language", speechd.set_language);
    Speechd::Connection* connection =
        loaded ? speechd.open("cube2048", "main", nullptr, Speechd::single_threaded) : nullptr;
    return connection != nullptr ? std::make_unique<SpeechDispatcher>(speechd, connection)
                                 : nullptr;
}

}  // namespace cube2048
