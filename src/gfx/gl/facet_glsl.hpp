#pragma once

#include <string_view>

namespace parlor::detail::gl {

// The shaders' parts for facets. Each pixel works out its slopes as software does, so that the two take the same texels
// even where a far ground has many to a pixel, and facets of one plane have the very same depths.

/// The attributes are as in FacetCorner.
inline constexpr std::string_view facet_vertex_code = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 nearness;
layout(location = 2) in vec3 u;
layout(location = 3) in vec3 v;
layout(location = 4) in vec4 gradient;
layout(location = 5) in vec4 tint;
layout(location = 6) in ivec4 region;
uniform vec2 parlor_scale;
flat out vec3 parlor_nearness;
flat out vec3 parlor_u;
flat out vec3 parlor_v;
out vec4 parlor_gradient;
flat out vec4 parlor_tint;
flat out ivec4 parlor_region;

void main() {
    gl_Position = vec4(position * parlor_scale - 1.0, 0.0, 1.0);
    parlor_nearness = nearness;
    parlor_u = u;
    parlor_v = v;
    parlor_gradient = gradient;
    parlor_tint = tint;
    parlor_region = region;
}
)";

inline constexpr std::string_view facet_fragment_code = R"(
flat in vec3 parlor_nearness;
flat in vec3 parlor_u;
flat in vec3 parlor_v;
in vec4 parlor_gradient;
flat in vec4 parlor_tint;
uniform ivec4 parlor_fog_color;
uniform vec4 parlor_mode;  // The fog's scale and offset, the least alpha, and whether it repeats.

float parlor_value(vec3 slope) {
    vec2 pixel = floor(gl_FragCoord.xy);
    return (slope.z + slope.y * pixel.y) + slope.x * pixel.x;
}

ivec4 parlor_facet_texel(vec2 at) {
    ivec2 last = parlor_last_texel(parlor_region) - parlor_region.xy;
    vec2 size = vec2(last + 1);
    bool repeats = parlor_mode.w > 0.0;
    if (repeats) at -= floor(at * (1.0 / size)) * size;
    ivec2 fine = ivec2(clamp(at, vec2(0.0), size) * 256.0);
#if PARLOR_LINEAR
    if (parlor_region.z < 0) {
        fine -= 128;
        ivec2 low = fine >> 8;
        ivec2 high = low + 1;
        if (repeats) {
            low += ivec2(lessThan(low, ivec2(0))) * (last + 1);
            high *= ivec2(lessThanEqual(high, last));
        }
        return parlor_mix_four(parlor_page, parlor_region, parlor_region.xy + low, parlor_region.xy + high, fine & 255);
    }
#endif
    return parlor_levels(parlor_fetch(parlor_page, parlor_region, parlor_region.xy + (fine >> 8)));
}

vec4 parlor_paint(out vec4 tint, out vec2 uv) {
    float nearness = max(parlor_value(parlor_nearness), 1e-9);
    gl_FragDepth = min(nearness, 1.0);
    float depth = 1.0 / nearness;
    ivec4 color = parlor_levels(clamp(parlor_tint + parlor_gradient * depth / 255.0, 0.0, 1.0));
    tint = vec4(color) / 255.0;
    uv = gl_FragCoord.xy;
    if (parlor_region.w >= 0) {
        uv = vec2(parlor_value(parlor_u), parlor_value(parlor_v)) * depth;
        color = parlor_levels(vec4(parlor_facet_texel(uv)) / 255.0 * tint);
    }
    int fog = int(clamp(depth * parlor_mode.x + parlor_mode.y, 0.0, 256.0));
    color = parlor_mix(color, parlor_levels(vec4(parlor_fog_color * color.a) / 65025.0), fog);
    if (color == ivec4(0) || float(color.a) < parlor_mode.z) discard;
    return vec4(color) / 255.0;
}
)";

}  // namespace parlor::detail::gl
