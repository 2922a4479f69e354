#include "parlor/image/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/fail.hpp"
#include "files/draft.hpp"
#include "files/os.hpp"
#include "image/codecs/palette.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

/// In hundredths of a second. Browsers show anything shorter as a tenth.
constexpr std::int64_t shortest_delay = 2;
constexpr std::int64_t longest_delay = 65535;
constexpr double longest_frame_seconds = 1e6;
/// One more index stands for the pixels that stay as they are.
constexpr int max_colors = 255;

/// The frame over black, as large as fits in `size`, and in its middle.
Image flattened(const Image& frame, Size size) {
    Image result(size.w, size.h, Color::black);
    const Size fit{std::min(size.w, frame.width() * size.h / frame.height()),
                   std::min(size.h, frame.height() * size.w / frame.width())};
    const Image scaled = fit == frame.size() ? Image() : Image::generate(fit.w, fit.h, [&](int x, int y) {
        return frame.get((2 * x + 1) * frame.width() / (2 * fit.w), (2 * y + 1) * frame.height() / (2 * fit.h));
    });
    result.draw(fit == frame.size() ? frame : scaled, {(size.w - fit.w) / 2, (size.h - fit.h) / 2});
    return result;
}

}  // namespace

class GifWriter::Encoder {
public:
    explicit Encoder(const std::filesystem::path& path) : path_(path), file_(os::open(path, "wb")) {
        if (!file_) refuse_write(path_, os::last_error());
        gif_.reset(EGifOpen(file_.get(), write_bytes, nullptr));
        if (!gif_) throw std::bad_alloc();
    }

    void add(const Image& frame, double seconds) {
        if (frame.empty()) fail("{}: a frame is empty", to_utf8(path_));
        if (!(seconds >= 0 && seconds <= longest_frame_seconds)) {
            fail("{}: a frame cannot last {} seconds", to_utf8(path_), seconds);
        }
        if (waiting_.empty()) put_header(frame.size());
        Image next = flattened(frame, waiting_.empty() ? frame.size() : waiting_.size());
        if (!waiting_.empty() && next != waiting_) put_waiting();
        waiting_ = std::move(next);
        seconds_ += seconds;
    }

    void finish() {
        if (waiting_.empty()) fail("{}: an animation needs at least one frame", to_utf8(path_));
        put_waiting();
        gif_.reset();
        check(std::fflush(file_.get()) == 0 ? GIF_OK : GIF_ERROR);
    }

private:
    struct CloseGif {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int write_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
        return static_cast<int>(std::fwrite(bytes, 1, count, static_cast<std::FILE*>(gif->UserData)));
    }

    void check(int result) const {
        if (result != GIF_OK) refuse_write(path_, os::last_error());
    }

    void put_header(Size size) {
        constexpr std::string_view looping = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.w, size.h, 8, 0, nullptr));
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), looping.size(), looping.data()));
        check(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    /// A frame waits until another differs from it, because its delay comes first in the file.
    void put_waiting() {
        Image changes = waiting_;
        std::ranges::transform(shown_.pixels(), waiting_.pixels(), changes.pixels().begin(),
                               [](Color before, Color now) { return now == before ? Color::transparent : now; });
        const Recti area = changes.opaque_bounds();
        std::int64_t delay = std::max<std::int64_t>(std::llround(seconds_ * 100) - delays_, shortest_delay);
        delays_ += delay;
        put_frame(changes.cropped(area), area.position(), std::min(delay, longest_delay));
        while ((delay -= longest_delay) > 0) put_frame(Image(1, 1), {}, std::min(delay, longest_delay));
        shown_ = waiting_;
        // Viewers show the whole frames of a file that a crash has left without its end.
        check(std::fflush(file_.get()) == 0 ? GIF_OK : GIF_ERROR);
    }

    void put_frame(const Image& changes, Vec2i at, std::int64_t delay) {
        std::vector<Color> changed;
        std::ranges::copy_if(changes.pixels(), std::back_inserter(changed), [](Color pixel) { return pixel.a != 0; });
        const IndexedPixels indexed = choose_palette(changed, max_colors);
        const int unchanged = static_cast<int>(indexed.palette.size());

        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay), unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

        std::array<GifColorType, max_colors + 1> colors{};
        std::ranges::transform(indexed.palette, colors.begin(), [](Color c) { return GifColorType{c.r, c.g, c.b}; });
        const int bits = std::max(static_cast<int>(std::bit_width(indexed.palette.size())), 1);
        const ColorMapObject map{1 << bits, bits, false, colors.data()};
        check(EGifPutImageDesc(gif_.get(), at.x, at.y, changes.width(), changes.height(), false, &map));

        std::vector<GifPixelType> indices;
        indices.reserve(changes.pixels().size());
        auto next = indexed.indices.begin();
        for (const Color pixel : changes.pixels()) {
            indices.push_back(pixel.a != 0 ? *next++ : static_cast<GifPixelType>(unchanged));
        }
        check(EGifPutLine(gif_.get(), indices.data(), static_cast<int>(indices.size())));
    }

    std::filesystem::path path_;
    os::File file_;
    std::unique_ptr<GifFileType, CloseGif> gif_;
    Image shown_;
    Image waiting_;
    double seconds_ = 0;       ///< Of all the frames so far.
    std::int64_t delays_ = 0;  ///< Of those that were written; each is rounded so that this keeps up.
};

GifWriter::GifWriter(const std::filesystem::path& path) : encoder_(std::make_unique<Encoder>(path)) {}

GifWriter::~GifWriter() {
    try {
        finish();
    } catch (...) {  // NOLINT(bugprone-empty-catch): whoever wants the error calls finish().
    }
}

void GifWriter::add(const Image& frame, double seconds) {
    if (!encoder_) fail("a frame was added to a GIF that was already finished");
    encoder_->add(frame, seconds);
}

void GifWriter::finish() {
    if (const detail::Owned<Encoder> encoder = std::move(encoder_)) encoder->finish();
}

}  // namespace parlor
