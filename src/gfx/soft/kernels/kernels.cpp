// The SIMD kernels. Highway includes this file again for each kind of processor.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "gfx/soft/band.hpp"
#include "gfx/soft/disc_area.hpp"
#include "gfx/soft/effects.hpp"
#include "gfx/soft/kernels/tint_factors.hpp"
#include "gfx/soft/reference.hpp"

// AVX3_DL is the AVX-512 of Ice Lake, Zen 4 and later; earlier processors slow their clocks for it, and so run AVX2.
// Sizeless vectors are left out until they can be tested. Their processors also run NEON.
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS \
    ~(HWY_AVX3_DL | HWY_AVX2 | HWY_SSE4 | HWY_SSSE3 | HWY_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gfx/soft/kernels/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Where there are no vectors, the reference rasteriser runs instead.
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace parlor::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// clang-format off
#include "gfx/soft/kernels/blends-inl.hpp"
#include "gfx/soft/kernels/sources-inl.hpp"
#include "gfx/soft/kernels/textures-inl.hpp"
#include "gfx/soft/kernels/upright-inl.hpp"
#include "gfx/soft/kernels/effects-inl.hpp"
#include "gfx/soft/kernels/import-inl.hpp"
#include "gfx/soft/kernels/facets-inl.hpp"
#include "gfx/soft/kernels/moves-inl.hpp"
#include "gfx/soft/kernels/coverage-inl.hpp"
#include "gfx/soft/kernels/smooth-inl.hpp"
#include "gfx/soft/kernels/masks-inl.hpp"
#include "gfx/soft/kernels/paint-inl.hpp"
#include "gfx/soft/kernels/occlusion-inl.hpp"
// clang-format on

/// A band's commands are scattered through the list, so each is fetched this many turns ahead.
constexpr std::ptrdiff_t prefetch_distance = Band::spare_indices;

HWY_INLINE void prefetch(const Command& command) {
    __builtin_prefetch(&command.box);
    __builtin_prefetch(&command.shape_index);
}

HWY_INLINE bool is_speck(const Command& command) {
    return command.paint == Paint::color && command.shape == Shape::box && command.box.width() <= narrow_lanes;
}

/// Paints a band's first `count` commands, and the background, leaving out what is hidden.
HWY_NOINLINE void paint_visible(const Band& band, Workspace& workspace, std::size_t count) {
    const Command* const commands = band.list.commands.data();
    if (workspace.parts.size() <= count) workspace.parts.resize(2 * count + 1);
    VisiblePart* const first = workspace.parts.data();
    VisiblePart* last = first;

    Occlusion occlusion(band, workspace);
    const std::uint32_t* const indices = band.commands.data();
    for (const std::uint32_t* index = indices + count; index-- != indices && !occlusion.is_complete();) {
        prefetch(commands[index[-prefetch_distance]]);
        occlusion.reveal(commands[*index], *last++);
    }

    // Hidden parts are dropped afterwards, or each would wait for the one before to learn its place.
    VisiblePart* const end = std::exchange(last, first);
    for (const VisiblePart* part = first; part != end; ++part) {
        const bool shows = part->rows != 0;
        *last = *part;
        last += shows ? 1 : 0;
    }

    const Box whole = Box::of(0, band.top, band.list.size.w, band.bottom);
    const ColorSource background{hn::Set(pixel_tag, band.list.background)};
    if (!band.list.keeps_target) paint_box(band, whole, occlusion.open_rows(whole), background, CopyBlend{});
    while (last != first) paint_part(band, workspace, *--last);
}

/// Paints specks for as long as they follow one another with the same blend, and gives the index after the last.
template <typename Blender>
HWY_NOINLINE const std::uint32_t* paint_specks(const Band& band, const std::uint32_t* index, Blender blend) {
    const Command* const commands = band.list.commands.data();
    const std::uint32_t* const end = band.commands.data() + band.commands.size();
    const Blend mode = commands[*index].blend;
    const SpeckPainter painter(band);
    // Each is placed a turn before it is painted, so that its loads need not wait for stores.
    SpeckPainter::Speck next = painter.place(commands[*index]);
    for (bool goes_on = true; goes_on;) {
        prefetch(commands[index[prefetch_distance]]);
        const Command& following = commands[*++index];
        goes_on = index != end && following.blend == mode && is_speck(following);
        painter.paint(std::exchange(next, painter.place(following)), blend);
    }
    return index;
}

/// Paints the rest, without asking what is hidden.
HWY_NOINLINE void paint_front(const Band& band, Workspace& workspace, std::size_t first) {
    const Command* const commands = band.list.commands.data();
    const std::uint32_t* const end = band.commands.data() + band.commands.size();
    for (const std::uint32_t* index = band.commands.data() + first; index != end;) {
        const Command& command = commands[*index];
        if (is_speck(command) && command.blend != by_effect) {
            with_blend(command.blend, Opacity::translucent,
                       [&](auto blend) HWY_ATTR { index = paint_specks(band, index, blend); });
        } else {
            prefetch(commands[index++[prefetch_distance]]);
            paint_part(band, workspace, whole_part_of(band, command));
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
#define PARLOR_KERNEL(target, name)                                                           \
    {                                                                                         \
        HWY_##target, {                                                                       \
            name, HWY_CHOOSE_##target(paint_band), HWY_CHOOSE_##target(find_smooth_coverage), \
                HWY_CHOOSE_##target(import_row)                                               \
        }                                                                                     \
    }
    const std::pair<std::int64_t, Kernel> compiled[] = {
        PARLOR_KERNEL(AVX3_DL, "AVX-512"), PARLOR_KERNEL(AVX2, "AVX2"), PARLOR_KERNEL(SSE4, "SSE4"),
        PARLOR_KERNEL(SSSE3, "SSSE3"),     PARLOR_KERNEL(NEON, "NEON"), PARLOR_KERNEL(WASM, "WASM"),
    };
#undef PARLOR_KERNEL
    const std::int64_t supported = hwy::SupportedTargets();
    std::vector<Kernel> kernels;
    for (const auto& [target, kernel] : compiled) {
        if (kernel.paint != nullptr && (supported & target) != 0) kernels.push_back(kernel);
    }
    kernels.push_back({"scalar", paint_reference_band, find_reference_coverage, import_reference_row});
    return kernels;
}

}  // namespace parlor::detail
#endif
