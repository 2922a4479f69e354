// The formats that can hold several frames. A game that uses none of a format can be linked without its library.
#pragma once

#include "image/codecs/codecs.hpp"

namespace parlor::codecs {

/// An animation's frames as a viewer shows them, each laid over what the earlier ones left.
struct Animation {
    static constexpr int max_frames = 65535;
    /// An animation with more pixels than this is decoded once without keeping them, so that a damaged one is refused
    /// before it takes memory.
    static constexpr std::int64_t most_unchecked_pixels = 1 << 24;

    /// Throws if so many frames of that size pass a limit.
    static void check_limits(Size size, std::int64_t frames, std::int64_t max_pixels) {
        if (frames > max_frames) throw TooLarge(fmt::format("has more than {} frames", max_frames));
        if (frames * size.w * size.h > max_pixels)
            throw TooLarge(fmt::format("is too large: its frames have more than {} pixels", max_pixels));
    }

    /// Adds a frame. A delay of 10 ms or less stands for 100 ms, as it does in browsers.
    void add(Image frame, int milliseconds) {
        frames.push_back(std::move(frame));
        seconds.push_back(static_cast<float>(milliseconds <= 10 ? 100 : milliseconds) / 1000);
    }

    std::vector<Image> frames{};
    std::vector<float> seconds{};
    int plays = 0;  ///< How many times the frames are shown in all. 0 is for ever.
};

struct AnimationDecoder {
    /// Reads the size that decoding would give.
    Size (*measure)(Bytes bytes);
    Image (*decode_first_frame)(Bytes bytes);
    Animation (*decode)(Bytes bytes, std::int64_t max_pixels);
};

/// Null in a program that was built without GIF.
const AnimationDecoder* gif_decoder();
/// Null in a program that was built without WebP.
const AnimationDecoder* webp_decoder();

}  // namespace parlor::codecs
