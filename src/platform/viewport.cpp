#include "platform/viewport.hpp"

#include <algorithm>

namespace parlor {
namespace {

/// A window that is being made or minimised can report no size.
Size at_least_one(Size size) { return {std::max(size.w, 1), std::max(size.h, 1)}; }

/// 0 if the canvas does not fit even once.
int whole_scale(Size canvas, Size pixels) { return std::min(pixels.w / canvas.w, pixels.h / canvas.h); }

/// `length * to / from`, rounded.
int rescale(long long length, int to, int from) { return static_cast<int>((length * to + from / 2) / from); }

Size picture_size(Scaling scaling, Size canvas, Size pixels) {
    if (scaling == Scaling::stretch) return pixels;
    const int scale = whole_scale(canvas, pixels);
    if (scaling != Scaling::fit && scaling != Scaling::native && scale > 0) return {canvas.w * scale, canvas.h * scale};
    return at_least_one({std::min(pixels.w, rescale(canvas.w, pixels.h, canvas.h)),
                         std::min(pixels.h, rescale(canvas.h, pixels.w, canvas.w))});
}

}  // namespace

Viewport::Viewport(Scaling scaling, Size canvas, Size window, Size pixels)
    : canvas_(canvas), window_(at_least_one(window)), pixels_(at_least_one(pixels)) {
    const Size size = picture_size(scaling, canvas_, pixels_);
    picture_ = {(pixels_.w - size.w) / 2, (pixels_.h - size.h) / 2, size.w, size.h};
}

Vec2 Viewport::to_canvas(Vec2 point) const {
    const double x = static_cast<double>(point.x) * pixels_.w / window_.w - picture_.x;
    const double y = static_cast<double>(point.y) * pixels_.h / window_.h - picture_.y;
    return {static_cast<float>(x * canvas_.w / picture_.w), static_cast<float>(y * canvas_.h / picture_.h)};
}

Vec2 Viewport::to_window(Vec2 point) const {
    const double x = static_cast<double>(point.x) * picture_.w / canvas_.w + picture_.x;
    const double y = static_cast<double>(point.y) * picture_.h / canvas_.h + picture_.y;
    return {static_cast<float>(x * window_.w / pixels_.w), static_cast<float>(y * window_.h / pixels_.h)};
}

Sampling Viewport::sampling(Size frame, bool is_smooth_art) const {
    frame = at_least_one(frame);
    if (is_smooth_art) return {.is_filtered = frame != picture_.size()};
    if (picture_.w % frame.w == 0 && picture_.h % frame.h == 0) return {};
    return {.is_filtered = true, .magnification = {(picture_.w - 1) / frame.w + 1, (picture_.h - 1) / frame.h + 1}};
}

Recti Viewport::foot_area(Size overlay) const {
    const int height = overlay.h * picture_.w / std::max(overlay.w, 1);
    return {picture_.x, picture_.y + picture_.h - height, picture_.w, height};
}

Recti Viewport::corner_area(Size overlay) const {
    const int scale = overlay_scale(picture_.size());
    return {picture_.x + picture_.w - overlay.w * scale, picture_.y, overlay.w * scale, overlay.h * scale};
}

int overlay_scale(Size picture) {
    constexpr int rows_for_each_step = 360;
    return std::max(picture.h / rows_for_each_step, 1);
}

Size expanded_canvas(Size smallest, Size pixels) {
    const int scale = std::max(whole_scale(smallest, pixels), 1);
    return {std::max(smallest.w, pixels.w / scale), std::max(smallest.h, pixels.h / scale)};
}

}  // namespace parlor
