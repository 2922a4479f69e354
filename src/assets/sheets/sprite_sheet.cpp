#include "parlor/assets/sprite_sheet.hpp"

#include <algorithm>

#include "assets/sheet_maker.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "fx/clip_original.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor {

struct SpriteSheet::Content {
    SpriteInfo info{};
    YAxis y_axis = YAxis::down;
    std::vector<Sprite> frames{};
    std::vector<Animator::NamedClip> clips{};
    /// Each texture that it has had, with its number: a hot reload may change a page's size, and so its handle.
    std::vector<std::pair<Texture, int>> pages{};
    /// What it held before the last hot reload. The game may still refer to those frames, or into that `info`.
    std::shared_ptr<const Content> previous{};

    /// The slice's key while that frame shows, and where that frame's origin is.
    std::pair<const SliceKey*, Vec2> key_of(std::string_view name, const Sprite& frame) const;
};

namespace {

/// A frame's place does not depend on how many there are, so that it keeps it through a hot reload.
constexpr int sheet_page_side = 2048;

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
    const int last = tag.last - tag.first;
    for (int pass = 0; pass < std::max(tag.repeats, 1); ++pass) {
        const bool is_backward = tag.reverse != (tag.ping_pong && pass % 2 == 1);
        for (int step = tag.ping_pong && pass > 0 && last > 0 ? 1 : 0; step <= last; ++step) {
            const int frame = is_backward ? tag.last - step : tag.first + step;
            sprites.push_back(frames[frame]);
            options.frame_times.push_back(info.frame_times[frame]);
        }
    }
    options.playback = tag.repeats > 0 ? Playback::once : (tag.ping_pong ? Playback::ping_pong : Playback::loop);
    return AnimationClip(std::move(sprites), options);
}

void check_whole(const SpriteData& data) {
    const auto fits = [&](const SpriteTag& tag) {
        return tag.first >= 0 && tag.first <= tag.last && tag.last < std::ssize(data.frames);
    };
    const auto has_size = [&](const Image& frame) { return !frame.empty() && frame.size() == data.info.size; };
    if (data.frames.empty() || data.frames.size() != data.info.frame_times.size() ||
        !std::ranges::all_of(data.frames, has_size) || !std::ranges::all_of(data.info.tags, fits)) {
        fail("a SpriteData needs frames of its size, a time for each, and tags that lie within them");
    }
}

std::vector<Sprite> lay_out(const SpriteData& data, detail::SheetMaker::MakeTexture make_texture) {
    const Size size = data.info.size;
    const int columns = std::max(sheet_page_side / size.w, 1);
    const int per_page = columns * std::max(sheet_page_side / size.h, 1);
    std::vector<Sprite> frames;
    for (int first = 0; first < std::ssize(data.frames); first += per_page) {
        const int count = std::min(per_page, static_cast<int>(data.frames.size()) - first);
        const auto region = [&](int index) {
            return Recti{index % columns * size.w, index / columns * size.h, size.w, size.h};
        };
        Image page(std::min(count, columns) * size.w, region(count - 1).y + size.h);
        for (int index = 0; index < count; ++index) page.paste(data.frames[first + index], region(index).position());
        const Texture texture = make_texture(first / per_page, std::move(page));
        for (int index = 0; index < count; ++index)
            frames.emplace_back(texture, region(index), origin_of(data.info, first + index));
    }
    return frames;
}

}  // namespace

void detail::SheetMaker::fill(SpriteSheet& sheet, const SpriteData& data, YAxis y_axis, MakeTexture make_texture) {
    check_whole(data);
    SpriteSheet::Content next{data.info, y_axis};
    if (sheet.content_) next.pages = sheet.content_->pages;
    next.frames = lay_out(data, [&](int number, Image pixels) {
        const std::pair page(make_texture(number, std::move(pixels)), number);
        if (std::ranges::count(next.pages, page) == 0) next.pages.push_back(page);
        return page.first;
    });
    const SpriteTag everything{.name = "default", .last = static_cast<int>(data.frames.size()) - 1};
    for (const SpriteTag& tag : data.info.tags.empty() ? std::span(&everything, 1) : data.info.tags) {
        next.clips.push_back({tag.name, clip_of(tag, data.info, next.frames)});
    }
    if (!sheet.content_) sheet.content_ = std::make_shared<SpriteSheet::Content>();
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
    SpriteSheet sheet;
    detail::SheetMaker::fill(sheet, data, y_axis,
                             [&](int, const Image& pixels) { return gfx.texture(pixels, options); });
    return sheet;
}

const SliceKey* SpriteSlice::key_at(int frame) const {
    const auto after = std::ranges::upper_bound(keys, frame, {}, &SliceKey::frame);
    return after == keys.begin() || std::prev(after)->bounds.empty() ? nullptr : &*std::prev(after);
}

const SpriteSheet::Content& SpriteSheet::content() const {
    if (!content_) fail("this SpriteSheet is empty; get one from Assets::sprite_sheet");
    return *content_;
}

std::span<const Sprite> SpriteSheet::frames() const { return content().frames; }
const SpriteInfo& SpriteSheet::info() const { return content().info; }

Sprite SpriteSheet::frame(int index) const {
    if (index < 0 || index >= std::ssize(frames()))
        fail("there is no frame {}; the sprite's go from 0 to {}", index, frames().size() - 1);
    return frames()[index];
}

AnimationClip SpriteSheet::clip(std::string_view tag) const {
    const std::vector<Animator::NamedClip>& clips = content().clips;
    const auto found = std::ranges::find(clips, tag, &Animator::NamedClip::name);
    if (found != clips.end()) return found->clip;
    std::vector<std::string_view> names(clips.size());
    std::ranges::transform(clips, names.begin(), &Animator::NamedClip::name);
    fail("no tag \"{}\" in the sprite{}", tag, printable(did_you_mean(tag, names)));
}

Animator SpriteSheet::animator() const {
    Animator animator;
    for (const auto& [name, each] : content().clips) animator.add(name, each);
    return animator;
}

std::pair<const SliceKey*, Vec2> SpriteSheet::Content::key_of(std::string_view name, const Sprite& frame) const {
    const auto slice = std::ranges::find(info.slices, name, &SpriteSlice::name);
    if (slice == info.slices.end()) {
        std::vector<std::string_view> names(info.slices.size());
        std::ranges::transform(info.slices, names.begin(), &SpriteSlice::name);
        fail("no slice \"{}\" in the sprite{}", name, printable(did_you_mean(name, names)));
    }
    const auto page_of = [&](const Sprite& sprite) {
        const auto page = std::ranges::find(pages, sprite.texture, &std::pair<Texture, int>::first);
        return page != pages.end() ? page->second : -1;
    };
    const auto found = std::ranges::find_if(
        frames, [&](const Sprite& each) { return each.source == frame.source && page_of(each) == page_of(frame); });
    if (found == frames.end()) return {nullptr, {}};
    return {slice->key_at(static_cast<int>(found - frames.begin())), found->origin.point};
}

std::optional<Rect> SpriteSheet::box(std::string_view slice, const Sprite& frame) const {
    const auto [key, origin] = content().key_of(slice, frame);
    if (key == nullptr) return std::nullopt;
    Rect box = Rect(key->bounds).moved(-origin);
    if (content().y_axis == YAxis::up) box.y = 0 - box.end().y;
    return box;
}

std::optional<Vec2> SpriteSheet::point(std::string_view slice, const Sprite& frame) const {
    const auto [key, origin] = content().key_of(slice, frame);
    if (key == nullptr) return std::nullopt;
    const Vec2 point = (key->pivot ? Vec2(*key->pivot) : Rect(key->bounds).center()) - origin;
    return Vec2{point.x, content().y_axis == YAxis::down ? point.y : 0 - point.y};
}

}  // namespace parlor
