#include "parlor/testing/golden.hpp"

#include <algorithm>
#include <cstdlib>
#include <ostream>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/draft.hpp"
#include "parlor/files/file.hpp"

namespace parlor::testing {
namespace {

namespace fs = std::filesystem;

constexpr Color highlight = Color::hex("ff2050");
constexpr std::string_view update_variable = "PARLOR_UPDATE_GOLDENS";

int distance(Color a, Color b) {
    if (a.a == 0 && b.a == 0) return 0;
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

std::string hex(Color color) { return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a); }

/// Enough of a pixel to find one's way by.
Color ghost_of(Color color) {
    const auto level = static_cast<std::uint8_t>((color.r + 2 * color.g + color.b) * color.a / (255 * 10));
    return {level, level, level};
}

struct Difference {
    Image picture;  ///< Red where they differ, over a dim copy of the rest.
    Comparison comparison;
};

Difference find_difference(const Image& expected, const Image& actual, int tolerance) {
    if (tolerance < 0 || tolerance > 255) fail("a tolerance of {} is not from 0 to 255", tolerance);
    const int width = std::max(expected.width(), actual.width());
    const int height = std::max(expected.height(), actual.height());
    std::int64_t count = 0;
    int worst = 0;
    Vec2i worst_at;
    Image picture = Image::generate(width, height, [&](int x, int y) {
        const bool is_in_both = expected.contains(x, y) && actual.contains(x, y);
        const int gap = is_in_both ? distance(expected.get(x, y), actual.get(x, y)) : 0;
        if (is_in_both && gap <= tolerance) return ghost_of(expected.get(x, y));
        if (gap > worst) worst_at = {x, y};
        worst = std::max(worst, gap);
        ++count;
        return highlight;
    });

    Comparison comparison{count == 0, count, "the pictures match"};
    if (expected.size() != actual.size()) {
        comparison.matches = false;
        comparison.message = fmt::format("the picture is {}x{}, but should be {}x{}", actual.width(), actual.height(),
                                         expected.width(), expected.height());
    } else if (count > 0) {
        comparison.message = fmt::format(
            "{} of {} pixels differ; the worst, at ({}, {}), is {} but should be {}", count, actual.pixels().size(),
            worst_at.x, worst_at.y, hex(actual.get(worst_at.x, worst_at.y)), hex(expected.get(worst_at.x, worst_at.y)));
    }
    return {std::move(picture), std::move(comparison)};
}

/// Saves one picture of a failure, and returns a line for its message.
std::string leave(const Image& picture, const fs::path& name, std::string_view role, const fs::path& folder) try {
    make_folder(folder);
    const fs::path file = folder / name.stem().concat(fmt::format(".{}.png", role));
    picture.save(file);
    return fmt::format("\n  {}: {}", role, to_utf8(fs::absolute(file)));
} catch (const Error& error) {
    return fmt::format("\n  {}: {}", role, error.what());
}

bool should_update() {
    const char* value = std::getenv(std::string(update_variable).c_str());
    return value != nullptr && *value != '\0' && value != std::string_view("0");
}

Comparison update(const Image& actual, const fs::path& golden, int tolerance) {
    try {
        if (find_difference(Image::load(golden), actual, tolerance).comparison) return {.message = "it is up to date"};
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a missing or broken golden is replaced too.
    }
    make_folder(golden.parent_path());
    actual.save(golden);
    log_line(to_utf8(golden) + ": updated; look at it before you keep it");
    return {.message = "it was updated"};
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Comparison& comparison) { return out << comparison.message; }

Comparison compare(const Image& expected, const Image& actual, const fs::path& name, const CompareOptions& options) {
    auto [picture, comparison] = find_difference(expected, actual, options.tolerance);
    comparison.message.insert(0, to_utf8(name) + ": ");
    if (!comparison) {
        comparison.message += leave(expected, name, "expected", options.failures);
        comparison.message += leave(actual, name, "actual", options.failures);
        comparison.message += leave(picture, name, "difference", options.failures);
    }
    return comparison;
}

Comparison compare_with_golden(const Image& actual, const fs::path& golden, const CompareOptions& options) {
    if (should_update()) return update(actual, golden, options.tolerance);
    std::error_code ignored;
    if (fs::exists(golden, ignored)) return compare(Image::load(golden), actual, golden, options);
    return {false, std::ssize(actual.pixels()),
            fmt::format("{}: there is no such golden; run the test with {}=1 to make it{}", to_utf8(golden),
                        update_variable, leave(actual, golden, "actual", options.failures))};
}

}  // namespace parlor::testing
