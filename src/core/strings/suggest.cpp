#include "core/strings/suggest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/strings/utf8.hpp"

namespace parlor {
namespace {

constexpr std::size_t longest_name = 100;

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view unknown, const std::vector<std::string_view>& known) {
    if (unknown.size() > longest_name) return {};
    std::string_view best;
    std::size_t best_distance = std::max<std::size_t>(unknown.size() / 3, 1) + 1;
    for (const std::string_view name : known) {
        const std::size_t distance = edit_distance(ascii_lower(unknown), ascii_lower(name));
        if (distance < best_distance) {
            best = name;
            best_distance = distance;
        }
    }
    return best.empty() ? std::string() : fmt::format("; did you mean \"{}\"?", best);
}

}  // namespace parlor
