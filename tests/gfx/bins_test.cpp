#include "gfx/soft/bins.hpp"

#include <gtest/gtest.h>

#include <parlor/core.hpp>

#include "gfx/soft/band.hpp"

namespace parlor::test {
namespace {

using namespace detail;

/// Boxes of up to three bands' height, on layers that change now and then.
void scatter_boxes(DrawList& list, Size size, int count, Random& random) {
    list.reset(size, Pixel{0});
    for (int i = 0; i < count; ++i) {
        if (random.integer(0, 700) == 0) list.start_run(random.integer(-2, 2));
        const int top = random.integer(0, size.h - 1);
        const int bottom = std::min(top + random.integer(1, 3 * band_rows), size.h);
        Command command;
        command.box = Box::of(0, top, 1, bottom);
        list.commands.push_back(command);
    }
    list.finish();
}

TEST(Bins, EachBandGetsTheCommandsThatTouchItInPaintingOrder) {
    Random random(1);
    DrawList list;
    Bins bins;
    for (const int count : {0, 1, 2, 1023, 1024, 1025, 9000, 3, 20000}) {
        for (const int height : {1, 200, 33}) {
            scatter_boxes(list, {8, height}, count, random);
            std::vector<std::uint32_t> order;
            for (const detail::Run& run : list.runs_of(no_entry)) {
                for (std::uint32_t index = run.begin; index < run.end; ++index) order.push_back(index);
            }
            ASSERT_EQ(std::ssize(order), count);

            for (const int first : {0, count / 3}) {
                bins.fill(list, first, count - first / 2);
                for (int band = 0; band < band_count(list); ++band) {
                    std::vector<std::uint32_t> expected(order.begin() + first, order.end() - first / 2);
                    std::erase_if(expected, [&](std::uint32_t index) {
                        const Box box = list.commands[index].box;
                        return box.bottom <= band * band_rows || box.top >= (band + 1) * band_rows;
                    });
                    EXPECT_TRUE(std::ranges::equal(bins.commands(band), expected))
                        << count << " commands from " << first << ", band " << band << " of " << height << " rows";
                }
            }
        }
    }
}

}  // namespace
}  // namespace parlor::test
