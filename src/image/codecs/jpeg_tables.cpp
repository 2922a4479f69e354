#include "image/codecs/jpeg_tables.hpp"

#include <algorithm>
#include <numeric>

namespace parlor::codecs {
namespace {

constexpr int ac_class = 0x10;
constexpr int block_side = 8;
constexpr int most_codes = 256;

/// Takes some bytes off the front of a segment.
Bytes take(Bytes& segment, std::size_t count) {
    if (segment.size() < count) fail("is damaged: a segment ends in the middle of a table");
    const Bytes front = segment.first(count);
    segment = segment.subspan(count);
    return front;
}

}  // namespace

void JpegTables::define_codes(Bytes segment) {
    while (!segment.empty()) {
        codes_.set(take(segment, 1)[0]);
        const Bytes lengths = take(segment, 16);
        const int count = std::accumulate(lengths.begin(), lengths.end(), 0);
        if (count > most_codes) fail("is damaged: a Huffman table has {} codes, but {} is the most", count, most_codes);
        take(segment, count);
    }
}

void JpegTables::define_quantizers(Bytes segment) {
    while (!segment.empty()) {
        const int kind = take(segment, 1)[0];
        quantizers_.set(kind & 15);
        take(segment, kind < 16 ? 64 : 128);
    }
}

void JpegTables::define_restart_interval(Bytes segment) { restart_interval_ = Reader(take(segment, 2)).big_endian(2); }

void JpegTables::start_frame(Size size, Bytes components, bool is_progressive) {
    size_ = size;
    is_progressive_ = is_progressive;
    for (int left = take(components, 1)[0]; left > 0; --left) {
        const Bytes fields = take(components, 3);
        const Size blocks{fields[1] >> 4, fields[1] & 15};
        components_.push_back({.id = fields[0], .blocks = blocks, .quantizer = fields[2]});
        most_blocks_ = {std::max(most_blocks_.w, blocks.w), std::max(most_blocks_.h, blocks.h)};
    }
}

std::int64_t JpegTables::count_units(Size blocks) const {
    const auto along = [](std::int64_t pixels, int own, int most) {
        return (pixels * own + block_side * most - 1) / (block_side * most);
    };
    return along(size_.w, blocks.w, most_blocks_.w) * along(size_.h, blocks.h, most_blocks_.h);
}

void JpegTables::start_scan(Bytes segment) {
    const std::size_t count = take(segment, 1)[0];
    const Bytes members = take(segment, 2 * count);
    const Bytes progress = take(segment, 3);
    const bool begins = !is_progressive_ || (progress[0] == 0 && progress[2] >> 4 == 0);
    const bool has_details = !is_progressive_ || progress[0] != 0;
    for (std::size_t i = 0; i < members.size(); i += 2) {
        const auto component = std::ranges::find(components_, members[i], &Component::id);
        if (component == components_.end())
            fail("is damaged: a scan names component {}, which the frame lacks", members[i]);
        if ((begins && !codes_[members[i + 1] >> 4]) || (has_details && !codes_[ac_class | (members[i + 1] & 15)]))
            fail("is damaged, or is a frame of a video: a scan uses a Huffman table that the file does not define");
        if (!begins && !component->has_begun) fail("is damaged: a scan refines what none has begun");
        if (!is_progressive_) check_quantizer(*component);
        component->has_begun = true;
        scan_units_ = count_units(count == 1 ? component->blocks : Size{1, 1});
    }
}

void JpegTables::end_scan(std::int64_t restarts) const {
    if (restart_interval_ == 0) return;
    const std::int64_t needed = (scan_units_ - 1) / restart_interval_;
    if (restarts < needed) fail("is damaged: a scan has {} of its {} restart markers", restarts, needed);
}

void JpegTables::check_quantizer(const Component& component) const {
    if (!quantizers_[component.quantizer])
        fail("is damaged: it does not define quantisation table {}", component.quantizer);
}

void JpegTables::end_image() const {
    for (const Component& component : components_) {
        if (!component.has_begun) fail("is damaged: no scan holds its component {}", component.id);
        check_quantizer(component);
    }
}

}  // namespace parlor::codecs
