// The checksum of a simulation: a hash of its values, in named sections, that is equal on every platform.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor {

/// Hashes a run of values with XXH3. It takes only types that have one size everywhere, and it never allocates.
class ValueHasher {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }
    std::uint64_t finish();

private:
    static_assert(std::endian::native == std::endian::little);

    template <typename Number>
    void add_number(Number number) {
        if (size_ + sizeof number > buffer_.size()) flush();
        std::memcpy(buffer_.data() + size_, &number, sizeof number);
        size_ += sizeof number;
    }
    /// Processors differ in the bits that they give a NaN.
    template <typename Real>
    static Real portable(Real real) {
        return std::isnan(real) ? std::numeric_limits<Real>::quiet_NaN() : real;
    }

    void add_one(std::int64_t number) { add_number(number); }
    void add_one(bool flag) { add_number(static_cast<std::uint8_t>(flag)); }
    void add_one(float real) { add_number(portable(real)); }
    void add_one(double real) { add_number(portable(real)); }
    void add_one(Vec2 point) { add(point.x, point.y); }
    template <std::size_t Count>
    void add_one(std::array<float, Count> reals) {
        for (float& real : reals) real = portable(real);
        add_number(reals);
    }
    void add_one(std::string_view text);
    void flush();

    std::array<std::uint8_t, 4096> buffer_;
    std::size_t size_ = 0;
    std::uint64_t hash_ = 0;
};

/// One named part of the checksum.
struct ChecksumSection {
    std::string_view name{};    ///< As a message says it: "the actors".
    std::uint32_t version = 0;  ///< Raise it whenever the values that go in change. Old recordings then skip it.
    std::uint64_t hash = 0;
};

/// The sections of the checksum after one tick.
class ChecksumSections {
public:
    /// Hashes what `fill` adds into the section of that name, after anything that the section already has.
    void add(std::string_view name, std::uint32_t version, FunctionRef<void(ValueHasher&)> fill);
    void clear() { sections_.clear(); }

    const std::vector<ChecksumSection>& all() const { return sections_; }
    /// The hash of all the sections.
    std::uint64_t total() const;

private:
    std::vector<ChecksumSection> sections_;
};

/// A part of the simulation, such as a stage, that the engine itself cannot see into.
class ChecksumSource {
public:
    virtual ~ChecksumSource() = default;

    virtual void add_sections(ChecksumSections& sections) const = 0;
};

}  // namespace parlor
