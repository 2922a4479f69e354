// The scalable default font. It needs neither FreeType nor HarfBuzz, so every game can afford to link it, and its
// layout and its pixels do not depend on their versions.
#include <algorithm>
#include <array>
#include <span>

#include "core/ownership/sides.hpp"
#include "parlor/core/math.hpp"
#include "text/builtin/font_table.hpp"
#include "text/faces/character_shaper.hpp"
#include "text/faces/scalable_face.hpp"
#include "text/font_data.hpp"

namespace parlor {
namespace {

class TableFace final : public detail::ScalableFace {
public:
    TableFace(Graphics& gfx, float size) : ScalableFace(gfx, size, true), scale_(size / font_table::units_per_em) {
        for (char32_t character = 0; character < latin_.size(); ++character) latin_[character] = search(character);
        metrics = {.ascent = std::max(math::round(font_table::ascent * scale_), 1.0f),
                   .descent = math::round(font_table::descent * scale_),
                   .space = advance_of(' ')};
    }

    bool has(char32_t character) const override { return find(character) != nullptr; }
    void shape(const detail::TextRun& run, std::vector<detail::PlacedGlyph>& glyphs) override {
        detail::shape_by_character(*this, run, glyphs);
    }

    static char32_t replacement() { return U'\ufffd'; }
    float advance_of(char32_t character) const { return static_cast<float>(find(character)->advance) * scale_; }
    float kerning(char32_t first, char32_t second) const {
        const auto characters_of = [](const font_table::Pair& pair) {
            return std::pair<char32_t, char32_t>(pair.first, pair.second);
        };
        const auto found = std::ranges::lower_bound(font_table::pairs, std::pair(first, second), {}, characters_of);
        const bool is_kerned = found != font_table::pairs.end() && characters_of(*found) == std::pair(first, second);
        return is_kerned ? static_cast<float>(found->amount) * scale_ : 0;
    }

private:
    static const font_table::Glyph* search(char32_t character) {
        const auto found =
            std::ranges::lower_bound(font_table::glyphs, character, {},
                                     [](const font_table::Glyph& each) -> char32_t { return each.character; });
        return found != font_table::glyphs.end() && char32_t{found->character} == character ? &*found : nullptr;
    }

    const font_table::Glyph* find(char32_t character) const {
        return character < latin_.size() ? latin_[character] : search(character);
    }

    void trace(std::uint32_t id, float size, Vec2 place, VectorPath& path) override {
        const font_table::Glyph& glyph = *find(id);
        const float scale = size / font_table::units_per_em;
        std::uint32_t at = glyph.first;
        Vec2i pen;
        const auto next_point = [&] {
            pen.x += font_table::outlines[at++];
            pen.y -= font_table::outlines[at++];
            return place + Vec2(pen) * scale;
        };
        while (at < glyph.end) {
            const auto step = static_cast<font_table::Step>(font_table::outlines[at++]);
            const Vec2 point = next_point();
            switch (step) {
            case font_table::Step::move: path.close().move_to(point); break;
            case font_table::Step::line: path.line_to(point); break;
            case font_table::Step::quadratic: path.quadratic_to(point, next_point()); break;
            }
        }
        path.close();
    }

    detail::GlyphPicture render(std::uint32_t id, const detail::GlyphRendering& how) override {
        VectorPath outline;
        trace(id, how.size, {how.shift, 0}, outline);
        if (outline.empty()) return {};
        // A clear border lets the edges fade when the picture is filtered.
        const Rect reach = outline.bounds().grown(how.outline + 1);
        const Vec2i corner = Vec2i::floor(reach.position());
        const Vec2i extent = Vec2i::floor(reach.end()) - corner + Vec2i{1, 1};
        if (std::max(extent.x, extent.y) > detail::GlyphCache::max_side) return {};

        canvas_.render({extent.x, extent.y}, Color::black, [&](Renderer& r) {
            r.with_transform({-Vec2(corner)}, [&] { fill_glyph(r, outline, how.outline, Color::white); });
        });
        // Text under a changing zoom comes here in every frame, so the pixels are converted in one plain pass.
        const Frame frame = canvas_.frame();
        Image coverage(extent.x, extent.y, Color::white);
        Color* out = coverage.pixels().data();
        for (int y = 0; y < extent.y; ++y) {
            for (const std::uint32_t grey : std::span(frame.pixels + std::ptrdiff_t{y} * frame.stride, extent.x))
                out++->a = static_cast<std::uint8_t>(grey);
        }
        return {std::move(coverage), corner};
    }

    float scale_;
    std::array<const font_table::Glyph*, 256> latin_{};
    Graphics canvas_{{.threads = 1, .smooth = true}};
};

}  // namespace

Font Font::scalable(Graphics& graphics, float size) {
    const detail::DeviceScope device;
    detail::ScalableFace::check_size(size, "Font::scalable: the size");
    return detail::FontData::make(device, graphics, std::make_unique<TableFace>(graphics, size));
}

}  // namespace parlor
