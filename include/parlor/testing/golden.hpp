#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>

#include "parlor/image/image.hpp"

namespace parlor::testing {

/// The options for comparing a frame with a golden frame.
struct CompareOptions {
    int tolerance = 0;  ///< By how many levels a channel may differ, up to 255.
    /// The folder in which a failure leaves NAME.expected.png, NAME.actual.png and NAME.difference.png.
    std::filesystem::path failures = "failed-frames";
};

/// The result of comparing two images. It converts to true if they match, and prints as its message, so it suits any
/// test framework.
struct Comparison {
    bool matches = true;
    std::int64_t different_pixels = 0;
    std::string message{};  ///< A description of the failure, which says where its files are.

    explicit operator bool() const { return matches; }
};

std::ostream& operator<<(std::ostream& out, const Comparison& comparison);

/// Compares two images. Pixels whose alpha is 0 in both count as equal. `name` starts the message, and names the files
/// that a failure leaves.
Comparison compare(const Image& expected, const Image& actual, const std::filesystem::path& name,
                   const CompareOptions& options = {});

/// Compares an image with a golden PNG file, and fails if that is missing. If the environment has
/// PARLOR_UPDATE_GOLDENS=1, a missing or different file is written instead.
Comparison compare_with_golden(const Image& actual, const std::filesystem::path& golden,
                               const CompareOptions& options = {});

}  // namespace parlor::testing
