// Writes Aseprite files for tests, chunk by chunk, from the format's specification.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parlor/core.hpp"

namespace parlor::test::ase {

using Chunks = std::vector<std::string>;

inline std::string bytes(int size, std::initializer_list<std::int64_t> numbers) {
    std::string all;
    for (const std::int64_t number : numbers) {
        for (int i = 0; i < size; ++i) all += static_cast<char>(number >> 8 * i);
    }
    return all;
}
inline std::string zeros(std::size_t count) {
    return std::string(count, '\0');
}  // NOLINT(modernize-return-braced-init-list)
inline std::string text(const std::string& value) { return bytes(2, {std::ssize(value)}) + value; }
inline std::string chunk(int type, const std::string& body) {
    return bytes(4, {std::ssize(body) + 6}) + bytes(2, {type}) + body;
}

inline std::string rgba(std::initializer_list<Color> colors) {
    std::string all;
    for (const Color c : colors) all += bytes(1, {c.r, c.g, c.b, c.a});
    return all;
}

/// As one stored block.
inline std::string zlib(const std::string& data) {
    std::int64_t a = 1;
    std::int64_t b = 0;
    for (const char c : data) b = (b + (a = (a + static_cast<unsigned char>(c)) % 65521)) % 65521;
    return "\x78\x01\x01" + bytes(2, {std::ssize(data), ~std::ssize(data)}) + data + bytes(1, {b >> 8, b, a >> 8, a});
}

struct Layer {
    std::string name = "Layer";
    int flags = 1;
    int type = 0;
    int level = 0;
    int mode = 0;
    int opacity = 255;
};

inline std::string layer(const Layer& l = {}) {
    return chunk(0x2004, bytes(2, {l.flags, l.type, l.level, 0, 0, l.mode}) + bytes(4, {l.opacity}) + text(l.name) +
                             zeros(l.type == 2 ? 4 : 0));
}

struct Cel {
    int layer = 0;
    Vec2i position{};
    int opacity = 255;
    int z = 0;
};

inline std::string cel_of(const Cel& c, int type, const std::string& rest) {
    return chunk(0x2005, bytes(2, {c.layer, c.position.x, c.position.y}) + bytes(1, {c.opacity}) +
                             bytes(2, {type, c.z}) + zeros(5) + rest);
}
inline std::string cel(const Cel& c, Size size, const std::string& pixels) {
    return cel_of(c, 2, bytes(2, {size.w, size.h}) + zlib(pixels));
}
inline std::string dot(const Cel& c, Color color) { return cel(c, {1, 1}, rgba({color})); }
inline std::string link(const Cel& c, int frame) { return cel_of(c, 1, bytes(2, {frame})); }

inline std::string tile_map(const Cel& c, Size size, std::initializer_list<std::int64_t> tiles) {
    return cel_of(c, 3,
                  bytes(2, {size.w, size.h, 32}) + bytes(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                      zeros(10) + zlib(bytes(4, tiles)));
}
inline std::string tile_set(int count, Size size, const std::string& pixels) {
    return chunk(0x2023, bytes(4, {0, 6, count}) + bytes(2, {size.w, size.h, 1}) + zeros(14) + text("") +
                             bytes(4, {std::ssize(zlib(pixels))}) + zlib(pixels));
}

struct Tag {
    std::string name;
    int first;
    int last;
    int direction = 0;
    int repeats = 0;
};

inline std::string tags(const std::vector<Tag>& all) {
    std::string body = bytes(2, {std::ssize(all)}) + zeros(8);
    for (const Tag& t : all)
        body +=
            bytes(2, {t.first, t.last}) + bytes(1, {t.direction}) + bytes(2, {t.repeats}) + zeros(10) + text(t.name);
    return chunk(0x2018, body);
}
inline std::string slice(const std::string& name, int keys, int flags, std::initializer_list<std::int64_t> numbers) {
    return chunk(0x2022, bytes(4, {keys, flags, 0}) + text(name) + bytes(4, numbers));
}

struct Header {
    Size size{1, 1};
    int depth = 32;
    int flags = 1;
    int transparent = 0;
};

/// Frame N lasts 100 (N + 1) ms.
inline std::string file(const Header& h, const std::vector<Chunks>& frames) {
    std::string body;
    int milliseconds = 0;
    for (const Chunks& chunks : frames) {
        std::string all;
        for (const std::string& each : chunks) all += each;
        body += bytes(4, {std::ssize(all) + 16}) +
                bytes(2, {0xf1fa, std::ssize(chunks), milliseconds += 100, 0, 0, 0}) + all;
    }
    return bytes(4, {std::ssize(body) + 128}) + bytes(2, {0xa5e0, std::ssize(frames), h.size.w, h.size.h, h.depth}) +
           bytes(4, {h.flags}) + zeros(10) + bytes(4, {h.transparent}) + zeros(96) + body;
}

}  // namespace parlor::test::ase
