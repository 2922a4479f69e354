// Puts the built-in font's accented letters together from a letter and an accent.
#include <algorithm>

#include "text/builtin/builtin.hpp"

namespace parlor::builtin {
namespace {

constexpr int capital_top = 2;
constexpr int small_letter_top = 4;
constexpr char32_t acute = 0x301;

enum class AccentPlace { above, below, below_right };

/// An accent's rows are parted by slashes. It has one picture for letters of an odd width, and one for the others.
struct Accent {
    char32_t character;
    std::string_view odd;
    std::string_view even;
    AccentPlace place = AccentPlace::above;
};

constexpr auto accents = std::to_array<Accent>({
    {0x300, "#../.#.", ".#../..#."},                      // grave
    {acute, "..#/.#.", "..#./.#.."},                      // acute, and the Greek tonos
    {0x302, ".#./#.#", ".##./#..#"},                      // circumflex
    {0x303, ".##.#/#..#.", ".#.#/#.#."},                  // tilde
    {0x304, ".../###", "..../####"},                      // macron
    {0x306, "#...#/.###.", "#..#/.##."},                  // breve
    {0x307, "./#", "../.#"},                              // dot
    {0x308, ".../#.#", "..../#..#"},                      // diaeresis
    {0x30a, ".#./#.#/.#.", ".##./#..#/.##."},             // ring
    {0x30b, "#.#/#.#", "#..#/#..#"},                      // double acute
    {0x30c, "#.#/.#.", ".#.#/..#."},                      // caron
    {0x326, "..#/.#.", ".#/#.", AccentPlace::below},      // comma
    {0x327, ".#./##.", ".#/##", AccentPlace::below},      // cedilla
    {0x328, "#./##", "#./##", AccentPlace::below_right},  // ogonek
});

/// The bits of the rows above that one.
constexpr std::uint16_t rows_above(int row) { return static_cast<std::uint16_t>((1 << row) - 1); }

bool has_ink(const Glyph& glyph, std::uint16_t rows) {
    return std::ranges::any_of(glyph.columns, [rows](std::uint16_t column) { return (column & rows) != 0; });
}

/// Moves the glyph right by `shift`, in a box of that width.
void widen(Glyph& glyph, int width, int shift) {
    std::shift_right(glyph.columns.begin(), glyph.columns.end(), shift);
    std::fill_n(glyph.columns.begin(), shift, 0);
    glyph.width = width;
}

/// Makes a tall letter a row shorter, by dropping the first row that repeats the one above it, or else its second.
void shorten(Glyph& glyph) {
    const auto repeats = [&](int row) {
        return std::ranges::all_of(glyph.columns,
                                   [row](int column) { return (column >> row & 1) == (column >> (row - 1) & 1); });
    };
    int dropped = capital_top + 1;
    while (dropped < baseline && !repeats(dropped)) ++dropped;
    if (dropped == baseline) dropped = capital_top + 1;
    for (std::uint16_t& column : glyph.columns)
        column = static_cast<std::uint16_t>((column & rows_above(dropped)) << 1 | (column & ~rows_above(dropped + 1)));
}

}  // namespace

std::optional<Glyph> accented(char32_t letter, Glyph glyph, char32_t mark) {
    const auto* const accent =
        std::ranges::find(accents.data(), accents.data() + accents.size(), mark, &Accent::character);
    if (accent == accents.data() + accents.size()) return std::nullopt;
    if (mark == acute && letter >= U'Α' && letter <= U'Ω') {
        // A Greek capital has its tonos beside it.
        widen(glyph, glyph.width + 2, 2);
        glyph.columns[0] = 3 << (capital_top - 1);
        return glyph;
    }

    const std::string_view picture = glyph.width % 2 != 0 ? accent->odd : accent->even;
    const auto width = static_cast<int>(picture.find('/'));
    const auto rows = static_cast<int>(std::ranges::count(picture, '/')) + 1;
    int top = baseline;
    if (accent->place == AccentPlace::above) {
        if (letter == 'i' || letter == 'j' || letter == U'і') {
            for (std::uint16_t& column : glyph.columns)
                column &= static_cast<std::uint16_t>(~rows_above(small_letter_top));
        }
        const bool is_tall = has_ink(glyph, rows_above(small_letter_top));
        if (is_tall) shorten(glyph);
        top = is_tall ? 0 : small_letter_top - 1 - rows;
    }
    if (width > glyph.width) widen(glyph, width, (width - glyph.width) / 2);
    const int left = (glyph.width - width) / (accent->place == AccentPlace::below_right ? 1 : 2);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < width; ++x) {
            if (picture[y * (width + 1) + x] == '#')
                glyph.columns.at(left + x) |= static_cast<std::uint16_t>(1 << (top + y));
        }
    }
    return glyph;
}

}  // namespace parlor::builtin
