#include "gfx/soft/bins.hpp"

#include "gfx/soft/band.hpp"

namespace parlor::detail {

void Bins::grow(unsigned band) {
    constexpr std::size_t spare = Band::spare_indices;
    std::vector<std::uint32_t>& storage = storage_[band];
    const std::size_t size = storage.empty() ? 0 : commands(static_cast<int>(band)).size();
    storage.resize(2 * storage.size() + 4 * spare);
    bins_[band] = {storage.data() + spare + size, storage.data() + storage.size() - spare};
}

void Bins::add(const Command* commands, std::uint32_t begin, std::uint32_t end) {
    Bin* const bins = bins_.data();
    const auto keep_room = [&](unsigned band) {
        if (bins[band].end == bins[band].limit) [[unlikely]] {
            grow(band);
        }
    };
    for (std::uint32_t index = begin; index < end; ++index) {
        const unsigned first = static_cast<unsigned>(commands[index].box.top) / band_rows;
        const unsigned last = static_cast<unsigned>(commands[index].box.bottom - 1) / band_rows;
        // Whether these are one band cannot be foreseen, so no branch asks: if so, one place is written twice.
        std::uint32_t* const upper = bins[first].end;
        std::uint32_t* const lower = bins[last].end;
        *upper = *lower = index;
        bins[first].end = upper + 1;
        bins[last].end = lower + 1;
        keep_room(first);
        keep_room(last);
        for (unsigned band = first + 1; band < last; ++band) {
            *bins[band].end++ = index;
            keep_room(band);
        }
    }
}

void Bins::fill(const DrawList& list, std::size_t first, std::size_t last) {
    const int bands = band_count(list);
    if (std::ssize(bins_) < bands) {
        bins_.resize(bands);
        storage_.resize(bands);
    }
    for (int band = 0; band < bands; ++band) {
        if (storage_[band].empty()) grow(band);
        bins_[band].end = storage_[band].data() + Band::spare_indices;
    }

    std::size_t passed = 0;
    for (const Run& run : list.runs_of(no_entry)) {
        const std::size_t size = run.end - run.begin;
        const auto index_of = [&](std::size_t turn) {
            return static_cast<std::uint32_t>(run.begin + (std::clamp(turn, passed, passed + size) - passed));
        };
        add(list.commands.data(), index_of(first), index_of(last));
        passed += size;
    }
    for (int band = 0; band < bands; ++band) std::fill_n(bins_[band].end, Band::spare_indices, 0);
}

std::span<const std::uint32_t> Bins::commands(int band) const {
    return {storage_[band].data() + Band::spare_indices, bins_[band].end};
}

}  // namespace parlor::detail
