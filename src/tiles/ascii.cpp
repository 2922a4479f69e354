// Tile layers from rows of letters.
#include <algorithm>
#include <map>
#include <span>

#include "core/fail.hpp"
#include "core/strings/letter_grid.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using detail::label_of;

namespace {

using letter_grid::first_letter;
using letter_grid::quoted_letter;

class RowReader {
public:
    RowReader(const TileLegend& legend, const TileLayerOptions& options) : options_(options) {
        for (const LegendEntry& entry : legend) {
            if (entry.letter.empty() || first_letter(entry.letter) != entry.letter) {
                fail("{}: \"{}\" in the legend is not one letter in UTF-8", label_of(options), entry.letter);
            }
            if (tiles_.emplace(entry.letter, entry.tile).first->second != entry.tile) {
                fail("{}: the legend gives {} two tiles; remove one", label_of(options), quoted_letter(entry.letter));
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
                fail("{}: {} is not in the legend; add it, or use \".\" for an empty cell", place(),
                     quoted_letter(letter));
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
    return reader.read(letter_grid::rows_of(text, max_side));
}

}  // namespace parlor
