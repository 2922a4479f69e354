// What all the formats of atlases share: their checks, and animations made from numbered names.
#include <algorithm>
#include <array>
#include <charconv>

#include "assets/atlas/atlas.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "files/large_files.hpp"
#include "files/paths.hpp"
#include "image/codecs/codecs.hpp"

namespace parlor::atlas {
namespace {

/// The time of a frame that has none in its file. It is that of a clip with ClipOptions' defaults.
constexpr float usual_frame_seconds = 0.1f;

/// Adds a name to those that are taken, and returns it: with " 2", or a higher number, if it was taken already.
std::string take_name(const std::string& name, std::set<std::string>& taken) {
    if (taken.insert(name).second) return name;
    if (std::string second = name + " 2"; taken.insert(second).second) return second;
    // Counting up from 3 would take quadratic time if thousands had one name.
    for (std::size_t number = taken.size() + 1;; ++number) {
        if (std::string other = fmt::format("{} {}", name, number); taken.insert(other).second) return other;
    }
}

/// Makes the original picture large enough for its trimmed part, which some tools let hang over the edge.
void fit_trimmed_part(AtlasFrame& frame) {
    const bool is_sideways = frame.quarter_turns % 2 == 1;
    const Size part = is_sideways ? Size{frame.region.h, frame.region.w} : frame.region.size();
    const Vec2i shift{std::max(-frame.offset.x, 0), std::max(-frame.offset.y, 0)};
    frame.offset += shift;
    frame.size = {std::max({frame.size.w + shift.x, frame.offset.x + part.w, 1}),
                  std::max({frame.size.h + shift.y, frame.offset.y + part.h, 1})};
    if (shift == Vec2i{}) return;
    frame.pivot = frame.pivot.point + Vec2(shift);
    frame.center = frame.center.moved(shift);
    frame.content = frame.content.moved(shift);
}

void resolve_listed_animations(Description& atlas) {
    if (atlas.listed.empty()) return;
    std::map<std::string_view, int> frames;
    for (const AtlasFrame& frame : atlas.data.frames) frames.emplace(frame.name, static_cast<int>(frames.size()));
    for (const Description::ListedAnimation& animation : atlas.listed) {
        SpriteTag tag{.name = animation.name};
        for (const std::string& name : animation.frames) {
            const auto found = frames.find(name);
            if (found == frames.end()) {
                fail(R"({}: the animation "{}" has the frame "{}", which the atlas lacks)", animation.place,
                     printable(animation.name), printable(name));
            }
            tag.frames.push_back(found->second);
        }
        if (!tag.frames.empty()) atlas.add_tag(std::move(tag), animation.place);
    }
}

void add_numbered_animations(Description& atlas) {
    std::map<std::string_view, std::vector<std::pair<std::int64_t, int>>> groups;
    std::vector<std::string_view> order;
    for (int frame = 0; frame < std::ssize(atlas.data.frames); ++frame) {
        const std::optional<NumberedName> name = split_number(atlas.data.frames[frame].name);
        if (!name) continue;
        if (!groups.contains(name->animation)) order.push_back(name->animation);
        groups[name->animation].emplace_back(name->number, frame);
    }
    for (const std::string_view name : order) {
        SpriteTag tag{.name = std::string(name.empty() ? "default" : name)};
        std::ranges::sort(groups[name]);
        for (const auto& [number, frame] : groups[name]) tag.frames.push_back(frame);
        atlas.add_tag(std::move(tag), atlas.name);
    }
}

void read_json_files(const detail::Field& first, const FileSystem& files, const std::string& path, Description& atlas) {
    std::vector<std::string> paths{path};
    const auto add = [&](const std::vector<std::string>& more) {
        for (const std::string& other : more) {
            if (std::ranges::count(paths, other) == 0) paths.push_back(other);
            if (paths.size() > max_pages) fail("{}: the atlas has more than {} files", atlas.name, max_pages);
        }
    };
    add(read_json(first, path, atlas));
    for (std::size_t next = 1; next < paths.size(); ++next) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `add` may move the paths.
        const std::string other = paths[next];
        const detail::Document document(files.read(other, max_bytes), printable(files.describe(other)), SIZE_MAX);
        add(read_json(document.root(), other, atlas));
    }
}

}  // namespace

void Description::add_page(Page page) {
    if (pages.size() == max_pages) fail("{}: the atlas has more than {} pages", page.place, max_pages);
    pages.push_back(std::move(page));
}

void Description::add_frame(AtlasFrame frame, const std::string& place, float seconds) {
    if (data.frames.size() == max_frames) fail("{}: the atlas has more than {} frames", place, max_frames);
    const Recti region = frame.region;
    if (std::min({region.x, region.y, region.w, region.h, frame.size.w, frame.size.h}) < 0)
        fail("{}: the frame \"{}\" has a negative position or size", place, printable(frame.name));
    fit_trimmed_part(frame);
    if (std::max(frame.size.w, frame.size.h) > Image::max_side) {
        fail("{}: the frame \"{}\" is {}x{}, and the limit is {} pixels a side", place, printable(frame.name),
             frame.size.w, frame.size.h, Image::max_side);
    }
    frame.page = static_cast<int>(pages.size()) - 1;
    frame.name = take_name(frame.name, frame_names_);
    data.info.size = {std::max(data.info.size.w, frame.size.w), std::max(data.info.size.h, frame.size.h)};
    data.info.frame_times.push_back(seconds > 0 ? seconds : usual_frame_seconds);
    data.frames.push_back(std::move(frame));
    places.push_back(place);
}

void Description::add_tag(SpriteTag tag, const std::string& place) {
    if (!tag.frames.empty()) {
        tag.first = std::ranges::min(tag.frames);
        tag.last = std::ranges::max(tag.frames);
    }
    const std::int64_t length = tag.frames.empty() ? tag.last - tag.first + 1 : std::ssize(tag.frames);
    clip_frames_ += length * std::max(tag.repeats, 1);
    if (clip_frames_ > max_clip_frames || tag_names_.size() == max_frames) {
        fail("{}: the atlas has more than {} animations, or they have more than {} frames with their repeats", place,
             max_frames, max_clip_frames);
    }
    tag.name = take_name(tag.name, tag_names_);
    data.info.tags.push_back(std::move(tag));
}

bool is_named(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension == ".atlas" || extension == ".json" || extension == ".xml" || extension == ".pack" ||
           extension == ".txt";
}

bool starts_like_tree_of_frames(std::span<const std::uint8_t> start) {
    const std::string text = decode_text(as_text(start));
    const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    if (has("<TextureAtlas")) return true;
    const std::size_t frames = text.find("\"frames\"");
    const std::size_t frame = text.find("\"frame\"", frames);
    if (frame == std::string::npos) return false;
    // A game's own data may well have frames, but there a frame is not a rectangle.
    const std::string_view value = std::string_view(text).substr(frame, text.find('}', frame) - frame);
    return std::ranges::all_of(std::array{"{", "\"x\"", "\"w\""},
                               [&](std::string_view word) { return value.find(word) != std::string_view::npos; });
}

bool starts_like_libgdx(std::span<const std::uint8_t> start) {
    const std::string text = decode_text(as_text(start).substr(0, 4096));
    return text.find("xy:") != std::string::npos || text.find("bounds:") != std::string::npos;
}

Description describe(const FileSystem& files, const std::string& path) try {
    Description atlas;
    atlas.name = printable(files.describe(path));
    std::vector<std::uint8_t> bytes = files.read(path, max_bytes);
    const std::string start = decode_text(as_text(bytes).substr(0, 256));
    const std::size_t first = start.find_first_not_of(" \t\n");
    const bool is_tree = extension_of(path) == ".json" || extension_of(path) == ".xml" || first == std::string::npos ||
                         start[first] == '{' || start[first] == '<' || start.starts_with("version https://git-lfs");
    if (is_tree) {
        const detail::Document document(std::move(bytes), atlas.name, SIZE_MAX);
        document.is_xml() ? read_starling(document.root(), path, atlas)
                          : read_json_files(document.root(), files, path, atlas);
    } else {
        decode_text_in_place(bytes);
        read_libgdx(as_text(bytes), path, atlas);
    }
    if (atlas.data.frames.empty()) fail("{}: the atlas has no frames", atlas.name);
    resolve_listed_animations(atlas);
    if (atlas.data.info.tags.empty()) add_numbered_animations(atlas);
    atlas.data.info.color_mode = "RGBA";
    return atlas;
} catch (const std::bad_alloc&) {
    refuse_memory(printable(files.describe(path)));
}

std::string_view without_extension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || codecs::format_of_extension(name.substr(dot)).empty()) return name;
    return name.substr(0, dot);
}

std::optional<NumberedName> split_number(std::string_view name) {
    name = without_extension(name);
    if (name.ends_with(')')) name.remove_suffix(1);
    const std::size_t start = name.find_last_not_of("0123456789") + 1;
    std::int64_t number = 0;
    if (std::from_chars(name.data() + start, name.data() + name.size(), number).ec != std::errc()) return std::nullopt;
    name = name.substr(0, start);
    return NumberedName{name.substr(0, name.find_last_not_of(" _-./(") + 1), number};
}

}  // namespace parlor::atlas
