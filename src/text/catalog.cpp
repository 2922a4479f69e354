#include "parlor/text/catalog.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/shared_count.hpp"
#include "text/po/po_file.hpp"
#include "text/po/template.hpp"

namespace parlor {

using namespace detail;

namespace {

struct FilledText {
    /// `count` is null unless it has plural forms.
    FilledText(std::string_view source, const TextArguments& arguments, const std::int64_t* count) {
        const auto add_argument = [&](std::string_view name) {
            if (const TextArgument* given = arguments.find(name)) {
                text += given->value;
            } else if (count != nullptr && name == "count") {
                text += std::to_string(*count);
            } else {
                lacked = name;
            }
        };
        split_template(source, [this](std::string_view piece) { text += piece; }, add_argument);
    }

    std::string text;
    std::string_view lacked;  ///< The name of an argument that was not given.
};

/// The source is always filled, so that a slip in a game's code shows in every language.
std::string translated(std::string_view source, const PoEntry* entry, std::size_t form, const TextArguments& arguments,
                       const std::int64_t* count) {
    FilledText original(source, arguments, count);
    if (!original.lacked.empty())
        fail("\"{}\" needs the argument {{{}}}, which was not given", printable(source), printable(original.lacked));
    if (entry == nullptr || !entry->is_translated() || form >= entry->forms.size()) return std::move(original.text);
    FilledText translation(entry->forms[form], arguments, count);
    return std::move(translation.lacked.empty() ? translation.text : original.text);
}

}  // namespace

TextArgument::TextArgument(std::string_view key, std::string_view text) : name(key), value(text) {}

Catalog Catalog::parse(std::string_view bytes, std::string_view name) {
    Catalog catalog;
    catalog.file_ = detail::share<const PoFile>(PoFile::parse(bytes, name));
    return catalog;
}

bool Catalog::has(std::string_view text, std::string_view context) const {
    const PoEntry* entry = file_ ? file_->find(context, text) : nullptr;
    return entry != nullptr && entry->is_translated();
}

TextArguments::TextArguments(std::initializer_list<TextArgument> arguments) {
    for (const TextArgument& each : arguments) add(each);
}

void TextArguments::add(const TextArgument& argument) {
    if (!argument.name.empty()) arguments_.push_back(argument);
}

const TextArgument* TextArguments::find(std::string_view name) const {
    const auto found = std::ranges::find(arguments_, name, &TextArgument::name);
    return found != arguments_.end() ? &*found : nullptr;
}

std::string Catalog::trc(std::string_view context, std::string_view text, const TextArguments& arguments) const {
    return translated(text, file_ ? file_->find(context, text) : nullptr, 0, arguments, nullptr);
}

std::string Catalog::trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                          const TextArguments& arguments) const {
    const std::uint64_t size = count < 0 ? 0 - static_cast<std::uint64_t>(count) : count;
    const PoEntry* entry = file_ ? file_->find(context, one) : nullptr;
    if (entry != nullptr && !entry->plural) entry = nullptr;
    return translated(size == 1 ? one : many, entry, entry != nullptr ? file_->rule.form_of(size) : 0, arguments,
                      &count);
}

}  // namespace parlor
