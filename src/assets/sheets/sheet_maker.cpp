#include "assets/sheets/sheet_maker.hpp"

#include <algorithm>

#include "assets/atlas/atlas.hpp"
#include "core/fail.hpp"
#include "core/ownership/shared_count.hpp"
#include "core/strings/utf8.hpp"
#include "fx/clip_original.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor {
namespace {

using detail::SheetLayout;

Origin origin_of(const SpriteInfo& info, int frame) {
    auto slice = std::ranges::find_if(info.slices, [](const SpriteSlice& each) {
        return ascii_lower(each.name) == "pivot" || ascii_lower(each.name) == "origin";
    });
    if (slice == info.slices.end()) {
        slice = std::ranges::find_if(info.slices,
                                     [](const SpriteSlice& each) { return !each.keys.empty() && each.keys[0].pivot; });
    }
    if (slice == info.slices.end() || slice->keys.empty()) return {};
    // The feet stay put while the slice is hidden.
    const SliceKey* key = slice->key_at(frame) != nullptr ? slice->key_at(frame) : &slice->keys.front();
    return key->pivot ? Vec2(*key->pivot) : Rect(key->bounds).center();
}

AnimationClip clip_of(const SpriteTag& tag, const SpriteInfo& info, std::span<const Sprite> frames) {
    std::vector<Sprite> sprites;
    ClipOptions options;
    const int last = tag.frames.empty() ? tag.last - tag.first : static_cast<int>(tag.frames.size()) - 1;
    for (int pass = 0; pass < std::max(tag.repeats, 1); ++pass) {
        const bool is_backward = tag.reverse != (tag.ping_pong && pass % 2 == 1);
        for (int step = tag.ping_pong && pass > 0 && last > 0 ? 1 : 0; step <= last; ++step) {
            const int place = is_backward ? last - step : step;
            const int frame = tag.frames.empty() ? tag.first + place : tag.frames[place];
            sprites.push_back(frames[frame]);
            options.frame_times.push_back(info.frame_times[frame]);
        }
    }
    options.playback = tag.repeats > 0 ? Playback::once : (tag.ping_pong ? Playback::ping_pong : Playback::loop);
    return AnimationClip(std::move(sprites), options);
}

/// Whether there are frames, with a time for each, and the tags lie within them.
bool describes(const SpriteInfo& info, std::size_t frames) {
    const auto is_frame = [&](int index) { return index >= 0 && static_cast<std::size_t>(index) < frames; };
    const auto fits = [&](const SpriteTag& tag) {
        return is_frame(tag.first) && is_frame(tag.last) && tag.first <= tag.last &&
               std::ranges::all_of(tag.frames, is_frame);
    };
    return frames > 0 && frames == info.frame_times.size() && std::ranges::all_of(info.tags, fits);
}

/// Makes the textures of a layout's pages, a page at a time, and returns a sprite for each picture.
/// `paint` pastes the picture of that index into an area of a page.
std::vector<Sprite> paint_pages(SheetLayout& layout, std::span<const SheetLayout::Picture> pictures,
                                FunctionRef<void(int picture, Image& page, Recti area)> paint,
                                detail::SheetMaker::MakeTexture make_texture) {
    const std::vector<SheetLayout::Place> places = layout.place(pictures);
    std::vector<std::vector<std::pair<int, Recti>>> on_page(layout.pages().size());
    for (int picture = 0; picture < std::ssize(pictures); ++picture) {
        for (const SheetLayout::Place& place : layout.places_of(pictures[picture].key))
            on_page[place.page].emplace_back(picture, place.area);
    }
    std::vector<Texture> textures;
    for (const Size size : layout.pages()) {
        Image page(size.w, size.h);
        for (const auto& [picture, area] : on_page[textures.size()]) paint(picture, page, area);
        textures.push_back(make_texture(static_cast<int>(textures.size()), std::move(page)));
    }
    std::vector<Sprite> sprites;
    sprites.reserve(places.size());
    for (const SheetLayout::Place& place : places) sprites.emplace_back(textures[place.page], place.area);
    return sprites;
}

/// A picture's place from before a hot reload may have another size than the picture.
void paste_within(const Image& picture, Image& page, Recti area) {
    if (picture.size() == area.size()) return page.paste(picture, area.position());
    page.paste(picture.cropped(Recti::of(area.size())), area.position());
}

template <typename Data>
SpriteSheet new_sheet(Graphics& gfx, const Data& data, YAxis y_axis, const TextureOptions& options) {
    SpriteSheet sheet;
    detail::SheetMaker::fill(sheet, data, y_axis,
                             [&](int, const Image& pixels) { return gfx.texture(pixels, options); });
    return sheet;
}

}  // namespace

void detail::SheetMaker::fill(SpriteSheet& sheet, const SpriteData& data, YAxis y_axis, MakeTexture make_texture) {
    const auto has_size = [&](const Image& frame) { return !frame.empty() && frame.size() == data.info.size; };
    if (!describes(data.info, data.frames.size()) || !std::ranges::all_of(data.frames, has_size))
        fail("a SpriteData needs frames of its size, a time for each, and tags that lie within them");

    SpriteSheet::Content next{.info = data.info, .y_axis = y_axis};
    if (sheet.content_) next.layout = sheet.content_->layout;
    std::vector<SheetLayout::Picture> pictures(data.frames.size());
    for (std::size_t frame = 0; frame < pictures.size(); ++frame)
        pictures[frame] = {std::to_string(frame), data.info.size};
    const auto paint = [&](int frame, Image& page, Recti area) { paste_within(data.frames[frame], page, area); };
    next.frames = paint_pages(next.layout, pictures, paint, make_texture);
    install(sheet, std::move(next));
}

void detail::SheetMaker::fill(SpriteSheet& sheet, const AtlasData& data, YAxis y_axis, MakeTexture make_texture) {
    if (!describes(data.info, data.frames.size()))
        fail("an AtlasData needs frames, a time for each, and tags that lie within them");

    SpriteSheet::Content next{.info = data.info, .y_axis = y_axis};
    if (sheet.content_) next.layout = sheet.content_->layout;
    const atlas::DistinctFrames distinct(data);
    std::vector<SheetLayout::Picture> pictures;
    pictures.reserve(distinct.frames.size());
    for (const int frame : distinct.frames) pictures.push_back({data.frames[frame].name, data.frames[frame].size});
    const auto paint = [&](int picture, Image& page, Recti area) {
        paste_within(data.picture(distinct.frames[picture]), page, area);
    };
    const std::vector<Sprite> sprites = paint_pages(next.layout, pictures, paint, make_texture);

    for (int index = 0; index < std::ssize(data.frames); ++index) {
        const AtlasFrame& frame = data.frames[index];
        next.frames.push_back(sprites[distinct.picture_of_frame[index]]);
        next.frames.back().origin = frame.pivot;
        next.names.push_back(frame.name);
        next.patches.push_back({frame.center, frame.content});
        next.frame_by_name.try_emplace(frame.name, index);
    }
    for (int index = 0; index < std::ssize(data.frames); ++index)
        next.frame_by_name.try_emplace(std::string(atlas::without_extension(next.names[index])), index);
    install(sheet, std::move(next));
}

void detail::SheetMaker::install(SpriteSheet& sheet, SpriteSheet::Content next) {
    if (!next.info.slices.empty()) {
        for (int index = 0; index < std::ssize(next.frames); ++index) {
            if (!next.frames[index].origin.is_set) next.frames[index].origin = origin_of(next.info, index);
        }
    }
    const SpriteTag everything{.name = "default", .last = static_cast<int>(next.frames.size()) - 1};
    for (const SpriteTag& tag :
         next.info.tags.empty() ? std::span(&everything, 1) : std::span<const SpriteTag>(next.info.tags))
        next.clips.push_back({tag.name, clip_of(tag, next.info, next.frames)});

    if (!sheet.content_) sheet.content_ = share<SpriteSheet::Content>({});
    for (const auto& [name, old] : sheet.content_->clips) {
        const auto fresh = std::ranges::find(next.clips, name, &Animator::NamedClip::name);
        if (fresh == next.clips.end()) continue;
        ClipOriginal::overwrite(old, fresh->clip);
        fresh->clip = old;
    }
    if (!sheet.content_->frames.empty())
        next.previous = std::make_shared<const SpriteSheet::Content>(std::move(*sheet.content_));
    *sheet.content_ = std::move(next);
}

SpriteSheet make_sprite_sheet(Graphics& gfx, const SpriteData& data, YAxis y_axis, const TextureOptions& options) {
    return new_sheet(gfx, data, y_axis, options);
}

SpriteSheet make_sprite_sheet(Graphics& gfx, const AtlasData& data, YAxis y_axis, const TextureOptions& options) {
    return new_sheet(gfx, data, y_axis, options);
}

}  // namespace parlor
