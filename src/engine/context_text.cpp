// The calls of Context that translate. Only a game that makes one links the reader of .po files.
#include <fmt/format.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "engine/context_state.hpp"
#include "parlor/assets/assets.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/text/catalog.hpp"

namespace parlor {
namespace {

constexpr std::string_view locale_folder = "locale";

/// "pt-BR" and "pt_br" are one language.
std::string plain_tag(std::string_view tag) {
    std::string plain = ascii_lower(tag);
    std::ranges::replace(plain, '_', '-');
    return plain;
}

/// The file for the whole tag, or else for as much of its start as has one. Empty if there is none.
std::string catalog_path(const FileSystem& files, std::string_view language) {
    const std::vector<std::string> names = files.list(locale_folder);
    for (std::string tag = plain_tag(language); !tag.empty();
         tag.resize(tag.find('-') == std::string::npos ? 0 : tag.rfind('-'))) {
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
