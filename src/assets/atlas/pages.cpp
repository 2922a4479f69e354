// Finds, checks and loads an atlas's images.
#include <algorithm>

#include "assets/atlas/atlas.hpp"
#include "assets/formats/inflate.hpp"
#include "assets/pixel_tally.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"

namespace parlor::atlas {
namespace {

/// Some tools let a frame's padding hang over the page's edge.
constexpr int most_frame_overhang = 4;

/// The image that a page names. Packs are often renamed after packing, and some name no image, so the image with the
/// atlas's own name stands in for one that is missing.
std::string image_path_of(const Description::Page& page, const FileSystem& files, bool is_only_page) {
    std::vector<std::string> candidates;
    if (!page.reference.empty()) candidates.push_back(detail::image_beside(page.file, page.reference));
    if (is_only_page || page.reference.empty()) {
        // Spine's atlases are often named "hero.atlas.txt".
        const std::string_view stem = stem_of(page.file);
        const std::string own = join_paths(folder_of(page.file), stem.ends_with(".atlas") ? stem_of(stem) : stem);
        if (!page.reference.empty()) candidates.push_back(own + extension_of(page.reference));
        for (const char* extension : {".png", ".webp", ".jpg"}) candidates.push_back(own + extension);
    }
    const auto found = std::ranges::find_if(candidates, [&](const std::string& each) { return files.exists(each); });
    return found != candidates.end() ? *found : candidates.front();
}

/// The bytes of an image that is written into the atlas's own file; none if the page is a file of its own.
std::optional<std::vector<std::uint8_t>> embedded_image(const Description::Page& page) try {
    constexpr std::string_view marker = ";base64,";
    const std::size_t at = page.reference.find(marker);
    if (!page.reference.starts_with("data:") || at == std::string::npos) return std::nullopt;
    return detail::decode_base64(std::string_view(page.reference).substr(at + marker.size()));
} catch (const Error& error) {
    fail("the embedded image {}", error.what());
}

/// Calls `use`, and puts the page's place before its error.
void at_page(const Description::Page& page, FunctionRef<void()> use) try { use(); } catch (const Error& error) {
    fail("{}: {}", page.place, error.what());
}

void check_frames(const Description& atlas, const std::vector<Size>& pages, std::int64_t max_pixels) {
    for (std::size_t index = 0; index < atlas.data.frames.size(); ++index) {
        const AtlasFrame& frame = atlas.data.frames[index];
        const Size page = pages[frame.page];
        const Vec2i end = frame.region.end();
        if (frame.region.empty() || (end.x <= page.w + most_frame_overhang && end.y <= page.h + most_frame_overhang))
            continue;
        fail("{}: the frame \"{}\" lies outside its page, which is {}x{}; pack the atlas again", atlas.places[index],
             printable(frame.name), page.w, page.h);
    }
    std::int64_t pixels = 0;
    std::int64_t triangle_rows = 0;
    for (const int index : DistinctFrames(atlas.data).frames) {
        const AtlasFrame& frame = atlas.data.frames[index];
        pixels += std::int64_t{frame.size.w} * frame.size.h;
        triangle_rows += std::ssize(frame.triangles) * std::int64_t{frame.region.h};
    }
    if (std::max(pixels, triangle_rows) > max_pixels)
        fail("{}: the frames have more than {} pixels before trimming", atlas.name, max_pixels);
}

}  // namespace

AtlasData with_pages(Description atlas, const FileSystem& files, detail::ImportCache& cache, std::int64_t max_pixels) {
    detail::PixelTally tally(files, cache);
    std::vector<Size> sizes;
    for (const Description::Page& page : atlas.pages) {
        AtlasPage& loaded = atlas.data.pages.emplace_back(AtlasPage{.is_premultiplied = page.is_premultiplied});
        at_page(page, [&] {
            const std::optional<std::vector<std::uint8_t>> bytes = embedded_image(page);
            if (!bytes) loaded.path = image_path_of(page, files, atlas.pages.size() == 1);
            sizes.push_back(bytes ? detail::PixelTally::measure(*bytes, "its image") : tally.measure(loaded.path));
        });
        const Size size = sizes.back();
        if (tally.add(size) > max_pixels) fail("{}: the pages have more than {} pixels", atlas.name, max_pixels);
        if (page.size.w > 0 && page.size.h > 0 && page.size != size) {
            atlas.data.warnings.push_back(fmt::format("{}: the page was packed at {}x{}, but its image is {}x{}",
                                                      page.place, page.size.w, page.size.h, size.w, size.h));
        }
    }
    check_frames(atlas, sizes, max_pixels);

    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        AtlasPage& page = atlas.data.pages[index];
        at_page(atlas.pages[index], [&] {
            const std::optional<std::vector<std::uint8_t>> bytes = embedded_image(atlas.pages[index]);
            page.pixels = bytes ? std::make_shared<const Image>(Image::from_bytes(*bytes, "its image"))
                                : cached_image(cache, files, page.path);
        });
    }
    return std::move(atlas.data);
}

}  // namespace parlor::atlas

parlor::AtlasData parlor::import_atlas(const FileSystem& files, std::string_view path, const ImportOptions& options) {
    detail::ImportCache cache;
    return atlas::with_pages(atlas::describe(files, clean_path(path)), files, cache, options.max_pixels);
}
