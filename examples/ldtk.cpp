// A world from LDtk, with no scenes: an IntGrid makes the walls, entities have fields, and rooms lead to neighbours.
#include <parlor/parlor.hpp>
#include <set>
#include <string>

using namespace parlor;

namespace {

constexpr std::string_view project = "crypt.ldtk";
constexpr float walk_speed = 75;
constexpr float reach = 10;

class Crypt : public Game {
public:
    void init(Context& ctx) override {
        enter(ctx.assets().level(project, "Hall"));
        world_.add(room_.map);
        hero_ = world_.add(Rect{-4, -6, 8, 6}, room_.object("Hero").position);
        animator_ = ctx.assets().animator("hero.aseprite");
    }

    void update(Context& ctx) override {
        room_.map.update(ctx.dt());
        const Vec2 velocity = ctx.input().axis("move") * walk_speed;
        const Vec2 position =
            world_.move_and_slide(hero_, footing_, velocity, ctx.dt(), {.view = MoveView::top_down}).position;
        animator_.play(velocity == Vec2{} ? "idle" : "run");
        animator_.update(ctx.dt());
        if (velocity.x != 0) faces_left_ = velocity.x < 0;

        for (const MapObject& gem : room_.objects) {
            if (!is_lying_there(gem) || distance(gem.position, position - Vec2{0, 5}) > reach) continue;
            taken_.insert(gem.key);
            score_ += gem.properties.get<int>("worth");
        }
        if (!room_.bounds.contains(position)) cross_into_neighbor(ctx.assets(), position + room_.world_position);
    }

    void draw(Context& ctx, Renderer& r) override {
        r.clear(room_.background);
        room_.map.draw(r);
        for (const MapObject& gem : room_.objects) {
            if (is_lying_there(gem)) r.draw(gem.sprite, gem.position, gem.look);
        }
        r.draw(animator_.sprite(), world_.position(hero_), {.flip_x = faces_left_});
        ctx.font().draw(r, room_.name + "   Gems: " + std::to_string(score_), {4, 4}, {.color = Color::hex("7fe3f0")});
    }

private:
    void enter(const MapLevel& level) {
        room_ = level;
        room_.map.mark("wall", Solidity::solid);
    }

    void cross_into_neighbor(Assets& assets, Vec2 world_position) {
        for (const LevelNeighbor& neighbor : room_.neighbors) {
            const MapLevel& next = assets.level(project, neighbor.id);
            if (!next.bounds.contains(world_position - next.world_position)) continue;
            world_.teleport(hero_, world_position - next.world_position);
            return enter(next);
        }
    }

    bool is_lying_there(const MapObject& object) const {
        return object.class_name == "Gem" && !taken_.contains(object.key);
    }

    MapLevel room_;
    CollisionWorld world_;
    Collider hero_;
    Footing footing_;
    Animator animator_;
    bool faces_left_ = false;
    std::set<std::string> taken_;
    int score_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    Crypt game;
    return run({.title = "LDtk", .args = {argc, argv}}, game);
}
