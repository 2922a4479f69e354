#pragma once

#include <algorithm>

#include "gfx/effect.hpp"
#include "gfx/surface.hpp"

namespace parlor::detail {

/// The depth buffer of some rows, for one 3D scope at a time. It holds the bits of floats that are not negative, which
/// compare as whole numbers do.
class DepthBand {
public:
    /// Before the first facet of some other rows.
    void start(int width, int top, int bottom) {
        size_ = {width, bottom - top};
        top_ = top;
        view_ = no_entry;
    }

    /// Empty, unless the last call was for the same view.
    Surface& of_view(int view) {
        if (view == view_) return depths_;
        view_ = view;
        if (depths_.size().w < size_.w || depths_.size().h < size_.h) depths_ = Surface(size_);
        depths_.start_at_row(top_);
        for (int y = top_; y < top_ + size_.h; ++y) std::fill_n(depths_.row(y), size_.w, 0);
        return depths_;
    }

private:
    Surface depths_;
    Size size_{};
    int top_ = 0;
    int view_ = no_entry;
};

}  // namespace parlor::detail
