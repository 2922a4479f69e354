// AngelCode's bitmap fonts, in text, XML and binary.
#pragma once

#include <span>

#include "assets/import_cache.hpp"
#include "parlor/text/bitmap_font.hpp"

namespace parlor::bmfont {

inline constexpr std::size_t max_bytes = std::size_t{64} << 20;
inline constexpr int max_pages = 256;

struct Char {
    BitmapGlyph glyph{};
    int channels = 15;  ///< 1 is blue, 2 green, 4 red and 8 alpha.
};

/// As it is written.
struct File {
    std::string name{};  ///< For errors.
    std::string_view format{};
    std::string face{};
    int size = 0;  ///< Negative if it is that of the characters, and not of their cells.
    int line_height = 0;
    int base = 0;
    Size page_size{};
    bool is_packed = false;  ///< Each channel of a page holds other glyphs.
    std::vector<std::string> pages{};
    std::vector<Char> chars{};
    std::vector<KerningPair> kernings{};
};

bool has_signature(std::span<const std::uint8_t> bytes);
/// Errors start with `name`.
File read(std::span<const std::uint8_t> bytes, std::string name);
void read_binary(std::span<const std::uint8_t> bytes, File& file);
/// Loads its pages, which lie beside `path`.
BitmapFont with_pages(const File& file, const FileSystem& files, std::string_view path, detail::ImportCache& cache,
                      const ImportOptions& options = {});

}  // namespace parlor::bmfont
