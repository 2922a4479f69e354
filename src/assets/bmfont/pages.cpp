#include <algorithm>
#include <bit>
#include <set>

#include "assets/bmfont/file.hpp"
#include "assets/pixel_tally.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "text/faces/bitmap_face.hpp"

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

/// The pictures of a font's pages: each is an image file, or failing that a frame of an atlas.
class PageImages {
public:
    PageImages(const File& file, const FileSystem& files, std::string_view path, detail::ImportCache& cache)
        : file_(file), files_(files), path_(path), cache_(cache), packed_(file, files, path) {}

    Size measure(int page, detail::PixelTally& tally) try {
        const std::optional<atlas::Description> packed = find_packed(page);
        return packed ? packed->data.frames.front().size : tally.measure(path_of_image(page));
    } catch (const Error& error) {
        fail("{}: page {}: {}", file_.name, page, error.what());
    }

    Image load(int page, std::int64_t max_pixels) try {
        std::optional<atlas::Description> packed = find_packed(page);
        if (packed) return atlas::with_pages(std::move(*packed), files_, cache_, max_pixels).picture(0);
        return *cached_image(cache_, files_, path_of_image(page));
    } catch (const Error& error) {
        fail("{}: page {}: {}", file_.name, page, error.what());
    }

private:
    std::string path_of_image(int page) const { return detail::image_beside(path_, file_.pages[page]); }

    std::optional<atlas::Description> find_packed(int page) {
        return files_.exists(path_of_image(page)) ? std::nullopt : packed_.find(page);
    }

    const File& file_;
    const FileSystem& files_;
    std::string_view path_;
    detail::ImportCache& cache_;
    PackedPages packed_;
};

/// The one channel of its page that holds a character, or 0 if it uses them all.
int packed_channel(const File& file, const Char& each) {
    return file.is_packed && std::has_single_bit(static_cast<unsigned>(each.channels)) ? each.channels : 0;
}

/// Checks that each character has a page, and that the pages are not too large, before many are decoded.
void check_pages(const File& file, detail::PixelTally tally, PageImages& images, std::int64_t max_pixels) {
    std::set<std::pair<int, int>> counted;  // By page and channel.
    for (const Char& each : file.chars) {
        const int page = each.glyph.page;
        if (each.glyph.source.empty() || !counted.emplace(page, packed_channel(file, each) & 15).second) continue;
        if (page < 0 || page >= std::ssize(file.pages) || file.pages[page].empty()) {
            fail("{}: character {} is on page {}, for which no file is named", file.name,
                 static_cast<std::uint32_t>(each.glyph.character), page);
        }
        if (tally.add(images.measure(page, tally)) > max_pixels)
            fail("{}: the pages have more than {} pixels", file.name, max_pixels);
    }
}

}  // namespace

BitmapFont with_pages(const File& file, const FileSystem& files, std::string_view path, detail::ImportCache& cache,
                      const ImportOptions& options) {
    PageImages images(file, files, path, cache);
    check_pages(file, {files, cache}, images, options.max_pixels);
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
            Image page = images.load(glyph.page, options.max_pixels);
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
    if (file.code_page != 0) convert_to_unicode(font, file.code_page);
    detail::check_bitmap_font(font);
    return font;
}

}  // namespace parlor::bmfont

parlor::BitmapFont parlor::import_bmfont(const FileSystem& files, std::string_view path, const ImportOptions& options) {
    detail::ImportCache cache;
    const bmfont::File file = bmfont::read(files.read(path, bmfont::max_bytes), printable(files.describe(path)));
    return with_pages(file, files, path, cache, options);
}
