#include <algorithm>
#include <bit>

#include "assets/bmfont/file.hpp"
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

Image load_page(const File& file, int page, const FileSystem& files, std::string_view path,
                detail::ImportCache& cache) try {
    // Some tools write the whole path that the page had on the artist's machine.
    std::string reference = file.pages[page];
    std::ranges::replace(reference, '\\', '/');
    const bool is_absolute = reference.starts_with('/') || (reference.size() > 1 && reference[1] == ':');
    return *cached_image(cache, files, path_beside(path, is_absolute ? file_name_of(reference) : reference));
} catch (const Error& error) {
    fail("{}: page {}: {}", file.name, page, error.what());
}

}  // namespace

BitmapFont with_pages(const File& file, const FileSystem& files, std::string_view path, detail::ImportCache& cache,
                      const ImportOptions& options) {
    BitmapFont font{
        .name = file.name, .line_height = file.line_height, .baseline = file.base, .kerning = file.kernings};
    std::map<std::pair<int, int>, int> loaded;  // By page and channel.
    std::int64_t pixels = 0;
    for (const Char& each : file.chars) {
        BitmapGlyph& glyph = font.glyphs.emplace_back(each.glyph);
        if (glyph.source.empty()) continue;
        const auto code = static_cast<std::uint32_t>(glyph.character);
        if (glyph.page < 0 || glyph.page >= std::ssize(file.pages) || file.pages[glyph.page].empty())
            fail("{}: character {} is on page {}, for which no file is named", file.name, code, glyph.page);

        const bool has_channel = file.is_packed && std::has_single_bit(static_cast<unsigned>(each.channels));
        const auto [known, is_new] =
            loaded.try_emplace({glyph.page, has_channel ? each.channels & 15 : 0}, font.pages.size());
        if (is_new) {
            Image page = load_page(file, glyph.page, files, path, cache);
            // Other differences are common, and harmless: a page may have been trimmed or padded.
            if (page.width() / 2 == file.page_size.w && page.height() / 2 == file.page_size.h && page.width() > 1) {
                warn("{}: {} is {}x{}, twice the size that the font was made for", file.name,
                     printable(file.pages[glyph.page]), page.width(), page.height());
            }
            pixels += std::ssize(page.pixels());
            if (pixels > options.max_pixels)
                fail("{}: the pages have more than {} pixels", file.name, options.max_pixels);
            font.pages.push_back(has_channel ? channel_of(std::move(page), each.channels) : tintable(std::move(page)));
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
