#include <malloc.h>

#include "platform/system/sanitizer.hpp"
#include "rollback/toys.hpp"

#ifdef PARLOR_ASAN
#include <sanitizer/allocator_interface.h>
#endif

namespace parlor::test {
namespace {

struct Art {
    Texture texture;
    RenderTarget target;
    Shader shader;
    Font font;
    Mesh mesh;
    Sound sound;
    Future<const Texture> asset;
};

/// Runs one step of a test's own in each tick.
class Resources : public ::testing::Test {
protected:
    using Step = std::function<void(Art&, Context&)>;

    Snapshot tick(const Step& step) {
        next = &step;
        play.step();
        return play.engine().snapshot();
    }
    Color color_of(const Texture& texture) { return gfx.read(texture).get(0, 0); }

    TempDir dir;
    const Step* next = nullptr;
    Playtest play{{.files = open_folder(dir.path())}, toy<Art>([this](Art& own, Context& ctx) { (*next)(own, ctx); })};
    Engine& engine = play.engine();
    Graphics& gfx = play.context().gfx();
    const Art& art = state_of<Art>(play);
};

TEST_F(Resources, ATextureIsUnmadeRemadeAndGetsItsOldPixels) {
    const Snapshot none = engine.snapshot();
    const Snapshot red = tick([](Art& own, Context& ctx) { own.texture = ctx.gfx().texture(Image(4, 4, pure_red)); });
    const Texture texture = art.texture;
    const Snapshot blue =
        tick([](Art& own, Context& ctx) { ctx.gfx().update(own.texture, Image(1, 1, pure_blue), {}); });
    const Snapshot gone = tick([](Art& own, Context& ctx) { ctx.gfx().destroy(own.texture); });
    EXPECT_FALSE(gfx.alive(texture)) << "a destroyed handle is stale at once";
    const Snapshot other =
        tick([](Art& own, Context& ctx) { own.texture = ctx.gfx().texture(Image(4, 4, pure_green)); });

    engine.restore(red);
    EXPECT_EQ(color_of(texture), pure_red);
    engine.restore(none);
    EXPECT_FALSE(gfx.alive(texture));
    engine.restore(blue);
    EXPECT_EQ(color_of(texture), pure_blue);
    engine.restore(gone);
    EXPECT_FALSE(gfx.alive(texture));
    engine.restore(other);
    EXPECT_EQ(color_of(art.texture), pure_green);
    EXPECT_FALSE(gfx.alive(texture));
}

TEST_F(Resources, OneFromBeforeTheFirstSnapshotComesBackToo) {
    const Snapshot first = tick([](Art& own, Context& ctx) {
        own.texture = ctx.gfx().texture(Image(4, 4, pure_red));
        own.target = ctx.gfx().target({4, 4});
        ctx.gfx().draw_to(own.target, [](Renderer& r) { r.fill_rect({0, 0, 4, 4}, pure_green); });
    });
    const Snapshot second = tick([](Art& own, Context& ctx) {
        ctx.gfx().destroy(own.texture);
        ctx.gfx().draw_to(own.target, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, pure_blue); });
    });
    engine.restore(first);
    EXPECT_EQ(color_of(art.texture), pure_red);
    EXPECT_EQ(color_of(art.target), pure_green);
    engine.restore(second);
    EXPECT_EQ(color_of(art.target), pure_blue);
    EXPECT_EQ(gfx.read(art.target).get(2, 2), pure_green);
}

void make_art(Art& own, Context& ctx) {
    own.texture = ctx.gfx().texture(Image(64, 64, pure_red));
    own.target = ctx.gfx().target({64, 64});
    own.font = Font::builtin(ctx.gfx());
    own.mesh = ctx.gfx().mesh(MeshData::box({1, 1, 1}));
    own.shader = ctx.gfx().shader({.software = [](PixelRun) {}});
    own.sound = Sound(std::vector<float>(5000, 0.25f));
    ctx.gfx().draw_to(own.target, [&](Renderer& r) { own.font.draw(r, "Hi", {}); });
    ctx.gfx().update(own.texture, ctx.gfx().read(own.target), {});
    ctx.audio().play(own.sound);
}

void destroy_art(Art& own, Context& ctx) {
    ctx.gfx().destroy(own.texture);
    ctx.gfx().destroy(own.target);
    ctx.gfx().destroy(own.font);
    ctx.gfx().destroy(own.mesh);
    ctx.gfx().destroy(own.shader);
    ctx.audio().stop(Bus::master);
    own.sound = {};
}

TEST_F(Resources, FontsMeshesShadersAndSoundsComeBackAndGoAgain) {
    const Snapshot none = engine.snapshot();
    const Snapshot made = tick(make_art);
    const Font font = art.font;
    const Mesh mesh = art.mesh;
    const Shader shader = art.shader;
    const Snapshot gone = tick(destroy_art);
    tick([](Art&, Context&) {});
    for (const Snapshot* without : {&none, &gone}) {
        engine.restore(made);
        ASSERT_TRUE(gfx.alive(font) && gfx.alive(mesh) && gfx.alive(shader));
        EXPECT_EQ(font.measure("Hi"), play.context().font().measure("Hi"));
        EXPECT_EQ(mesh.triangle_count(), 12);
        EXPECT_EQ(art.sound.samples()[4999], 0.25f);
        EXPECT_EQ(play.context().audio().voice_count(), 1);
        engine.restore(*without);
        EXPECT_FALSE(gfx.alive(font) || gfx.alive(mesh) || gfx.alive(shader));
    }
}

struct Shade {
    float level = 0;
};

void shade(PixelRun run, const Shade& values) {
    for (auto& pixel : run) pixel.color = {values.level, 0, 0, 1};
}

TEST_F(Resources, UniformsAndPostSettingsComeBack) {
    const auto shaded = [&] {
        gfx.render({1, 1}, Color::black,
                   [&](Renderer& r) { r.with_shader(art.shader, [&] { r.fill_rect({0, 0, 1, 1}, Color::white); }); });
        return gfx.screenshot().get(0, 0);
    };
    const Snapshot bright = tick([](Art& own, Context& ctx) {
        own.shader = ctx.gfx().shader({.software = shade});
        ctx.gfx().set_uniforms(own.shader, Shade{1});
    });
    const PostSettings plain = gfx.post();
    tick([](Art& own, Context& ctx) {
        ctx.gfx().set_uniforms(own.shader, Shade{0});
        ctx.gfx().configure_post([](PostSettings& post) { post.includes_ui = !post.includes_ui; });
    });
    ASSERT_EQ(shaded(), Color::black);
    engine.restore(bright);
    EXPECT_EQ(shaded(), pure_red);
    EXPECT_TRUE(gfx.post() == plain);
}

TEST_F(Resources, AnUnloadShowsAtOnceAndARestoreUndoesIt) {
    Image(2, 2, pure_red).save(dir / "red.png");
    const Texture* reference = nullptr;
    const Step load = [&](Art& own, Context& ctx) {
        own.asset = ctx.assets().preload_texture("red.png");
        own.texture = *(reference = &own.asset.get());
    };
    const Snapshot before = engine.snapshot();
    const Snapshot loaded = tick(load);
    const Texture* const first_reference = reference;
    const Texture first = art.texture;
    const Snapshot painted = tick([](Art& own, Context& ctx) {
        ctx.gfx().update(own.texture, Image(1, 1, pure_blue), {});
        own.asset = {};
    });
    const Snapshot unloaded = tick([](Art&, Context& ctx) { ctx.assets().unload("red.png"); });
    EXPECT_FALSE(gfx.alive(first));
    const Snapshot reloaded = tick(load);
    EXPECT_EQ(color_of(art.texture), pure_red) << "the paint has gone with the unload";
    EXPECT_EQ(reference, first_reference);

    engine.restore(painted);
    EXPECT_EQ(color_of(*reference), pure_blue);
    engine.restore(unloaded);
    EXPECT_FALSE(gfx.alive(*reference));
    engine.restore(reloaded);
    EXPECT_TRUE(*reference == art.texture && !gfx.alive(first));
    EXPECT_EQ(color_of(art.texture), pure_red);
    engine.restore(loaded);
    EXPECT_EQ(color_of(art.asset.get()), pure_red);
    engine.restore(before);
    tick(load);
    EXPECT_TRUE(art.texture == first);
}

TEST_F(Resources, WhatIsInsideAnUnloadedAssetComesBackAtItsOldAddress) {
    const std::string old_text(40, 'a');
    write_file(dir / "note.txt", old_text);
    std::string_view text;
    const Step read = [&](Art&, Context& ctx) {
        const std::vector<int> captured(100, 7);
        text = ctx.assets().get("note.txt", [captured](const FileSystem& files, std::string_view path) {
            return files.read_text(path).substr(0, captured.size());
        });
    };
    const Snapshot loaded = tick(read);
    const std::string_view old_view = text;
    write_file(dir / "note.txt", "new");
    tick([](Art&, Context& ctx) { ctx.assets().unload("note.txt"); });
    tick(read);
    EXPECT_EQ(text, "new");
    engine.restore(loaded);
    tick(read);
    EXPECT_EQ(text.data(), old_view.data());
    EXPECT_EQ(old_view, old_text);
}

TEST_F(Resources, APackThatTheGameOpensSurvivesRestores) {
    struct Mod {
        SharedFiles pack;
        SharedFiles own;
    };
    const std::vector<std::uint8_t> bytes = make_pack(*memory_files({{"a.txt", "from the pack"}}));
    const auto modded = toy<Mod>([&bytes](Mod& mod, Context& ctx) {
        if (ctx.tick() % 8 == 2) mod = {overlay({open_pack(bytes, "mod"), ctx.config().files}), ctx.config().files};
        if (ctx.tick() % 8 == 6) mod = {};
        if (mod.pack) ctx.watch("text", mod.pack->read_text("a.txt"));
    });
    const SharedFiles files = open_folder(dir.path());
    const long users = files.use_count();
    EXPECT_EQ(sync_error(modded, {.files = files}), no_error);
    EXPECT_EQ(files.use_count(), users);
}

TEST_F(Resources, MusicFromTheGamesOwnFolderRaisesNoAlarm) {
    synthesize({}).save(dir / "tune.wav");
    const auto player = toy([this](Nothing&, Context& ctx) {
        if (ctx.tick() % 10 == 2) ctx.audio().play_music(Music::open(open_folder(dir.path()), "tune.wav"));
    });
    EXPECT_EQ(sync_error(player), no_error);
}

std::size_t heap_in_use() {
#ifdef PARLOR_ASAN
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

TEST_F(Resources, RepeatedRollbacksLeakNothing) {
    Image(32, 32, pure_red).save(dir / "red.png");
    const Step use_the_rest = [](Art& own, Context& ctx) {
        own.asset = ctx.assets().preload_texture("red.png");
        ctx.saves().write({"slot"}, std::string(100, 'x'));
        ctx.set_clipboard(ctx.saves().read({"slot"})->dump() + ctx.clipboard().substr(0, 50) +
                          ctx.tr("some words to translate"));
        ctx.console().print("a line that is too long for a short string");
        ctx.post("news", ctx.saves().names());
        ctx.ui().button("OK");
    };
    const auto roll_back = [&](int times) {
        for (int time = 0; time < times; ++time) {
            const Snapshot start = engine.snapshot();
            const Snapshot made = tick(make_art);
            tick(use_the_rest);
            tick(destroy_art);
            engine.restore(time % 2 == 0 ? start : made);
            if (time % 2 != 0) tick(destroy_art);
        }
        return heap_in_use();
    };
    const std::size_t warm = roll_back(600);
    EXPECT_LT(roll_back(400), warm + 4000) << "that is 10 bytes for each rollback";
}

}  // namespace
}  // namespace parlor::test
