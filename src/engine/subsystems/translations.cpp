// The calls of Context that translate. Only a game that makes one links the readers of .po and .mo files.
#include <algorithm>
#include <array>

#include "core/strings/utf8.hpp"
#include "engine/simulation/simulation.hpp"
#include "engine/subsystems/services.hpp"
#include "files/paths.hpp"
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

/// The catalogues in a folder of gettext's domains. A .po file is used in place of the .mo file that is made from it.
std::vector<std::string> domains_in(const FileSystem& files, const std::string& folder) {
    const std::vector<std::string> names = files.list(folder);
    std::vector<std::string> paths;
    for (const std::string& name : names) {
        const bool has_source = std::ranges::count(names, std::string(stem_of(name)) + ".po") > 0;
        if (!name.starts_with('.') && (name.ends_with(".po") || (name.ends_with(".mo") && !has_source)))
            paths.push_back(join_paths(folder, name));
    }
    return paths;
}

/// The files of the best catalogues for a language, in the order in which they are searched. There may be none.
std::vector<std::string> catalog_paths(const FileSystem& files, std::string_view language) {
    const std::vector<std::string> names = files.list(locale_folder);
    for (const std::string& tag : tags_for(language)) {
        for (const char* ending : {".po", ".mo", "/"}) {
            const auto found = std::ranges::find(names, tag + ending, plain_tag);
            if (found == names.end()) continue;
            const std::string path = join_paths(locale_folder, *found);
            if (!path.ends_with('/')) return {path};
            if (std::vector<std::string> paths = domains_in(files, path + "LC_MESSAGES"); !paths.empty()) return paths;
        }
    }
    return {};
}

/// Remembers which catalogues were found for the language that was last used.
struct TranslationSubsystem final : detail::Subsystem {
    std::string language;
    std::vector<std::string> paths;
    const Catalog source_text{};
};

/// The first of the language's catalogues that translates the text.
const Catalog& catalog_of(Context& ctx, std::string_view context, std::string_view text) {
    const detail::DeviceScope device_side;
    auto& chosen = detail::services_of(ctx).subsystems("ctx.tr()").use<TranslationSubsystem>();
    if (chosen.language != ctx.language()) {
        chosen.paths = catalog_paths(ctx.assets().files(), ctx.language());
        chosen.language = ctx.language();
    }
    for (const std::string& path : chosen.paths) {
        const Catalog& catalog = ctx.assets().catalog(path);
        if (&path == &chosen.paths.back() || catalog.has(text, context)) return catalog;
    }
    return chosen.source_text;
}

}  // namespace

void Context::set_language(std::string_view tag) {
    simulation_.shared.guard.check("ctx.set_language()");
    // So that a broken file throws here, and changes nothing.
    for (const std::string& path : catalog_paths(assets().files(), tag)) assets().catalog(path);
    simulation_.shared.chosen_language = tag;
}

std::string Context::tr(std::string_view text, const TextArguments& arguments) {
    return catalog_of(*this, {}, text).tr(text, arguments);
}

std::string Context::trn(std::string_view one, std::string_view many, std::int64_t count,
                         const TextArguments& arguments) {
    return catalog_of(*this, {}, one).trn(one, many, count, arguments);
}

std::string Context::trc(std::string_view context, std::string_view text, const TextArguments& arguments) {
    return catalog_of(*this, context, text).trc(context, text, arguments);
}

std::string Context::trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                          const TextArguments& arguments) {
    return catalog_of(*this, context, one).trnc(context, one, many, count, arguments);
}

}  // namespace parlor
