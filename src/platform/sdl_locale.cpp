#include "platform/sdl_locale.hpp"

#include "core/utf8.hpp"
#include "platform/sdl_connection.hpp"

namespace parlor {

LanguageEvent system_language() {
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
