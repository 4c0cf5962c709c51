#include "engine/coach/search/cube/beam.hpp"

#include <algorithm>
#include <bit>

namespace cube2048::coach {
namespace {

/// Plans further behind the leader than this are hopeless, and must not overflow a score.
constexpr int hopeless = -8000;
constexpr std::uint16_t no_place = UINT16_MAX;

std::int16_t highest(const Scores& row) {
    std::int16_t top = no_score;
    for (const std::int16_t score : row) {
        top = std::max(top, score);
    }
    return top;
}

int count_above(std::span<const Scores> rows, std::int16_t bar) {
    Scores counts{};
    for (const Scores& row : rows) {
        for (int lane = 0; lane < batch_size; ++lane) {
            counts[lane] = static_cast<std::int16_t>(counts[lane] + (row[lane] > bar ? 1 : 0));
        }
    }
    int total = 0;
    for (const std::int16_t count : counts) {
        total += count;
    }
    return total;
}

/// Lists the places of the best `wanted` scores. Finding the bar by counting, which vectorises,
/// is several times quicker than any sort.
void pick_best(std::span<const Scores> rows, int wanted, std::vector<std::uint32_t>& picks) {
    constexpr int widest_spread = 512;
    std::int16_t top = no_score;
    for (const Scores& row : rows) {
        top = std::max(top, highest(row));
    }
    // Fewer than `wanted` scores are above the bar; those level with it fill the rest.
    int bar = top;
    int above = 0;
    for (int drop = wanted > 1 ? widest_spread / 2 : 0; drop > 0; drop /= 2) {
        const auto lower = static_cast<std::int16_t>(std::max(bar - drop, no_score + 1));
        if (const int count = count_above(rows, lower); count < wanted) {
            bar = lower;
            above = count;
        }
    }
    picks.clear();
    int ties = top == no_score ? 0 : wanted - above;
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        if (highest(rows[row]) < bar) {
            continue;
        }
        for (std::uint32_t lane = 0; lane < batch_size; ++lane) {
            if (rows[row][lane] >= bar && (rows[row][lane] > bar || ties-- > 0)) {
                picks.push_back(row * batch_size + lane);
            }
        }
    }
}

}  // namespace

void Beam::run(const Board& board, std::span<const Step> first_steps, Reach reach) {
    const auto width_at = [&](int depth) {
        return depth < reach.depth ? reach.width : reach.last_width;
    };
    start(board, first_steps, width_at(1));
    for (depth_ = 1; depth_ < reach.depth && !plans_.empty();) {
        deepen(width_at(++depth_));
    }
}

int Beam::present_value(int score) const {
    for (int depth = 1; depth < depth_; ++depth) {
        score = kernel_.discount(score);
    }
    return score;
}

bool Beam::extend(BeamLine& plan, const Step& step) const {
    const Effect effect = kernel_.mover().make(step, plan.board);
    plan.room += effect.merges - kernel_.mover().tiles_dealt(step);
    plan.earned += kernel_.reward(step, effect, plan.room);
    plan.points += effect.points;
    if (plan.first_merges.merges == 0) {
        plan.first_merges = {static_cast<std::uint8_t>(effect.merges), step.face};
    }
    return effect.changed;
}

void Beam::fill_batch(std::size_t first, int base) {
    const std::size_t count = std::min<std::size_t>(batch_size, plans_.size() - first);
    std::array<const Board*, batch_size> boards{};
    for (std::size_t lane = 0; lane < count; ++lane) {
        const BeamLine& plan = plans_[first + lane].plan;
        boards[lane] = &plan.board;
        batch_.room[lane] = static_cast<std::int16_t>(plan.room);
        batch_.earned[lane] = static_cast<std::int16_t>(std::max(plan.earned - base, hopeless));
    }
    batch_.put(std::span(boards).first(count), kernel_.mover().shape());
}

void Beam::start(const Board& board, std::span<const Step> steps, int width) {
    const int room = empty_cells(kernel_.mover().shape(), board);
    plans_.clear();
    plans_.reserve(std::max<std::size_t>(steps.size(), width));
    for (const Step& step : steps) {
        BeamLine& plan =
            plans_.emplace_back(BeamLine{.board = board, .room = room, .first = &step}).plan;
        if ((room == 0 && step.move.is_twist()) || !extend(plan, step)) {
            plans_.pop_back();
        }
    }
    nodes_ += plans_.size();
    scores_.clear();
    for (std::size_t first = 0; first < plans_.size(); first += batch_size) {
        fill_batch(first, 0);
        Scores& row = scores_.emplace_back(kernel_.evaluate(batch_));
        std::fill(row.begin() + std::min<std::size_t>(batch_size, plans_.size() - first), row.end(),
                  no_score);
    }
    pick_best(scores_, width, picks_);
    for (std::size_t kept = 0; kept < picks_.size(); ++kept) {
        const std::uint32_t pick = picks_[kept];
        plans_[kept] = {plans_[pick].plan, scores_[pick / batch_size][pick % batch_size]};
    }
    plans_.resize(picks_.size());
}

void Beam::deepen(int width) {
    const std::span<const Step> steps = kernel_.mover().steps();
    int base = INT32_MIN;
    for (ScoredLine& scored : plans_) {
        // Growing what is already earned is the same as discounting what comes later.
        scored.plan.earned += scored.plan.earned * kernel_.weights().impatience / 256;
        base = std::max(base, scored.plan.earned);
    }

    const std::size_t batches = (plans_.size() + batch_size - 1) / batch_size;
    scores_.resize(batches * steps.size());
    for (std::size_t batch = 0; batch < batches; ++batch) {
        fill_batch(batch * batch_size, base);
        kernel_.expand(batch_, &scores_[batch * steps.size()]);
    }
    if (const std::size_t used = plans_.size() % batch_size; used != 0) {
        for (Scores& row : std::span(scores_).last(steps.size())) {
            std::fill(row.begin() + used, row.end(), no_score);
        }
    }
    nodes_ += plans_.size() * steps.size();

    pick_best(scores_, width, picks_);
    places_.assign(std::bit_ceil(4 * picks_.size()), no_place);
    longer_.clear();
    longer_.reserve(picks_.size());
    for (const std::uint32_t pick : picks_) {
        const std::uint32_t row = pick / batch_size;
        const std::uint32_t lane = pick % batch_size;
        ScoredLine candidate{plans_[row / steps.size() * batch_size + lane].plan,
                             base + scores_[row][lane]};
        extend(candidate.plan, steps[row % steps.size()]);
        keep(candidate);
    }
    plans_.swap(longer_);
}

void Beam::keep(const ScoredLine& candidate) {
    for (std::size_t slot = kernel_.mover().hash(candidate.plan.board);; ++slot) {
        std::uint16_t& place = places_[slot & (places_.size() - 1)];
        if (place == no_place) {
            place = static_cast<std::uint16_t>(longer_.size());
            longer_.push_back(candidate);
            return;
        }
        if (ScoredLine& rival = longer_[place]; rival.plan.board == candidate.plan.board) {
            rival = candidate.score > rival.score ? candidate : rival;
            return;
        }
    }
}

}  // namespace cube2048::coach
