#include "rollback/arena.hpp"

#include <cstring>

#include "engine/replay/stream_history.hpp"
#include "rollback/arena_image.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using detail::Arena;
using detail::ArenaImage;

struct Block {
    unsigned char* start;
    std::size_t size;
    unsigned char fill;
};

void churn(Arena& arena, std::vector<Block>& blocks, Random& random, int steps) {
    for (int step = 0; step < steps; ++step) {
        if (!blocks.empty() && random.chance(0.45f)) {
            std::swap(blocks[random.integer(0, static_cast<int>(blocks.size()) - 1)], blocks.back());
            arena.free(blocks.back().start);
            blocks.pop_back();
            continue;
        }
        const auto size = static_cast<std::size_t>(random.integer(0, 1 << random.integer(1, 18)));
        const Block block{static_cast<unsigned char*>(arena.allocate(size)), size,
                          static_cast<unsigned char>(random.next())};
        ASSERT_NE(block.start, nullptr);
        ASSERT_EQ(reinterpret_cast<std::uintptr_t>(block.start) % 16, 0U);
        std::memset(block.start, block.fill, size);
        blocks.push_back(block);
    }
}

bool are_whole(const Arena& arena, const std::vector<Block>& blocks) {
    std::size_t count = 0;
    arena.each_block([&](std::span<std::byte>) { ++count; });
    return count == blocks.size() && std::ranges::all_of(blocks, [](const Block& block) {
               return std::string(block.size, static_cast<char>(block.fill)) ==
                      std::string_view(reinterpret_cast<char*>(block.start), block.size);
           });
}

TEST(Arena, KeepsBlocksApartThroughRandomUseAndRestores) {
    Arena arena(256 << 20);
    const auto pool = std::make_shared<detail::PagePool>();
    Random random(7);
    std::vector<Block> blocks;
    std::vector<std::pair<std::unique_ptr<ArenaImage>, std::vector<Block>>> past;
    for (int round = 0; round < 40; ++round) {
        churn(arena, blocks, random, 200);
        ASSERT_TRUE(are_whole(arena, blocks));
        past.emplace_back(std::make_unique<ArenaImage>(arena, pool, past.empty() ? nullptr : past.back().first.get()),
                          blocks);
        const auto& [image, earlier] = past[random.integer(0, round)];
        image->copy_to(arena);
        blocks = earlier;
        ASSERT_TRUE(are_whole(arena, blocks));
    }
    for (const Block& block : blocks) arena.free(block.start);
    EXPECT_TRUE(arena.is_empty());
    past.clear();
    EXPECT_EQ(pool->bytes(), 0U);
}

TEST(Arena, RefusesWhatIsPastItsLimitAndUsesFreedRoomAgain) {
    Arena arena(1 << 20);
    EXPECT_EQ(arena.allocate(SIZE_MAX), nullptr);
    EXPECT_EQ(arena.allocate((1 << 20) + 1), nullptr);
    std::vector<void*> quarters;
    while (void* block = arena.allocate(1 << 18)) quarters.push_back(block);
    ASSERT_EQ(quarters.size(), 4U);
    for (const int index : {0, 2, 1}) arena.free(quarters[index]);
    EXPECT_EQ(arena.allocate(3 << 18), quarters[0]);
}

TEST(Arena, ImagesShareThePagesThatDidNotChange) {
    Arena arena(16 << 20);
    auto* bytes = static_cast<char*>(arena.allocate(4 << 20));
    const auto pool = std::make_shared<detail::PagePool>();
    const ArenaImage first(arena, pool, nullptr);
    const std::size_t before = pool->bytes();
    bytes[123456] = 1;
    EXPECT_EQ(first.find_difference(arena), reinterpret_cast<std::byte*>(bytes + 123456));
    const ArenaImage second(arena, pool, &first);
    EXPECT_EQ(pool->bytes() - before, sizeof(detail::PagePool::Page));
    EXPECT_EQ(second.find_difference(arena), nullptr);
}

TEST(StreamHistory, ReturnsToAnyMarkOfAnyBranch) {
    Random random(3);
    replay::StreamHistory history(5);
    std::string stream;
    std::vector<std::pair<replay::StreamHistory::Mark, std::string>> marks;
    for (int step = 0; step < 3000; ++step) {
        // With two letters, what is written again is often the same for a while.
        const std::string piece(random.integer(0, 3), random.chance(0.8f) ? 'a' : 'b');
        history.append(piece);
        marks.emplace_back(history.mark(), stream += piece);
        if (random.chance(0.7f)) continue;
        const auto& [mark, then] = random.pick(marks);
        const std::size_t unchanged = history.return_to(mark) - 5;
        ASSERT_LE(unchanged, std::min(stream.size(), then.size()));
        ASSERT_EQ(stream.substr(0, unchanged), then.substr(0, unchanged));
        ASSERT_EQ(history.from(5), stream = then);
    }
}

}  // namespace
}  // namespace parlor::test
