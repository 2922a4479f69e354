#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gfx/painter.hpp"
#include "gfx/post_chain.hpp"
#include "gfx/recording/draw_digest.hpp"
#include "gfx/recording/recorder.hpp"
#include "gfx/resources/crop_pool.hpp"
#include "gfx/resources/shader_store.hpp"
#include "gfx/resources/texture_store.hpp"

namespace parlor::detail {

/// Records passes, and has a back end paint each into a target as soon as it is recorded. A frame is one or more.
class Compositor {
public:
    using Draw = FunctionRef<void(Renderer&)>;

    explicit Compositor(std::unique_ptr<Painter> back_end);

    /// The sizes of a frame.
    struct Layout {
        Size canvas;
        Size world;  ///< The pixels that `draw` gets.
        Size frame;  ///< The pixels that `above` gets: the same, or a whole number of times as many.
    };

    /// Makes smoothing and mipmaps the defaults.
    void make_smooth();
    void render(const Layout& layout, Color background, Draw draw, Draw above);
    void draw_to(const RenderTarget& target, const PostSettings& post, Draw draw);
    /// With no background, it draws over what the target holds. The engine's own passes are never smooth.
    void pass(const RenderTarget& target, std::optional<Color> background, Draw draw, bool is_smooth = false);
    /// Call it before a texture changes. Each list that is still to be painted gets a copy of the part that it reads,
    /// if that is small. Otherwise the store copies the whole texture.
    void release_from_lists(const Texture& texture);
    /// A target of the engine's own. The same size, role and filter give the same one, while it stays in use.
    RenderTarget scratch(Size size, int role, Filter filter = Filter::nearest);

    /// Returns the number of the frame, or of the target outside a frame, that is being drawn.
    std::optional<std::int64_t> job_in_progress() const {
        return frame_post_ || open_passes_ > 0 ? std::optional(jobs_) : std::nullopt;
    }
    /// The last frame; null before the first.
    TextureData* frame() { return textures.alive(frame_) ? &textures.data_of(frame_) : nullptr; }
    const PostSettings& post() const { return post_; }
    void set_post(const PostSettings& post);
    /// Takes settings that were checked when they were first set.
    void restore_post(const PostSettings& post) { post_ = post; }
    /// Edits those of a frame that is being drawn too.
    void configure_post(FunctionRef<void(PostSettings&)> edit);
    // These throw outside a frame.
    const PostSettings& frame_post() const;
    void set_frame_post(const PostSettings& post);

    /// Empties the targets, if the device has been lost since the last call.
    void notice_loss();
    bool take_loss();

    const std::unique_ptr<Painter> painter;
    TextureStore textures;
    ShaderStore shaders{*painter};
    Recorder recorder{textures, this};
    int draw_count = 0;  ///< Since the last frame started.
    int draw_calls = 0;
    /// Unless it is null, it gets each list that is painted. A frame then goes to it alone, and is not painted.
    DrawDigest* digest = nullptr;

private:
    struct Scratch {
        RenderTarget target;
        int role;
        std::int64_t last_job;
    };

    /// A copy that a list now reads, and the part of the texture that it is to hold.
    struct Crop {
        std::shared_ptr<TextureData> copy;
        Box source;
    };

    /// A job is a frame, or a target that is drawn to outside one.
    void start_job();
    void compose(const Layout& layout, Color background, Draw draw, Draw above);
    void add_frame_to_digest(const Layout& layout, Color background, Draw draw, Draw above);
    /// Paints what is recorded.
    void paint(const RenderTarget& target);
    /// Saves clearing a whole target that holds little, and notes the box that it will hold.
    void track_content(TextureData& target);
    void execute(TextureData& target);
    /// Makes a scratch target the frame. The old frame takes its place.
    void show(const RenderTarget& finished);
    Scratch& entry_of(const RenderTarget& scratch);
    const RenderTarget& frame_of_size(Size size);
    void copy(const RenderTarget& from, const RenderTarget& to);

    PostChain post_chain_{*this};
    PostSettings post_;
    std::optional<PostSettings> frame_post_;  ///< While a frame is being drawn.
    RenderTarget frame_;
    std::vector<Scratch> scratches_;
    CropPool crops_;
    std::vector<Crop> pending_crops_;  ///< The working memory of `release_from_lists`.
    std::int64_t jobs_ = 0;
    int open_passes_ = 0;
    bool is_smooth_ = false;
    int losses_ = 0;
    bool has_untold_loss_ = false;
};

}  // namespace parlor::detail
