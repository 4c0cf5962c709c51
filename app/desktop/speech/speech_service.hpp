#pragma once

#include <memory>

#include "app/session/voice.hpp"

namespace cube2048 {

/// A connection to the system's speech. It belongs to one thread, and any call may block.
class SpeechService {
public:
    virtual ~SpeechService() = default;

    /// False if the connection is lost.
    virtual bool say(const Utterance& utterance) = 0;
};

/// Null if the system has none, or it does not answer.
std::unique_ptr<SpeechService> connect_to_speech();

}  // namespace cube2048
