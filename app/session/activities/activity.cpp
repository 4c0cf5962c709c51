#include "app/session/activities/activity.hpp"

#include "app/session/coaching.hpp"

namespace cube2048 {

void point_out_advice(Attention& attention, const Stage& stage, const Advice& advice,
                      const Plan& plan) {
    attention.suggestion = suggestion_from(advice, stage.shape(), stage.hold());
    attention.lit = plan.lit;
}

}  // namespace cube2048
