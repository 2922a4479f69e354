// A platformer's room: autotiled ground, slopes, one-way ledges, water, spikes and a moving platform.
#include <algorithm>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr std::string_view room = R"(
    ....................
    ....................
    ....................
    .*................*.
    ####............####
    ###..............###
    ##..---..........###
    #..........*......##
    #........./#`..---.#
    #*.....^./###`.....#
    ###~~~##############
    ####################
)";

enum : TileId { ground = 1, slope, ledge, water, spikes, flower };
const TileLegend legend{{'#', ground}, {'/', slope}, {'`', {slope, {.x = true}}}, {'-', ledge}, {'~', water},
                        {'^', spikes}, {'*', flower}};

constexpr int cell = 16;
constexpr Vec2 start{36, 150};
constexpr float run_speed = 90;
constexpr float jump_speed = 250;
constexpr float gravity = 800;
constexpr float sink_speed = 30;

const AsciiPalette palette{"k=#2a2139", "w=#fff6e0", "s=#aab4c8", "r=#e8505b",
                           "y=#ffd166", "g=#3f9b4f", "b=#c98f56", "d=#7d4f35"};

/// Grass, and then earth, for a pixel that is `depth` below the open air.
Color soil(int x, int y, int depth) {
    if (depth < 0) return Color::transparent;
    if (depth < 2) return Color::hex("8fd65c");
    if (depth < 4 + x % 4 / 2) return Color::hex("4fa94d");
    if (depth < 6) return Color::hex("553832");
    return Color::hex(white_noise(x / 2, y / 2) < 0.1f ? "8a5d47" : "74493b");
}

/// The ground's picture for one set of neighbours.
Image paint_ground(int mask) {
    const auto lacks = [&](int neighbor) { return (mask & neighbor) == 0; };
    return Image::generate(cell, cell, [&](int x, int y) {
        const int from_right = cell - 1 - x;
        const int from_side = std::min(lacks(autotile::left) ? x : cell, lacks(autotile::right) ? from_right : cell);
        const int from_foot = lacks(autotile::down) ? cell - 1 - y : cell;
        int depth = cell;
        if (lacks(autotile::up_left) && !lacks(autotile::left)) depth = y + x + 1;
        if (lacks(autotile::up_right) && !lacks(autotile::right)) depth = std::min(depth, y + from_right + 1);
        if (lacks(autotile::up)) depth = y;
        if (from_side + from_foot < 2 || from_side + depth < 1) return Color::transparent;
        return depth > 3 && std::min(from_side, from_foot) < 2 ? Color::hex("553832") : soil(x, y, depth);
    });
}

TileSet make_tiles(Graphics& gfx) {
    std::vector<Sprite> grounds(autotile::blob_count);
    for (int i = 0; i < autotile::blob_count; ++i) grounds[i] = gfx.texture(paint_ground(autotile::blob_mask(i)));
    std::vector<Sprite> waves(4);
    for (int i = 0; i < 4; ++i) {
        waves[i] = gfx.texture(Image::generate(cell, cell, [&](int x, int y) {
            const int depth = y - 2 - (x + 2 * i) % 8 / 4;
            return depth < 0 ? Color::transparent : Color::hex(depth == 0 ? "e4f7ff" : "2f80d0b0");
        }));
    }
    const auto art = [&](std::initializer_list<std::string_view> rows) {
        return gfx.texture(Image::from_ascii(rows, palette));
    };
    const Texture hill = gfx.texture(Image::generate(cell, cell, [](int x, int y) { return soil(x, y, x + y - 15); }));
    const Texture plank = art({"bbbbbbbbbbbbbbbd", "bdbbbbbbbbbbbdbd", "dddddddddddddddd", "..dd........dd.."});
    const Texture points = art({"..w....w....w...", "..w....w....w...", ".wss..wss..wss..", "wssskwssskwsssk."});
    const Texture bloom = art({"..r.....", ".ryr..w.", "..r..wyw", "..g...w.", ".gg...g.", "..g..gg."});
    return {{ground, {.autotile = grounds, .terrain = 1, .solidity = Solidity::solid}},
            {slope, {.sprite = hill, .terrain = 1, .solidity = Solidity::solid, .slope = {0, 1}}},
            {ledge, {.sprite = plank, .offset = {0, -12}, .solidity = Solidity::one_way}},
            {water, {.animation = AnimationClip(waves, {.fps = 6}), .flags = tile_flag::water}},
            {spikes, {.sprite = points, .boxes = {{0.1f, 0.8f, 0.8f, 0.2f}}, .flags = tile_flag::hazard}},
            {flower, {.sprite = bloom, .offset = {4, 0}}}};
}

class Room : public Game {
public:
    void init(Context& ctx) override {
        map_ = TileMap(make_tiles(ctx.gfx()), ctx.y_axis());
        map_.add(TileLayer::from_ascii(room, legend));
        world_.add(map_);
        lift_ = world_.add(Rect{-16, 0, 32, 5}, lift_position(), {.one_way = true});
        hero_ = world_.add(Rect{-4, -9, 8, 9}, start);
        const Image hero = Image::from_ascii({"..rrrr..", ".rrrrrr.", "rrrrrrrr", ".wwkwkw.", ".wwwwww.", ".yyyyyy.",
                                              "wyyyyyyw", ".yyyyyy.", ".kk..kk."},
                                             palette);
        hero_sprite_ = {ctx.gfx().texture(hero), Recti::of(hero.size()), {4, 9}};
        ctx.camera().set_position({0, 12});
    }

    void update(Context& ctx) override {
        map_.update(ctx.dt());
        world_.set_position(lift_, lift_position());

        const Input& input = ctx.input();
        const bool is_swimming = (motion_.inside_flags & tile_flag::water) != 0;
        Vec2 velocity{input.axis("move").x * run_speed, motion_.velocity.y + gravity * ctx.dt()};
        if (is_swimming) velocity.y = std::min(velocity.y, sink_speed);
        if (input.pressed("action") && (motion_.on_ground || is_swimming)) velocity.y = -jump_speed;
        if (velocity.x != 0) faces_left_ = velocity.x < 0;
        motion_ = world_.move_and_slide(hero_, footing_, velocity, ctx.dt(), {.drop_through = input.down("down")});

        if ((motion_.flags & tile_flag::hazard) != 0 || motion_.position.y > map_.bounds().end().y) {
            world_.teleport(hero_, start);
            footing_ = {};
            motion_ = {};
            ctx.camera().shake(0.5f);
        }
        world_.step();
    }

    void draw(Context& ctx, Renderer& r) override {
        r.fill_gradient(Rect::of(r.size()), Color::hex("5aa9e6"), Color::hex("ffe8c2"));
        for (const Vec2 hill : {Vec2{70, 215}, {190, 195}, {300, 220}}) r.fill_circle(hill, 105, Color::hex("a9cfc0"));
        r.with_camera(ctx.camera(), [&] {
            r.panel(world_.info(lift_).shape.bounds(), {.fill = Color::hex("ffd166"), .border = Color::hex("7d4f35")});
            r.draw(hero_sprite_, world_.position(hero_), {.flip_x = faces_left_});
            map_.draw(r);
        });
        ctx.font().draw(r, "Arrows run, Space jumps, Down drops", {4, 4}, {.shadow = Color::hex("2a2139")});
    }

private:
    Vec2 lift_position() const {
        const float swing = math::sin(static_cast<float>(map_.time()));
        return {165 + 65 * swing, 76 - 10 * swing};
    }

    TileMap map_;
    CollisionWorld world_;
    Collider lift_;
    Collider hero_;
    Footing footing_;
    Motion motion_;
    Sprite hero_sprite_;
    bool faces_left_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    Room game;
    return run({.title = "Tiles", .args = {argc, argv}}, game);
}
