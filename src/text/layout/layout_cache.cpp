#include "text/layout/layout_cache.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

namespace parlor::detail {
namespace {

/// Each entry has room for so many bytes, graphemes and glyphs, on average.
constexpr std::size_t ordinary_length = 24;
constexpr std::size_t fewest_layouts = 128;
/// A cache of this many entries takes up to 70 MB.
constexpr std::size_t most_layouts = 1 << 16;
constexpr int few_frames = 8;
constexpr std::size_t longest_cached_text = 1000;

}  // namespace

LayoutCache::LayoutCache() : entries_(1) { set_capacity(fewest_layouts); }

LayoutCache::Shape LayoutCache::Shape::of(const TextOptions& options) {
    const bool wraps = options.wrap_width > 0;
    return {wraps ? options.wrap_width : 0, wraps ? options.scale : 0, options.line_gap,
            static_cast<int>(options.align) + 4 * static_cast<int>(options.vertical_align) +
                16 * static_cast<int>(options.direction)};
}

std::uint64_t LayoutCache::hash_of(std::string_view text, const Shape& shape) {
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(shape);
    const std::uint64_t mixed = (std::hash<std::string_view>()(text) + low + 31 * high) * 0x9e3779b97f4a7c15;
    return mixed ^ mixed >> 32;
}

const LayoutCache::Entry* LayoutCache::find(std::string_view text, const TextOptions& options) const {
    if (text.size() > longest_cached_text) return nullptr;
    const Shape shape = Shape::of(options);
    const std::uint64_t hash = hash_of(text, shape);
    for (auto slot = static_cast<std::size_t>(hash); table_[slot &= table_.size() - 1] != 0; ++slot) {
        const Entry* const entry = &entries_[table_[slot] - 1];
        if (entry->hash == hash && entry->shape == shape &&
            text == std::string_view(text_.data() + entry->text, entry[1].text - entry->text))
            return entry;
    }
    return nullptr;
}

void LayoutCache::copy(const Entry& entry, Typeset& result) const {
    const Entry& next = (&entry)[1];
    result.text.assign(text_.data() + entry.text, next.text - entry.text);
    result.graphemes.assign(graphemes_.begin() + entry.graphemes, graphemes_.begin() + next.graphemes);
    result.glyphs.assign(glyphs_.begin() + entry.glyphs, glyphs_.begin() + next.glyphs);
    result.lines.assign(lines_.begin() + entry.lines, lines_.begin() + next.lines);
    result.bounds = entry.bounds;
    result.ascent = entry.ascent;
    result.line_height = entry.line_height;
    result.line_step = entry.line_step;
    result.is_plain = true;
}

bool LayoutCache::has_room_for(const Typeset& set) const {
    const std::size_t fullest = std::max(
        {text_.size() + set.text.size(), graphemes_.size() + set.graphemes.size(), glyphs_.size() + set.glyphs.size()});
    return entries_.size() <= capacity_ && lines_.size() + set.lines.size() <= 2 * capacity_ &&
           fullest <= ordinary_length * capacity_;
}

void LayoutCache::add(const Typeset& set, std::optional<std::int64_t> frame) {
    if (set.text.size() > longest_cached_text) return;
    if (!has_room_for(set)) {
        const bool has_filled_quickly = frame && *frame - first_frame_.value_or(*frame) < few_frames;
        has_filled_quickly&& capacity_ < most_layouts ? set_capacity(2 * capacity_) : start_afresh();
        if (!has_room_for(set)) return;
    }
    if (!first_frame_) first_frame_ = frame;
    const Shape shape = Shape::of(set.options);
    const std::uint64_t hash = hash_of(set.text, shape);
    Entry& entry = entries_.back();
    entry = {shape,        set.bounds,  hash,       entry.text,      entry.graphemes,
             entry.glyphs, entry.lines, set.ascent, set.line_height, set.line_step};
    list(entries_.size() - 1);

    const auto append = [](auto& all, const auto& more) {
        all.insert(all.end(), more.begin(), more.end());
        return static_cast<std::uint32_t>(all.size());
    };
    entries_.push_back({.text = append(text_, set.text),
                        .graphemes = append(graphemes_, set.graphemes),
                        .glyphs = append(glyphs_, set.glyphs),
                        .lines = append(lines_, set.lines)});
}

void LayoutCache::list(std::size_t entry) {
    auto slot = static_cast<std::size_t>(entries_[entry].hash);
    while (table_[slot &= table_.size() - 1] != 0) ++slot;
    table_[slot] = static_cast<std::uint32_t>(entry + 1);
}

void LayoutCache::set_capacity(std::size_t capacity) {
    capacity_ = capacity;
    entries_.reserve(capacity + 1);
    text_.reserve(ordinary_length * capacity);
    graphemes_.reserve(ordinary_length * capacity);
    glyphs_.reserve(ordinary_length * capacity);
    lines_.reserve(2 * capacity);
    table_.assign(2 * capacity, 0);
    for (std::size_t entry = 0; entry + 1 < entries_.size(); ++entry) list(entry);
}

void LayoutCache::start_afresh() {
    first_frame_.reset();
    std::ranges::fill(table_, 0);
    entries_.assign(1, {});
    text_.clear();
    graphemes_.clear();
    glyphs_.clear();
    lines_.clear();
}

}  // namespace parlor::detail
