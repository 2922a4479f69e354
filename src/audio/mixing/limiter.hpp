#pragma once

#include <array>
#include <span>

namespace parlor::detail::audio {

/// Turns a loud mix down just before each peak, so that it never clips. A quieter one is only delayed.
class Limiter {
public:
    static constexpr float ceiling = 0.99f;
    static constexpr int delay_frames = 64;

    void process(std::span<float> stereo);

private:
    static constexpr int piece_frames = delay_frames / 2;

    void plan_next_piece();

    std::array<float, 2 * delay_frames> delayed_{};
    int at_ = 0;
    float peak_ = 0;     ///< Of the piece that is coming in.
    float allowed_ = 1;  ///< The most gain for the piece before that.
    float from_ = 1;     ///< The gain across the piece that is going out.
    float to_ = 1;
    int held_pieces_ = 0;
};

}  // namespace parlor::detail::audio
