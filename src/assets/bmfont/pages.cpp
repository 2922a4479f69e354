#include <algorithm>
#include <bit>
#include <set>

#include "assets/bmfont/file.hpp"
#include "assets/pixel_tally.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"
#include "text/bitmap_face.hpp"

namespace parlor::bmfont {
namespace {

/// Some tools let a glyph's padding hang over the page's edge.
constexpr int most_overhang = 4;

/// Tools store a plain glyph's shape in several ways. They all become white, with the shape in alpha.
Image tintable(Image page) {
    const auto all = [&](bool (*test)(Color)) { return std::ranges::all_of(page.pixels(), test); };
    const bool is_grey = all([](Color c) { return c.r == c.g && c.g == c.b; });
    const bool is_blank = all([](Color c) { return c.a == 255 && c.r == 0; });
    if (is_grey && !is_blank && (all([](Color c) { return c.a == 255; }) || all([](Color c) { return c.a == 0; }))) {
        page.map([](Color c) { return Color::white.with_alpha(c.r); });
    } else if (all([](Color c) { return c.a == 0 || c.with_alpha(255) == Color::black; }) ||
               (is_grey && all([](Color c) { return c.r == c.a; }))) {
        page = page.silhouette();
    }
    return page;
}

Image channel_of(Image page, int channel) {
    page.map([channel](Color c) {
        return Color::white.with_alpha(channel == 1 ? c.b : (channel == 2 ? c.g : (channel == 4 ? c.r : c.a)));
    });
    return page;
}

/// Calls `use` with the path of a page's image.
void with_page(const File& file, int page, std::string_view path, FunctionRef<void(const std::string&)> use) try {
    // Some tools write the whole path that the page had on the artist's machine.
    std::string reference = file.pages[page];
    std::ranges::replace(reference, '\\', '/');
    const bool is_absolute = reference.starts_with('/') || (reference.size() > 1 && reference[1] == ':');
    use(path_beside(path, is_absolute ? file_name_of(reference) : reference));
} catch (const Error& error) {
    fail("{}: page {}: {}", file.name, page, error.what());
}

/// The one channel of its page that holds a character, or 0 if it uses them all.
int packed_channel(const File& file, const Char& each) {
    return file.is_packed && std::has_single_bit(static_cast<unsigned>(each.channels)) ? each.channels : 0;
}

/// Checks that each character has a page, and that the pages are not too large, before many are decoded.
void check_pages(const File& file, detail::PixelTally tally, std::string_view path, std::int64_t max_pixels) {
    std::set<std::pair<int, int>> counted;  // By page and channel.
    for (const Char& each : file.chars) {
        const int page = each.glyph.page;
        if (each.glyph.source.empty() || !counted.emplace(page, packed_channel(file, each) & 15).second) continue;
        if (page < 0 || page >= std::ssize(file.pages) || file.pages[page].empty()) {
            fail("{}: character {} is on page {}, for which no file is named", file.name,
                 static_cast<std::uint32_t>(each.glyph.character), page);
        }
        Size size;
        with_page(file, page, path, [&](const std::string& image) { size = tally.measure(image); });
        if (tally.add(size) > max_pixels) fail("{}: the pages have more than {} pixels", file.name, max_pixels);
    }
}

}  // namespace

BitmapFont with_pages(const File& file, const FileSystem& files, std::string_view path, detail::ImportCache& cache,
                      const ImportOptions& options) {
    check_pages(file, {files, cache}, path, options.max_pixels);
    BitmapFont font{
        .name = file.name, .line_height = file.line_height, .baseline = file.base, .kerning = file.kernings};
    std::map<std::pair<int, int>, int> loaded;  // By page and channel.
    for (const Char& each : file.chars) {
        BitmapGlyph& glyph = font.glyphs.emplace_back(each.glyph);
        if (glyph.source.empty()) continue;
        const auto code = static_cast<std::uint32_t>(glyph.character);
        const int channel = packed_channel(file, each);
        const auto [known, is_new] = loaded.try_emplace({glyph.page, channel & 15}, font.pages.size());
        if (is_new) {
            Image page;
            with_page(file, glyph.page, path,
                      [&](const std::string& image) { page = *cached_image(cache, files, image); });
            // Other differences are common, and harmless: a page may have been trimmed or padded.
            if (page.width() / 2 == file.page_size.w && page.height() / 2 == file.page_size.h && page.width() > 1) {
                warn("{}: {} is {}x{}, twice the size that the font was made for", file.name,
                     printable(file.pages[glyph.page]), page.width(), page.height());
            }
            font.pages.push_back(channel != 0 ? channel_of(std::move(page), channel) : tintable(std::move(page)));
        }

        const Size size = font.pages[known->second].size();
        if (glyph.source.intersection({0, 0, size.w + most_overhang, size.h + most_overhang}) != glyph.source) {
            fail("{}: character {} lies outside {}, which is {}x{}; export the font again", file.name, code,
                 printable(file.pages[glyph.page]), size.w, size.h);
        }
        glyph.source = glyph.source.intersection(Recti::of(size));
        glyph.page = known->second;
    }
    detail::check_bitmap_font(font);
    return font;
}

}  // namespace parlor::bmfont

parlor::BitmapFont parlor::import_bmfont(const FileSystem& files, std::string_view path, const ImportOptions& options) {
    detail::ImportCache cache;
    const bmfont::File file = bmfont::read(files.read(path, bmfont::max_bytes), printable(files.describe(path)));
    return with_pages(file, files, path, cache, options);
}
