#include "app/desktop/speech/system_voice.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <semaphore>
#include <vector>

namespace cube2048::test {
namespace {

/// A speech service that answers each call only when the test lets it.
struct Booth {
    std::counting_semaphore<> called{0};
    std::counting_semaphore<> may_answer{0};
    std::counting_semaphore<> hung_up{0};
    std::vector<std::string> heard;

    std::string take_call() {
        called.acquire();
        return heard.back();
    }
};

class BoothService : public SpeechService {
public:
    explicit BoothService(std::shared_ptr<Booth> booth) : booth_(std::move(booth)) {}
    ~BoothService() override { booth_->hung_up.release(); }

    bool say(const Utterance& utterance) override {
        booth_->heard.push_back(utterance.text);
        booth_->called.release();
        booth_->may_answer.acquire();
        return utterance.text != "lost";
    }

private:
    std::shared_ptr<Booth> booth_;
};

TEST(SystemVoice, AStuckServiceHoldsUpNeitherSpeakingNorQuitting) {
    const auto booth = std::make_shared<Booth>();
    {
        SystemVoice voice([] {}, [booth] { return std::make_unique<BoothService>(booth); });
        voice.say({.text = "first"});
        EXPECT_EQ(booth->take_call(), "first");
        voice.say({.text = "stale"});
        voice.say({.text = "fresh", .interrupts = true});
        voice.say({.text = "after"});
        for (const char* next : {"fresh", "after"}) {
            booth->may_answer.release();
            EXPECT_EQ(booth->take_call(), next);
        }
    }
    booth->may_answer.release();
    booth->hung_up.acquire();
}

TEST(SystemVoice, ConnectsAgainAndReportsAFailureOnce) {
    const auto booth = std::make_shared<Booth>();
    booth->may_answer.release(9);
    std::atomic<int> wakes = 0;
    SystemVoice voice([&] { ++wakes; }, [booth] { return std::make_unique<BoothService>(booth); });
    for (const char* text : {"lost", "lost", "found"}) {
        voice.say({.text = text});
    }
    for (int calls = 0; calls < 4; ++calls) {
        booth->called.acquire();
    }
    EXPECT_EQ(booth->heard, (std::vector<std::string>{"lost", "lost", "lost", "found"}));
    EXPECT_EQ(wakes, 1);
    EXPECT_TRUE(voice.take_failure());
    EXPECT_FALSE(voice.take_failure());
}

}  // namespace
}  // namespace cube2048::test
