#pragma once

#include "gfx/resources/resources.hpp"
#include "text/layout/layout_cache.hpp"
#include "text/layout/typesetter.hpp"

namespace parlor::detail {

/// What a Font is a handle to: a face, or else other fonts.
class FontData final : public GraphicsResource {
public:
    static constexpr std::size_t max_faces = 16;

    explicit FontData(Graphics& graphics) : gfx(graphics) {}

    /// `call` is the scope of the call that has made the face.
    static Font make(const DeviceScope& call, Graphics& gfx, std::unique_ptr<Face> face);
    /// Null unless it and all its fallbacks are alive.
    static FontData* find(const Font& font);
    /// Throws in that case.
    static FontData& of(const Font& font);

    Font joined_with(const Font& self, const Font& other);
    /// Lays the text out, unless it has done so lately. The result is good until the next call.
    const Typeset& typeset(const Font& self, std::string_view text, const TextOptions& options);
    /// Returns only the bounds of that.
    Rect bounds(const Font& self, std::string_view text, const TextOptions& options);

    Graphics& gfx;
    std::vector<Face*> faces;
    Typesetter typesetter;
    Texture builtin_sheet;  ///< Empty unless it is the built-in font, by itself.
    bool is_permanent = false;

private:
    struct Part {
        Font font;
        std::weak_ptr<const GraphicsResource> data;  ///< It expires once no restore can bring the font back.
    };

    std::unique_ptr<Face> own_;
    std::vector<Part> parts_;                   ///< All the fonts that it was joined from, at any depth.
    std::vector<std::pair<Font, Font>> joins_;  ///< Each fallback that it has been given, and the result.
    Typeset latest_;
    LayoutCache layouts_;
};

}  // namespace parlor::detail
