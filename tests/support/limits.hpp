// For trying a stated limit from both sides. Cases that need much time or memory go in the suite SlowLimits.
#pragma once

#include <cmath>
#include <limits>

#include "support/support.hpp"

namespace parlor::test {

inline constexpr int mebibyte = 1 << 20;

/// `attempt` must work with `last`, and with `past` throw an error that has `words`.
template <typename T, typename Attempt>
void expect_edge(T last, T past, const std::string& words, const Attempt& attempt) {
    EXPECT_EQ(error_of([&] { attempt(last); }), "(no error)") << "with " << last;
    EXPECT_THAT(error_of([&] { attempt(past); }), HasSubstr(words)) << "with " << past;
}

/// The nearest value above or below, for `way` 1 or -1.
template <typename T>
T next_to(T value, int way) {
    if constexpr (std::is_floating_point_v<T>) {
        return std::nextafter(value, static_cast<T>(way) * std::numeric_limits<T>::infinity());
    } else {
        return value + way;
    }
}

template <typename T, typename Attempt>
void expect_limit(T most, const std::string& words, const Attempt& attempt) {
    expect_edge(most, next_to(most, 1), words, attempt);
}

template <typename T, typename Attempt>
void expect_range(T least, T most, const std::string& words, const Attempt& attempt) {
    expect_edge(least, next_to(least, -1), words, attempt);
    expect_limit(most, words, attempt);
}

inline std::string times(int count, const std::string& piece) {
    std::string all;
    all.reserve(count * piece.size());
    for (int i = 0; i < count; ++i) all += piece;
    return all;
}

inline std::string padded(std::string text, int size, char filler = ' ') {
    text.resize(size, filler);
    return text;
}

/// A file of that size, which after `start` is all zeros and takes no room on the disk.
inline std::filesystem::path sparse_file(const TempDir& dir, const std::string& name, std::int64_t size,
                                         const std::string& start = "") {
    const std::filesystem::path path = dir.write(name, start);
    std::filesystem::resize_file(path, size);
    return path;
}

}  // namespace parlor::test
