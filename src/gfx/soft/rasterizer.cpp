#include "gfx/soft/rasterizer.hpp"

namespace parlor::detail {
namespace {

/// What it costs to start a command, in pixels painted.
constexpr int command_overhead = 100;
/// How many pixels could be painted in the time that one with an effect or a depth takes, at the least.
constexpr int effect_cost = 4;
/// Things as narrow as this hide too little to be worth the search.
constexpr int widest_ignored = 4;

int band_count(const DrawList& list) { return (list.size.h + band_rows - 1) / band_rows; }

}  // namespace

Rasterizer::Rasterizer(const RasterizerOptions& options)
    : options_(options), workspaces_(options.threads), pool_(options.threads) {}

void Rasterizer::execute(const DrawList& list, Surface& target) {
    const bool is_shared = bin(list) >= options_.least_shared_work && options_.threads > 1;
    const auto paint_band = [&](int index, int thread) {
        const int top = index * band_rows;
        const Band band{
            list, target, top, std::min(top + band_rows, list.size.h), bins_[index].commands, bins_[index].hidable};
        workspaces_[thread].depth.start(list.size.w, band.top, band.bottom);
        options_.kernel.paint(band, workspaces_[thread]);
    };
    if (is_shared) {
        pool_.run(band_count(list), paint_band);
    } else {
        for (int index = 0; index < band_count(list); ++index) paint_band(index, 0);
    }
}

std::int64_t Rasterizer::bin(const DrawList& list) {
    if (std::ssize(bins_) < band_count(list)) bins_.resize(band_count(list));
    for (Bin& bin : bins_) {
        bin.commands.clear();
        bin.hidable = 0;
    }

    std::int64_t work = list.size.w * list.size.h;
    for (const Run& run : list.runs_of(no_entry)) {
        for (std::uint32_t index = run.begin; index < run.end; ++index) {
            const Command& command = list.commands[index];
            const Box box = command.box;
            const bool is_costly = command.blend == by_effect || command.paint == Paint::facet;
            work += std::int64_t{box.width() * box.height()} * (is_costly ? effect_cost : 1) + command_overhead;
            const bool is_screen = may_hide(command) && box.width() > widest_ignored;
            for (int band = box.top / band_rows; band * band_rows < box.bottom; ++band) {
                Bin& bin = bins_[band];
                bin.commands.push_back(index);
                if (is_screen) bin.hidable = bin.commands.size();
            }
        }
    }
    return work;
}

}  // namespace parlor::detail
