#pragma once

#include <string>

namespace cube2048 {

struct Utterance {
    std::string text;
    /// A tag such as "es" or "pt-BR".
    std::string language;
    /// It cuts off what is being said, and does not wait its turn.
    bool interrupts = false;
};

/// The system's speech, where no screen reader can read the game. No call waits.
class Voice {
public:
    virtual ~Voice() = default;

    virtual void say(Utterance utterance) = 0;
    /// True once for each time that the system stops answering.
    virtual bool take_failure() = 0;
};

}  // namespace cube2048
