#include "gfx/compositor.hpp"

#include <utility>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "gfx/recording/texture_reads.hpp"
#include "parlor/core/profile.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor::detail {
namespace {

/// Scratch targets that the latest jobs did not use are freed, the oldest first, beyond so many pixels.
constexpr int recent_jobs = 8;
constexpr std::int64_t idle_scratch_pixels = 1 << 23;
constexpr int scratch_overhead = 1 << 14;
/// So many jobs after its last use, one is freed anyway.
constexpr int scratch_lifetime = 600;
/// The post chain's roles are 0 and up.
constexpr int world_role = -1;
constexpr int composed_role = -2;

bool is_small_part(Box part, Size whole) { return 2 * part.width() * part.height() <= whole.w * whole.h; }

}  // namespace

Compositor::Compositor(std::unique_ptr<Painter> back_end) : painter(std::move(back_end)) {}

void Compositor::make_smooth() {
    is_smooth_ = true;
    textures.default_filter = Filter::mipmap;
}

void Compositor::render(const Layout& layout, Color background, Draw draw, Draw above) {
    if (frame_post_ || open_passes_ > 0) fail("cannot start a frame while another, or a target, is being drawn");
    notice_loss();
    draw_count = draw_calls = 0;
    start_job();
    const ScopedValue<std::optional<PostSettings>> in_frame(frame_post_, post_);
    const Recorder::Aside aside(recorder);
    digest != nullptr ? add_frame_to_digest(layout, background, draw, above) : compose(layout, background, draw, above);
}

void Compositor::add_frame_to_digest(const Layout& layout, Color background, Draw draw, Draw above) {
    recorder.start(layout.world, background);
    recorder.record(layout.canvas, draw, is_smooth_);
    recorder.record_above(layout.canvas, above, is_smooth_);
    digest->add(recorder.list);
    digest->add(*frame_post_);
    recorder.list.release();
}

void Compositor::start_job() {
    std::ranges::sort(scratches_, std::greater(), &Scratch::last_job);
    std::int64_t idle = 0;
    std::erase_if(scratches_, [&](const Scratch& each) {
        if (jobs_ - each.last_job >= recent_jobs) idle += each.target.width() * each.target.height() + scratch_overhead;
        if (idle <= idle_scratch_pixels && jobs_ - each.last_job < scratch_lifetime) return false;
        textures.remove(each.target);
        return true;
    });
    textures.trim_spares();
    crops_.start_over();
    ++jobs_;
}

void Compositor::compose(const Layout& layout, Color background, Draw draw, Draw above) {
    const auto& [canvas, size, fine] = layout;
    // Post-processing measures in canvas units, each of which is about this many of a picture's pixels.
    const auto scale_of = [&](Size picture) {
        return std::max((picture.h + layout.canvas.h / 2) / layout.canvas.h, 1);
    };
    recorder.start(size, background);
    recorder.record(canvas, draw, is_smooth_);

    const PostSettings post = *frame_post_;
    const bool has_post = !PostChain::is_idle(post);
    if (fine != size || (has_post && !post.includes_ui)) {
        RenderTarget world = scratch(size, world_role, is_smooth_ && fine != size ? Filter::linear : Filter::nearest);
        paint(world);
        const RenderTarget unprocessed = world;
        if (!post.includes_ui) world = post_chain_.apply(world, post, scale_of(size));
        if (fine == size) {
            // The result takes the world's role, since `above` may run the post chain again, for a target.
            std::swap(entry_of(unprocessed).target, entry_of(world).target);
            recorder.start(size, std::nullopt);
            recorder.record_above(canvas, above, is_smooth_);
            paint(world);
            return show(world);
        }
        recorder.start(fine, Color::transparent);
        recorder.record(size, [&](Renderer& r) { r.with_blend(Blend::replace, [&] { r.draw(world, {}); }); });
    }
    recorder.record_above(canvas, above, is_smooth_);
    if (!has_post || !post.includes_ui) return paint(frame_of_size(fine));

    const RenderTarget composed = scratch(fine, composed_role);
    paint(composed);
    show(post_chain_.apply(composed, post, scale_of(fine)));
}

void Compositor::show(const RenderTarget& finished) {
    frame_of_size(finished.size());
    std::swap(frame_, entry_of(finished).target);
}

Compositor::Scratch& Compositor::entry_of(const RenderTarget& scratch) {
    return *std::ranges::find(scratches_, scratch, &Scratch::target);
}

void Compositor::draw_to(const RenderTarget& target, const PostSettings& post, Draw draw) {
    post_chain_.check(post);
    notice_loss();
    if (!frame_post_ && open_passes_ == 0) start_job();
    pass(target, std::nullopt, draw, is_smooth_);
    const RenderTarget finished = post_chain_.apply(target, post, 1);
    if (finished != target) copy(finished, target);
}

void Compositor::pass(const RenderTarget& target, std::optional<Color> background, Draw draw, bool is_smooth) {
    const ScopedValue<int> depth(open_passes_, open_passes_ + 1);
    const Recorder::Aside aside(recorder);
    {
        const TextureStore::Opened opened(textures, target);
        recorder.start(target.size(), background);
        recorder.record(target.size(), draw, is_smooth);
    }
    paint(target);
}

void Compositor::paint(const RenderTarget& target) {
    const ProfileZone zone("rasterise");
    // What lies beneath depends on whether the target's pixels are shared, so it stays out of the digest.
    if (digest != nullptr) digest->add(recorder.list);
    release_from_lists(target);
    if (std::shared_ptr<const TextureData> old = textures.renew(target); old && recorder.list.keeps_target)
        recorder.lay_beneath(std::move(old), Box::of(0, 0, target.width(), target.height()));
    draw_count += static_cast<int>(recorder.list.commands.size());
    track_content(textures.data_of(target));
    execute(textures.data_of(target));
}

void Compositor::track_content(TextureData& target) {
    DrawList& list = recorder.list;
    if (!list.keeps_target && list.background != 0) {
        target.content = Box::of(0, 0, list.size.w, list.size.h);
        return;
    }
    Box content = list.keeps_target ? target.content : Box{};
    for (const Command& command : list.commands) content = content.joined(command.box);
    if (!list.keeps_target && is_small_part(target.content, list.size)) {
        list.keeps_target = true;
        if (!target.content.empty()) recorder.add_beneath(target.content, 0);
    }
    target.content = content;
}

void Compositor::execute(TextureData& target) {
    recorder.list.finish();
    draw_calls += painter->execute(recorder.list, target);
    recorder.list.release();
}

void Compositor::release_from_lists(const Texture& texture) {
    const std::shared_ptr<TextureData>& data = textures.shared_data_of(texture);
    // A digest must not depend on what a texture's content is known to be.
    if (data.use_count() == 1 || digest != nullptr) return;
    pending_crops_.clear();
    recorder.each_list([&](DrawList& list) {
        for (auto place = static_cast<std::uint32_t>(list.textures.size()); place-- > 0 && data.use_count() > 1;) {
            if (list.textures[place] != data) continue;
            const std::optional<Box> read = trim_reads(list, place);
            if (!read || !is_small_part(*read, data->pixels.size())) return;
            const Crop& crop = pending_crops_.emplace_back(
                Crop{crops_.take({std::max(read->width(), 1), std::max(read->height(), 1)}, data->options), *read});
            redirect_reads(list, place, crop.copy, {read->left, read->top});
        }
    });
    for (const auto& [copy, read] : pending_crops_) {
        const Recorder::Aside aside(recorder);
        recorder.start(copy->pixels.size(), std::nullopt);
        if (!read.empty())
            recorder.lay_beneath(data, Box::of(0, 0, read.width(), read.height()), {read.left, read.top});
        execute(*copy);
    }
    pending_crops_.clear();
}

void Compositor::copy(const RenderTarget& from, const RenderTarget& to) {
    pass(to, Color::transparent, [&](Renderer& r) { r.with_blend(Blend::replace, [&] { r.draw(from, {}); }); });
}

const RenderTarget& Compositor::frame_of_size(Size size) {
    if (frame_.size() == size) return frame_;
    const RenderTarget next = textures.add_target(size, {Filter::nearest});
    if (textures.alive(frame_)) textures.remove(frame_);
    return frame_ = next;
}

RenderTarget Compositor::scratch(Size size, int role, Filter filter) {
    for (Scratch& each : scratches_) {
        if (each.role != role || each.target.size() != size || textures.data_of(each.target).filter != filter) continue;
        each.last_job = jobs_;
        return each.target;
    }
    scratches_.push_back({textures.add_target(size, {filter}), role, jobs_});
    return scratches_.back().target;
}

void Compositor::set_post(const PostSettings& post) {
    post_chain_.check(post);
    post_ = post;
    if (frame_post_) frame_post_ = post;
}

void Compositor::configure_post(FunctionRef<void(PostSettings&)> edit) {
    PostSettings lasting = post_;
    edit(lasting);
    std::optional<PostSettings> own = frame_post_ != post_ ? frame_post_ : std::nullopt;
    if (own) edit(*own);
    set_post(lasting);
    if (own) set_frame_post(*own);
}

const PostSettings& Compositor::frame_post() const {
    if (!frame_post_)
        fail("a Renderer's post settings are for a frame, and none is being drawn; give them to draw_to instead");
    return *frame_post_;
}

void Compositor::set_frame_post(const PostSettings& post) {
    frame_post();
    post_chain_.check(post);
    frame_post_ = post;
}

void Compositor::notice_loss() {
    const int losses = painter->count_losses();
    if (std::exchange(losses_, losses) == losses) return;
    textures.empty_targets();
    has_untold_loss_ = true;
}

bool Compositor::take_loss() {
    notice_loss();
    // Again, since the game may have drawn to them before it was told.
    if (has_untold_loss_) textures.empty_targets();
    return std::exchange(has_untold_loss_, false);
}

}  // namespace parlor::detail
