// The top row of a picture is the first of its texture, so nothing is flipped until a frame is shown.
#include "gfx/gl/session.hpp"

#include <cstddef>

#include "gfx/gl/blends.hpp"

namespace parlor::detail::gl {
namespace {

/// As many as 16-bit indices reach, less the one that restarts a primitive in WebGL.
constexpr std::size_t quads_per_call = 16383;

const void* offset_as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

template <typename Item>
void fill_buffer(const Api& gl, GLenum kind, std::span<const Item> items, GLenum usage = GL_STREAM_DRAW) {
    gl.BufferData(kind, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

void clear_to(const Api& gl, Pixel color) {
    const auto share = [&](int shift) { return static_cast<float>(color >> shift & 0xff) / 255; };
    gl.ClearColor(share(0), share(8), share(16), share(24));
    gl.Clear(GL_COLOR_BUFFER_BIT);
}

Features features_of(const Effect& effect) {
    Features features = 0;
    if (effect.shader_call != no_entry) features |= feature::shader;
    if (effect.recoloring != no_entry) features |= feature::recolor;
    if (effect.look_up.kind == LookUp::Kind::table) features |= feature::table;
    if (effect.look_up.kind == LookUp::Kind::palette) features |= feature::palette;
    if (effect.look_up.kind == LookUp::Kind::light) features |= feature::light;
    if (effect.mask != no_entry) features |= feature::mask;
    if (effect.blend == Blend::darken && effect.custom_blend == no_entry) features |= feature::over_white;
    return features;
}

}  // namespace

Session::Session(Gpu& gpu, const Api& gl)
    : generation(gpu.generation()), programs(gl), gpu_(gpu), gl_(gl), textures_(std::make_shared<Textures>(gpu, gl)) {
    gl.GenVertexArrays(1, &vertex_array_);
    for (GLuint* buffer : {&vertices_, &indices_, &uniforms_}) gl.GenBuffers(1, buffer);
    gl.BindVertexArray(vertex_array_);

    std::vector<std::uint16_t> indices;
    for (std::size_t quad = 0; quad < quads_per_call; ++quad) {
        for (const std::size_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
    }
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    fill_buffer<std::uint16_t>(gl, GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);

    gl.BindBuffer(GL_ARRAY_BUFFER, vertices_);
    gl.VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Corner), offset_as_pointer(offsetof(Corner, x)));
    gl.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Corner), offset_as_pointer(offsetof(Corner, u)));
    gl.VertexAttribPointer(2, 4, GL_SHORT, GL_FALSE, sizeof(Corner), offset_as_pointer(offsetof(Corner, tint)));
    gl.VertexAttribIPointer(3, 4, GL_SHORT, sizeof(Corner), offset_as_pointer(offsetof(Corner, region)));
    gl.VertexAttribIPointer(4, 2, GL_SHORT, sizeof(Corner), offset_as_pointer(offsetof(Corner, edge_offset)));
    for (GLuint attribute = 0; attribute < 5; ++attribute) gl.EnableVertexAttribArray(attribute);

    gl.GenVertexArrays(1, &facet_array_);
    gl.BindVertexArray(facet_array_);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    const auto floats = [&](GLuint attribute, int count, std::size_t offset) {
        gl.VertexAttribPointer(attribute, count, GL_FLOAT, GL_FALSE, sizeof(FacetCorner), offset_as_pointer(offset));
    };
    floats(0, 2, offsetof(FacetCorner, x));
    floats(1, 3, offsetof(FacetCorner, nearness));
    floats(2, 3, offsetof(FacetCorner, u));
    floats(3, 3, offsetof(FacetCorner, v));
    floats(4, 4, offsetof(FacetCorner, gradient));
    gl.VertexAttribPointer(5, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(FacetCorner),
                           offset_as_pointer(offsetof(FacetCorner, tint)));
    gl.VertexAttribIPointer(6, 4, GL_SHORT, sizeof(FacetCorner), offset_as_pointer(offsetof(FacetCorner, region)));
    for (GLuint attribute = 0; attribute < 7; ++attribute) gl.EnableVertexAttribArray(attribute);

    GLint subpixel_bits = 0;
    gl.GetIntegerv(GL_SUBPIXEL_BITS, &subpixel_bits);
    maker_.grid_steps = 1 << std::clamp(subpixel_bits, 4, 8);

    gl.GenRenderbuffers(1, &depths_);
    gl.DepthFunc(GL_GEQUAL);
    gl.Disable(GL_DITHER);
}

Session::~Session() {
    if (!gpu_.try_enter(generation)) return;
    programs.delete_all();
    textures_->delete_all();
    for (const GLuint page : {coverage_, edges_}) gl_.DeleteTextures(1, &page);
    for (const GLuint buffer : {vertices_, indices_, uniforms_}) gl_.DeleteBuffers(1, &buffer);
    for (const GLuint array : {vertex_array_, facet_array_}) gl_.DeleteVertexArrays(1, &array);
    gl_.DeleteRenderbuffers(1, &depths_);
}

int Session::execute(const DrawList& list, TextureData& target) {
    programs.sweep();
    textures_->sweep();
    places_.clear();
    for (const auto& texture : list.textures) places_.push_back(textures_->place_of(*texture));
    target_ = textures_->place_of(target).page;
    target.device.is_ahead = true;
    maker_.quads.clear();
    maker_.edges.clear();
    facet_quads_.clear();
    batch_ = {};
    depth_view_ = coverage_mask_ = no_entry;
    draw_calls_ = 0;

    textures_->draw_into(target_);
    gl_.Viewport(0, 0, list.size.w, list.size.h);
    gl_.Disable(GL_SCISSOR_TEST);
    gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl_.BindBuffer(GL_ARRAY_BUFFER, vertices_);
    if (!list.keeps_target) clear_to(gl_, list.background);
    draw_runs(list, list.runs_of(no_entry));
    // A framebuffer is only as large as the smallest thing in it.
    if (depth_view_ != no_entry) gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    gl_.Disable(GL_DEPTH_TEST);
    return draw_calls_;
}

void Session::draw_runs(const DrawList& list, std::span<const Run> runs) {
    for (const Run& run : runs) {
        for (const Command& command : list.commands_of(run)) add(list, command);
    }
    flush(list);
}

void Session::add(const DrawList& list, const Command& command) {
    const std::optional<std::uint32_t> texture = list.texture_of(command);
    const Place place = texture ? places_[*texture] : Place{};
    const Effect* effect = command.blend == by_effect ? &list.effect_of(command) : nullptr;
    const bool is_facet = command.paint == Paint::facet;
    const Facet::Mode mode = is_facet ? list.facets[command.paint_index].mode : Facet::Mode{};

    const bool is_shaded = command.paint == Paint::texture || command.paint == Paint::texture_gradient;
    const Wrap wrap = is_shaded ? list.shadings[command.paint_index].wrap : Wrap::clamp;

    const bool page_differs = place.page != 0 && batch_.page != 0 && place.page != batch_.page;
    if (page_differs || command.blend != batch_.blend || effect != batch_.effect || mode != batch_.mode ||
        wrap != batch_.wrap || maker_.edges.is_full() || maker_.quads.size() + facet_quads_.size() >= quads_per_call) {
        flush(list);
        if (effect != nullptr && effect->mask != no_entry && effect->mask != coverage_mask_)
            find_coverage(list, effect->mask);
        batch_ = {.blend = command.blend, .effect = effect, .wrap = wrap, .mode = mode};
        if (wrap != Wrap::clamp) batch_.kinds = wrap == Wrap::repeat ? feature::repeat : feature::radial;
    }
    if (place.page != 0) batch_.page = place.page;
    batch_.kinds |= is_facet ? add_facet_quads(list, command, place.corner, maker_.spans, facet_quads_)
                             : maker_.add(list, command, place.corner);
}

void Session::flush(const DrawList& list) {
    const Batch batch = std::exchange(batch_, {});
    if (maker_.quads.empty() && facet_quads_.empty()) return;
    const Effect effect = batch.effect != nullptr ? *batch.effect : Effect{.blend = batch.blend};
    if (maker_.edges.height() > 0) send_edges();
    bind(unit::page, batch.page);
    const Program& program = use_program(list, batch.kinds, effect);
    set_blend(gl_, effect.custom_blend != no_entry ? list.custom_blends[effect.custom_blend] : rules_of(effect.blend));
    set_depth(list, batch.mode);
    if (batch.mode.view == no_entry) return draw_quads(maker_.quads, vertex_array_);

    const Facet::Mode& mode = batch.mode;
    const DepthView fog = mode.fogging != Fogging::none ? list.views[mode.view] : DepthView{};
    const auto color = std::bit_cast<Color>(mode.fogging == Fogging::to_color ? fog.fog_color : 0);
    const std::array<GLint, 4> levels{color.r, color.g, color.b, color.a};
    gl_.Uniform4iv(program.fog_color, 1, levels.data());
    gl_.Uniform4f(program.mode, fog.fog_scale, fog.fog_offset, mode.writes_depth ? Facet::least_solid_alpha : 0,
                  mode.repeats ? 1 : 0);
    draw_quads(facet_quads_, facet_array_);
}

void Session::send_edges() {
    bind(unit::edges, edges_);
    if (edges_ == 0) edges_ = make_page(gl_, {1, 1});
    gl_.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_R8, EdgePage::width, maker_.edges.height(), 0, GL_RED, GL_UNSIGNED_BYTE,
                   maker_.edges.levels());
    maker_.edges.clear();
}

void Session::set_depth(const DrawList& list, const Facet::Mode& mode) {
    if (!mode.tests_depth) return gl_.Disable(GL_DEPTH_TEST);
    if (depths_size_.w < list.size.w || depths_size_.h < list.size.h) {
        depths_size_ = {std::max(depths_size_.w, list.size.w), std::max(depths_size_.h, list.size.h)};
        gl_.BindRenderbuffer(GL_RENDERBUFFER, depths_);
        gl_.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, depths_size_.w, depths_size_.h);
    }
    if (std::exchange(depth_view_, mode.view) != mode.view) {
        constexpr GLfloat farthest = 0;
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depths_);
        gl_.DepthMask(GL_TRUE);
        gl_.ClearBufferfv(GL_DEPTH, 0, &farthest);
    }
    gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthMask(mode.writes_depth ? GL_TRUE : GL_FALSE);
}

template <typename AnyQuad>
void Session::draw_quads(std::vector<AnyQuad>& quads, GLuint vertex_array) {
    gl_.BindVertexArray(vertex_array);
    for (std::span<const AnyQuad> rest = quads; !rest.empty(); ++draw_calls_) {
        const std::size_t count = std::min(rest.size(), quads_per_call);
        fill_buffer(gl_, GL_ARRAY_BUFFER, rest.first(count));
        gl_.DrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_SHORT, nullptr);
        rest = rest.subspan(count);
    }
    quads.clear();
}

const Program& Session::use_program(const DrawList& list, Features kinds, const Effect& effect) {
    const ShaderCall* call = effect.shader_call != no_entry ? &list.shader_calls[effect.shader_call] : nullptr;
    const Program& program = programs.get(kinds | features_of(effect), call != nullptr ? call->code : nullptr);
    gl_.UseProgram(program.name);
    gl_.Uniform2f(program.scale, 2 / static_cast<float>(list.size.w), 2 / static_cast<float>(list.size.h));
    if (call != nullptr) give_to_shader(list, *call, program);
    if (effect.recoloring != no_entry)
        gl_.Uniform4iv(program.matrix, 3, list.recolorings[effect.recoloring].rows.front().data());
    if (effect.mask != no_entry) bind(unit::coverage, coverage_);
    if (const LookUp& look_up = effect.look_up; look_up.kind != LookUp::Kind::none) {
        const Place place = places_[look_up.texture];
        const std::array<GLint, 4> area{place.corner.x, place.corner.y, look_up.size.w, look_up.size.h};
        bind(unit::colors, place.page);
        gl_.Uniform4iv(program.colors_area, 1, area.data());
    }
    return program;
}

void Session::give_to_shader(const DrawList& list, const ShaderCall& call, const Program& program) {
    std::array<GLint, 4 * Shader::max_textures> regions{};
    for (int i = 0; i < Shader::max_textures; ++i) {
        const auto& [texture, source] = call.extras[i];
        const bool is_given = !source.empty();
        bind(unit::first_extra + i, is_given ? places_[texture].page : 0);
        std::ranges::copy(
            is_given ? region_of(source, places_[texture].corner, list.textures[texture]->filter) : no_region,
            regions.begin() + 4 * i);
    }
    gl_.Uniform4iv(program.extra_regions, Shader::max_textures, regions.data());

    // Until a game sets its uniforms, they are zero.
    static constexpr std::array<UniformWord, UniformBlock::max_bytes / sizeof(UniformWord)> zeros{};
    const std::span<const UniformWord> given = std::span(list.uniforms).subspan(call.uniforms, call.uniform_words);
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_);
    fill_buffer<UniformWord>(gl_, GL_UNIFORM_BUFFER, given.empty() ? std::span<const UniformWord>(zeros) : given);
}

void Session::find_coverage(const DrawList& list, int innermost) {
    if (coverage_size_.w < list.size.w || coverage_size_.h < list.size.h) {
        const Size size{std::max(coverage_size_.w, list.size.w), std::max(coverage_size_.h, list.size.h)};
        const GLuint old = std::exchange(coverage_, make_page(gl_, size));
        gl_.DeleteTextures(1, &old);
        coverage_size_ = size;
    }
    const Box area = list.masks[innermost].area;
    textures_->draw_into(coverage_);
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Scissor(area.left, area.top, area.width(), area.height());
    clear_to(gl_, white_pixel & ~alpha_bits);
    // Each shape is drawn into alpha alone. A quad then multiplies red by that, and empties alpha for the next.
    for (int mask = innermost; mask != no_entry; mask = list.masks[mask].outer) {
        gl_.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        draw_runs(list, list.runs_of(mask));
        gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        using enum BlendFactor;
        Command whole;
        whole.box = area;
        use_program(list, maker_.add(list, whole, {}), {});
        set_blend(gl_,
                  {{zero, list.masks[mask].invert ? one_minus_destination_alpha : destination_alpha}, {zero, zero}});
        set_depth(list, {});
        draw_quads(maker_.quads, vertex_array_);
    }
    gl_.Disable(GL_SCISSOR_TEST);
    textures_->draw_into(target_);
    coverage_mask_ = innermost;
}

void Session::bind(int texture_unit, GLuint page) const {
    gl_.ActiveTexture(GL_TEXTURE0 + texture_unit);
    gl_.BindTexture(GL_TEXTURE_2D, page);
}

}  // namespace parlor::detail::gl
