#pragma once

#include <cstdint>
#include <vector>

#include "tiles/path_steps.hpp"

namespace parlor::detail {

/// What a search knows of each place of a grid. It takes memory, in small pages, only where the search has been.
class SearchMarks {
public:
    /// The cheapest way to a place so far, in one word.
    class Mark {
    public:
        Mark() = default;
        Mark(std::int64_t spent, std::size_t way_in) : bits_(spent << way_bits | static_cast<std::int64_t>(way_in)) {}

        std::int64_t spent() const { return bits_ >> way_bits; }
        std::size_t way_in() const { return static_cast<std::size_t>(bits_ & ((1 << way_bits) - 1)); }

    private:
        static constexpr int way_bits = 3;
        std::int64_t bits_ = PathSteps::unreached;
    };

    explicit SearchMarks(std::size_t places) : volumes_(places / (page_size * volume_size) + 1, none) {
        marks_.reserve(16 * page_size);
    }

    /// The reference is good until the next call.
    Mark& operator[](int index) {
        const auto place = static_cast<std::size_t>(index);
        std::uint32_t& volume = volumes_[place / (page_size * volume_size)];
        if (volume == none) volume = extend(pages_, volume_size, none);
        std::uint32_t& page = pages_[volume + place / page_size % volume_size];
        if (page == none) page = extend(marks_, page_size, Mark());
        return marks_[page + place % page_size];
    }

private:
    static constexpr std::size_t page_size = 32;     ///< In places.
    static constexpr std::size_t volume_size = 512;  ///< In pages.
    static constexpr std::uint32_t none = 0xffffffff;

    template <typename T>
    [[gnu::noinline]] static std::uint32_t extend(std::vector<T>& all, std::size_t count, T value) {
        all.resize(all.size() + count, value);
        return static_cast<std::uint32_t>(all.size() - count);
    }

    std::vector<std::uint32_t> volumes_;  ///< Where each starts in `pages_`.
    std::vector<std::uint32_t> pages_;    ///< Where each starts in `marks_`.
    std::vector<Mark> marks_;
};

}  // namespace parlor::detail
