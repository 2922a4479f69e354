#include "text/po/audit.hpp"

#include <algorithm>
#include <set>

#include "core/log.hpp"
#include "text/po/template.hpp"

namespace parlor::detail {
namespace {

using ArgumentNames = std::set<std::string_view>;

void add_names(ArgumentNames& names, std::string_view text) {
    split_template(text, [](std::string_view) {}, [&](std::string_view name) { names.insert(name); });
}

/// Empty if there is none.
std::string mismatch_in(const PoEntry& entry, int forms) {
    if (entry.plural && std::ssize(entry.forms) != forms)
        return fmt::format("has {} forms, but Plural-Forms says {}", entry.forms.size(), forms);
    ArgumentNames given;
    ArgumentNames used;
    add_names(given, entry.source);
    if (entry.plural) add_names(given, *entry.plural);
    // Some forms need no number, as in "a key", and some languages need one where the source had none.
    if (entry.plural) given.insert(*used.insert("count").first);
    for (const std::string& form : entry.forms) add_names(used, form);

    for (const std::string_view name : used) {
        if (!given.contains(name))
            return fmt::format("is translated with {{{}}}, which it does not have", printable(name));
    }
    for (const std::string_view name : given) {
        if (!used.contains(name)) return fmt::format("is translated without its {{{}}}", printable(name));
    }
    return {};
}

std::vector<const PoEntry*> by_line(const PoFile& file) {
    std::vector<const PoEntry*> entries(file.entries.size());
    std::ranges::transform(file.entries, entries.begin(), [](const PoEntry& entry) { return &entry; });
    std::ranges::sort(entries, {}, &PoEntry::line);
    return entries;
}

}  // namespace

PoAudit::PoAudit(const PoFile& file, const PoFile* source) {
    for (const PoEntry* entry : by_line(file)) {
        const auto say = [&](std::string_view what) {
            return fmt::format("{}:{}: \"{}\" {}", file.name, entry->line, printable(entry->source), what);
        };
        if (!entry->is_translated()) {
            missing.push_back(say(entry->is_fuzzy ? "is marked fuzzy, and so is not used" : "is not translated"));
        } else if (const std::string fault = mismatch_in(*entry, file.rule.forms()); !fault.empty()) {
            mismatched.push_back(say(fault));
        }
    }
    if (source == nullptr) return;
    for (const PoEntry* entry : by_line(*source)) {
        if (file.find(entry->context, entry->source) != nullptr) continue;
        missing.push_back(fmt::format("{}: it lacks \"{}\", of {}:{}", file.name, printable(entry->source),
                                      source->name, entry->line));
    }
}

}  // namespace parlor::detail
