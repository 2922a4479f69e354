#include "text/font_data.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"

namespace parlor {

using detail::FontData;

Font FontData::make(const detail::DeviceScope& call, Graphics& gfx, std::unique_ptr<Face> face) {
    auto data = std::make_unique<FontData>(gfx);
    if (face) data->faces.push_back(face.get());
    data->own_ = std::move(face);
    return Resources::keep<Font>(call, gfx, std::move(data));
}

FontData* FontData::find(const Font& font) {
    FontData* data = Resources::find<FontData>(font);
    const auto is_alive = [](const Part& part) { return Resources::find<FontData>(part.font) != nullptr; };
    return data != nullptr && std::ranges::all_of(data->parts_, is_alive) ? data : nullptr;
}

FontData& FontData::of(const Font& font) {
    if (FontData* data = find(font)) return *data;
    if (font == Font()) fail("this Font is empty; get one from ctx.font(), ctx.assets().font() or Font::builtin");
    fail("this Font, or a fallback of it, was destroyed, and cannot be used again");
}

Font FontData::joined_with(const Font& self, const Font& other) {
    const detail::DeviceScope device;
    const FontData& second = of(other);
    if (&second.gfx != &gfx) fail("a fallback font belongs to another Graphics; make it again with this one");
    if (faces.size() + second.faces.size() > max_faces) fail("a font can have at most {} fallbacks", max_faces - 1);
    std::erase_if(joins_, [&](const std::pair<Font, Font>& join) {
        const FontData* const joined = Resources::find<FontData>(join.second);
        if (joined == nullptr) return true;
        // A snapshot that still has a destroyed part needs the joined font too.
        const std::vector<Part>& parts = joined->parts_;
        if (!std::ranges::any_of(parts, [](const Part& part) { return part.data.expired(); })) return false;
        Resources::release(gfx, join.second);
        return true;
    });
    const auto known = std::ranges::find(joins_, other, &std::pair<Font, Font>::first);
    if (known != joins_.end()) return known->second;

    // This font keeps the result, so no restore may take it away.
    Font font = make(detail::DeviceScope(), gfx, nullptr);
    FontData& joined = of(font);
    for (const Font& half : {self, other}) {
        const std::vector<Part>& inner = of(half).parts_;
        joined.parts_.insert(joined.parts_.end(), inner.begin(), inner.end());
        joined.parts_.push_back({half, *Resources::Table::find(half)});
    }
    joined.faces = faces;
    joined.faces.insert(joined.faces.end(), second.faces.begin(), second.faces.end());
    joins_.emplace_back(other, font);
    return font;
}

const detail::Typeset& FontData::typeset(const Font& self, std::string_view text, const TextOptions& options) {
    const detail::DeviceScope device;
    latest_.font = self;
    if (const LayoutCache::Entry* known = layouts_.find(text, options)) {
        layouts_.copy(*known, latest_);
    } else if (!latest_.is_plain || latest_.text != text ||
               LayoutCache::Shape::of(latest_.options) != LayoutCache::Shape::of(options)) {
        typesetter.set(faces, text, options, latest_);
        layouts_.add(latest_, Resources::frame_in_progress(gfx));
    }
    latest_.options = options;
    return latest_;
}

Rect FontData::bounds(const Font& self, std::string_view text, const TextOptions& options) {
    const LayoutCache::Entry* known = layouts_.find(text, options);
    return known != nullptr ? known->bounds : typeset(self, text, options).bounds;
}

void Graphics::destroy(const Font& font) {
    const FontData& data = FontData::of(font);
    if (&data.gfx != this) fail("this font belongs to another Graphics");
    if (data.is_permanent) fail("ctx.font() cannot be destroyed: the UI and the console use it");
    detail::Resources::release(*this, font);
}

bool Graphics::alive(const Font& font) const {
    const FontData* data = FontData::find(font);
    return data != nullptr && &data->gfx == this;
}

}  // namespace parlor
