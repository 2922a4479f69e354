#pragma once

#include "gfx/soft/band.hpp"

namespace parlor::detail {

/// Paints a whole frame one pixel at a time, with no bands, threads or short cuts: the oracle for the kernels.
void paint_reference(const DrawList& list, Surface& target);

/// The same code as a kernel.
void paint_reference_band(const Band& band, Workspace& workspace);
Box find_reference_coverage(const DrawList& list, const Command& command, Box area, CoverageCells& cells,
                            Surface& levels);
AlphaCounts import_reference_row(const TexelRow& row);

// Some of its steps, which C++ shaders use too. `u` and `v` are as in Shading.
Pixel sample(const TextureData& texture, Recti source, int u, int v, int fraction_bits, Wrap wrap = Wrap::clamp);
Pixel gradient(const Shading& shading, int x, int y);
float nearness_at(const Facet& facet, int x, int y);
Pixel tint_at(const Facet& facet, Pixel color, int x, int y);

}  // namespace parlor::detail
