#pragma once

#include "place.hpp"

namespace lantern {

/// A lantern, which swings from its parent's hand. Its light shrinks as its oil burns.
class Flame final : public Resident {
public:
    /// From a hero's feet, when they face right.
    static constexpr parlor::Vec2 hand{7, -9};

    void on_create() override;
    void on_update(parlor::Context& ctx) override;

    /// From 0 to 1.
    float oil() const { return oil_; }
    /// Less than 0 burns some.
    void add_oil(float amount);
    /// A burst of light, which costs oil. With none left, it only fizzles.
    void flare();

private:
    parlor::AnimationDrawable* picture_ = nullptr;
    parlor::Light* light_ = nullptr;
    float oil_ = 1;
    float burst_ = 0;  ///< Falls from 1 to 0 after a flare.
};

}  // namespace lantern
