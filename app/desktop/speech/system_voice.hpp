#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "app/desktop/speech/speech_service.hpp"

namespace cube2048 {

/// Speaks from a thread of its own, which starts with the first word. A service that is slow, dead
/// or stuck holds up neither a frame nor quitting.
class SystemVoice : public Voice {
public:
    using Connect = std::function<std::unique_ptr<SpeechService>()>;

    /// Its thread calls `wake` when there is a failure to take, but never once this has gone.
    explicit SystemVoice(std::function<void()> wake, Connect connect = connect_to_speech);
    ~SystemVoice() override;
    SystemVoice(const SystemVoice&) = delete;
    SystemVoice& operator=(const SystemVoice&) = delete;

    void say(Utterance utterance) override;
    bool take_failure() override;

private:
    /// What the two threads share. A stuck thread may outlive this object, and keeps it alive.
    class Queue;

    std::shared_ptr<Queue> queue_;
    Connect connect_;
    std::thread thread_;
};

}  // namespace cube2048
