// The game of the stored replay and script. It prints all that reaches it, and its frames depend on all of that.
#pragma once

#include <bit>
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>

#include "../check.hpp"
#include "describe.hpp"

namespace compat {

class Courier : public Game {
public:
    explicit Courier(std::ostream& out) : out_(out) {}

    Config config() {
        return {.id = "courier",
                .version = "1",
                .canvas = {64, 48},
                .flags = {{"--ask", asks_, "Ask each question that a replay answers"},
                          {"--speed", speed_, "Pixels a second"},
                          {"--name", name_, "The courier's name"}},
                .console = true};
    }

    void init(Context& ctx) override {
        picture_ = ctx.assets().texture("images/quarters.png");
        ctx.input().set_text_events(true);
        ctx.console().variable("speed", speed_);
        note(ctx, "name " + name_);
        if (asks_) ask(ctx);
    }

    void update(Context& ctx) override {
        note_events(ctx, "");
        position_ += ctx.input().axis("move") * static_cast<float>(speed_) * ctx.dt();
        if (ctx.input().pressed("action")) throw Error("the courier fell");
        parcel_ = ctx.random().integer(0, 60);
        mix_in_portable_numbers(ctx.random());
        // When a load ends is up to its thread, until the game waits for it.
        if (asks_ && ctx.tick() == 40) {
            failing_.wait();
            note(ctx, "loaded " + std::to_string(loading_.get().frames()) + (failing_.failed() ? " failed" : ""));
            note(ctx, "heard " + std::to_string(recording_.stop().frames()));
        }
        ctx.watch("digest", digest_);
        ctx.watch("position", position_);
        ctx.watch("x", position_.x);
        ctx.watch("half", 0.5);
        ctx.watch("name", name_);
        ctx.watch("axis", ctx.y_axis());
    }

    void draw(Context&, Renderer& r) override {
        r.draw(picture_, position_, {.scale = 2});
        r.fill_rect(Recti{parcel_, 40, 4, 4}, red.with_alpha(128));
        for (int bit = 0; bit < 32; ++bit)
            r.fill_rect(Recti{2 * bit, 0, 2, 2}, (digest_ >> bit & 1) != 0 ? white : blue);
    }

    void shutdown(Context& ctx) override { note(ctx, "end " + words(position_)); }

    ChildWindow window;

private:
    void note(Context& ctx, const std::string& text) {
        out_ << ctx.tick() << ' ' << text << '\n';
        for (const unsigned char byte : text) digest_ = digest_ * 31 + byte;
    }

    /// Seeded worlds and old replays need every bit of these to stay as it is.
    void mix_in_portable_numbers(Random& random) {
        std::array order{1, 2, 3, 4, 5};
        random.shuffle(order);
        const float x = random.between(0.1f, 9);
        // Braces, unlike a call's arguments, are evaluated in order.
        for (const float number :
             {random.unit(), random.normal(0, 1), random.angle(), random.direction().x, random.point_in({0, 0, 9, 9}).y,
              random.point_in_circle({}, 9).y, random.fork().unit(), random.chance(0.5f) ? 1.0f : 0.0f,
              static_cast<float>(random.pick(order)), math::sin(x), math::cos(x), math::tan(x), math::atan2(x, 2),
              math::exp(x), math::log(x), math::pow(x, 1.5f), white_noise(parcel_, 1, 2), value_noise(x, 1, 2),
              fractal_noise(x, 1, 3, 2)}) {
            digest_ = digest_ * 31 + std::bit_cast<std::uint32_t>(number);
        }
    }

    void note_events(Context& ctx, const std::string& prefix) {
        for (const Event& event : ctx.input().events()) {
            if (const std::string text = fields_in_words(event); !text.empty()) note(ctx, prefix + text);
        }
    }

    void ask(Context& ctx) {
        Saves& saves = ctx.saves();
        const SaveSlot slot{"progress", 2, [](Json& data, int) { data["lives"] = 3; }};
        const Json progress = saves.read(slot).value();
        note(ctx, "saves " + words(saves.names().size(), progress["level"], progress["lives"]));
        saves.write(slot, progress);
        saves.remove("controls");
        note(ctx, "clipboard " + ctx.clipboard());
        ctx.post("day", 12);
        ctx.note_asset("rules", std::array<std::uint8_t, 2>{1, 2});
        ctx.rumble(0);

        const remote::Phones& phones = remote::open_phones(ctx, {.address = "127.0.0.1", .port = 0});
        const remote::TvRemotes& tv =
            remote::open_tv_remotes(ctx, {.port = 0, .discoverable = true, .discovery_port = 0});
        note(ctx, "listening " +
                      words(phones.url().starts_with("http://127.0.0.1:"), tv.port() > 0, tv.discovery_port() > 0));
        digest_ += phones.port() + tv.port() + tv.discovery_port();

        ctx.audio().set_microphone(Sound(std::vector<float>(mix_rate, 0.5f)));
        recording_ = ctx.audio().record({.max_seconds = 0.125f});
        ctx.audio().record_to(std::filesystem::path("voice.wav")).stop();
        const AnyFuture awaited = ctx.assets().loader().load("awaited", [](LoadContext&) { return 1; });
        awaited.wait();
        loading_ = ctx.assets().preload_sound("sounds/sine.wav");
        failing_ = ctx.assets().loader().load("failing", [](LoadContext&) -> int { throw Error("lost"); });
        window = ctx.open_window({}, {.update = [this](Context& other) { note_events(other, "window "); }});
    }

    std::ostream& out_;
    bool asks_ = false;
    int speed_ = 60;
    std::string name_ = "nobody";
    Texture picture_;
    Vec2 position_{8, 8};
    int parcel_ = 0;
    std::uint32_t digest_ = 0;
    Recording recording_;
    Future<const Sound> loading_;
    AnyFuture failing_;
};

}  // namespace compat
