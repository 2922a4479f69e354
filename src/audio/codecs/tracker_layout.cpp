#include "audio/codecs/tracker_layout.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace parlor::detail::audio {
namespace {

class ModuleLayout {
public:
    explicit ModuleLayout(std::string_view bytes) : bytes_(bytes) {}

    bool is_xm() const { return bytes_.starts_with("Extended Module: "); }
    bool is_it() const { return bytes_.starts_with("IMPM"); }
    bool is_s3m() const { return tag_at(44) == "SCRM"; }

    /// A MOD's tag names its tracker, or counts its channels.
    bool is_mod() const {
        std::string tag(tag_at(tracker_header_size - 4));
        std::ranges::replace_if(tag, [](char c) { return c >= '0' && c <= '9'; }, '0');
        constexpr std::array tags{"M.K.", "M!K!", "M&K!", "N.T.", "FLT0", "CD00",
                                  "OKTA", "OCTA", "0CHN", "00CH", "00CN"};
        return std::ranges::count(tags, tag) > 0;
    }

    /// The samples follow the patterns, each of which has 256 bytes for a channel.
    bool is_mod_cut() const {
        const std::string_view tag = tag_at(tracker_header_size - 4);
        std::uint64_t channels = 0;
        for (const char digit : tag.substr(0, tag.find_first_not_of("0123456789")))
            channels = 10 * channels + (digit - '0');
        std::uint64_t last_pattern = 0;
        for (std::uint64_t order = 0; order < std::min<std::uint64_t>(number(950, 1), 128); ++order) {
            if (number(952 + order, 1) < 128) last_pattern = std::max(last_pattern, number(952 + order, 1));
        }
        std::uint64_t start = tracker_header_size + (last_pattern + 1) * 256 * (channels > 0 ? channels : 4);
        for (std::uint64_t header = 42; header < 950; header += 30) {
            const std::uint64_t words = number(header, 1) << 8 | number(header + 1, 1);
            // An empty sample may have a length of one word.
            if (words > 1 && is_missing(start)) return true;
            if (words > 1) start += tag_at(start) == "ADPC" ? words : 2 * words;
        }
        return false;
    }

    /// Each pattern and instrument states its own size, and follows the one before.
    bool is_xm_cut() const {
        constexpr std::uint64_t sample_header_size = 40;
        // Earlier versions have another order.
        if (number(58, 2) < 0x104) return false;
        std::uint64_t start = 60 + number(60, 4);
        for (std::uint64_t left = number(70, 2); left > 0; --left) {
            if (is_missing(start)) return true;
            start += number(start, 4) + number(start + 7, 2);
        }
        // Tools that shrink modules leave out the empty instruments at the end.
        for (std::uint64_t left = std::min<std::uint64_t>(number(72, 2), 256); left > 0 && start != bytes_.size();
             --left) {
            if (is_missing(start)) return true;
            const std::uint64_t samples = number(start, 4) >= 29 ? number(start + 27, 2) : 0;
            const std::uint64_t headers = start + number(start, 4);
            start = headers + samples * sample_header_size;
            for (std::uint64_t index = 0; index < samples; ++index) {
                const std::uint64_t header = headers + index * sample_header_size;
                if (is_missing(header) || (number(header, 4) > 0 && is_missing(start))) return true;
                const bool is_adpcm = number(header + 17, 1) == 0xad;
                start += is_adpcm ? 16 + (number(header, 4) + 1) / 2 : number(header, 4);
            }
        }
        return false;
    }

    /// The header lists where the samples' headers and the patterns are, in units of 16 bytes.
    bool is_s3m_cut() const {
        const std::uint64_t samples = number(34, 2);
        for (std::uint64_t index = 0; index < samples + number(36, 2); ++index) {
            const std::uint64_t start = 16 * number(96 + number(32, 2) + 2 * index, 2);
            const bool has_data = index < samples && start > 0 && number(start, 1) == 1 && number(start + 16, 4) > 0;
            if (is_missing(start) ||
                (has_data && is_missing(16 * (number(start + 13, 1) << 16 | number(start + 14, 2)))))
                return true;
        }
        return false;
    }

    /// The header lists where the instruments, the samples' headers and the patterns are.
    bool is_it_cut() const {
        const std::uint64_t samples = number(36, 2);
        const std::uint64_t list = 192 + number(32, 2) + 4 * number(34, 2);
        for (std::uint64_t index = 0; index < samples + number(38, 2); ++index) {
            const std::uint64_t start = number(list + 4 * index, 4);
            const bool has_data =
                index < samples && start > 0 && number(start + 18, 1) % 2 != 0 && number(start + 48, 4) > 0;
            if (is_missing(start) || (has_data && is_missing(number(start + 72, 4)))) return true;
        }
        return false;
    }

private:
    bool is_missing(std::uint64_t offset) const { return offset >= bytes_.size(); }

    std::string_view tag_at(std::uint64_t offset) const {
        return is_missing(offset) ? std::string_view() : bytes_.substr(static_cast<std::size_t>(offset), 4);
    }

    /// Reads up to 4 bytes, the low one first. Those past the end are zeros.
    std::uint64_t number(std::uint64_t offset, std::size_t size) const {
        std::uint64_t value = 0;
        const std::string_view field = tag_at(offset).substr(0, size);
        for (std::size_t at = 0; at < field.size(); ++at)
            value |= std::uint64_t{static_cast<std::uint8_t>(field[at])} << 8 * at;
        return value;
    }

    std::string_view bytes_;
};

}  // namespace

bool has_tracker_signature(std::string_view start) {
    const ModuleLayout layout(start);
    return layout.is_xm() || layout.is_it() || layout.is_s3m() || layout.is_mod();
}

bool is_module_cut_short(std::string_view bytes) {
    const ModuleLayout layout(bytes);
    if (layout.is_xm()) return layout.is_xm_cut();
    if (layout.is_it()) return layout.is_it_cut();
    if (layout.is_s3m()) return layout.is_s3m_cut();
    return layout.is_mod() && layout.is_mod_cut();
}

}  // namespace parlor::detail::audio
