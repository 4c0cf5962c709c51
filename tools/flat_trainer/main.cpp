// Learns the flat coach's weights by self-play. docs/flat-coach.md explains the method.
#include <charconv>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <span>
#include <stdexcept>
#include <string_view>

#include "engine/coach/search/flat/ntuple_file.hpp"
#include "tools/flat_trainer/trainer.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace {

namespace fs = std::filesystem;
using cube2048::trainer::Course;
using cube2048::trainer::Training;

constexpr std::uint64_t million = 1'000'000;
constexpr std::uint64_t moves_per_checkpoint = 50 * million;

std::unique_ptr<Training> new_training() {
    void* memory = ::operator new(sizeof(Training), std::align_val_t{alignof(Training)});
#ifdef __linux__
    // Lookups are scattered. The advice must come before the memory is first written.
    madvise(memory, sizeof(Training), MADV_HUGEPAGE);
#endif
    return std::unique_ptr<Training>(new (memory) Training);
}

void resume(Training& training, const fs::path& checkpoint) {
    std::ifstream file(checkpoint, std::ios::binary);
    if (fs::file_size(checkpoint) != sizeof training ||
        !file.read(reinterpret_cast<char*>(&training), sizeof training)) {
        throw std::runtime_error(checkpoint.string() + " is not a checkpoint of this trainer");
    }
}

void start_from(Training& training, const fs::path& path) {
    std::vector<std::byte> bytes(fs::file_size(path));
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    const auto weights = cube2048::coach::ntuple::decode(bytes);
    if (!weights) {
        throw std::runtime_error(path.string() + " is not a whole weights file");
    }
    training.learner.start_from(*weights);
}

/// An interruption leaves the old file whole.
void replace_file(const fs::path& path, std::span<const std::byte> bytes) {
    const fs::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + draft.string());
    }
    fs::rename(draft, path);
}

void print_curve(Training& training) {
    const auto survival = training.course.take_survival();
    std::cout << training.moves / million << " million moves, " << std::clock() / CLOCKS_PER_SEC
              << " s:" << std::fixed << std::setprecision(1);
    for (const int tile : {2048, 4096, 8192, 16384}) {
        std::cout << "  " << tile << " in " << 100 * survival[tile / Course::leg_length - 1] << '%';
    }
    std::cout << '\n' << std::flush;
}

std::optional<std::uint32_t> whole_number(std::string_view text) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole ? std::optional(number) : std::nullopt;
}

}  // namespace

int main(int argc, char** argv) try {
    const auto millions = argc == 5 ? whole_number(argv[1]) : std::nullopt;
    const auto percent = argc == 5 ? whole_number(argv[2]) : std::nullopt;
    if (!millions || !percent || *percent > 100) {
        std::cerr << "usage: flat-trainer MILLIONS RATE CHECKPOINT WEIGHTS\n"
                     "Trains to that many million moves: on from CHECKPOINT if it exists, or\n"
                     "else from WEIGHTS if that exists, or else from nothing.\n"
                     "RATE is the learning rate, a whole percentage.\n";
        return 2;
    }
    const fs::path checkpoint = argv[3];
    const std::unique_ptr<Training> training = new_training();
    if (fs::exists(checkpoint)) {
        resume(*training, checkpoint);
    } else if (fs::exists(argv[4])) {
        start_from(*training, argv[4]);
    }
    cube2048::trainer::Trainer trainer(*training, static_cast<float>(*percent) / 100);
    const std::uint64_t goal = *millions * million;
    do {
        const std::uint64_t next = training->moves / moves_per_checkpoint + 1;
        trainer.train_to(std::min(goal, next * moves_per_checkpoint));
        print_curve(*training);
        replace_file(checkpoint, std::as_bytes(std::span(training.get(), 1)));
        replace_file(argv[4], cube2048::coach::ntuple::encode(training->learner.weights()));
    } while (training->moves < goal);
} catch (const std::exception& error) {
    std::cerr << "flat-trainer: " << error.what() << '\n';
    return 1;
}
