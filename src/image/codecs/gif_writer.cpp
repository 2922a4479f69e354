#include "parlor/image/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <exception>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "core/ownership/snapshot_obstacle.hpp"
#include "files/draft.hpp"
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
    explicit Encoder(const std::filesystem::path& path) : draft_(path), gif_(EGifOpen(this, take_bytes, nullptr)) {
        if (!gif_) throw std::bad_alloc();
        obstacle_.raise(detail::current_simulation(), "the game holds an unfinished GifWriter");
    }

    bool has_frames() const { return !waiting_.empty(); }
    /// Whether something has thrown part of the way through a frame. giflib must not be called again after that.
    bool has_failed() const { return has_failed_; }
    /// Whether an exception that was thrown since its making is passing.
    bool is_unwinding() const { return std::uncaught_exceptions() > exceptions_; }

    void add(const Image& frame, double seconds) {
        check_not_failed();
        if (frame.empty()) fail("{}: a frame is empty", to_utf8(draft_.path()));
        if (!(seconds >= 0 && seconds <= longest_frame_seconds)) {
            fail("{}: a frame cannot last {} seconds", to_utf8(draft_.path()), seconds);
        }
        if (waiting_.empty()) put_header(frame.size());
        Image next = flattened(frame, waiting_.empty() ? frame.size() : waiting_.size());
        if (!waiting_.empty() && next != waiting_) put_waiting();
        waiting_ = std::move(next);
        seconds_ += seconds;
    }

    void finish() {
        check_not_failed();
        if (waiting_.empty()) fail("{}: an animation needs at least one frame", to_utf8(draft_.path()));
        put_waiting();
        draft_.append(trailer);
        draft_.commit();
    }

    void finish_in_crash() noexcept { draft_.commit_in_crash(trailer); }

private:
    static constexpr std::string_view trailer = ";";

    struct CloseGif {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    /// giflib writes into memory, so that the file gets only whole frames, and giflib never meets a full disk.
    static int take_bytes(GifFileType* gif, const GifByteType* bytes, int count) try {
        static_cast<Encoder*>(gif->UserData)->bytes_.append(reinterpret_cast<const char*>(bytes), count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }

    static void check(int result) {
        if (result != GIF_OK) throw std::bad_alloc();
    }

    void check_not_failed() const {
        if (has_failed_) fail("{}: cannot be written, because an earlier frame could not be", to_utf8(draft_.path()));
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
        has_failed_ = true;
        Image changes = waiting_;
        std::ranges::transform(shown_.pixels(), waiting_.pixels(), changes.pixels().begin(),
                               [](Color before, Color now) { return now == before ? Color::transparent : now; });
        const Recti area = changes.opaque_bounds();
        std::int64_t delay = std::max<std::int64_t>(std::llround(seconds_ * 100) - delays_, shortest_delay);
        delays_ += delay;
        put_frame(changes.cropped(area), area.position(), std::min(delay, longest_delay));
        while ((delay -= longest_delay) > 0) put_frame(Image(1, 1), {}, std::min(delay, longest_delay));
        shown_ = waiting_;
        draft_.append(bytes_);
        bytes_.clear();
        has_failed_ = false;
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

    detail::SnapshotObstacle obstacle_;
    Draft draft_;
    std::string bytes_;  ///< That are not in the draft yet.
    std::unique_ptr<GifFileType, CloseGif> gif_;
    Image shown_;
    Image waiting_;
    double seconds_ = 0;       ///< Of all the frames so far.
    std::int64_t delays_ = 0;  ///< Of those that were written; each is rounded so that this keeps up.
    bool has_failed_ = false;
    int exceptions_ = std::uncaught_exceptions();
};

GifWriter::GifWriter(const std::filesystem::path& path) : encoder_(std::make_unique<Encoder>(path)) {}

GifWriter::~GifWriter() {
    try {
        if (encoder_ && encoder_->has_frames() && !encoder_->has_failed() && !encoder_->is_unwinding()) finish();
    } catch (const std::exception& error) {
        warn("{}", error.what());
    }
}

void GifWriter::add(const Image& frame, double seconds) {
    if (!encoder_) fail("a frame was added to a GIF that was already finished");
    encoder_->add(frame, seconds);
}

void GifWriter::finish() {
    if (const detail::Owned<Encoder> encoder = std::move(encoder_)) encoder->finish();
}

void GifWriter::discard() { encoder_ = {}; }

void GifWriter::finish_in_crash() noexcept {
    if (encoder_) encoder_->finish_in_crash();
}

}  // namespace parlor
