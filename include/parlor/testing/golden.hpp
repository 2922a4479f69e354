#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>

#include "parlor/image/image.hpp"

namespace parlor::testing {

struct CompareOptions {
    int tolerance = 0;  ///< By how many levels a channel may differ, up to 255.
    /// Where a failure leaves NAME.expected.png, NAME.actual.png and NAME.difference.png.
    std::filesystem::path failures = "failed-frames";
};

/// How two pictures compare. It is true if they match, and prints as its message, so it suits any test framework.
struct Comparison {
    bool matches = true;
    std::int64_t different_pixels = 0;
    std::string message{};

    explicit operator bool() const { return matches; }
};

std::ostream& operator<<(std::ostream& out, const Comparison& comparison);

/// Pixels whose alpha is 0 in both are equal. `name` starts the message, and names the files that a failure leaves.
Comparison compare(const Image& expected, const Image& actual, const std::filesystem::path& name,
                   const CompareOptions& options = {});

/// Compares with a PNG file; a missing one fails. If the environment has PARLOR_UPDATE_GOLDENS=1, a file that does not
/// match is written instead.
Comparison compare_with_golden(const Image& actual, const std::filesystem::path& golden,
                               const CompareOptions& options = {});

}  // namespace parlor::testing
