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

bool is_one_word(const PoEntry& entry) { return entry.source.find_first_of(" \n{") == std::string::npos; }

bool shows_arguments(const PoEntry& entry) {
    ArgumentNames names;
    add_names(names, entry.source);
    return !names.empty();
}

/// Tells the ids that are keys from those that are the text that players see. A file does not say which it has.
class KeyFinder {
public:
    explicit KeyFinder(const PoFile& file)
        : has_mostly_words_(2 * std::ranges::count_if(file.entries, is_one_word) > std::ssize(file.entries)),
          has_ids_with_arguments_(std::ranges::any_of(file.entries, shows_arguments)) {}

    bool is_key(const PoEntry& entry) const {
        const std::string& id = entry.source;
        if (shows_arguments(entry)) return false;
        // Only keys are spelled as "MENU_START" and "menu.start" are.
        const std::size_t joint = id.find_first_of("_./");
        if (is_one_word(entry) && id.find_first_not_of(".!?", joint) != std::string::npos) return true;
        const bool is_capitalised = id.size() > 1 && id[0] >= 'A' && id[0] <= 'Z' && (id[1] < 'A' || id[1] > 'Z');
        return has_mostly_words_ && !(is_capitalised && (has_ids_with_arguments_ || !is_one_word(entry)));
    }

private:
    bool has_mostly_words_;
    bool has_ids_with_arguments_;
};

/// Empty if there is none. A key does not show the arguments that the game gives, so its translation may use any.
std::string mismatch_in(const PoEntry& entry, int forms, bool is_key) {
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
        if (!is_key && !given.contains(name))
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
    // A .mo file has no lines, and keeps the order of its entries.
    std::ranges::sort(entries, {}, [](const PoEntry* entry) { return std::pair(entry->line, entry); });
    return entries;
}

}  // namespace

PoAudit::PoAudit(const PoFile& file, const PoFile* source) {
    const KeyFinder keys(file);
    for (const PoEntry* entry : by_line(file)) {
        const auto say = [&](std::string_view what) {
            return fmt::format("{}: \"{}\" {}", file.place_of(*entry), printable(entry->source), what);
        };
        if (!entry->is_translated()) {
            missing.push_back(say(entry->is_fuzzy ? "is marked fuzzy, and so is not used" : "is not translated"));
        } else if (const std::string fault = mismatch_in(*entry, file.rule.forms(), keys.is_key(*entry));
                   !fault.empty()) {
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
