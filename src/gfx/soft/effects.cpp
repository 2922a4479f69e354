// A command with an effect is painted plainly into a spare band, changed there step by step, and then blended.
#include "gfx/soft/effects.hpp"

#include "gfx/soft/shader_inputs.hpp"

namespace parlor::detail {
namespace {

/// Makes a spare surface stand for the rows of a band, and returns that band.
Band spare_band(const Band& band, Surface& spare) {
    if (spare.size().w < band.list.size.w) spare = Surface({band.list.size.w, band_rows});
    spare.start_at_row(band.top);
    return {band.list, spare, band.top, band.bottom, {}, 0};
}

std::span<Pixel> pixels_of(Surface& surface, int y, int left, int right) {
    return {surface.row(y) + left, static_cast<std::size_t>(right - left)};
}

void fill(Surface& surface, Box box, Pixel color) {
    for (int y = box.top; y < box.bottom; ++y) std::ranges::fill(pixels_of(surface, y, box.left, box.right), color);
}

/// Writes a coverage that is 0 where a facet has left its colour out.
const Pixel* less_gaps(std::span<const Pixel> colors, const Pixel* coverage, Pixel* result) {
    for (std::size_t x = 0; x < colors.size(); ++x)
        result[x] = colors[x] == 0 ? 0 : (coverage != nullptr ? coverage[x] : white_pixel);
    return result;
}

/// Paints the part of a mask's own shape that is in `area` into `workspace.shape`.
void paint_shape(const Band& band, Workspace& workspace, int mask, Box area, const EffectKernels& kernels) {
    const Band shape = spare_band(band, workspace.shape);
    fill(workspace.shape, area, 0);
    for (const Run& run : band.list.runs_of(mask)) {
        for (const Command& whole : band.list.commands_of(run)) {
            Command command = whole;
            command.box = whole.box.narrowed(area);
            if (command.box.empty()) continue;
            const RowBits rows = rows_in_band(command.box, band.top);
            if (command.blend == by_effect) {
                paint_in_steps(shape, workspace, command, band.list.effect_of(whole), rows, kernels);
            } else {
                kernels.paint(shape, workspace, command, rows);
            }
        }
    }
}

void find_coverage(const Band& band, Workspace& workspace, int innermost, const EffectKernels& kernels) {
    const std::vector<Mask>& masks = band.list.masks;
    const Box area = masks[innermost].area.narrowed(0, band.top, band.list.size.w, band.bottom);
    fill(spare_band(band, workspace.coverage).target, area, white_pixel);
    for (int mask = innermost; mask != no_entry; mask = masks[mask].outer) {
        paint_shape(band, workspace, mask, area, kernels);
        const BlendRule product{BlendFactor::zero,
                                masks[mask].invert ? BlendFactor::one_minus_source_alpha : BlendFactor::source_alpha};
        for (int y = area.top; y < area.bottom; ++y) {
            kernels.blend_custom(pixels_of(workspace.coverage, y, area.left, area.right),
                                 workspace.shape.row(y) + area.left, nullptr, {product, product});
        }
    }
    workspace.coverage_mask = innermost;
}

}  // namespace

void paint_in_steps(const Band& band, Workspace& workspace, Command command, const Effect& effect, RowBits rows,
                    const EffectKernels& kernels) {
    const DrawList& list = band.list;
    const bool is_smooth = is_anti_aliased(command.shape);
    if (is_smooth) {
        command.box = kernels.find_coverage(list, command, box_of_rows(command.box, band.top, rows), workspace.cells,
                                            spare_band(band, workspace.shown).target);
        if (command.box.empty()) return;
        rows = rows_in_band(command.box, band.top);
        command.shape = Shape::box;
    }
    command.blend = Blend::replace;
    const bool has_gaps = command.paint == Paint::facet;
    // Colours that simply replace what is there need no spare band.
    const bool is_in_place = effect.blend == Blend::replace && effect.custom_blend == no_entry &&
                             effect.mask == no_entry && !is_smooth && !has_gaps;
    const Band spare = is_in_place ? band : spare_band(band, workspace.colors);
    if (has_gaps) fill(spare.target, command.box.narrowed(0, band.top, list.size.w, band.bottom), 0);
    kernels.paint(spare, workspace, command, rows);

    for (const auto [y, left, right] : workspace.spans.find(list, command, band.top, rows)) {
        const Pixel* coverage = effect.mask != no_entry ? workspace.coverage.row(y) + left : nullptr;
        if (is_smooth) {
            const std::span<Pixel> shown = pixels_of(workspace.shown, y, left, right);
            constexpr BlendRule product{BlendFactor::zero, BlendFactor::source_alpha};
            if (coverage != nullptr) kernels.blend_custom(shown, coverage, nullptr, {product, product});
            coverage = shown.data();
        }
        const std::span<Pixel> colors = pixels_of(spare.target, y, left, right);
        if (has_gaps) coverage = less_gaps(colors, coverage, spare_band(band, workspace.shown).target.row(y));
        if (effect.shader_call != no_entry) {
            const ShaderInputs inputs{list, command, list.shader_calls[effect.shader_call]};
            inputs.shade({left, y}, colors, workspace.fragments);
        }
        if (effect.recoloring != no_entry) kernels.recolor(colors, list.recolorings[effect.recoloring]);
        if (effect.look_up.kind != LookUp::Kind::none)
            kernels.look_up(colors, effect.look_up, list.textures[effect.look_up.texture]->pixels);

        const std::span<Pixel> row = pixels_of(band.target, y, left, right);
        if (effect.custom_blend != no_entry) {
            kernels.blend_custom(row, colors.data(), coverage, list.custom_blends[effect.custom_blend]);
        } else if (!is_in_place) {
            kernels.blend(row, colors.data(), coverage, effect.blend);
        }
    }
}

void paint_effect(const Band& band, Workspace& workspace, const Command& command, RowBits rows,
                  const EffectKernels& kernels) {
    const Effect& effect = band.list.effect_of(command);
    if (effect.mask != no_entry && effect.mask != workspace.coverage_mask)
        find_coverage(band, workspace, effect.mask, kernels);
    paint_in_steps(band, workspace, command, effect, rows, kernels);
}

}  // namespace parlor::detail
