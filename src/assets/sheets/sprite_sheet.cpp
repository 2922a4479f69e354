#include "parlor/assets/sprite_sheet.hpp"

#include <algorithm>

#include "assets/sheets/sheet_content.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/suggest.hpp"
#include "ui/look/nine_patch_sprite.hpp"

namespace parlor {
namespace {

/// Without a centre, the picture is stretched whole.
Background background_of(const Sprite& picture, Recti center, Recti content) {
    center = center.intersection(Recti::of(picture.size()));
    if (center.empty()) return {picture};
    const Rect inner(content);
    const Vec2 after = picture.size().to_vec2() - inner.end();
    return detail::NinePatchSprite::background(detail::share<detail::NinePatchSprite>(detail::NinePatchSprite{
        picture, {{center.x, center.end().x}}, {{center.y, center.end().y}}, {inner.x, inner.y, after.x, after.y}}));
}

}  // namespace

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

int SpriteSheet::Content::frame_named(std::string_view name) const {
    const auto found = frame_by_name.find(name);
    if (found == frame_by_name.end())
        fail("no frame \"{}\" in the sprite sheet{}", name, printable(did_you_mean(name, names)));
    return found->second;
}

Sprite SpriteSheet::sprite(std::string_view name) const { return frames()[content().frame_named(name)]; }
bool SpriteSheet::contains(std::string_view name) const { return content().frame_by_name.contains(name); }
std::span<const std::string> SpriteSheet::names() const { return content().names; }

Background SpriteSheet::background(std::string_view name) const {
    const Content& all = content();
    if (contains(name) || all.info.slices.empty()) {
        const int index = all.frame_named(name);
        return background_of(all.frames[index], all.patches[index].center, all.patches[index].content);
    }
    const Sprite& first = all.frames.front();
    const SliceKey* key = all.key_of(name, first).first;
    const Recti area = key != nullptr ? key->bounds.intersection(Recti::of(first.size())) : Recti{};
    if (area.empty()) fail("the slice \"{}\" is hidden in the first frame, or lies outside it", name);
    const Recti center = key->center.moved(-area.position());
    return background_of({first.texture, area.moved(first.source.position())}, center, center);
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
        std::vector<std::string_view> known(info.slices.size());
        std::ranges::transform(info.slices, known.begin(), &SpriteSlice::name);
        fail("no slice \"{}\" in the sprite{}", name, printable(did_you_mean(name, known)));
    }
    const auto found = std::ranges::find_if(
        frames, [&](const Sprite& each) { return each.source == frame.source && each.texture == frame.texture; });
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
