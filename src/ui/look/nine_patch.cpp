#include <algorithm>

#include "core/fail.hpp"
#include "core/strings/utf8.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/ui/background.hpp"

namespace parlor {
namespace {

/// Editors and optimisers leave marks a little off black. Red ones, Android's optical bounds, do not count.
bool is_mark(Color pixel) { return pixel.a >= 240 && std::max({pixel.r, pixel.g, pixel.b}) <= 32; }

std::vector<NinePatch::Run> marked_runs(int length, FunctionRef<Color(int)> pixel_at) {
    std::vector<NinePatch::Run> runs;
    for (int at = 0; at < length; ++at) {
        if (!is_mark(pixel_at(at + 1))) continue;
        if (runs.empty() || runs.back().end != at) runs.push_back({at, at});
        ++runs.back().end;
    }
    return runs;
}

/// The runs that stretch along a side of that length. A side with no marks stretches whole, as it does in libGDX.
std::vector<NinePatch::Run> stretch_of(std::vector<NinePatch::Run> marks, int length, std::string_view side,
                                       std::string_view name) {
    if (marks.size() > NinePatch::max_runs)
        fail("{}: the {} border has {} runs of marks; the limit is {}", name, side, marks.size(), NinePatch::max_runs);
    if (marks.empty()) marks.push_back({0, length});
    return marks;
}

}  // namespace

NinePatch NinePatch::from_image(const Image& marked, std::string_view name) {
    const int width = marked.width() - 2;
    const int height = marked.height() - 2;
    if (width < 1 || height < 1) {
        fail("{}: the image is {}x{}, and a nine-patch with its border is at least 3x3", name, marked.width(),
             marked.height());
    }
    const auto in_row = [&](int y) { return marked_runs(width, [&](int x) { return marked.get(x, y); }); };
    const auto in_column = [&](int x) { return marked_runs(height, [&](int y) { return marked.get(x, y); }); };
    const std::vector<Run> top = in_row(0);
    const std::vector<Run> left = in_column(0);
    const std::vector<Run> bottom = in_row(height + 1);
    const std::vector<Run> right = in_column(width + 1);
    if (top.empty() && left.empty() && bottom.empty() && right.empty()) {
        fail(
            "{}: the nine-patch has no marks on its border; draw opaque black pixels on the top and left ones, beside "
            "what stretches",
            name);
    }
    NinePatch patch{marked.cropped({1, 1, width, height}), stretch_of(top, width, "top", name),
                    stretch_of(left, height, "left", name)};

    // With no marks for it, the content lies in the first run that stretches, as Android's first packaging tool put it.
    const auto content = [](const std::vector<Run>& marks, const std::vector<Run>& stretch) {
        return marks.empty() ? stretch.front() : Run{marks.front().begin, marks.back().end};
    };
    const Run x = content(bottom, patch.stretch_x);
    const Run y = content(right, patch.stretch_y);
    patch.padding = {static_cast<float>(x.begin), static_cast<float>(y.begin), static_cast<float>(width - x.end),
                     static_cast<float>(height - y.end)};
    return patch;
}

bool NinePatch::is_named(std::string_view path) { return ascii_lower(path).ends_with(".9.png"); }

}  // namespace parlor
