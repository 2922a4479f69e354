// Real frames of Lantern, with its lights, shadows and text, beside the plain reference rasteriser.
#include "lantern/lantern.hpp"

#include <array>
#include <memory>

#include "duel.hpp"

namespace bench {

using namespace parlor;

namespace {

/// Ticks of the demo, spread over its levels.
constexpr std::array moments{400, 2000, 3700, 5400, 7100, 8800, 10500, 12200};

/// The game, stopped at a tick.
class Still {
public:
    Still(int tick, int ui_scale, Simd simd) : engine_(config(ui_scale, simd), game_) {
        while (engine_.context().tick() < tick) engine_.step();
    }

    void draw() { engine_.draw(); }
    Image picture() { return engine_.screenshot(); }

private:
    static Config config(int ui_scale, Simd simd) {
        static constexpr std::array args{"lantern", "--script", PROJECT_FOLDER "/games/lantern/demo.script"};
        Config config = lantern::Lantern::config();
        config.headless = true;
        config.threads = 1;
        config.args = {args.size(), args.data()};
        config.simd = simd;
        config.files = open_folder(PROJECT_FOLDER "/games/lantern/assets");
        config.ui_scale = ui_scale;
        return config;
    }

    lantern::Lantern game_{{.address = "127.0.0.1", .port = 0}};
    Engine engine_;
};

using Stills = std::vector<std::shared_ptr<Still>>;

Work drawing_in_turn(const Stills& stills) {
    return [stills, next = std::size_t{0}]() mutable {
        stills[next++ % stills.size()]->draw();
        return std::uint64_t{0};
    };
}

Sides set_up(int ui_scale) {
    Stills ours;
    Stills plain;
    for (const int tick : moments) {
        ours.push_back(std::make_shared<Still>(tick, ui_scale, Simd::best));
        plain.push_back(std::make_shared<Still>(tick, ui_scale, Simd::scalar));
        if (ours.back()->picture() != plain.back()->picture())
            throw Error("lantern: the kernels' picture is not the reference's");
    }
    return {drawing_in_turn(ours), drawing_in_turn(plain)};
}

}  // namespace

std::vector<Duel> lantern_duels() {
    return {{"lantern", "--simd scalar", as_fast(0), 2 * moments.size(), [] { return set_up(1); }},
            {"lantern-720", "--simd scalar", as_fast(0), 2 * moments.size(), [] { return set_up(4); }}};
}

}  // namespace bench
