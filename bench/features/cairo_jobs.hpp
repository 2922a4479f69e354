// Cairo's image back end, as the peer of the Renderer's calls.
#pragma once

#include <cairo.h>

#include <memory>

#include "features/jobs.hpp"

namespace bench {

inline void use_color(cairo_t* cairo, parlor::Color c) {
    cairo_set_source_rgba(cairo, c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0);
}

/// Clears a frame, and then draws each spot on it.
inline Job drawing_with_cairo(int count, bool is_smooth, const std::function<void(cairo_t*, const Spot&)>& draw) {
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, hd.w, hd.h);
    const std::shared_ptr<cairo_t> cairo(cairo_create(surface), cairo_destroy);
    cairo_surface_destroy(surface);
    cairo_set_antialias(cairo.get(), is_smooth ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
    return {[cairo, draw, spots = spots_in(count)] {
        use_color(cairo.get(), backdrop_color);
        cairo_paint(cairo.get());
        for (const Spot& spot : spots) {
            use_color(cairo.get(), spot.color);
            draw(cairo.get(), spot);
        }
    }};
}

}  // namespace bench
