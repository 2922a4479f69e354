// The scopes that give commands an effect, and the calls that reach beyond the current list.
#include "core/fail.hpp"
#include "gfx/compositor.hpp"
#include "gfx/recording/recorder.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

template <typename Entry, typename... Args>
int append(std::vector<Entry>& table, Args&&... args) {
    table.emplace_back(std::forward<Args>(args)...);
    return static_cast<int>(table.size() - 1);
}

}  // namespace

void Renderer::with_blend(const CustomBlend& blend, FunctionRef<void()> body) {
    for (const BlendRule& rule : {blend.color, blend.alpha}) {
        if (std::max(rule.source, rule.destination) > BlendFactor::one_minus_destination_alpha ||
            rule.equation > BlendEquation::larger)
            fail("with_blend: a BlendRule holds a number that is none of its factors or equations");
    }
    DrawState inner = recorder_.state;
    inner.effect.custom_blend = append(recorder_.list.custom_blends, blend);
    recorder_.within(inner, body);
}

void Renderer::with_mask(const MaskOptions& options, FunctionRef<void()> shape, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    if (inner.shape_of != no_entry) fail("with_mask cannot be used in a mask's shape; nest it in the body instead");
    DrawList& list = recorder_.list;
    inner.effect.mask = append(list.masks, Mask{inner.effect.mask, options.invert});

    DrawState outlining = recorder_.state;
    outlining.effect = {};
    outlining.shader = no_entry;
    outlining.shape_of = inner.effect.mask;
    outlining.in_layer_scope = true;
    const std::size_t first = list.commands.size();
    recorder_.within(outlining, shape);

    if (!options.invert) {
        inner.clip = {};
        for (const Command& command : std::span(list.commands).subspan(first))
            inner.clip = inner.clip.joined(command.box);
    }
    recorder_.within(inner, body);
}

void Renderer::with_color_matrix(const ColorMatrix& matrix, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    std::vector<Recoloring>& table = recorder_.list.recolorings;
    const int outer = inner.effect.recoloring;
    const Recoloring both(outer == no_entry ? matrix : matrix.then(table[outer].matrix));
    // A game may wrap each actor in a flash that is mostly off.
    const bool is_idle = both.rows == Recoloring(ColorMatrix{}).rows;
    inner.effect.recoloring = is_idle ? no_entry : append(table, both);
    recorder_.within(inner, body);
}

void Renderer::with_shader(const Shader& shader, FunctionRef<void()> body) {
    DrawState inner = recorder_.state;
    inner.shader = append(recorder_.list.shaders, recorder_.compositor->shaders.runnable(shader));
    recorder_.within(inner, body);
}

void Renderer::draw_to(RenderTarget target, FunctionRef<void()> body) { draw_to(target, default_post(), body); }

void Renderer::draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void()> body) {
    recorder_.compositor->draw_to(target, post, [&](Renderer&) { body(); });
}

void Renderer::set_post(const PostSettings& post) { recorder_.compositor->set_frame_post(post); }

void Renderer::configure_post(FunctionRef<void(PostSettings&)> edit) {
    PostSettings post = recorder_.compositor->frame_post();
    edit(post);
    set_post(post);
}

}  // namespace parlor
