// Small sound and translation files, made byte by byte from their formats' specifications.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace parlor::test::made {

/// Numbers of `size` bytes each.
inline std::string words(int size, const std::vector<std::int64_t>& values, bool is_big_endian = false) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int at = 0; at < size; ++at) bytes += static_cast<char>(value >> 8 * (is_big_endian ? size - 1 - at : at));
    }
    return bytes;
}

inline std::string field(std::string text, std::size_t size) {
    text.resize(size);
    return text;
}

inline std::string chunk(const std::string& id, const std::string& body) {
    return id + words(4, {std::ssize(body)}) + body + std::string(body.size() % 2, '\0');
}

/// A WAV file of 8-bit mono at 8000 Hz, with these chunks after its format.
inline std::string wav(const std::string& chunks) {
    return chunk("RIFF", "WAVE" + chunk("fmt ", words(4, {0x10001, 8000, 8000, 0x80001})) + chunks);
}

/// A sampler's chunk with one loop, which plays `last` too.
inline std::string sampler(std::int64_t first, std::int64_t last) {
    return chunk("smpl", words(4, {0, 0, 125000, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0}));
}

/// A gettext .mo file with no hash table. The entries must be sorted.
inline std::string mo(const std::vector<std::pair<std::string, std::string>>& entries, bool is_big_endian = false) {
    const std::int64_t count = std::ssize(entries);
    std::vector<std::int64_t> head{0x950412de, 0, count, 28, 28 + 8 * count, 0, 0};
    std::string texts;
    for (const bool is_source : {true, false}) {
        for (const auto& [source, translation] : entries) {
            const std::string& text = is_source ? source : translation;
            head.insert(head.end(), {std::ssize(text), 28 + 16 * count + std::ssize(texts)});
            texts += text + '\0';
        }
    }
    return words(4, head, is_big_endian) + texts;
}

// Each module plays one pattern of 64 rows three times, at 6 ticks a row and 50 ticks a second, or as it says. The
// pattern's first row starts a looping square wave of 32 samples, at the format's middle note.

inline constexpr std::int64_t pattern_frames = 64 * 6 * 960;

inline std::string square(char high, char low) { return std::string(16, high) + std::string(16, low); }

/// `effect` and `parameter` are on the last row. With no `tag`, it is the older kind of MOD, which has 15 samples.
inline std::string mod(int restart = 0x7f, int effect = 0, int parameter = 0, const std::string& tag = "M.K.") {
    const std::string header = field("", 42) + words(2, {16, 64, 0, 16}, true);
    return field(header, tag.empty() ? 470 : 950) + field(words(1, {3, restart}), 130) + tag +
           field(words(1, {0x01, 0xac, 0x10, 0}), 1020) + words(1, {0, 0, effect, parameter}) + square(64, -64);
}

inline std::string xm(int restart = 0, int speed = 6, int tempo = 125, int orders = 3) {
    const std::string notes = words(1, {0x83, 49, 1}) + std::string(127, '\x80');
    return "Extended Module: " + field("", 20) + '\x1a' + field("FastTracker v2.00   ", 20) + words(2, {0x104}) +
           field(words(4, {276}) + words(2, {orders, restart, 2, 1, 1, 1, speed, tempo}), 276) +
           field(words(4, {9}), 5) + words(2, {64, std::ssize(notes)}) + notes +
           field(field(words(4, {263}), 27) + words(2, {1}) + words(4, {40}), 263) +
           field(words(4, {32, 0, 32}) + words(1, {64, 0, 1, 128}), 40) + field("\x40", 16) + field("\x80", 16);
}

inline std::string s3m() {
    const std::string header = field("", 28) + words(1, {0x1a, 16, 0, 0}) + words(2, {4, 1, 1, 0, 0x1320, 2}) + "SCRM" +
                               field(words(1, {64, 6, 125, 0xb0}), 16) + '\0' + std::string(31, '\xff') +
                               words(1, {0, 0, 0, 255}) + words(2, {7, 12});
    const std::string sample = field("\1", 14) + words(2, {17}) + words(4, {32, 0, 32, 0x01000040, 8363});
    return field(header, 112) + field(sample, 76) + "SCRS" + field(words(1, {69, 0, 0x20, 0x40, 1}), 80) +
           square(-64, 64);
}

inline std::string it() {
    const std::string header = field("IMPM", 32) + words(2, {4, 0, 1, 1, 0x214, 0x214, 9, 0}) +
                               field(words(1, {128, 48, 6, 125, 128}), 16) + std::string(64, 32) + std::string(64, 64) +
                               words(1, {0, 0, 0, 255}) + words(4, {204, 284});
    const std::string sample = field("IMPS", 17) + field(words(1, {64, 0x11, 64}), 29) + words(1, {1, 32}) +
                               words(4, {32, 0, 32, 8363, 0, 0, 360, 0});
    return header + sample + words(2, {68, 64, 0, 0}) + field(words(1, {0x81, 3, 60, 1}), 68) + square(64, -64);
}

}  // namespace parlor::test::made
