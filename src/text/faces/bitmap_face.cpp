#include "text/faces/bitmap_face.hpp"

#include <algorithm>
#include <map>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "parlor/core/math.hpp"
#include "text/faces/character_shaper.hpp"
#include "text/font_data.hpp"

namespace parlor {

using detail::BitmapFace;

namespace {

constexpr int longest_bitmap_metric = 1 << 15;

std::pair<char32_t, char32_t> characters_of(const KerningPair& pair) { return {pair.first, pair.second}; }

/// Sorted by a key. Of two with one key, the later stays.
template <typename T, typename Key>
std::vector<T> sorted_by(const std::vector<T>& items, Key key) {
    std::map<std::decay_t<std::invoke_result_t<Key, const T&>>, T> by_key;
    for (const T& item : items) by_key[std::invoke(key, item)] = item;
    std::vector<T> sorted;
    sorted.reserve(by_key.size());
    for (const auto& entry : by_key) sorted.push_back(entry.second);
    return sorted;
}

}  // namespace

void detail::check_bitmap_font(const BitmapFont& font) {
    const auto is_sane = [](int length) { return length >= -longest_bitmap_metric && length <= longest_bitmap_metric; };
    if (font.line_height < 1 || !is_sane(font.line_height) || !is_sane(font.baseline)) {
        fail("{}: the line height is {} and the baseline {}; they must be from 1 to {}", font.name, font.line_height,
             font.baseline, longest_bitmap_metric);
    }
    if (std::ranges::any_of(font.pages, &Image::empty)) fail("{}: a page is empty", font.name);
    for (const BitmapGlyph& glyph : font.glyphs) {
        const auto code = static_cast<std::uint32_t>(glyph.character);
        if (!is_sane(glyph.advance) || !is_sane(glyph.offset.x) || !is_sane(glyph.offset.y))
            fail("{}: character {} has an advance or an offset past {}", font.name, code, longest_bitmap_metric);
        const bool has_page = glyph.page >= 0 && glyph.page < std::ssize(font.pages);
        if (!glyph.source.empty() &&
            (!has_page || glyph.source.intersection(Recti::of(font.pages[glyph.page].size())) != glyph.source))
            fail("{}: character {} is not inside its page, {}", font.name, code, glyph.page);
    }
}

BitmapFace::BitmapFace(Graphics& gfx, const BitmapFont& font, Filter filter, int lazy_pages)
    : gfx_(gfx),
      filter_(filter),
      glyphs_(sorted_by(font.glyphs, &BitmapGlyph::character)),
      kerning_(sorted_by(font.kerning, characters_of)) {
    check_bitmap_font(font);
    for (const Image& image : font.pages) {
        const bool is_lazy = std::ssize(pages_) + lazy_pages >= std::ssize(font.pages);
        pages_.push_back(is_lazy ? Page{.waiting = image} : Page{gfx.texture(image, {filter})});
    }
    latin_.fill(none);
    for (std::uint32_t index = 0; index < glyphs_.size() && glyphs_[index].character < latin_.size(); ++index)
        latin_[glyphs_[index].character] = index;

    for (const char32_t candidate : {U'?', U'\uFFFD', BitmapGlyph::replacement}) {
        if (find(candidate) != none && !glyphs_[find(candidate)].source.empty()) replacement_ = candidate;
    }
    if (find(replacement_) == none || glyphs_[find(replacement_)].source.empty())
        add_box(font.line_height, font.baseline);
    const int space = find(' ') != none ? glyphs_[find(' ')].advance : (font.line_height + 3) / 4;
    metrics = {static_cast<float>(font.baseline), static_cast<float>(font.line_height - font.baseline),
               static_cast<float>(font.letter_gap), static_cast<float>(space)};
}

BitmapFace::~BitmapFace() {
    for (const Page& each : pages_) {
        if (each.waiting.empty()) gfx_.destroy(each.texture);
    }
}

const Texture& BitmapFace::page(std::size_t index) {
    Page& page = pages_[index];
    if (!page.waiting.empty()) page = {gfx_.texture(page.waiting, {filter_})};
    return page.texture;
}

void BitmapFace::add_box(int line_height, int baseline) {
    const int height = std::clamp(line_height * 2 / 3, 3, 256);
    Image box(std::max(height * 2 / 3, 3), height);
    box.stroke_rect(Recti::of(box.size()), Color::white);
    if (find(replacement_) != none) glyphs_.pop_back();
    glyphs_.push_back({replacement_,
                       Recti::of(box.size()),
                       {0, baseline - height},
                       box.width() + 1,
                       static_cast<int>(pages_.size())});
    pages_.push_back({gfx_.texture(box)});
}

std::uint32_t BitmapFace::find(char32_t character) const {
    if (character < latin_.size()) return latin_[character];
    const auto found = std::ranges::lower_bound(glyphs_, character, {}, &BitmapGlyph::character);
    return found != glyphs_.end() && found->character == character ? static_cast<std::uint32_t>(found - glyphs_.begin())
                                                                   : none;
}

float BitmapFace::kerning(char32_t first, char32_t second) const {
    const auto found = std::ranges::lower_bound(kerning_, std::pair(first, second), {}, characters_of);
    return found != kerning_.end() && characters_of(*found) == std::pair(first, second)
               ? static_cast<float>(found->amount)
               : 0;
}

void BitmapFace::shape(const TextRun& run, std::vector<PlacedGlyph>& glyphs) { shape_by_character(*this, run, glyphs); }

void BitmapFace::draw(Renderer& r, const GlyphPass& pass, FunctionRef<void(GlyphVisitor)> each) {
    const float down = r.y_axis() == YAxis::up ? -pass.scale : pass.scale;
    each([&](std::uint32_t id, Vec2 place, Color color) {
        const BitmapGlyph& glyph = glyphs_[find(id)];
        if (glyph.source.empty()) return;
        const Vec2 corner = place + Vec2(glyph.offset) - Vec2{0, metrics.ascent};
        const Vec2 at = pass.position + Vec2{corner.x * pass.scale, corner.y * down};
        const Sprite sprite(page(glyph.page), glyph.source);
        const DrawOptions look{.tint = color, .scale = pass.scale};
        pass.outline > 0 ? r.draw_outline(sprite, at, look, std::max(math::round_to_int(pass.outline), 1))
                         : r.draw(sprite, at, look);
    });
}

Font Font::from_bitmap(Graphics& graphics, const BitmapFont& font, const FontOptions& options) {
    const detail::DeviceScope device;
    const auto has_soft_edges = [](const Image& page) {
        return std::ranges::any_of(page.pixels(), [](Color pixel) { return pixel.a != 0 && pixel.a != 255; });
    };
    const Filter filter =
        options.smooth && std::ranges::any_of(font.pages, has_soft_edges) ? Filter::linear : Filter::nearest;
    return detail::FontData::make(device, graphics, std::make_unique<BitmapFace>(graphics, font, filter));
}

}  // namespace parlor
