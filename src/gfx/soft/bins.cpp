#include "gfx/soft/bins.hpp"

#include <utility>

#include "gfx/soft/band.hpp"

namespace parlor::detail {

void Bins::make_room(int bands) {
    constexpr std::size_t spare = Band::spare_indices;
    for (int band = 0; band < bands; ++band) {
        std::vector<std::uint32_t>& storage = storage_[band];
        const std::size_t size = commands(band).size();
        if (size + room_made + 2 * spare > storage.size()) storage.resize(2 * (size + room_made + spare));
        ends_[band] = storage.data() + spare + size;
    }
    room_ = room_made;
}

void Bins::add(const Command* commands, std::uint32_t begin, std::uint32_t end) {
    std::uint32_t** const ends = ends_.data();
    const auto bands_of = [&](std::uint32_t index) {
        const Box box = commands[index].box;
        return std::pair(static_cast<unsigned>(box.top) / band_rows, static_cast<unsigned>(box.bottom - 1) / band_rows);
    };
    // Each index is stored a turn late, and each box read a turn early, so that no load waits for a store's address.
    std::uint32_t unused = 0;
    std::pair places(&unused, &unused);
    std::pair next = bands_of(begin);
    for (std::uint32_t index = begin; index < end; ++index) {
        const auto [first, last] = std::exchange(next, bands_of(std::min(index + 1, end - 1)));
        // Whether these are one band cannot be foreseen, so no branch asks: if so, one place is written twice.
        const auto [upper, lower] = std::exchange(places, {ends[first], ends[last]});
        *upper = *lower = index - 1;
        ends[first] = places.first + 1;
        ends[last] = places.second + 1;
        for (unsigned band = first + 1; band < last; ++band) *ends[band]++ = index;
    }
    *places.first = *places.second = end - 1;
}

void Bins::fill(const DrawList& list, std::size_t first, std::size_t last) {
    const int bands = band_count(list);
    if (std::ssize(ends_) < bands) {
        ends_.resize(bands);
        storage_.resize(bands, std::vector<std::uint32_t>(2 * std::size_t{Band::spare_indices}));
    }
    for (int band = 0; band < bands; ++band) ends_[band] = storage_[band].data() + Band::spare_indices;
    room_ = 0;

    std::size_t passed = 0;
    for (const Run& run : list.runs_of(no_entry)) {
        const std::size_t size = run.end - run.begin;
        const auto index_of = [&](std::size_t turn) {
            return static_cast<std::uint32_t>(run.begin + (std::clamp(turn, passed, passed + size) - passed));
        };
        for (std::uint32_t begin = index_of(first), end = index_of(last); begin != end;) {
            if (room_ == 0) make_room(bands);
            const std::uint32_t count = std::min(end - begin, room_);
            add(list.commands.data(), begin, begin + count);
            begin += count;
            room_ -= count;
        }
        passed += size;
    }
    for (int band = 0; band < bands; ++band) std::fill_n(ends_[band], Band::spare_indices, 0);
}

std::span<const std::uint32_t> Bins::commands(int band) const {
    return {storage_[band].data() + Band::spare_indices, ends_[band]};
}

}  // namespace parlor::detail
