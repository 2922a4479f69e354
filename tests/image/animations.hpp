// GIF and WebP files, written from their specifications.
#pragma once

#include <string>
#include <vector>

#include "parlor/core.hpp"

namespace parlor::test {

inline std::string little_endian(std::int64_t value, int size) {
    std::string text;
    for (int i = 0; i < size; ++i) text += static_cast<char>(value >> (8 * i));
    return text;
}

/// Packs numbers from the lowest bit up, as both formats do.
struct LowBitsFirst {
    void put(unsigned value, int bits) {
        for (int bit = 0; bit < bits; ++bit, ++count) {
            if (count % 8 == 0) bytes += '\0';
            bytes.back() = static_cast<char>(bytes.back() | (value >> bit & 1) << count % 8);
        }
    }

    std::string bytes;
    int count = 0;
};

struct GifFrame {
    std::vector<std::string> rows;  ///< As they are stored: 'r', 'g', 'b', and '.' for the transparent index.
    Vec2i position{};
    int disposal = 0;
    int centiseconds = 0;
    bool interlaced = false;
    bool has_palette = false;  ///< Its own, in which red and blue change places.
};

/// `loops` below 0 leaves out the extension that holds it.
inline std::string gif_file(Size screen, const std::vector<GifFrame>& frames, int loops = 0) {
    const auto palette = [](int first, int third) {
        return little_endian(first, 3) + little_endian(0xff00, 3) + little_endian(third, 3) + "???";
    };
    std::string file = "GIF89a" + little_endian(screen.w, 2) + little_endian(screen.h, 2) + little_endian(0x81, 3) +
                       palette(0xff, 0xff0000);
    if (loops >= 0) file += "!\xff\x0bNETSCAPE2.0\3\1" + little_endian(loops, 3);
    for (const GifFrame& frame : frames) {
        file += "!\xf9\4" + little_endian(frame.disposal << 2 | 1, 1) + little_endian(frame.centiseconds, 2) +
                little_endian(3, 2);
        file += ',' + little_endian(frame.position.x, 2) + little_endian(frame.position.y, 2) +
                little_endian(frame.rows[0].size(), 2) + little_endian(frame.rows.size(), 2) +
                little_endian((frame.interlaced ? 0x40 : 0) | (frame.has_palette ? 0x81 : 0), 1);
        if (frame.has_palette) file += palette(0xff0000, 0xff);
        // A clear code before each pixel keeps the codes three bits long.
        LowBitsFirst codes;
        for (const std::string& row : frame.rows) {
            for (const char letter : row) codes.put(4 | std::string("rgb.").find(letter) << 3, 6);
        }
        codes.put(5, 3);
        file += '\2' + little_endian(codes.bytes.size(), 1) + codes.bytes + '\0';
    }
    return file + ';';
}

inline std::string riff_chunk(const std::string& name, const std::string& data) {
    return name + little_endian(data.size(), 4) + data + std::string(data.size() % 2, 0);
}

/// A lossless picture of one colour: each channel's code has one symbol, so its pixels take no bits.
inline std::string flat_webp_chunk(Size size, Color color) {
    LowBitsFirst bits;
    bits.put(0x2f, 8);
    bits.put(size.w - 1, 14);
    bits.put(size.h - 1, 14);
    bits.put(1, 4);  // It has alpha, and is version 0.
    bits.put(0, 3);  // No transform, colour cache or further codes.
    for (const unsigned symbol : {color.g, color.r, color.b, color.a, std::uint8_t{0}}) bits.put(5 | symbol << 3, 11);
    return riff_chunk("VP8L", bits.bytes + std::string(4, 0));
}

inline std::string webp_file(const std::string& chunks) { return riff_chunk("RIFF", "WEBP" + chunks); }

struct WebpFrame {
    Recti area;  ///< Its corner must be at even numbers.
    Color color;
    int milliseconds = 0;
    bool is_cleared_after = false;
};

inline std::string animated_webp_file(Size canvas, const std::vector<WebpFrame>& frames, int plays = 0) {
    std::string chunks =
        riff_chunk("VP8X", little_endian(0x12, 4) + little_endian(canvas.w - 1, 3) + little_endian(canvas.h - 1, 3)) +
        riff_chunk("ANIM", little_endian(0, 4) + little_endian(plays, 2));
    for (const WebpFrame& frame : frames) {
        std::string header;
        for (const int value :
             {frame.area.x / 2, frame.area.y / 2, frame.area.w - 1, frame.area.h - 1, frame.milliseconds})
            header += little_endian(value, 3);
        header += little_endian(frame.is_cleared_after ? 1 : 0, 1);
        chunks += riff_chunk("ANMF", header + flat_webp_chunk(frame.area.size(), frame.color));
    }
    return webp_file(chunks);
}

}  // namespace parlor::test
