// The text format of libGDX and Spine, old and new. A blank line starts a page. A page's name, and each region's, is
// followed by its "key: values" lines.
#include <algorithm>
#include <array>
#include <cmath>

#include "assets/atlas/atlas.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::atlas {
namespace {

std::string_view without_gdx_blanks(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// The stretch or the content of a nine-patch along one side, from the distances to its two ends.
std::pair<int, int> gdx_span(int before, int after, int length) {
    // libGDX's packer writes this for a side that has no marks, and stretches all of it.
    if (before == 0 && after == length) return {0, length};
    const int start = std::clamp(before, 0, std::max(length - 1, 0));
    return {start, std::max(length - start - after, 1)};
}

/// What the lines of one region say.
struct GdxRegion {
    std::string name{};
    std::string place{};
    std::optional<std::array<int, 2>> position{};
    std::optional<std::array<int, 2>> size{};  ///< Of the trimmed picture, upright.
    std::array<int, 2> offset{};               ///< Of the trimmed picture, from the original's bottom-left corner.
    std::array<int, 2> original{};
    std::optional<std::array<int, 4>> split{};  ///< Left, right, top and bottom.
    std::array<int, 4> pad{-1, -1, -1, -1};     ///< As `split`, whose value stands in for -1.
    int degrees = 0;                            ///< Anticlockwise.
    int index = -1;

    AtlasFrame frame() const {
        if (!position || !size) {
            fail("{}: the region \"{}\" has no position or no size, so the file is damaged or cut short", place,
                 printable(name));
        }
        const auto [width, height] = *size;
        AtlasFrame result{.name = index < 0 ? name : fmt::format("{}_{}", name, index),
                          .region = {(*position)[0], (*position)[1], width, height},
                          .quarter_turns = (4 - degrees / 90) % 4,
                          .size = original == std::array{0, 0} ? Size{width, height} : Size{original[0], original[1]}};
        if (result.quarter_turns % 2 == 1) std::swap(result.region.w, result.region.h);
        result.offset = {offset[0], result.size.h - height - offset[1]};
        if (!split) return result;

        const auto [x, w] = gdx_span((*split)[0], (*split)[1], result.size.w);
        const auto [y, h] = gdx_span((*split)[2], (*split)[3], result.size.h);
        result.center = {x, y, w, h};
        const auto padding = [&](int side, int fallback) { return pad[side] < 0 ? fallback : pad[side]; };
        const Vec2i start{padding(0, x), padding(2, y)};
        result.content = {start.x, start.y, result.size.w - start.x - padding(1, result.size.w - x - w),
                          result.size.h - start.y - padding(3, result.size.h - y - h)};
        return result;
    }
};

class GdxReader {
public:
    GdxReader(const std::string& path, Description& atlas) : path_(path), atlas_(atlas) {}

    void read(std::string_view text) {
        const std::size_t good = std::min(utf8_length(text), text.find('\0'));
        for (std::size_t start = 0; start < text.size();) {
            ++line_;
            const std::size_t end = std::min(text.find('\n', start), text.size());
            if (good < end) {
                fail("{}: it is not a sprite sheet or an image; if it is a libGDX atlas, save it as UTF-8", place());
            }
            read_line(without_gdx_blanks(text.substr(start, end - start)));
            start = end + 1;
        }
        finish_region();
    }

private:
    std::string place() const { return fmt::format("{}:{}", atlas_.name, line_); }

    void read_line(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (line.empty()) {
            finish_region();
            is_in_page_ = false;
        } else if (colon == std::string_view::npos) {
            read_name(line);
        } else if (!region_.name.empty()) {
            read_region_entry(without_gdx_blanks(line.substr(0, colon)), without_gdx_blanks(line.substr(colon + 1)));
        } else if (is_in_page_) {
            read_page_entry(without_gdx_blanks(line.substr(0, colon)), without_gdx_blanks(line.substr(colon + 1)));
        }
    }

    void read_name(std::string_view name) {
        finish_region();
        if (is_in_page_) {
            region_ = GdxRegion{.name = std::string(name), .place = place()};
        } else {
            atlas_.add_page({.file = path_, .place = place(), .reference = std::string(name)});
            is_in_page_ = true;
        }
    }

    void read_page_entry(std::string_view key, std::string_view value) {
        Description::Page& page = atlas_.pages.back();
        if (key == "pma") page.is_premultiplied = value == "true";
        if (key != "size") return;
        const auto [width, height] = numbers<2>(key, value);
        page.size = {width, height};
    }

    void read_region_entry(std::string_view key, std::string_view value) {
        GdxRegion& region = region_;
        if (key == "xy") region.position = numbers<2>(key, value);
        if (key == "size") region.size = numbers<2>(key, value);
        if (key == "offset") region.offset = numbers<2>(key, value);
        if (key == "orig") region.original = numbers<2>(key, value);
        if (key == "split") region.split = numbers<4>(key, value);
        if (key == "pad") region.pad = numbers<4>(key, value);
        if (key == "index") region.index = numbers<1>(key, value)[0];
        if (key == "bounds") {
            const auto [x, y, width, height] = numbers<4>(key, value);
            region.position = {x, y};
            region.size = {width, height};
        }
        if (key == "offsets") {
            const auto [x, y, width, height] = numbers<4>(key, value);
            region.offset = {x, y};
            region.original = {width, height};
        }
        if (key == "rotate") {
            region.degrees = value == "true" ? 90 : (value == "false" ? 0 : numbers<1>(key, value)[0]);
            if (region.degrees < 0 || region.degrees > 360 || region.degrees % 90 != 0)
                fail("{}: \"rotate\" is {}, but must be true, false, 90, 180 or 270", place(), region.degrees);
        }
    }

    template <std::size_t Count>
    std::array<int, Count> numbers(std::string_view key, std::string_view text) const {
        constexpr double most = 1 << 24;
        std::array<int, Count> values{};
        std::string_view rest = text;
        for (int& value : values) {
            const std::string_view word = &value == &values.back() ? rest : rest.substr(0, rest.find(','));
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
            const bool is_one = word.find(',') == std::string_view::npos;
            const std::optional<double> number = is_one ? detail::parse_number(word) : std::nullopt;
            if (!number || std::abs(*number) > most) {
                fail(R"({}: "{}" is "{}", but must be {} {}, up to {:.0f})", place(), key, printable(text), Count,
                     Count == 1 ? "number" : "numbers with commas between them", most);
            }
            value = static_cast<int>(std::lround(*number));
        }
        return values;
    }

    void finish_region() {
        if (!region_.name.empty()) atlas_.add_frame(region_.frame(), region_.place);
        region_.name.clear();
    }

    const std::string& path_;
    Description& atlas_;
    int line_ = 0;
    bool is_in_page_ = false;
    GdxRegion region_;  ///< The region that is being read. It has no name while there is none.
};

}  // namespace

void read_libgdx(std::string_view text, const std::string& path, Description& atlas) {
    atlas.data.format = "libGDX";
    GdxReader(path, atlas).read(text);
}

}  // namespace parlor::atlas
