#pragma once

#include <array>
#include <span>
#include <vector>

namespace parlor::detail::audio {

/// Takes any number of channels apart into one or two.
class Downmix {
public:
    /// Ogg files put the centre second, and the rest third.
    Downmix(int channels, bool is_in_ogg_order);

    int channels() const { return weights_.size() == 1 ? 1 : 2; }
    /// Of whole frames of finite samples. `right` is not used for mono.
    void split(std::span<const float> samples, float* left, float* right) const;

private:
    std::vector<std::array<float, 2>> weights_;
};

}  // namespace parlor::detail::audio
