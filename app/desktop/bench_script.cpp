#include "app/desktop/bench_script.hpp"

namespace cube2048 {
namespace {

void press(Application& application, std::initializer_list<Key> keys) {
    for (const Press stroke : {Press::Down, Press::Up}) {
        for (const Key key : keys) {
            application.post(KeyEvent{key, stroke});
        }
    }
}

}  // namespace

Game bench_game() {
    Rules rules;
    rules.spawn = Spawn::None;
    for (int cell = 0; cell < rules.shape.cell_count(); ++cell) {
        rules.start.push_back(static_cast<Rank>(1 + cell * 5 % 14));
    }
    rules.start[rules.shape.cell({Face::Back, 1, 1}).index] = no_tile;
    rules.goal = max_set_rank;
    return Game(rules);
}

void press_bench_move(Application& application, int number) {
    const Key layer = letter_key('1') + number % 3;
    switch (number % 4) {
        case 0: return press(application, {layer, Key::Left});
        case 1: return press(application, {layer, Key::Up});
        case 2: return press(application, {layer, letter_key('E')});
        default: return press(application, {letter_key('A')});
    }
}

}  // namespace cube2048
