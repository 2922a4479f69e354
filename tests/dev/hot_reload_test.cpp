#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

TEST(HotReload, AFailureShowsInTheConsole) {
    const TempDir dir;
    Image(2, 2).save(dir / "hero.png");
    Config config;
    config.console = true;
    testing::Playtest play(config, Callbacks{.init = [](Context& ctx) { ctx.assets().texture("hero.png"); }},
                           {"--assets", dir.path(), "--hot-reload"});
    errors_of([&] {
        dir.write("hero.png", "half a picture");
        EXPECT_TRUE(eventually([&] { return play.step(), !play.context().console().log().empty(); }));
    });
    EXPECT_THAT(play.context().console().log(), HasSubstr("hero.png stays as it was"));
}

}  // namespace
}  // namespace parlor::test
