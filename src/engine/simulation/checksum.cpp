#include "engine/simulation/checksum.hpp"

#include <xxhash.h>

#include <algorithm>
#include <utility>

namespace parlor {

void ValueHasher::add_one(std::string_view text) {
    add(static_cast<std::int64_t>(text.size()));
    for (const char byte : text) add_number(byte);
}

void ValueHasher::flush() { hash_ = XXH3_64bits_withSeed(buffer_.data(), std::exchange(size_, 0), hash_); }

std::uint64_t ValueHasher::finish() {
    flush();
    return hash_;
}

void ChecksumSections::add(std::string_view name, std::uint32_t version, FunctionRef<void(ValueHasher&)> fill) {
    const auto found = std::ranges::find(sections_, name, &ChecksumSection::name);
    ChecksumSection& section =
        found != sections_.end() ? *found : sections_.emplace_back(ChecksumSection{name, version});
    ValueHasher hasher;
    hasher.add(static_cast<std::int64_t>(section.hash));
    fill(hasher);
    section.hash = hasher.finish();
}

std::uint64_t ChecksumSections::total() const {
    ValueHasher hasher;
    for (const ChecksumSection& section : sections_) hasher.add(static_cast<std::int64_t>(section.hash));
    return hasher.finish();
}

}  // namespace parlor
