// Tile layers from rows of letters.
#include <utf8proc.h>

#include <algorithm>
#include <map>
#include <span>

#include "core/fail.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using detail::label_of;

namespace {

/// The bytes of the first character; none if the text is empty or does not start with UTF-8.
std::string_view first_letter(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const utf8proc_ssize_t size = utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size()), &code);
    return text.substr(0, std::max<utf8proc_ssize_t>(size, 0));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string quoted(std::string_view letter) {
    const auto byte = static_cast<unsigned char>(letter[0]);
    return byte < ' ' ? fmt::format("the control character 0x{:02x}", byte) : fmt::format("\"{}\"", letter);
}

class RowReader {
public:
    RowReader(const TileLegend& legend, const TileLayerOptions& options) : options_(options) {
        for (const LegendEntry& entry : legend) {
            if (entry.letter.empty() || first_letter(entry.letter) != entry.letter) {
                fail("{}: \"{}\" in the legend is not one letter in UTF-8", label_of(options), entry.letter);
            }
            if (tiles_.emplace(entry.letter, entry.tile).first->second != entry.tile) {
                fail("{}: the legend gives {} two tiles; remove one", label_of(options), quoted(entry.letter));
            }
        }
        tiles_.emplace(".", Tile{});
        tiles_.emplace(" ", Tile{});
    }

    bool is_space_a_tile() const { return !tiles_.at(" ").empty(); }

    TileLayer read(std::span<const std::string_view> rows) const {
        const std::size_t width = rows.empty() ? 0 : read_row(rows[0], 1).size();
        if (width == 0) fail("{}: row 1 has no letters", label_of(options_));
        const auto height = static_cast<int>(std::min<std::size_t>(rows.size(), TileLayer::max_side + 1));
        TileLayer layer({static_cast<int>(width), height}, options_);
        for (int y = 0; y < height; ++y) {
            const std::vector<Tile> row = read_row(rows[y], y + 1);
            if (row.size() != width) {
                fail("{}, row {}: it has {} letters, but row 1 has {}; fill the shorter with dots", label_of(options_),
                     y + 1, row.size(), width);
            }
            for (int x = 0; x < layer.size().w; ++x) layer.set({x, y}, row[x]);
        }
        return layer;
    }

private:
    std::vector<Tile> read_row(std::string_view text, int number) const {
        std::vector<Tile> row;
        const auto place = [&] {
            return fmt::format("{}, row {}, column {}", label_of(options_), number, row.size() + 1);
        };
        while (!text.empty()) {
            if (row.size() == TileLayer::max_side) fail("{}: the row is too long", place());
            const std::string_view letter = first_letter(text);
            if (letter.empty()) fail("{}: the text is not UTF-8", place());
            const auto found = tiles_.find(letter);
            if (found == tiles_.end()) {
                fail("{}: {} is not in the legend; add it, or use \".\" for an empty cell", place(), quoted(letter));
            }
            row.push_back(found->second);
            text.remove_prefix(letter.size());
        }
        return row;
    }

    const TileLayerOptions& options_;
    std::map<std::string_view, Tile> tiles_;
};

}  // namespace

TileLayer TileLayer::from_ascii(std::initializer_list<std::string_view> rows, const TileLegend& legend,
                                const TileLayerOptions& options) {
    return RowReader(legend, options).read({rows.begin(), rows.size()});
}

TileLayer TileLayer::from_ascii(const std::vector<std::string>& rows, const TileLegend& legend,
                                const TileLayerOptions& options) {
    return RowReader(legend, options).read(std::vector<std::string_view>(rows.begin(), rows.end()));
}

TileLayer TileLayer::from_ascii(std::string_view text, const TileLegend& legend, const TileLayerOptions& options) {
    const RowReader reader(legend, options);
    if (reader.is_space_a_tile()) {
        fail("{}: a space in the legend cannot be told from indentation; pass the rows as a list", label_of(options));
    }
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::vector<std::string_view> rows;
    for (text = trimmed(text); !text.empty() && rows.size() <= max_side;) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        rows.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(end);
    }
    return reader.read(rows);
}

}  // namespace parlor
