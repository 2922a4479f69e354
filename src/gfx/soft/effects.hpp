#pragma once

#include "gfx/soft/band.hpp"

namespace parlor::detail {

/// The steps of an effect, for one kind of processor. Their rows are those of Surfaces, so vectors may overhang them.
struct EffectKernels {
    /// Paints a command that has no effect.
    void (*paint)(const Band& band, Workspace& workspace, const Command& command, RowBits rows);
    FindCoverage find_coverage;
    void (*recolor)(std::span<Pixel> row, const Recoloring& recoloring);
    void (*look_up)(std::span<Pixel> row, const LookUp& look_up, const Surface& texels);
    /// `coverage` may be null. It has the mask's alpha in each channel.
    void (*blend)(std::span<Pixel> row, const Pixel* source, const Pixel* coverage, Blend blend);
    void (*blend_custom)(std::span<Pixel> row, const Pixel* source, const Pixel* coverage, const CustomBlend& blend);
};

/// Paints some rows of a command into a spare band, applies an effect there, and blends the result. The coverage of the
/// effect's mask must be in the workspace.
void paint_in_steps(const Band& band, Workspace& workspace, Command command, const Effect& effect, RowBits rows,
                    const EffectKernels& kernels);

/// Paints some rows of one of the list's commands whose blend is `by_effect`.
void paint_effect(const Band& band, Workspace& workspace, const Command& command, RowBits rows,
                  const EffectKernels& kernels);

}  // namespace parlor::detail
