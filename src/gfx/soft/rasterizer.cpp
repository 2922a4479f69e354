#include "gfx/soft/rasterizer.hpp"

namespace parlor::detail {
namespace {

/// What it costs to start a command, in pixels copied.
constexpr int command_overhead = 100;
/// Things as narrow as this hide too little to be worth the search.
constexpr int widest_ignored = 4;
/// A band's commands are judged by about so many of them, evenly spaced.
constexpr std::size_t samples = 32;

/// Roughly how many pixels could be copied in the time that a part of a command takes.
std::int64_t work_of(const DrawList& list, const Command& command, Box part) {
    const std::int64_t area = std::int64_t{part.width()} * part.height();
    if (command.blend == by_effect || command.paint == Paint::facet) return 8 * area;
    if (command.paint == Paint::texture && command.shape == Shape::box) return 2 * area;
    if (command.paint != Paint::blit && command.paint != Paint::color) return 4 * area;
    if (is_anti_aliased(command.shape)) return 3 * area;
    const bool is_soft =
        command.paint == Paint::blit && list.textures[command.paint_index]->opacity == Opacity::translucent;
    return is_soft || !is_opaque(command.color) ? 2 * area : area;
}

bool is_as_much_work_as(const DrawList& list, std::int64_t pixels) {
    pixels -= std::int64_t{list.size.w} * list.size.h + command_overhead * std::ssize(list.commands);
    for (const Command& command : list.commands) {
        if (pixels <= 0) break;
        pixels -= work_of(list, command, command.box);
    }
    return pixels <= 0;
}

bool is_screen(const Command& command) { return may_hide(command) && command.box.width() > widest_ignored; }

/// How many of a band's commands, from the back, are worth searching for hidden pixels.
std::size_t count_hidable(const DrawList& list, std::span<const std::uint32_t> indices, int top, int least_overdraw) {
    const std::size_t step = indices.size() / samples + 1;
    std::int64_t work = 0;
    bool has_screens = false;
    std::size_t backdrop = 0;
    for (std::size_t i = 0; i < indices.size(); i += step) {
        const Command& command = list.commands[indices[i]];
        work += work_of(list, command, command.box.narrowed(0, top, list.size.w, top + band_rows));
        if (!is_screen(command)) continue;
        has_screens = true;
        if (command.box.width() == list.size.w) backdrop = i + 1;
    }
    const std::int64_t area = std::int64_t{list.size.w} * band_rows;
    if (!has_screens || work * static_cast<std::int64_t>(step) < least_overdraw * area) return backdrop;

    std::size_t count = indices.size();
    while (!is_screen(list.commands[indices[count - 1]])) --count;
    return count;
}

}  // namespace

Rasterizer::Rasterizer(const RasterizerOptions& options)
    : options_(options), bins_(options.threads), workspaces_(options.threads), pool_(options.threads) {}

void Rasterizer::execute(const DrawList& list, Surface& target) {
    const bool is_shared = options_.threads > 1 && is_as_much_work_as(list, options_.least_shared_work);
    const std::size_t total = list.commands.size();
    // Sorting a command into bands is a small part of its overhead.
    const std::int64_t worthwhile = std::ssize(list.commands) * command_overhead / (2 * options_.least_shared_work + 1);
    const int parts = is_shared ? static_cast<int>(std::clamp<std::int64_t>(worthwhile, 1, options_.threads)) : 1;

    const auto fill_bins = [&](int part, int /*thread*/) {
        const std::size_t each = total / parts + 1;
        bins_[part].fill(list, each * part, each * (part + 1));
    };
    const auto paint_band = [&](int index, int thread) {
        Workspace& workspace = workspaces_[thread];
        const int top = index * band_rows;
        const int bottom = std::min(top + band_rows, list.size.h);
        const std::span<const std::uint32_t> commands =
            parts == 1 ? bins_[0].commands(index) : join(parts, index, workspace.indices);
        workspace.depth.start(list.size.w, top, bottom);
        const std::size_t hidable = count_hidable(list, commands, top, options_.least_overdraw);
        options_.kernel.paint({list, target, top, bottom, commands, hidable}, workspace);
    };
    if (is_shared) return pool_.run({parts, fill_bins}, {band_count(list), paint_band});
    fill_bins(0, 0);
    for (int index = 0; index < band_count(list); ++index) paint_band(index, 0);
}

std::span<const std::uint32_t> Rasterizer::join(int parts, int band, std::vector<std::uint32_t>& indices) const {
    indices.assign(Band::spare_indices, 0);
    for (const Bins& part : std::span(bins_).first(parts)) {
        const std::span<const std::uint32_t> commands = part.commands(band);
        indices.insert(indices.end(), commands.begin(), commands.end());
    }
    indices.resize(indices.size() + Band::spare_indices);
    return {indices.begin() + Band::spare_indices, indices.end() - Band::spare_indices};
}

}  // namespace parlor::detail
