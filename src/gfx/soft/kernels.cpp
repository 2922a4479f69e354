// The SIMD kernels. Highway includes this file again for each kind of processor.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>

#include "gfx/soft/band.hpp"
#include "gfx/soft/effects.hpp"
#include "gfx/soft/reference.hpp"

// Wider and sizeless vectors are left out until they can be tested. Their processors also run AVX2 or NEON.
#define HWY_DISABLED_TARGETS ~(HWY_AVX2 | HWY_SSE4 | HWY_SSSE3 | HWY_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gfx/soft/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Where there are no vectors, the reference rasteriser runs instead.
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace parlor::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// clang-format off
#include "gfx/soft/blends-inl.hpp"
#include "gfx/soft/sources-inl.hpp"
#include "gfx/soft/effects-inl.hpp"
#include "gfx/soft/facets-inl.hpp"
#include "gfx/soft/paint-inl.hpp"
#include "gfx/soft/occlusion-inl.hpp"
// clang-format on

/// A band's commands are scattered through the list, so each is fetched this many turns ahead.
constexpr std::size_t prefetch_distance = 8;

HWY_INLINE bool is_speck(const Command& command) {
    return command.paint == Paint::color && command.shape == Shape::box && command.box.width() <= narrow_lanes &&
           command.blend != by_effect;
}

/// Paints a band's first `count` commands, and the background, leaving out what is hidden.
void paint_visible(const Band& band, Workspace& workspace, std::size_t count) {
    const Command* const commands = band.list.commands.data();
    if (workspace.parts.size() <= count) workspace.parts.resize(2 * count + 1);
    VisiblePart* const first = workspace.parts.data();
    VisiblePart* last = first;

    Occlusion occlusion(band, workspace);
    while (count-- > 0 && !occlusion.is_complete()) {
        if (count >= prefetch_distance) __builtin_prefetch(commands + band.commands[count - prefetch_distance]);
        occlusion.reveal(commands[band.commands[count]], *last);
        last += last->rows != 0 ? 1 : 0;
    }

    const Box whole = Box::of(0, band.top, band.list.size.w, band.bottom);
    const ColorSource background{hn::Set(pixel_tag, band.list.background)};
    if (!band.list.keeps_target) paint_box(band, whole, occlusion.open_rows(whole), background, CopyBlend{});
    while (last != first) paint_part(band, workspace, *--last);
}

/// Paints the rest, which nothing hides.
void paint_front(const Band& band, Workspace& workspace, std::size_t first) {
    const Command* const commands = band.list.commands.data();
    const std::span<const std::uint32_t> indices = band.commands;
    for (std::size_t i = first; i < indices.size(); ++i) {
        if (i + prefetch_distance < indices.size()) __builtin_prefetch(commands + indices[i + prefetch_distance]);
        const Command& command = commands[indices[i]];
        const Opacity opacity = opacity_of(band.list, command);
        if (is_speck(command)) {
            with_blend(command.blend, opacity,
                       [&](auto blend) HWY_ATTR { paint_speck(band, command.box, command.color, blend); });
        } else {
            paint_part(band, workspace, {&command, rows_in_band(command.box, band.top), opacity, 0, 0});
        }
    }
}

void paint_band(const Band& band, Workspace& workspace) {
    workspace.coverage_mask = no_entry;
    paint_visible(band, workspace, band.hidable);
    paint_front(band, workspace, band.hidable);
}

}  // namespace
}  // namespace parlor::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace parlor::detail {

std::vector<Kernel> supported_kernels() {
    const std::pair<std::int64_t, Kernel> compiled[] = {
        {HWY_AVX2, {"AVX2", HWY_CHOOSE_AVX2(paint_band)}},    {HWY_SSE4, {"SSE4", HWY_CHOOSE_SSE4(paint_band)}},
        {HWY_SSSE3, {"SSSE3", HWY_CHOOSE_SSSE3(paint_band)}}, {HWY_NEON, {"NEON", HWY_CHOOSE_NEON(paint_band)}},
        {HWY_WASM, {"WASM", HWY_CHOOSE_WASM(paint_band)}},
    };
    const std::int64_t supported = hwy::SupportedTargets();
    std::vector<Kernel> kernels;
    for (const auto& [target, kernel] : compiled) {
        if (kernel.paint != nullptr && (supported & target) != 0) kernels.push_back(kernel);
    }
    kernels.push_back({"scalar", paint_reference_band});
    return kernels;
}

}  // namespace parlor::detail
#endif
