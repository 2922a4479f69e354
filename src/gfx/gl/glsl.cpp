// The shaders of the GPU back end. They follow soft/reference.cpp step by step, in its arithmetic where that shows.
#include "gfx/gl/glsl.hpp"

#include <fmt/format.h>

#include <array>

#include "gfx/gl/facet_glsl.hpp"

namespace parlor::detail::gl {
namespace {

/// By the number of their bit.
constexpr std::array feature_names{"SOLID",   "BLIT",  "NEAREST", "LINEAR", "GRADIENT",   "SHADER",
                                   "RECOLOR", "TABLE", "PALETTE", "MASK",   "OVER_WHITE", "LIGHT",
                                   "FACET",   "EDGES", "REPEAT",  "RADIAL"};

/// The attributes are as in Corner.
constexpr std::string_view vertex_code = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 tint;
layout(location = 3) in ivec4 region;
#if PARLOR_EDGES
layout(location = 4) in ivec2 edge_offset;
flat out ivec2 parlor_edge_offset;
#endif
uniform vec2 parlor_scale;
out vec2 parlor_uv;
PARLOR_TINTING out vec4 parlor_tint;
flat out ivec4 parlor_region;

void main() {
    gl_Position = vec4(position * parlor_scale - 1.0, 0.0, 1.0);
    parlor_uv = uv;
    parlor_tint = tint / (255.0 * 64.0);
    parlor_region = region;
#if PARLOR_EDGES
    parlor_edge_offset = edge_offset;
#endif
}
)";

/// A region is as in Corner.
constexpr std::string_view sampling_code = R"(
flat in ivec4 parlor_region;
uniform sampler2D parlor_page;
out vec4 parlor_result;

ivec4 parlor_levels(vec4 color) { return ivec4(color * 255.0 + 0.5); }
ivec4 parlor_mix(ivec4 from, ivec4 to, int weight) { return (from * (256 - weight) + to * weight + 128) >> 8; }

ivec2 parlor_last_texel(ivec4 region) {
#if PARLOR_LINEAR
    if (region.z < 0) return ivec2(~region.z, region.w);
#endif
    return region.zw;
}

vec4 parlor_fetch(sampler2D page, ivec4 region, ivec2 at) {
    return texelFetch(page, max(min(at, parlor_last_texel(region)), region.xy), 0);
}

ivec4 parlor_mix_four(sampler2D page, ivec4 region, ivec2 low, ivec2 high, ivec2 weight) {
    ivec4 upper = parlor_mix(parlor_levels(parlor_fetch(page, region, low)),
                             parlor_levels(parlor_fetch(page, region, ivec2(high.x, low.y))), weight.x);
    ivec4 lower = parlor_mix(parlor_levels(parlor_fetch(page, region, ivec2(low.x, high.y))),
                             parlor_levels(parlor_fetch(page, region, high)), weight.x);
    return parlor_mix(upper, lower, weight.y);
}

vec4 parlor_sample(sampler2D page, ivec4 region, vec2 at) {
#if PARLOR_LINEAR
    if (region.z < 0) {
        ivec2 fine = ivec2(floor(at * 256.0 + 0.5)) - 128;
        return vec4(parlor_mix_four(page, region, fine >> 8, (fine >> 8) + 1, fine & 255)) / 255.0;
    }
#endif
    return parlor_fetch(page, region, ivec2(at));
}
)";

/// For all that is not a facet.
constexpr std::string_view flat_code = R"(
in vec2 parlor_uv;
PARLOR_TINTING in vec4 parlor_tint;

#if PARLOR_REPEAT
vec4 parlor_repeated() {
    ivec2 first = parlor_region.xy;
    vec2 size = vec2(parlor_last_texel(parlor_region) - first + 1);
    vec2 at = mod(parlor_uv - vec2(first), size);
    if (parlor_region.z >= 0) return parlor_fetch(parlor_page, parlor_region, first + ivec2(at));
    ivec2 fine = ivec2(floor(at * 256.0 + 0.5)) - 128;
    ivec2 low = ((fine >> 8) + ivec2(size)) % ivec2(size);
    return vec4(parlor_mix_four(parlor_page, parlor_region, first + low, first + (low + 1) % ivec2(size), fine & 255)) / 255.0;
}
#endif

vec4 parlor_texel() {
#if !PARLOR_BLIT && !PARLOR_NEAREST && !PARLOR_LINEAR
    return vec4(1.0);
#else
#if PARLOR_REPEAT
    vec4 texel = parlor_repeated();
#elif PARLOR_RADIAL
    vec2 middle = vec2(parlor_region.xy) + 0.5;
    vec4 texel = parlor_sample(parlor_page, parlor_region, middle + vec2(min(length(parlor_uv - middle), 65536.0), 0.0));
#elif PARLOR_NEAREST || PARLOR_LINEAR
    vec4 texel = parlor_sample(parlor_page, parlor_region, parlor_uv);
#else
    vec4 texel = texelFetch(parlor_page, ivec2(parlor_uv), 0);
#endif
#if PARLOR_SOLID
    if (parlor_region.w < 0) return vec4(1.0);
#endif
    return texel;
#endif
}

vec4 parlor_paint(out vec4 tint, out vec2 uv) {
    tint = parlor_tint;
#if PARLOR_GRADIENT
    tint = vec4(parlor_levels(clamp(tint, 0.0, 1.0))) / 255.0;
#endif
    uv = parlor_region.w < 0 ? gl_FragCoord.xy : parlor_uv - vec2(parlor_region.xy);
    return parlor_texel() * tint;
}
)";

/// What a game's shader sees, as in parlor/gfx/shader.hpp.
constexpr std::string_view shader_code = R"(
layout(std140) uniform;
uniform sampler2D parlor_extra_0;
uniform sampler2D parlor_extra_1;
uniform sampler2D parlor_extra_2;
uniform sampler2D parlor_extra_3;
uniform ivec4 parlor_extra_regions[4];

struct Fragment {
    vec4 color;
    vec4 tint;
    vec2 uv;
    vec2 position;
};

vec2 parlor_size(ivec4 region) { return region.w < 0 ? vec2(0.0) : vec2(parlor_last_texel(region) - region.xy + 1); }

vec4 parlor_read(sampler2D page, ivec4 region, vec2 uv) {
    return parlor_sample(page, region, clamp(uv, vec2(0.0), parlor_size(region)) + vec2(region.xy));
}

vec2 source_size() { return max(parlor_size(parlor_region), 1.0); }
vec4 source(vec2 uv) { return parlor_region.w < 0 ? vec4(1.0) : parlor_read(parlor_page, parlor_region, uv); }
vec2 extra_size(int index) { return index == (index & 3) ? parlor_size(parlor_extra_regions[index & 3]) : vec2(0.0); }

vec4 extra(int index, vec2 uv) {
    if (extra_size(index).x == 0.0) return vec4(0.0);
    if (index == 0) return parlor_read(parlor_extra_0, parlor_extra_regions[0], uv);
    if (index == 1) return parlor_read(parlor_extra_1, parlor_extra_regions[1], uv);
    if (index == 2) return parlor_read(parlor_extra_2, parlor_extra_regions[2], uv);
    return parlor_read(parlor_extra_3, parlor_extra_regions[3], uv);
}

vec4 shade(Fragment f);
)";

constexpr std::string_view effect_code = R"(
#if PARLOR_RECOLOR
uniform ivec4 parlor_matrix[3];

int parlor_channel(ivec4 weights, ivec4 color) {
    ivec4 terms = weights * color;
    return clamp((terms.x + terms.y + terms.z + terms.w + 2048) >> 12, 0, color.a);
}

vec4 parlor_recolor(ivec4 color) {
    return vec4(parlor_channel(parlor_matrix[0], color), parlor_channel(parlor_matrix[1], color),
                parlor_channel(parlor_matrix[2], color), color.a) / 255.0;
}
#endif

#if PARLOR_TABLE || PARLOR_PALETTE
uniform sampler2D parlor_colors;
uniform ivec4 parlor_colors_area;

ivec4 parlor_entry(int x, int y) { return parlor_levels(texelFetch(parlor_colors, parlor_colors_area.xy + ivec2(x, y), 0)); }

ivec3 parlor_find(ivec3 color) {
#if PARLOR_TABLE
    int side = parlor_colors_area.w;
    ivec3 place = (color * (((side - 1) * 65536 + 127) / 255) + 128) >> 8;
    ivec3 low = place >> 8;
    ivec3 high = min(low + 1, side - 1);
    ivec3 weight = place & 255;
    ivec4 squares[2];
    for (int i = 0; i < 2; ++i) {
        int left = side * (i == 0 ? low.b : high.b);
        ivec4 upper = parlor_mix(parlor_entry(left + low.r, low.g), parlor_entry(left + high.r, low.g), weight.r);
        ivec4 lower = parlor_mix(parlor_entry(left + low.r, high.g), parlor_entry(left + high.r, high.g), weight.r);
        squares[i] = parlor_mix(upper, lower, weight.g);
    }
    return parlor_mix(squares[0], squares[1], weight.b).rgb;
#else
    ivec3 nearest = color;
    int least = 1 << 20;
    for (int y = 0; y < parlor_colors_area.w; ++y) {
        for (int x = 0; x < parlor_colors_area.z; ++x) {
            ivec4 entry = parlor_entry(x, y);
            ivec3 gap = (entry.rgb - color) * (entry.rgb - color);
            if (entry.a == 0 || gap.r + gap.g + gap.b >= least) continue;
            least = gap.r + gap.g + gap.b;
            nearest = entry.rgb;
        }
    }
    return nearest;
#endif
}

vec4 parlor_look_up(ivec4 color) {
    ivec3 straight = min((color.rgb * 255 + color.a / 2) / max(color.a, 1), 255);
    return vec4((parlor_find(straight) * color.a + 127) / 255, color.a) / 255.0;
}
#endif

#if PARLOR_MASK
uniform sampler2D parlor_coverage;
#endif
#if PARLOR_EDGES
uniform sampler2D parlor_edges;
flat in ivec2 parlor_edge_offset;
#endif

void main() {
    vec4 tint;
    vec2 uv;
    vec4 color = parlor_paint(tint, uv);
#if PARLOR_SHADER
    Fragment fragment = Fragment(vec4(parlor_levels(color)) / 255.0, tint, uv, gl_FragCoord.xy);
    color = clamp(shade(fragment), 0.0, 1.0);
#endif
#if PARLOR_RECOLOR
    color = parlor_recolor(parlor_levels(color));
#endif
#if PARLOR_TABLE || PARLOR_PALETTE
    color = parlor_look_up(parlor_levels(color));
#endif
#if PARLOR_LIGHT
    color.a = max(max(color.r, color.g), color.b);
#endif
#if PARLOR_MASK
    float coverage = texelFetch(parlor_coverage, ivec2(gl_FragCoord.xy), 0).r;
    if (coverage == 0.0) discard;
    color *= coverage;
#endif
#if PARLOR_EDGES
    if (parlor_edge_offset.x != -32768) color *= texelFetch(parlor_edges, ivec2(gl_FragCoord.xy) + parlor_edge_offset, 0).r;
#endif
#if PARLOR_OVER_WHITE
    color += 1.0 - color.a;
#endif
    // Some GPUs round a colour that is just over half a level down as they blend it, which bloom's passes would add up.
    parlor_result = floor(color * 255.0 + 0.5) / 255.0;
}
)";

std::string prelude_of(bool is_es, Features features) {
    std::string code(glsl_header(is_es));
    for (std::size_t bit = 0; bit < feature_names.size(); ++bit)
        code += fmt::format("#define PARLOR_{} {}\n", feature_names[bit], features >> bit & 1);
    return code + fmt::format("#define PARLOR_TINTING {}\n", (features & feature::gradient) != 0 ? "smooth" : "flat");
}

}  // namespace

std::string_view glsl_header(bool is_es) {
    return is_es ? "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
                 : "#version 330 core\n";
}

std::string vertex_glsl(bool is_es, Features features) {
    return prelude_of(is_es, features) +
           std::string((features & feature::facet) != 0 ? facet_vertex_code : vertex_code);
}

std::string fragment_glsl(bool is_es, Features features, std::string_view game_code) {
    return fmt::format("{}{}{}{}{}#line 1\n{}\n", prelude_of(is_es, features), sampling_code,
                       (features & feature::facet) != 0 ? facet_fragment_code : flat_code,
                       (features & feature::shader) != 0 ? shader_code : "", effect_code, game_code);
}

}  // namespace parlor::detail::gl
