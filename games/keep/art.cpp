#include "art.hpp"

namespace keep {

using namespace parlor;

namespace {

constexpr float fire_fps = 6;

}  // namespace

Sprite Art::cell(int column, int row, int span) const {
    constexpr int side = 16;
    return {sheet_, {column * side, row * side, span * side, span * side}};
}

AnimationClip Art::pair(int column, int row, int span, float fps) const {
    return AnimationClip({cell(column, row, span), cell(column + span, row, span)}, {.fps = fps});
}

Animator Art::fire(int column, int row, int span) const {
    return {{"cold", AnimationClip({cell(column, row, span)})}, {"lit", pair(column + span, row, span, fire_fps)}};
}

Sprite Art::beacon_at(float time, bool is_lit) const {
    return cell(is_lit ? 6 + 2 * (math::floor_to_int(time * fire_fps) % 2) : 4, 4, 2);
}

Animator Art::hero() const {
    Animator animator;
    int column = 0;
    for (const std::string view : {"down", "up", "side"}) {
        animator.add("stand " + view, AnimationClip({cell(column, 0)}));
        animator.add("walk " + view, pair(column + 1, 0, 1, 7));
        column += 3;
    }
    return animator;
}

}  // namespace keep
