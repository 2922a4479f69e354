#pragma once

#include "gfx/soft/band.hpp"

namespace parlor::detail {

/// Paints a whole frame one pixel at a time, with no bands, threads or short cuts: the oracle for the kernels.
void paint_reference(const DrawList& list, Surface& target);

/// The same code as a kernel.
void paint_reference_band(const Band& band, Workspace& workspace);

}  // namespace parlor::detail
