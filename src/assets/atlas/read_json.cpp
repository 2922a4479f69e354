// TexturePacker's JSON, as a hash or an array, with what Aseprite, Phaser and PixiJS add to it.
#include <algorithm>
#include <cmath>

#include "assets/atlas/atlas.hpp"
#include "core/log.hpp"
#include "parlor/core/error.hpp"

namespace parlor::atlas {
namespace {

using detail::Field;

/// Large enough for any atlas, and small enough that sums of such numbers cannot overflow.
constexpr double most_json_pixels = 1 << 24;

/// Tools that scale an atlas down may write fractions.
int json_pixels(const Field& field) { return static_cast<int>(std::lround(field.number(most_json_pixels))); }
Vec2i json_point(const Field& field) { return {json_pixels(field["x"]), json_pixels(field["y"])}; }
Size json_size(const Field& field) { return {json_pixels(field["w"]), json_pixels(field["h"])}; }

Recti json_box(const Field& field) {
    const Vec2i corner = json_point(field);
    const Size size = json_size(field);
    return {corner.x, corner.y, size.w, size.h};
}

std::vector<Vec2> json_triangles(const Field& frame) {
    if (!frame["verticesUV"]) return {};
    const std::vector<Field> vertices = frame["verticesUV"].items();
    const std::vector<Field> triangles = frame["triangles"].items();
    if (triangles.size() > max_triangles)
        frame["triangles"].refuse("a frame has more than {} triangles", max_triangles);
    std::vector<Vec2> corners;
    for (const Field& triangle : triangles) {
        if (triangle.items().size() != 3 || vertices.empty()) triangle.refuse("a triangle needs three of the vertices");
        for (const Field& index : triangle.items()) {
            const Field& vertex = vertices[index.integer(0, static_cast<int>(vertices.size()) - 1)];
            const std::vector<Field> pair = vertex.items();
            if (pair.size() != 2) vertex.refuse("a vertex needs two numbers");
            corners.push_back(Vec2i{json_pixels(pair[0]), json_pixels(pair[1])});
        }
    }
    return corners;
}

AtlasFrame json_frame(const Field& item) {
    AtlasFrame frame{.name = std::string(item["filename"].or_else(item["name"]).text_or(item.key())),
                     .region = json_box(item["frame"])};
    frame.size = item["sourceSize"] ? json_size(item["sourceSize"]) : frame.region.size();
    if (item["spriteSourceSize"]) frame.offset = json_point(item["spriteSourceSize"]);
    // The size in "frame" is that of the upright picture.
    if (item["rotated"].flag_or(false)) {
        frame.quarter_turns = 1;
        std::swap(frame.region.w, frame.region.h);
    }
    if (const Field pivot = item["pivot"].or_else(item["anchor"])) {
        frame.pivot = {static_cast<float>(pivot["x"].number(most_json_pixels) * frame.size.w),
                       static_cast<float>(pivot["y"].number(most_json_pixels) * frame.size.h)};
    }
    if (item["scale9Borders"]) frame.center = json_box(item["scale9Borders"]);
    if (const Field borders = item["borders"]) {
        const Vec2i before{json_pixels(borders["left"]), json_pixels(borders["top"])};
        const Vec2i after{json_pixels(borders["right"]), json_pixels(borders["bottom"])};
        frame.center = {before.x, before.y, frame.size.w - before.x - after.x, frame.size.h - before.y - after.y};
    }
    frame.content = frame.center;
    frame.triangles = json_triangles(item);
    return frame;
}

/// `sheet` has the frames, and `about` names their image.
void add_json_page(const Field& sheet, const Field& about, const std::string& path, Description& atlas) {
    atlas.add_page({.file = path,
                    .place = about["image"].place(),
                    .reference = std::string(about["image"].text_or()),
                    .size = about["size"] ? json_size(about["size"]) : Size{}});
    for (const Field& item : sheet["frames"].items())
        atlas.add_frame(json_frame(item), item.place(), item["duration"].number_or(0) / 1000);
}

/// Aseprite's tags, whose frames count from the file's own first one.
void add_frame_tags(const Field& tags, int first_frame, Description& atlas) {
    const int last_frame = static_cast<int>(atlas.data.frames.size()) - 1;
    for (const Field& item : tags.items()) {
        const int direction = item["direction"].choice({"forward", "reverse", "pingpong", "pingpong_reverse"});
        SpriteTag tag{.name = std::string(item["name"].text()),
                      .first = first_frame + item["from"].integer(0, max_frames),
                      .last = first_frame + item["to"].integer(0, max_frames),
                      .reverse = direction % 2 == 1,
                      .ping_pong = direction >= 2,
                      .repeats = item["repeat"].integer_or(0, 0, max_frames),
                      .user_data = {.text = std::string(item["data"].text_or())}};
        // An export that leaves out some frames keeps the tags as they were.
        if (tag.last > last_frame || tag.first > tag.last) {
            atlas.data.warnings.push_back(
                fmt::format("{}: the tag \"{}\" has frames that the atlas lacks", item.place(), printable(tag.name)));
            tag.last = std::min(tag.last, last_frame);
        }
        if (tag.first <= tag.last) atlas.add_tag(std::move(tag), item.place());
    }
}

/// PixiJS's animations, which list their frames by name. Those of other files are found when all have been read.
void add_listed_animations(const Field& animations, Description& atlas) {
    if (animations.kind() != Field::Kind::record) return;
    for (const Field& animation : animations.items()) {
        if (animation.kind() != Field::Kind::list) continue;
        Description::ListedAnimation& listed = atlas.listed.emplace_back();
        listed.name = animation.key();
        listed.place = animation.place();
        for (const Field& name : animation.items()) listed.frames.emplace_back(name.text());
    }
}

void add_slices(const Field& slices, int first_frame, Description& atlas) {
    for (const Field& item : slices.items()) {
        if (atlas.data.info.slices.size() == max_frames) item.refuse("the atlas has more than {} slices", max_frames);
        SpriteSlice slice{.name = std::string(item["name"].text()),
                          .user_data = {.text = std::string(item["data"].text_or())}};
        for (const Field& each : item["keys"].items()) {
            SliceKey key{.frame = first_frame + each["frame"].integer(0, max_frames),
                         .bounds = json_box(each["bounds"])};
            if (each["center"]) key.center = json_box(each["center"]).moved(key.bounds.position());
            if (each["pivot"]) key.pivot = json_point(each["pivot"]) + key.bounds.position();
            if (!slice.keys.empty() && key.frame < slice.keys.back().frame)
                each.refuse("a slice's keys must be in the order of their frames");
            slice.keys.push_back(key);
        }
        atlas.data.info.slices.push_back(std::move(slice));
    }
}

}  // namespace

std::vector<std::string> read_json(const Field& root, const std::string& path, Description& atlas) {
    if (!root["frames"] && !root["textures"])
        root.refuse(R"(it is JSON, but not a texture atlas, which has "frames" or "textures")");
    atlas.data.format = "TexturePacker JSON";
    const Field meta = root["meta"];
    const int first_frame = static_cast<int>(atlas.data.frames.size());
    if (root["frames"]) {
        add_json_page(root, meta, path, atlas);
    } else {
        for (const Field& page : root["textures"].items()) add_json_page(page, page, path, atlas);
    }
    add_frame_tags(meta["frameTags"], first_frame, atlas);
    add_listed_animations(root["animations"], atlas);
    add_slices(meta["slices"], first_frame, atlas);

    std::vector<std::string> others;
    for (const Field& other : meta["related_multi_packs"].items()) {
        try {
            others.push_back(path_beside(path, other.text()));
        } catch (const Error& error) {
            other.refuse("{}", error.what());
        }
    }
    return others;
}

}  // namespace parlor::atlas
