#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "image/codecs/animation.hpp"

namespace parlor::codecs {
namespace {

template <typename T>
using WebpPointer = std::unique_ptr<T, void (*)(T*)>;

[[noreturn]] void refuse_webp(VP8StatusCode status, Bytes file) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
    const bool is_cut = file.size() < 8 || Reader(file.subspan(4)).little_endian(4) > file.size() - 8;
    if (is_cut) refuse_cut(file);
    fail("is damaged: its data cannot be decoded");
}

WebPBitstreamFeatures webp_features(Bytes bytes) {
    WebPBitstreamFeatures features{};
    const VP8StatusCode status = WebPGetFeatures(bytes.data(), bytes.size(), &features);
    if (status != VP8_STATUS_OK) refuse_webp(status, bytes);
    return features;
}

Size webp_size(Bytes bytes) {
    const WebPBitstreamFeatures features = webp_features(bytes);
    return check_size(features.width, features.height);
}

/// The RGBA pixels of a still picture, or of one frame's own data in that `file`. The library's memory is touched only
/// as pixels are decoded, so a large picture that is damaged takes little.
WebpPointer<void> decode_webp_pixels(Bytes picture, Bytes file) {
    WebpPointer<void> pixels(WebPDecodeRGBA(picture.data(), picture.size(), nullptr, nullptr), WebPFree);
    if (!pixels) refuse_webp(VP8_STATUS_BITSTREAM_ERROR, file);
    return pixels;
}

Image image_of_rgba(const void* pixels, Size size) {
    Image image(size.w, size.h);
    std::ranges::copy_n(static_cast<const Color*>(pixels), std::ssize(image.pixels()), image.pixels().begin());
    return image;
}

/// Returns how many frames are to be decoded, having checked them against the limits and, if they are large, for
/// damage.
int check_webp_frames(Bytes bytes, bool only_first, std::int64_t max_pixels) {
    const Size size = webp_size(bytes);
    const WebPData data{bytes.data(), bytes.size()};
    const WebpPointer<WebPDemuxer> parts(WebPDemux(&data), WebPDemuxDelete);
    if (!parts) refuse_webp(VP8_STATUS_BITSTREAM_ERROR, bytes);
    const std::int64_t frames = only_first ? 1 : WebPDemuxGetI(parts.get(), WEBP_FF_FRAME_COUNT);
    Animation::check_limits(size, frames, max_pixels);
    if (frames * size.w * size.h > Animation::most_unchecked_pixels) {
        WebPIterator frame{};
        for (int number = 1; number <= frames && WebPDemuxGetFrame(parts.get(), number, &frame) != 0; ++number)
            decode_webp_pixels({frame.fragment.bytes, frame.fragment.size}, bytes);
    }
    return static_cast<int>(frames);
}

Animation decode_webp_frames(Bytes bytes, int frames) {
    const WebPData data{bytes.data(), bytes.size()};
    const WebpPointer<WebPAnimDecoder> decoder(WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0) refuse_webp(VP8_STATUS_BITSTREAM_ERROR, bytes);

    const Size size = check_size(info.canvas_width, info.canvas_height);
    Animation animation{.plays = static_cast<int>(info.loop_count)};
    WebPIterator frame{};
    for (int number = 1; number <= frames; ++number) {
        std::uint8_t* canvas = nullptr;
        int end_time = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &canvas, &end_time) == 0 ||
            WebPDemuxGetFrame(WebPAnimDecoderGetDemuxer(decoder.get()), number, &frame) == 0) {
            refuse_webp(VP8_STATUS_BITSTREAM_ERROR, bytes);
        }
        animation.add(image_of_rgba(canvas, size), frame.duration);
    }
    return animation;
}

Animation decode_webp(Bytes bytes, std::int64_t max_pixels) {
    return decode_webp_frames(bytes, check_webp_frames(bytes, false, max_pixels));
}

Image decode_first_webp_frame(Bytes bytes) {
    const Size size = webp_size(bytes);
    if (webp_features(bytes).has_animation == 0) return image_of_rgba(decode_webp_pixels(bytes, bytes).get(), size);
    return std::move(decode_webp_frames(bytes, check_webp_frames(bytes, true, INT64_MAX)).frames.front());
}

}  // namespace

const AnimationDecoder* webp_decoder() {
    static constexpr AnimationDecoder decoder{webp_size, decode_first_webp_frame, decode_webp};
    return &decoder;
}

}  // namespace parlor::codecs
