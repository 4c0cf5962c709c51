#include "app/play/stage/marks.hpp"

#include <algorithm>
#include <numeric>

#include "app/play/stage/twist_targets.hpp"
#include "cube2048/geometry.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {
namespace {

/// Threes merge only when they are pushed against something, so each slide is tried. A pair that
/// two slides merge is visited twice.
template <typename Visit>
void for_each_pushed_pair(const Rules& rules, const Position& position, Visit visit) {
    for (const Face face : all_faces) {
        if (!rules.shape.has(face) || !has_merge(rules.tiles, rules.shape, position.board, face)) {
            continue;
        }
        for (const Direction direction : all_directions) {
            const Events events = try_slide(rules, position, {Hold().facing(face), direction});
            for (const Events::Glide& glide : events.glides) {
                if (glide.from != glide.to &&
                    std::ranges::find(events.merges, glide.to, &Tile::cell) !=
                        events.merges.end()) {
                    const auto [first, second] = std::minmax(glide.from.index, glide.to.index);
                    visit(Cell(first), Cell(second));
                }
            }
        }
    }
}

/// Calls `visit` with every two tiles that merge and have only empty cells between them in a line.
template <typename Visit>
void for_each_pair(const Rules& rules, const Position& position, Visit visit) {
    if (rules.tiles == Tiles::Threes) {
        for_each_pushed_pair(rules, position, visit);
        return;
    }
    const Shape shape = rules.shape;
    const Board& board = position.board;
    const auto is_loose = [&](Cell cell) { return position.fittings[cell] == Fitting::None; };
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Cell cell(i);
        if (board[cell] == no_tile) {
            continue;
        }
        for (const bool across : {true, false}) {
            Place next = shape.place(cell);
            int& slot = across ? next.column : next.row;
            do {
                ++slot;
            } while (slot < shape.size && !is_filled(position, shape.cell(next)));
            if (slot < shape.size && can_merge(rules.tiles, board[cell], board[shape.cell(next)]) &&
                (is_loose(cell) || is_loose(shape.cell(next)))) {
                visit(cell, shape.cell(next));
            }
        }
    }
}

class MarkFinder {
public:
    MarkFinder(const Stage& stage, const BoardPose& pose)
        : stage_(stage),
          attention_(stage.attention),
          rules_(stage.rules()),
          shape_(stage.shape()),
          geometry_(Geometry::of(shape_)),
          pose_(pose),
          coming_(stage.position()),
          is_current_(has_same_contents(pose.before, coming_)) {
        if (const Pieces pieces = pieces_of(rules_, coming_.board); pieces.left > 0) {
            least_counted_ = pieces.smallest;
        }
    }

    Marks find() {
        mark_layers();
        count_merges();
        if (marks_.layer.none() && is_current_ && !pose_.layer) {
            mark_slides();
        }
        if (attention_.chosen && is_current_ && !pose_.layer) {
            mark_equals(*attention_.chosen);
            for (const TwistTarget target : offered_targets(stage_)) {
                marks_.targets.set(target.cell.index);
            }
        }
        for (const Cell bolt : pose_.layer ? pose_.layer->bolts : stage_.blamed_bolts()) {
            marks_.holding.set(bolt.index);
        }
        marks_.lit = marks_.layer;
        if (is_current_ && !pose_.layer) {
            for (const Cell cell : attention_.lit) {
                marks_.lit.set(cell.index);
                marks_.equals.set(cell.index);
            }
        }
        if (is_current_) {
            for (const Tile& tile : stage_.newest_tiles()) {
                marks_.newest.set(tile.cell.index);
            }
        }
        return marks_;
    }

private:
    void mark_layer(Move body_twist) {
        for (const Carry carry : geometry_.carries(body_twist)) {
            marks_.layer.set(carry.from.index);
        }
    }

    void mark_layers() {
        const auto& hint = attention_.suggestion;
        const bool is_bolted = pose_.layer && !pose_.layer->bolts.empty();
        if (pose_.layer && (is_bolted || pose_.layer->gripped || attention_.held_layer)) {
            mark_layer(pose_.layer->twist);
            if (pose_.layer->gripped && !is_bolted) {
                coming_ = ring_opened(pose_.layer->twist);
            }
        } else if (const auto held = attention_.held_layer;
                   held && shape_.is_cube() && *held < shape_.size) {
            for (const Move seen :
                 {Move::twist(Axis::Y, *held, Spin::Clockwise),
                  Move::twist(Axis::X, shape_.size - 1 - *held, Spin::Clockwise)}) {
                mark_layer(geometry_.to_body(stage_.hold(), seen));
            }
        } else if (hint && hint->move && hint->move->is_twist() && !pose_.layer &&
                   !attention_.aim) {
            const Move twist = geometry_.to_body(stage_.hold(), *hint->move);
            mark_layer(twist);
            ring_opened(twist);
        }
    }

    /// Rings the pairs that a twist would make, and returns the board after it.
    Position ring_opened(Move body_twist) {
        Position after = pose_.before;
        std::array<int, max_cells> origin{};
        std::iota(origin.begin(), origin.end(), 0);
        for (const Carry carry : geometry_.carries(body_twist)) {
            after.board[carry.to] = pose_.before.board[carry.from];
            after.fittings.set(carry.to, pose_.before.fittings[carry.from]);
            origin[carry.to.index] = carry.from.index;
        }
        std::vector<std::pair<int, int>> pairs_now;
        for_each_pair(rules_, pose_.before,
                      [&](Cell a, Cell b) { pairs_now.emplace_back(a.index, b.index); });
        for_each_pair(rules_, after, [&](Cell a, Cell b) {
            const std::pair<int, int> pair = std::minmax(origin[a.index], origin[b.index]);
            if (std::ranges::find(pairs_now, pair) == pairs_now.end()) {
                marks_.ringed.set(pair.first).set(pair.second);
            }
        });
        return after;
    }

    void count_merges() {
        for_each_pair(rules_, coming_, [&](Cell a, Cell b) {
            if (coming_.board[a] < least_counted_) {
                return;
            }
            WaitingMerges& waiting = marks_.merges[static_cast<int>(shape_.place(a).face)];
            const bool largest =
                waiting.count == 0 || coming_.board[a] > coming_.board[waiting.one];
            waiting = {waiting.count + 1, largest ? a : waiting.one, largest ? b : waiting.other};
        });
        for (const Face face : all_faces) {
            int& merges = marks_.merges[static_cast<int>(face)].count;
            // Two pairs may share a tile, or need different slides.
            if (merges > 1) {
                merges = 0;
                for (const Direction direction : all_directions) {
                    merges = std::max(merges,
                                      counted(try_slide(rules_, coming_,
                                                        {stage_.hold().facing(face), direction})));
                }
            }
        }
    }

    int counted(const Events& events) const {
        return static_cast<int>(std::ranges::count_if(
            events.merges, [&](Tile made) { return made.rank > least_counted_; }));
    }

    /// Returns how many merges it makes that count.
    int ring_slide(FaceSlide slide) {
        const Events events = try_slide(rules_, coming_, slide);
        for (const Events::Glide& glide : events.glides) {
            marks_.ringed[glide.from.index] =
                std::ranges::find(events.merges, glide.to, &Tile::cell) != events.merges.end();
        }
        return counted(events);
    }

    void mark_slides() {
        const auto suggested =
            attention_.suggestion ? attention_.suggestion->slide_from(stage_.hold()) : std::nullopt;
        if (attention_.aim || suggested) {
            marks_.sliding = (attention_.aim ? attention_.aim->slide : *suggested).face();
        }
        if (const auto& aim = attention_.aim; aim && aim->pull == 1) {
            marks_.merges[static_cast<int>(aim->slide.face())].count = ring_slide(aim->slide);
        } else if (attention_.hovered_button) {
            ring_slide({stage_.hold(), *attention_.hovered_button});
        } else {
            if (suggested) {
                ring_slide(*suggested);
            }
            if (attention_.hovered) {
                mark_pointed(*attention_.hovered);
            }
        }
    }

    void mark_pointed(Cell pointed) {
        for_each_pair(rules_, coming_, [&](Cell a, Cell b) {
            if (shape_.place(a).face == shape_.place(pointed).face) {
                marks_.ringed.set(a.index).set(b.index);
            }
        });
        if (!attention_.chosen) {
            mark_equals(pointed);
        }
    }

    void mark_equals(Cell pointed) {
        for (const TileSprite& sprite : pose_.sprites) {
            marks_.equals[sprite.from.index] =
                sprite.from == pointed ||
                can_merge(rules_.tiles, coming_.board[pointed], sprite.rank);
        }
    }

    const Stage& stage_;
    const Attention& attention_;
    const Rules& rules_;
    Shape shape_;
    const Geometry& geometry_;
    const BoardPose& pose_;
    /// The board that the next slide would meet.
    Position coming_;
    /// The tiles on screen have caught up with the game.
    bool is_current_;
    /// Where the aim is to mend pieces, merges of smaller tiles are not counted.
    Rank least_counted_ = no_tile;
    Marks marks_;
};

}  // namespace

CellSet merging_cells(const Rules& rules, const Position& position) {
    CellSet cells;
    for_each_pair(rules, position, [&](Cell a, Cell b) { cells.set(a.index).set(b.index); });
    return cells;
}

Marks find_marks(const Stage& stage, const BoardPose& pose) {
    return stage.shattering() ? Marks{} : MarkFinder(stage, pose).find();
}

}  // namespace cube2048
