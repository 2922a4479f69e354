#include "engine/checksum.hpp"

#include <xxhash.h>

#include <algorithm>
#include <utility>

#include "engine/runtime.hpp"

namespace parlor {
namespace {

/// Two numbers tell streams apart as well as their state does.
void add_random(ValueHasher& hasher, Random copy) {
    hasher.add(std::int64_t{copy.next()});
    hasher.add(std::int64_t{copy.next()});
}

void add_sources(const ContextState& window, ChecksumSections& sections) {
    for (const std::weak_ptr<const ChecksumSource>& each : window.checksum_sources) {
        if (const auto source = each.lock()) source->add_sections(sections);
    }
}

}  // namespace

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

void hash_recorded_sections(const ContextState& first_window, ChecksumSections& sections) {
    sections.clear();
    add_sources(first_window, sections);
    first_window.windows.for_each([&](Runtime& runtime) {
        const ContextState& window = ContextState::of(runtime.context());
        sections.add("the other windows", 1, [&](ValueHasher& hasher) {
            hasher.add(std::int64_t{window.window_number}, window.tick);
            add_random(hasher, window.random);
        });
        add_sources(window, sections);
    });
}

std::uint64_t checksum_of(const ContextState& first_window) {
    ChecksumSections sections;
    hash_recorded_sections(first_window, sections);
    sections.add("the tick", 1, [&](ValueHasher& hasher) { hasher.add(first_window.tick); });
    sections.add("the random state", 1, [&](ValueHasher& hasher) { add_random(hasher, first_window.random); });
    sections.add("the watched values", 1, [&](ValueHasher& hasher) { first_window.journal.watches.add_to(hasher); });
    return sections.total();
}

}  // namespace parlor
