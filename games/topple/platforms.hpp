// What the towers stand on. Each kind holds its deck with other joints.
#pragma once

#include <parlor/physics.hpp>
#include <parlor/scene.hpp>
#include <vector>

namespace topple {

/// A support that stands in the sea, and the deck that it holds. The actor is the support, and never moves.
class Platform : public parlor::Behavior {
public:
    void on_create() final;
    void on_update(parlor::Context& ctx) final;

    /// The deck is destroyed once it has sunk.
    const parlor::Actor& deck() const { return deck_; }
    /// Breaks the joints, so that the deck falls into the sea.
    void collapse();

protected:
    /// Returns the joints that hold the deck.
    virtual std::vector<parlor::Joint> make_joints() = 0;
    /// Rocks the deck. `swell` rises and falls, and reaches 1 and -1 once the round is at its full pace.
    virtual void sway(float swell) = 0;

    bool is_standing() const { return !joints_.empty(); }
    const parlor::Joint& first_joint() const { return joints_.front(); }
    /// Where a point of the deck is, relative to the support.
    parlor::Vec2 on_deck(parlor::Vec2 point) const;

private:
    parlor::Actor deck_;
    std::vector<parlor::Joint> joints_;
};

/// A deck on a hinge, with a spring under each end.
class Seesaw final : public Platform {
    std::vector<parlor::Joint> make_joints() override;
    void sway(float swell) override;
    void on_draw(parlor::Renderer& r) const override;
};

/// A deck that hangs from two ropes.
class Swing final : public Platform {
    std::vector<parlor::Joint> make_joints() override;
    void sway(float swell) override;
    void on_draw(parlor::Renderer& r) const override;
};

/// A deck that a motor drives to and fro along a rail.
class Trolley final : public Platform {
    std::vector<parlor::Joint> make_joints() override;
    void sway(float swell) override;
    void on_draw(parlor::Renderer& r) const override;
};

/// A deck on a stalk that bends.
class Stalk final : public Platform {
    std::vector<parlor::Joint> make_joints() override;
    void sway(float swell) override;
    void on_draw(parlor::Renderer& r) const override;
};

}  // namespace topple
