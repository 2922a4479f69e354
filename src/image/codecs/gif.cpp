// Reads GIF files as browsers show them.
#include <gif_lib.h>

#include <array>

#include "image/codecs/animation.hpp"

namespace parlor::codecs {
namespace {

/// Goes through a file's frames in order.
class GifReader {
public:
    explicit GifReader(Bytes bytes) : bytes_(bytes), rest_(bytes) {
        int error = 0;
        gif_ = DGifOpen(this, on_read, &error);
        if (gif_ == nullptr) refuse(error);
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;
    ~GifReader() { DGifCloseFile(gif_, nullptr); }

    /// Reads up to the next frame's pixels, and returns false if there is none. What follows the last whole frame may
    /// be missing or damaged.
    bool next_frame() {
        control_ = no_control;
        for (GifRecordType record{}; DGifGetRecordType(gif_, &record) == GIF_OK && record != TERMINATE_RECORD_TYPE;) {
            if (record == EXTENSION_RECORD_TYPE) {
                read_extension();
                continue;
            }
            check(DGifGetImageHeader(gif_));
            if (gif_->Image.ColorMap == nullptr && gif_->SColorMap == nullptr) fail("is damaged: it has no palette");
            // Some tools give the screen no size, or one that is smaller than the first frame.
            if (screen_ == Size{})
                screen_ = check_size(std::max(gif_->SWidth, area().end().x), std::max(gif_->SHeight, area().end().y));
            return true;
        }
        if (screen_ != Size{}) return false;
        if (is_cut_) refuse_cut(bytes_);
        fail("is damaged: it has no picture");
    }

    /// Passes over the frame's pixels without decoding them.
    void skip_pixels() {
        int code_size = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(gif_, &code_size, &block));
        while (block != nullptr) check(DGifGetCodeNext(gif_, &block));
    }

    /// Decodes the frame's pixels, and lays them over the canvas. An empty canvas takes none.
    void draw_pixels(Image& canvas) {
        const Recti frame = area();
        if (frame.empty()) return skip_pixels();
        const std::array<Color, 256> colors = palette();
        const int shown = std::clamp(canvas.width() - frame.x, 0, frame.w);
        std::vector<GifPixelType> indices(frame.w);
        const auto draw_rows = [&](int first, int step) {
            for (int y = frame.y + first; y < frame.end().y; y += step) {
                check(DGifGetLine(gif_, indices.data(), frame.w));
                if (y >= canvas.height() || shown == 0) continue;
                const std::span<Color> row = row_of(canvas, y).subspan(frame.x);
                for (int x = 0; x < shown; ++x) {
                    if (const Color color = colors[indices[x]]; color.a != 0) row[x] = color;
                }
            }
        };
        if (!gif_->Image.Interlace) return draw_rows(0, 1);
        draw_rows(0, 8);
        for (const int step : {8, 4, 2}) draw_rows(step / 2, step);
    }

    /// The size of the whole picture, once the first frame has been reached.
    Size screen() const { return screen_; }
    /// The part of the screen that the frame covers. It may reach past the screen's edges.
    Recti area() const { return {gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height}; }
    const GraphicsControlBlock& control() const { return control_; }
    int plays() const { return plays_; }

private:
    static constexpr GraphicsControlBlock no_control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

    static int on_read(GifFileType* gif, GifByteType* bytes, int wanted) {
        GifReader& self = *static_cast<GifReader*>(gif->UserData);
        const std::size_t count = std::min<std::size_t>(wanted, self.rest_.size());
        std::copy_n(self.rest_.begin(), count, bytes);
        self.rest_ = self.rest_.subspan(count);
        self.is_cut_ = self.is_cut_ || count < static_cast<std::size_t>(wanted);
        return static_cast<int>(count);
    }

    [[noreturn]] void refuse(int error) const {
        if (is_cut_) refuse_cut(bytes_);
        if (error == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
        const char* cause = GifErrorString(error);
        fail("is damaged: {}", cause != nullptr ? cause : "its data makes no sense");
    }

    void check(int status) const {
        if (status != GIF_OK) refuse(gif_->Error);
    }

    void read_extension() {
        int kind = 0;
        GifByteType* block = nullptr;  // Its first byte is its length.
        check(DGifGetExtension(gif_, &kind, &block));
        if (block == nullptr) return;
        if (kind == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control_);
        const bool is_loop = kind == APPLICATION_EXT_FUNC_CODE && has_text({block + 1, block[0]}, 0, "NETSCAPE2.0");
        while (block != nullptr) {
            check(DGifGetExtensionNext(gif_, &block));
            if (!is_loop || block == nullptr || block[0] < 3 || block[1] != 1) continue;
            const int repeats = block[2] | block[3] << 8;
            plays_ = repeats == 0 ? 0 : repeats + 1;
        }
    }

    /// The frame's colours. Its transparent index, and those past the palette's end, have an alpha of 0.
    std::array<Color, 256> palette() const {
        const ColorMapObject& map = gif_->Image.ColorMap != nullptr ? *gif_->Image.ColorMap : *gif_->SColorMap;
        std::array<Color, 256> colors;
        colors.fill(Color::transparent);
        for (int i = 0; i < map.ColorCount; ++i) {
            if (i != control_.TransparentColor)
                colors[i] = {map.Colors[i].Red, map.Colors[i].Green, map.Colors[i].Blue};
        }
        return colors;
    }

    Bytes bytes_;
    Bytes rest_;
    bool is_cut_ = false;
    GifFileType* gif_ = nullptr;
    GraphicsControlBlock control_ = no_control;
    Size screen_{};
    int plays_ = 1;
};

Size gif_size(Bytes bytes) {
    GifReader reader(bytes);
    reader.next_frame();
    return reader.screen();
}

/// Throws if a large file's first frames are damaged, and takes no memory for their pixels.
void check_gif_pixels(Bytes bytes, Size screen, std::int64_t frames) {
    if (frames * screen.w * screen.h <= Animation::most_unchecked_pixels) return;
    Image nothing;
    for (GifReader reader(bytes); frames-- > 0 && reader.next_frame();) reader.draw_pixels(nothing);
}

Image decode_first_gif_frame(Bytes bytes) {
    GifReader reader(bytes);
    reader.next_frame();
    check_gif_pixels(bytes, reader.screen(), 1);
    Image image(reader.screen().w, reader.screen().h);
    reader.draw_pixels(image);
    return image;
}

Animation decode_gif(Bytes bytes, std::int64_t max_pixels) {
    GifReader counter(bytes);
    std::int64_t frames = 0;
    for (; counter.next_frame(); counter.skip_pixels()) Animation::check_limits(counter.screen(), ++frames, max_pixels);
    check_gif_pixels(bytes, counter.screen(), frames);

    Animation animation{.plays = counter.plays()};
    Image canvas(counter.screen().w, counter.screen().h);
    for (GifReader reader(bytes); reader.next_frame();) {
        Image shown = canvas;
        reader.draw_pixels(shown);
        // An early version of the format numbered "restore to previous" 4.
        if (reader.control().DisposalMode != DISPOSE_PREVIOUS && reader.control().DisposalMode != 4) canvas = shown;
        if (reader.control().DisposalMode == DISPOSE_BACKGROUND) canvas.clear_rect(reader.area());
        animation.add(std::move(shown), reader.control().DelayTime * 10);
    }
    return animation;
}

}  // namespace

const AnimationDecoder* gif_decoder() {
    static constexpr AnimationDecoder decoder{gif_size, decode_first_gif_frame, decode_gif};
    return &decoder;
}

}  // namespace parlor::codecs
