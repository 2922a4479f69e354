// What flies about the field.
#pragma once

#include "effects.hpp"

namespace rocks {

/// The shortest way from one point to another, which may be across an edge of the field.
Vec2 wrapped_offset(Vec2 from, Vec2 to);

/// In place of a pilot's id.
inline constexpr int nobody = -1;

// What the things broadcast.
struct Scored {
    int pilot;
    int points;
    Vec2 at;
};
struct ShipLost {
    int pilot;
};

/// It wraps round the field. Three twins, each a field away, show it and collide for it across the edges.
class Thing : public parlor::Behavior {
public:
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Renderer& r) const final;
    /// The points go to that pilot.
    virtual void hit(Vec2 /*blow*/, int /*pilot*/) {}
    /// Where it shows.
    Vec2 place() const;

protected:
    void set_body(float radius, const parlor::ColliderOptions& options) const;
    const Art& art() const { return art_of(scene()); }
    const Sounds& sounds() const { return sounds_of(scene()); }
    float time() const { return static_cast<float>(age()) * context().dt(); }
    virtual void draw(parlor::Renderer& r) const = 0;
};

class Rock final : public Thing {
public:
    static void launch(parlor::Scene& scene, int kind, Vec2 position, float direction, int wave);

    /// `kind` indexes `rock_kinds`.
    explicit Rock(int kind, int wave = 1) : kind_(kind), wave_(wave) {}
    void on_create() override;
    void hit(Vec2 blow, int pilot) override;
    int kind() const { return kind_; }

private:
    void draw(parlor::Renderer& r) const override;

    int kind_;
    int wave_;
    int shape_ = 0;
    float tumble_ = 0;
};

class Shot final : public Thing {
public:
    static void fire(parlor::Scene& scene, Vec2 position, Vec2 velocity, int pilot);

    /// A saucer's is nobody's.
    explicit Shot(int pilot) : pilot_(pilot) {}
    void on_collision_enter(const parlor::Collision& collision) override;

private:
    void draw(parlor::Renderer& r) const override;

    int pilot_;
};

class Pickup final : public Thing {
public:
    static void drop(parlor::Scene& scene, Vec2 position);

    explicit Pickup(Power given) : power(given) {}
    void on_create() override;

    const Power power;

private:
    void draw(parlor::Renderer& r) const override;
};

/// It crosses the field once, and so has no twins.
class Saucer final : public Thing {
public:
    explicit Saucer(int wave) : wave_(wave) {}
    void on_create() override;
    void on_update(parlor::Context& ctx) override;
    void on_destroy() override { hum_.stop(0.2f); }
    void hit(Vec2 blow, int pilot) override;

private:
    void draw(parlor::Renderer& /*r*/) const override {}

    int wave_;
    parlor::Voice hum_;
};

}  // namespace rocks
