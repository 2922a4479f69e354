#include "effects.hpp"

#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

constexpr float spark_drag = 2.2f;
constexpr float blast_time = 0.35f;
constexpr float label_time = 0.9f;
constexpr float label_speed = 14;

}  // namespace

void Effects::update(const World& world, Camera2D& camera, float dt) {
    for (Spark& spark : sparks_) {
        spark.body.velocity *= math::exp(-spark_drag * dt);
        spark.body.move(dt);
        spark.age += dt;
    }
    for (Blast& blast : blasts_) blast.age += dt;
    for (Label& label : labels_) label.age += dt;
    std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark.life; });
    std::erase_if(blasts_, [](const Blast& blast) { return blast.age >= blast_time; });
    std::erase_if(labels_, [](const Label& label) { return label.age >= label_time; });

    for (const News& news : world.news) show(news, camera);
    if (world.ship && world.ship->is_thrusting) {
        const Vec2 back = -Vec2::from_angle(world.ship->heading);
        const Body exhaust{world.ship->body.position + back * 6, world.ship->body.velocity + back * 110};
        burst(exhaust, 1, 25, {gold, flame, rose});
    }
}

void Effects::show(const News& news, Camera2D& camera) {
    const Vec2 at = news.body.position;
    switch (news.kind) {
    case News::Kind::rock_broken: {
        const RockKind& kind = rock_kinds[news.rock_kind];
        burst(news.body, math::round_to_int(kind.radius * 2), 30 + kind.radius * 4, {sand, stone, gold});
        blasts_.push_back({at, flame, kind.radius * 1.8f});
        camera.shake(kind.trauma);
        break;
    }
    case News::Kind::saucer_broken:
        burst(news.body, 40, 110, {mint, snow, steel});
        blasts_.push_back({at, mint, 30});
        camera.shake(0.6f);
        break;
    case News::Kind::ship_lost:
        burst(news.body, 90, 150, {snow, rose, gold});
        blasts_.push_back({at, rose, 52});
        camera.shake(1);
        break;
    case News::Kind::power_taken:
        blasts_.push_back({at, style_of(news.power).color, 20});
        labels_.push_back({at - Vec2{0, 8}, style_of(news.power).color, style_of(news.power).name});
        break;
    case News::Kind::life_won: labels_.push_back({at - Vec2{0, 16}, mint, "EXTRA SHIP"}); break;
    }
    if (news.points > 0) labels_.push_back({at, bone, std::to_string(news.points)});
}

void Effects::burst(const Body& source, int count, float speed, std::array<Color, 3> colors) {
    for (int i = 0; i < count; ++i) {
        sparks_.push_back({.body = {source.position, random_.point_in_circle(source.velocity / 2, speed)},
                           .color = random_.pick(colors),
                           .size = random_.chance(0.3f) ? 2.0f : 1.0f,
                           .life = random_.between(0.3f, 0.5f + speed / 150)});
    }
}

void Effects::draw(Renderer& r, const Art& art, const Font& font) const {
    for (const Spark& spark : sparks_) {
        const Color color = spark.color.faded(2 * (1 - spark.age / spark.life));
        r.fill_rect(Rect::centered(spark.body.position, {spark.size, spark.size}), color);
    }
    r.with_blend(Blend::add, [&] {
        for (const Blast& blast : blasts_) {
            const float left = 1 - blast.age / blast_time;
            r.draw(art.glow, blast.position,
                   {.tint = blast.color.faded(left), .scale = 1.4f * blast.radius / Art::glow_radius});
            r.fill_circle(blast.position, blast.radius * (left - 0.62f), snow);
            r.stroke_circle(blast.position, blast.radius * (1 - 0.7f * left * left), blast.color.faded(left));
        }
    });
    for (const Label& label : labels_) {
        const float opacity = 3 * (1 - label.age / label_time);
        font.draw(r, label.text, label.position - Vec2{0, label.age * label_speed},
                  {.color = label.color.faded(opacity),
                   .align = Align::center,
                   .vertical_align = VerticalAlign::middle,
                   .shadow = night.faded(opacity)});
    }
}

}  // namespace rocks
