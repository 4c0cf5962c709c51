// Lets the coach play twenty moves, and prints the record.
#include <cube2048/coach.hpp>
#include <cube2048/flat_weights.hpp>
#include <cube2048/record.hpp>
#include <iostream>

int main() {
    if (cube2048::load_flat_weights() != cube2048::FlatWeights::Ready) {
        std::cerr << "the library came without the flat coach's weights\n";
        return 1;
    }
    try {
        cube2048::Game game(cube2048::Rules::standard(/*seed=*/42));
        const cube2048::Coach coach(game.rules());
        for (int i = 0; i < 20; ++i) {
            const auto advice = coach.advise(game.position(), cube2048::Level::Fast).value();
            for (const cube2048::Move turn : advice.turns) {
                game.play(turn);
            }
            game.play(advice.move);
        }
        std::cout << cube2048::write_record(game);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
