#include "warning_groups.hpp"

#include <xxhash.h>

#include <algorithm>

#include "core/log.hpp"

namespace parlor::command {
namespace {

/// Appends the words that hold only small letters, before any punctuation. The others are names and numbers.
void add_plain_words(std::string& kind, std::string_view text) {
    while (!text.empty()) {
        std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (word.ends_with(',') || word.ends_with(';')) word.remove_suffix(1);
        if (!word.empty() && std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; }))
            kind.append(word).push_back(' ');
    }
}

std::string kind_of_warning(std::string_view warning) {
    if (const std::size_t end = warning.find(": "); end != std::string_view::npos) warning.remove_prefix(end + 2);
    std::string kind;
    // Quoted text may hold quotes itself, so all from the first to the last is left out.
    const std::size_t quote = warning.find('"');
    add_plain_words(kind, warning.substr(0, quote));
    if (quote != std::string_view::npos) add_plain_words(kind, warning.substr(warning.rfind('"') + 1));
    return kind;
}

}  // namespace

void WarningGroups::add(std::string_view warning) {
    if (!hashes_.insert(XXH3_64bits(warning.data(), warning.size())).second) return;
    const auto [known, is_new] = index_of_kind_.try_emplace(kind_of_warning(warning), groups_.size());
    Group& group = is_new ? groups_.emplace_back() : groups_[known->second];
    if (keeps_all_ || group.kept.size() < most_kept) {
        group.kept.emplace_back(warning);
    } else {
        ++group.others;
    }
}

void WarningGroups::log() const {
    for (const Group& group : groups_) {
        for (const std::string& warning : group.kept) warn("{}", warning);
        if (group.others > 0) warn("and {} more of that kind; --all-warnings lists them", group.others);
    }
}

}  // namespace parlor::command
