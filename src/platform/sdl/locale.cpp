#include "platform/sdl/locale.hpp"

#include <algorithm>

#include "core/strings/utf8.hpp"
#include "platform/sdl/connection.hpp"

namespace parlor {

namespace {

std::string_view environment_value(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// The locale that gettext would translate to, such as "pt_BR.UTF-8". Empty if the environment names none.
std::string_view locale_from_environment() {
    const std::string_view all = environment_value("LC_ALL");
    if (all == "C" || all == "POSIX") return all;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        std::string_view list = environment_value(name);
        list.remove_prefix(std::min(list.find_first_not_of(':'), list.size()));
        if (!list.empty()) return list.substr(0, list.find(':'));
    }
    return {};
}

/// Turns "pt_BR.UTF-8" into "pt-BR", and "sr_RS@latin" into "sr-Latn-RS".
std::string language_tag_of(std::string_view locale) {
    std::string tag(locale.substr(0, locale.find_first_of(".@")));
    if (tag.empty() || tag == "C" || tag == "POSIX") return "en";
    std::ranges::replace(tag, '_', '-');
    if (locale.ends_with("@latin")) tag.insert(std::min(tag.find('-'), tag.size()), "-Latn");
    return tag;
}

}  // namespace

LanguageEvent system_language() {
    if (const std::string_view name = locale_from_environment(); !name.empty()) return {language_tag_of(name)};
    const SdlPointer<SDL_Locale, SDL_free> locale(SDL_GetPreferredLocales());
    const std::string language = locale && locale->language != nullptr ? locale->language : "";
    if (language.empty() || language == "C" || language == "POSIX") return {"en"};
    return {locale->country == nullptr ? language : language + "-" + locale->country};
}

void append_key_labels(std::vector<Event>& queue) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_NONUSBACKSLASH; ++code) {
        const bool prints = code <= SDL_SCANCODE_0 || (code >= SDL_SCANCODE_MINUS && code <= SDL_SCANCODE_SLASH) ||
                            code == SDL_SCANCODE_NONUSBACKSLASH;
        if (!prints) continue;
        const SDL_Keycode symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code));
        const bool is_character = symbol > ' ' && (symbol & SDLK_SCANCODE_MASK) == 0;
        queue.emplace_back(
            KeyLabelEvent{static_cast<Key>(code), is_character ? encode_character(to_upper(symbol)) : ""});
    }
}

}  // namespace parlor
