// Texture atlases. Each format has a reader of its own, and all three fill one Description.
#pragma once

#include <set>

#include "assets/formats/document.hpp"
#include "assets/import_cache.hpp"

namespace parlor::atlas {

inline constexpr std::size_t max_bytes = std::size_t{32} << 20;
inline constexpr int max_frames = 65535;
inline constexpr int max_pages = 256;
inline constexpr int max_triangles = 1024;
/// The most frames that all of an atlas's animations may have, with their repeats.
inline constexpr std::int64_t max_clip_frames = 1 << 20;

/// An atlas as its files describe it, before any image is read.
struct Description {
    struct Page {
        std::string file{};       ///< The path of the file that describes the page.
        std::string place{};      ///< The "file:line" that names the page, for messages.
        std::string reference{};  ///< The image as that file names it: a path, a data URI or nothing.
        Size size{};              ///< Empty if the file does not say.
        bool is_premultiplied = false;
    };

    /// An animation that names its frames, which may be in a file that is read later.
    struct ListedAnimation {
        std::string name{};
        std::string place{};
        std::vector<std::string> frames{};
    };

    /// Adds a page, to which the frames that follow belong.
    void add_page(Page page);
    /// Checks and adds a frame of the last page. Errors start with `place`.
    void add_frame(AtlasFrame frame, const std::string& place, float seconds = 0);
    /// Checks and adds an animation. A second one of the same name gets " 2" after it.
    void add_tag(SpriteTag tag, const std::string& place);

    std::string name{};  ///< For errors.
    std::vector<Page> pages{};
    std::vector<ListedAnimation> listed{};
    std::vector<std::string> places{};  ///< The "file:line" of each frame.
    AtlasData data{};                   ///< All but its pages.

private:
    std::set<std::string> frame_names_;
    std::set<std::string> tag_names_;
    std::int64_t clip_frames_ = 0;
};

/// Whether the path's extension is one that atlases have.
bool is_named(std::string_view path);
/// Whether a file's first bytes are those of an atlas in JSON or XML, and not of other data.
bool starts_like_tree_of_frames(std::span<const std::uint8_t> start);
/// Whether a file's first bytes are those of a libGDX atlas.
bool starts_like_libgdx(std::span<const std::uint8_t> start);

/// Reads an atlas in any of the formats.
Description describe(const FileSystem& files, const std::string& path);
/// Adds what one file of TexturePacker's JSON holds. Returns the other files of the same atlas that it names.
std::vector<std::string> read_json(const detail::Field& root, const std::string& path, Description& atlas);
void read_starling(const detail::Field& root, const std::string& path, Description& atlas);
void read_libgdx(std::string_view text, const std::string& path, Description& atlas);

/// Loads the pages, and checks that the frames lie on them.
AtlasData with_pages(Description atlas, const FileSystem& files, detail::ImportCache& cache, std::int64_t max_pixels);

/// A frame's name without an image file's extension.
std::string_view without_extension(std::string_view name);

/// A frame's name as the name of an animation and a number: "walk_07.png" is "walk" and 7.
struct NumberedName {
    std::string_view animation;
    std::int64_t number;
};
/// Nothing if the name ends in no number.
std::optional<NumberedName> split_number(std::string_view name);

/// An atlas's different pictures. Packers store identical pictures once, and so does a sprite sheet.
struct DistinctFrames {
    explicit DistinctFrames(const AtlasData& data);

    std::vector<int> frames;            ///< The first frame that shows each picture.
    std::vector<int> picture_of_frame;  ///< For each frame, an index into `frames`.
};

}  // namespace parlor::atlas
