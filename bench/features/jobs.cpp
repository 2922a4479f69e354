#include "features/jobs.hpp"

#include <cstring>
#include <memory>

#include "platform/system/process.hpp"

namespace bench {

using namespace parlor;

namespace {

class PlayedScene final : public Scene {
public:
    explicit PlayedScene(Play play) : play_(std::move(play)) {}

    void on_enter(Context& ctx) override {
        if (play_.enter) play_.enter(*this, ctx);
    }
    void on_update(Context& ctx) override {
        if (play_.update) play_.update(*this, ctx);
    }

private:
    Play play_;
};

struct PlayedGame {
    explicit PlayedGame(const Play& play)
        : engine({.canvas = hd, .headless = true, .threads = 1, .background = backdrop_color, .smooth = play.is_smooth},
                 (stage.push<PlayedScene>(play), stage)) {}

    Stage stage;
    Engine engine;
};

}  // namespace

std::vector<Spot> spots_in(int count, Rect area) {
    Random random(32);
    std::vector<Spot> spots(count);
    for (Spot& spot : spots) {
        spot.at = random.point_in(area);
        spot.size = random.between(9, 41);
        spot.angle = random.angle();
        spot.color = std::bit_cast<Color>(random.next());
        spot.color.a = static_cast<std::uint8_t>(random.integer(60, 230));
    }
    return spots;
}

Size size_of_kilopixels(int kilopixels) {
    const int height = static_cast<int>(math::sqrt(static_cast<float>(kilopixels) * 1000 * 9 / 16));
    return {kilopixels * 1000 / height, height};
}

Image artwork(Size size, bool is_opaque) {
    return Image::generate(size.w, size.h, [&](int x, int y) {
        const float height = value_noise(static_cast<float>(x) / 11, static_cast<float>(y) / 7);
        const Color color = Color::hsv(height, 0.6f, 0.7f + 0.05f * white_noise(x, y));
        return is_opaque ? color : color.faded(8 * height - 2);
    });
}

std::filesystem::path scratch_path(const std::string& name) {
    static const ScratchFolder folder;
    return folder.path() / name;
}

Job drawing(const std::function<Draw(Graphics&)>& prepare, bool is_smooth, Size size) {
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = 1, .smooth = is_smooth});
    return {[both = std::pair(gfx, prepare(*gfx)), size] { both.first->render(size, backdrop_color, both.second); }};
}

Job playing(const Play& play) {
    const auto game = std::make_shared<PlayedGame>(play);
    for (int tick = 0; tick < play.ticks_to_settle; ++tick) game->engine.step();
    return {[game, draws = play.draws] {
        game->engine.step();
        if (draws) game->engine.draw();
    }};
}

Job copying(std::size_t bytes) {
    return {[both = std::make_shared<std::vector<char>>(2 * bytes, 'x'), bytes] {
        keep(std::memcpy(both->data() + bytes, both->data(), bytes));
    }};
}

Job copying_frame(Size size) { return copying(sizeof(Color) * size.w * size.h); }

Job updating_texture(Size size) {
    const auto gfx = std::make_shared<Graphics>(GraphicsOptions{.threads = 1});
    const auto image = std::make_shared<Image>(artwork(size));
    return {[gfx, image, texture = gfx->texture(*image)] { gfx->update(texture, *image); }};
}

}  // namespace bench
