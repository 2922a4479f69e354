// AngelCode's bitmap fonts, in text, XML and binary.
#pragma once

#include <span>

#include "assets/atlas/atlas.hpp"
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
    int code_page = 0;       ///< Windows' number for the encoding of the characters' ids, or 0 for Unicode.
    std::vector<std::string> pages{};
    std::vector<Char> chars{};
    std::vector<KerningPair> kernings{};
};

bool has_signature(std::span<const std::uint8_t> bytes);
/// Errors start with `name`.
File read(std::span<const std::uint8_t> bytes, std::string name);
void read_binary(std::span<const std::uint8_t> bytes, File& file);

/// The code page of a `charset` such as "RUSSIAN", "204" or "windows-1251"; 0 if it names none.
int code_page_of(std::string_view charset);
/// Changes the ids of a font's glyphs and kerning pairs from a code page to Unicode.
void convert_to_unicode(BitmapFont& font, int code_page);

/// Finds the pages of a font whose images were packed into a texture atlas, in its folder or the one above.
class PackedPages {
public:
    PackedPages(const File& file, const FileSystem& files, std::string_view path)
        : file_(file), files_(files), path_(path) {}

    /// An atlas that has only the frame which is that page. Nothing if no atlas has such a frame.
    std::optional<atlas::Description> find(int page);

private:
    std::vector<atlas::Description> read_atlases() const;

    const File& file_;
    const FileSystem& files_;
    std::string path_;
    std::optional<std::vector<atlas::Description>> atlases_;
};

/// Loads its pages, which lie beside `path` or in an atlas there.
BitmapFont with_pages(const File& file, const FileSystem& files, std::string_view path, detail::ImportCache& cache,
                      const ImportOptions& options = {});

}  // namespace parlor::bmfont
