// A game that uses what release 2.0 added: smooth art, vector paths, rigid bodies and joints.
#pragma once

#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>
#include <string>

namespace compat {

using namespace parlor;

class Depot : public Scene {
public:
    std::string typed;
    int knocks = 0;

    void on_enter(Context& ctx) override {
        if (const auto data = ctx.saves().read({"depot"})) start_ = data->at("start").get<Vec2>();
        physics().set_gravity({0, 500});
        const Actor floor = spawn({.position = {80, 85}});
        floor.add_collider(floor.add_rect({400, 10}, Color::white), {.solid = true});

        const Actor nail = spawn({.position = {120, 20}});
        const Actor sign = spawn({.position = {140, 20}});
        sign.add_rounded_rect({30, 8}, 4, Color::hex("5af"));
        sign.add_collider(Capsule{{-11, 0}, {11, 0}, 4});
        sign.add_rigid_body({.angular_damping = 0.5f});
        physics().add_revolute_joint(nail, sign, {.anchor = nail.position()});
    }

    void on_update(Context& ctx) override {
        if (ctx.tick() < 40) typed += ctx.input().text();
        if (!ctx.input().pressed("action")) return;
        const Actor parcel = spawn({.position = start_, .spin = ctx.random().between(-4, 4), .tags = {"parcel"}});
        parcel.add_collider(parcel.add_polygon({{-8, -8}, {0, -8}, {0, 0}, {8, 0}, {8, 8}, {-8, 8}}, Color::hex("fa4")));
        parcel.add_rigid_body({.restitution = 0.3f}).apply_impulse({6000, 0});
        parcel.add<Knock>();
        ctx.saves().write_in_background({"depot"}, {{"start", start_}, {"random", ctx.random()}});
    }

    void on_draw(Context& ctx, Renderer& r) const override {
        r.fill_path(VectorPath().add_ellipse({20, 60}, {14, 9}),
                    Brush::radial_gradient({20, 60}, 14, {{0, Color::white}, {1, Color::hex("e46")}}));
        ctx.font().draw(r, typed + " " + std::to_string(knocks), {4, 2});
    }

private:
    struct Knock : Behavior {
        void on_collision_enter(const Collision& hit) override { scene<Depot>().knocks += hit.impulse > 0 ? 1 : 0; }
    };

    Vec2 start_{80, 10};
};

class Courier : public Stage {
public:
    static Config config() { return {.id = "courier", .canvas = {160, 90}, .scaling = Scaling::native, .smooth = true}; }

    Courier() { push<Depot>(); }
    const Depot& depot() const { return *find<Depot>(); }
};

}  // namespace compat
