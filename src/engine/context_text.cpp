// The calls of Context that translate. Only a game that makes one links the reader of .po files.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/utf8.hpp"
#include "engine/context_state.hpp"
#include "parlor/assets/assets.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/text/catalog.hpp"

namespace parlor {
namespace {

constexpr std::string_view locale_folder = "locale";

/// "pt-BR" and "pt_br" are one language, and so are "sr-Latn" and gettext's "sr@latin".
std::string plain_tag(std::string_view tag) {
    std::string plain = ascii_lower(tag);
    std::ranges::replace(plain, '_', '-');
    constexpr std::string_view latin = "@latin";
    if (const std::size_t at = plain.find(latin); at != std::string::npos) plain.replace(at, latin.size(), "-latn");
    return plain;
}

/// The tags whose catalogues can serve a language, the best first: the whole tag, and then less and less of its start.
std::vector<std::string> tags_for(std::string_view language) {
    std::vector<std::string> tags;
    const std::string whole = plain_tag(language);
    for (std::string tag = whole; !tag.empty(); tag.resize(tag.find('-') == std::string::npos ? 0 : tag.rfind('-')))
        tags.push_back(tag);
    if (tags.empty() || tags.back() != "zh") return tags;

    // Chinese catalogues are named either for their script or for a region that uses it.
    const auto has = [&](std::string_view part) { return (whole + '-').find(part) != std::string::npos; };
    const bool is_traditional = has("-hant-") || (!has("-hans-") && (has("-tw-") || has("-hk-") || has("-mo-")));
    const auto alike =
        is_traditional ? std::array{"zh-hant", "zh-tw", "zh-hk"} : std::array{"zh-hans", "zh-cn", "zh-sg"};
    tags.insert(tags.end() - (tags.size() > 1 ? 1 : 0), alike.begin(), alike.end());
    return tags;
}

/// The file of the best catalogue for a language. Empty if there is none.
std::string catalog_path(const FileSystem& files, std::string_view language) {
    const std::vector<std::string> names = files.list(locale_folder);
    for (const std::string& tag : tags_for(language)) {
        const auto found = std::ranges::find(names, tag + ".po", plain_tag);
        if (found != names.end()) return fmt::format("{}/{}", locale_folder, *found);
    }
    return {};
}

const Catalog& catalog_of(Context& context) {
    static const Catalog source_text;
    ContextState::Translation& chosen = ContextState::of(context).translation;
    if (chosen.language != context.language())
        chosen = {context.language(), catalog_path(context.assets().files(), context.language())};
    return chosen.path.empty() ? source_text : context.assets().catalog(chosen.path);
}

}  // namespace

void Context::set_language(std::string_view tag) {
    state_.check_not_drawing("set_language");
    const std::string path = catalog_path(assets().files(), tag);
    // So that a broken file throws here, and changes nothing.
    if (!path.empty()) assets().catalog(path);
    state_.root.chosen_language = tag;
}

std::string Context::tr(std::string_view text, const TextArguments& arguments) {
    return catalog_of(*this).tr(text, arguments);
}

std::string Context::trn(std::string_view one, std::string_view many, std::int64_t count,
                         const TextArguments& arguments) {
    return catalog_of(*this).trn(one, many, count, arguments);
}

std::string Context::trc(std::string_view context, std::string_view text, const TextArguments& arguments) {
    return catalog_of(*this).trc(context, text, arguments);
}

std::string Context::trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                          const TextArguments& arguments) {
    return catalog_of(*this).trnc(context, one, many, count, arguments);
}

}  // namespace parlor
