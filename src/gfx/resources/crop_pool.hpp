#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "gfx/resources/texture_data.hpp"

namespace parlor::detail {

/// Small targets that hold what a frame has drawn of a texture, while the texture itself changes. A frame that does
/// what the last one did gets the same ones again, and so allocates nothing.
class CropPool {
public:
    /// Returns a target of at least that size, which nothing else uses. Its pixels may be anything.
    std::shared_ptr<TextureData> take(Size size, const TextureOptions& options) {
        if (taken_ == crops_.size()) crops_.emplace_back();
        std::shared_ptr<TextureData>& crop = crops_[taken_++];
        const auto padded = [](int side) { return (side + size_step - 1) / size_step * size_step; };
        size = {padded(size.w), padded(size.h)};
        if (crop.use_count() != 1 || crop->pixels.size() != size || crop->options.filter != options.filter ||
            crop->options.repeat != options.repeat)
            crop = std::make_shared<TextureData>(size, options);
        return crop;
    }

    /// Starts a frame, and frees the targets that have not been needed for a while.
    void start_over() {
        most_taken_ = std::max(most_taken_, std::exchange(taken_, 0));
        if (++turns_ % turns_between_trims == 0) crops_.resize(std::exchange(most_taken_, 0));
    }

private:
    static constexpr int size_step = 16;
    static constexpr unsigned turns_between_trims = 60;

    std::vector<std::shared_ptr<TextureData>> crops_;
    std::size_t taken_ = 0;
    std::size_t most_taken_ = 0;
    unsigned turns_ = 0;
};

}  // namespace parlor::detail
