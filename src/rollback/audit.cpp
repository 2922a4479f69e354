#include "rollback/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor::detail {
namespace {

/// With 32-bit addresses, ordinary numbers often look like pointers, so one proves nothing by itself.
constexpr bool pointers_stand_out = sizeof(void*) == 8;
constexpr std::string_view outside_advice =
    "Keep that state in the game object. If the play does not depend on it, make and change it inside a "
    "parlor::OutsideSimulation scope.";

using Word [[gnu::may_alias]] = std::uintptr_t;

[[gnu::no_sanitize_address, gnu::no_sanitize_thread]] std::uintptr_t word_at(const std::byte* place) {
    return *reinterpret_cast<const Word*>(place);
}

/// Returns the first word from `place` on that holds an address in a range, or else `end`.
[[gnu::no_sanitize_address, gnu::no_sanitize_thread]] const Word* find_pointer(const Word* place, const Word* end,
                                                                               std::uintptr_t start, std::size_t size) {
    // Most words are no pointers, so they are passed over in groups, which the compiler turns into vectors.
    constexpr std::ptrdiff_t group = 16;
    const int shift = static_cast<int>(std::bit_width(size));
    for (; end - place >= group; place += group) {
        std::uintptr_t is_near = 0;
        for (std::ptrdiff_t i = 0; i < group; ++i) is_near |= ((place[i] - start) >> shift) - 1;
        if (is_near >> (8 * sizeof is_near - 1) == 0) continue;
        for (std::ptrdiff_t i = 0; i < group; ++i) {
            if (place[i] - start < size) return place + i;
        }
    }
    while (place != end && *place - start >= size) ++place;
    return place;
}

/// Visits the aligned words of some bytes that hold an address in a range.
template <typename Visit>
void each_pointer_in(std::span<const std::byte> bytes, std::span<const std::byte> range, const Visit& visit) {
    const std::size_t skipped =
        std::min((0 - reinterpret_cast<std::uintptr_t>(bytes.data())) % sizeof(Word), bytes.size());
    const auto* place = reinterpret_cast<const Word*>(bytes.data() + skipped);
    const Word* const end = place + (bytes.size() - skipped) / sizeof(Word);
    const auto start = reinterpret_cast<std::uintptr_t>(range.data());
    while ((place = find_pointer(place, end, start, range.size())) != end)
        visit(reinterpret_cast<const std::byte*>(place++));
}

/// Describes a block by its size, and by its text if it starts with any.
[[gnu::no_sanitize_address]] std::string describe(std::span<const std::byte> block) {
    constexpr std::size_t least_shown = 8;
    constexpr std::size_t most_shown = 40;
    std::string text;
    for (std::size_t at = 0; at < std::min(block.size(), most_shown); ++at) {
        const char letter = static_cast<char>(block.data()[at]);
        if (letter < ' ' || letter > '~') break;
        text += letter;
    }
    return fmt::format("up to {} bytes{}", block.size(),
                       text.size() >= least_shown ? fmt::format(", which start \"{}\"", text) : "");
}

}  // namespace

std::optional<std::string> Audit::check_statics(Roots roots) {
    if (!pointers_stand_out) return std::nullopt;
    std::vector<const std::byte*> pointers = static_pointers();
    std::erase_if(pointers, [this](const std::byte* place) {
        return std::ranges::count(harmless_, std::pair(place, word_at(place))) > 0;
    });
    if (pointers.empty()) return std::nullopt;
    list_blocks(roots);
    return report_on(pointers, false);
}

std::optional<std::string> Audit::check_all(Roots roots) {
    list_blocks(roots);
    follow_pointers();
    if (std::optional<std::string> report = report_on(static_pointers(), !pointers_stand_out)) return report;
    const auto lost = std::ranges::find(blocks_, false, &Block::is_reached);
    if (lost == blocks_.end()) return std::nullopt;
    return fmt::format(
        "the game has allocated memory ({}) that its game object does not lead to. It was leaked, or it is held by a "
        "thread, an exception, a library, a local of main or a global container, or the game was changed between ticks "
        "outside Engine::edit, or in the function of a draw_to. {}",
        describe(lost->bytes), outside_advice);
}

std::optional<std::string> Audit::check_freed(std::span<const void* const> blocks) const {
    const auto is_in_a_global = [this](const void* block) {
        return std::ranges::any_of(statics_.ranges, [&](std::span<const std::byte> range) {
            bool is_found = false;
            each_pointer_in(range, {static_cast<const std::byte*>(block), 1},
                            [&](const std::byte*) { is_found = true; });
            return is_found;
        });
    };
    if (!pointers_stand_out || std::ranges::none_of(blocks, is_in_a_global)) return std::nullopt;
    return "the game has freed memory that a global or a static variable still points to. That happens if it copies a "
           "std::shared_ptr that was made outside it, since no restore puts the count back. Keep a plain pointer or a "
           "reference instead.";
}

void Audit::list_blocks(Roots roots) {
    blocks_.clear();
    page_starts_.clear();
    arena_.each_block([this](std::span<std::byte> bytes) {
        const auto last_page =
            static_cast<std::size_t>(bytes.data() + bytes.size() - arena_.range().data()) / Arena::page_size;
        page_starts_.resize(last_page + 1, static_cast<std::uint32_t>(blocks_.size()));
        blocks_.push_back({bytes});
    });
    for (const void* root : roots) {
        if (Block* block = block_at(reinterpret_cast<std::uintptr_t>(root))) block->is_root = true;
    }
}

Audit::Block* Audit::block_at(std::uintptr_t address) {
    const std::size_t page = (address - reinterpret_cast<std::uintptr_t>(arena_.range().data())) / Arena::page_size;
    if (page >= page_starts_.size()) return nullptr;
    const auto end_of = [](const Block& block) {
        return reinterpret_cast<std::uintptr_t>(block.bytes.data()) + block.bytes.size();
    };
    const auto last = page + 1 < page_starts_.size() ? blocks_.begin() + page_starts_[page + 1] : blocks_.end();
    const auto found = std::ranges::upper_bound(blocks_.begin() + page_starts_[page], last, address, {}, end_of);
    return found != blocks_.end() && reinterpret_cast<std::uintptr_t>(found->bytes.data()) <= address ? &*found
                                                                                                      : nullptr;
}

void Audit::follow_pointers() {
    std::vector<const Block*> unread;
    const auto reach = [&](Block* block) {
        if (block != nullptr && !std::exchange(block->is_reached, true)) unread.push_back(block);
    };
    for (Block& block : blocks_) reach(block.is_root ? &block : nullptr);
    while (!unread.empty()) {
        const std::span<const std::byte> bytes = unread.back()->bytes;
        unread.pop_back();
        each_pointer_in(bytes, arena_.range(), [&](const std::byte* place) { reach(block_at(word_at(place))); });
    }
}

std::vector<const std::byte*> Audit::static_pointers() const {
    std::vector<const std::byte*> pointers;
    for (const std::span<const std::byte> range : statics_.ranges)
        each_pointer_in(range, arena_.range(), [&](const std::byte* place) { pointers.push_back(place); });
    return pointers;
}

std::optional<std::string> Audit::report_on(std::span<const std::byte* const> pointers, bool only_unreached) {
    for (const std::byte* place : pointers) {
        const Block* block = block_at(word_at(place));
        if (block != nullptr && block->is_root && std::ranges::count(harmless_, std::pair(place, word_at(place))) == 0)
            harmless_.emplace_back(place, word_at(place));
        if (block == nullptr || block->is_root || (only_unreached && block->is_reached)) continue;
        return fmt::format(
            "a global or a function-local static points to memory that the game has allocated ({}). The variable is at "
            "or just before the address {:#x} in the program, which `nm -C -n` turns into a name. {}",
            describe(block->bytes),
            reinterpret_cast<std::uintptr_t>(place) - reinterpret_cast<std::uintptr_t>(statics_.program_start),
            outside_advice);
    }
    return std::nullopt;
}

}  // namespace parlor::detail
