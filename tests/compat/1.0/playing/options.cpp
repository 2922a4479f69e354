// Programs name these types, and rely on the fields that they leave out.
#include <parlor/assets/import.hpp>
#include <parlor/parlor.hpp>

#include "../check.hpp"

namespace compat {

template <typename... Types>
constexpr bool take_designators = (std::is_aggregate_v<Types> && ...);

static_assert(take_designators<
              Args, AssetsOptions, AxisBinding, Bloom, ClipOptions, EmitterOptions, Envelope, Fog, FollowOptions, Glow,
              ImportOptions, Light, MaskOptions, Mat<2>, Material, MeshVertex, MoveOptions, MusicOptions,
              ParallaxOptions, PathOptions, PlayOptions, PlayerOptions, QueryOptions, RebindOptions, RecordOptions,
              RepeatOptions, Rumble, Scanlines, SceneOptions, ShakeOptions, SpawnOptions, StretchOptions, TaskOptions,
              TextDrawOptions, TileDecal, TileDrawOptions, TileFlips, TileGrid, TileParallax, TileReach, TileSlope,
              TweenOptions, UiOptions, Vignette, WindowConfig, remote::PhoneOptions, remote::TvOptions>);
static_assert(std::is_convertible_v<float, ParticleSpec::Range> &&
              std::is_convertible_v<Color, ParticleSpec::OverLife<Color>>);
static_assert(std::is_constructible_v<LegendEntry, char, Tile> && std::is_invocable_r_v<bool, autotile::Joins, Vec2i>);
static_assert(std::is_constructible_v<Condition, std::function<bool()>>);

CASE(defaults) {
    const Config config;
    CHECK(config.canvas == Size{320, 180} && config.window == Size{1280, 720} && config.y_axis == YAxis::down);
    CHECK(config.backend == Backend::software && config.scaling == Scaling::whole && config.tick_rate == 60);
    CHECK(config.flight_recorder && !config.console && !config.hot_reload && config.ui_scale == 1);
    CHECK(WindowConfig{}.window == Size{640, 360} && AudioOptions{}.max_voices == 64 && SaveSlot{}.version == 1);
    CHECK(AxisBinding{}.dead_zone == 0.2f && Rumble{}.seconds == 0.2f &&
          PlayerOptions{} == PlayerOptions{true, false, false});
    CHECK(ColliderOptions{} == ColliderOptions{1, all_groups, false, false, false, 0});
    CHECK(MoveOptions{}.view == MoveView::side_on && MoveOptions{}.max_slope == math::radians(50) &&
          MoveOptions{}.corner_slip == 4);
    CHECK(PlayOptions{}.bus == Bus::effects && !PlayOptions{}.loop && MusicOptions{}.loop && MusicOptions{}.restart);
    CHECK(Tone{}.wave == Wave::square && Tone{}.frequency == 440 && Tone{}.seconds == 0.2f &&
          Envelope{}.release == 0.05f);
    CHECK(TextureOptions{}.filter == Filter::nearest && FollowOptions{}.sharpness == 10 &&
          ShakeOptions{}.max_offset == 8);
    CHECK(FontOptions{}.size == 16 && GridFontOptions{}.cell == Size{8, 8} && TextOptions{}.align == Align::start);
    CHECK(ClipOptions{}.fps == 10 && ClipOptions{}.playback == Playback::loop && RepeatOptions{}.times == forever);
    CHECK(TweenOptions{}.times == 1 && ParticleSpec{}.speed.high == 60 && ParticlesOptions{}.capacity == 512);
    CHECK(Light{}.radius == 48 && LightMapOptions{}.darkness == 0.85f && ParallaxOptions{}.factor == Vec2{0.5f, 0});
    CHECK(TileLayerOptions{}.cell_size == Size{16, 16} && TileType{}.solidity == Solidity::open &&
          PathOptions{}.diagonals);
    CHECK(UiOptions{}.mode == FocusMode::list && SliderOptions{}.max == 1 &&
          SceneOptions{}.underneath == Underneath::hidden);
    CHECK(remote::PhoneOptions{}.port == 8888 && remote::TvOptions{}.port == 8060);
    CHECK(remote::TvOptions{}.address == "127.0.0.1" && !remote::TvOptions{}.discoverable);
}

}  // namespace compat
