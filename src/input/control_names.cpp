#include "input/control_names.hpp"

#include <algorithm>
#include <array>

#include "core/strings/utf8.hpp"

namespace parlor {
namespace {

constexpr auto name_languages = std::to_array<std::string_view>({"en", "fr", "de", "es", "it", "pt"});
using NameRow = std::array<std::string_view, name_languages.size()>;

/// Each row has a name in each of those languages. A name that has no row is translated as its last word and the rest.
constexpr auto name_rows = std::to_array<NameRow>({
    {"Enter", "Entrée", "Eingabe", "Intro", "Invio", "Enter"},
    {"Escape", "Échap", "Esc", "Esc", "Esc", "Esc"},
    {"Space", "Espace", "Leertaste", "Espacio", "Spazio", "Espaço"},
    {"Backspace", "Retour arrière", "Rücktaste", "Retroceso", "Backspace", "Backspace"},
    {"Caps lock", "Verr. maj.", "Feststelltaste", "Bloq Mayús", "Bloc Maiusc", "Caps Lock"},
    {"Num lock", "Verr. num.", "Num", "Bloq Num", "Bloc Num", "Num Lock"},
    {"Scroll lock", "Arrêt défil.", "Rollen", "Bloq Despl", "Bloc Scorr", "Scroll Lock"},
    {"Print screen", "Impr. écran", "Druck", "Impr Pant", "Stamp", "Print Screen"},
    {"Pause", "Pause", "Pause", "Pausa", "Pausa", "Pause"},
    {"Insert", "Inser", "Einfg", "Insert", "Ins", "Insert"},
    {"Delete", "Suppr", "Entf", "Supr", "Canc", "Delete"},
    {"Home", "Début", "Pos1", "Inicio", "Home", "Home"},
    {"End", "Fin", "Ende", "Fin", "Fine", "End"},
    {"Page up", "Page préc.", "Bild auf", "Re Pág", "Pag su", "Page Up"},
    {"Page down", "Page suiv.", "Bild ab", "Av Pág", "Pag giù", "Page Down"},
    {"Up", "Haut", "Oben", "Arriba", "Su", "Cima"},
    {"Down", "Bas", "Unten", "Abajo", "Giù", "Baixo"},
    {"Left", "Gauche", "Links", "Izquierda", "Sinistra", "Esquerda"},
    {"Right", "Droite", "Rechts", "Derecha", "Destra", "Direita"},
    {"Left shift", "Maj gauche", "Umschalt links", "Mayús izq.", "Maiusc sinistro", "Shift esquerdo"},
    {"Right shift", "Maj droite", "Umschalt rechts", "Mayús der.", "Maiusc destro", "Shift direito"},
    {"Left ctrl", "Ctrl gauche", "Strg links", "Ctrl izq.", "Ctrl sinistro", "Ctrl esquerdo"},
    {"Right ctrl", "Ctrl droit", "Strg rechts", "Ctrl der.", "Ctrl destro", "Ctrl direito"},
    {"Left alt", "Alt", "Alt", "Alt", "Alt", "Alt"},
    {"Right alt", "Alt Gr", "Alt Gr", "Alt Gr", "Alt Gr", "Alt Gr"},
    {"Left super", "Super gauche", "Super links", "Súper izq.", "Super sinistro", "Super esquerdo"},
    {"Right super", "Super droit", "Super rechts", "Súper der.", "Super destro", "Super direito"},
    {"Left click", "Clic gauche", "Linksklick", "Clic izquierdo", "Clic sinistro", "Clique esquerdo"},
    {"Right click", "Clic droit", "Rechtsklick", "Clic derecho", "Clic destro", "Clique direito"},
    {"Middle click", "Clic du milieu", "Mittelklick", "Clic central", "Clic centrale", "Clique do meio"},
    {"Cross", "Croix", "Kreuz", "Cruz", "Croce", "Xis"},
    {"Circle", "Rond", "Kreis", "Círculo", "Cerchio", "Círculo"},
    {"Square", "Carré", "Quadrat", "Cuadrado", "Quadrato", "Quadrado"},
    {"Back", "Retour", "Zurück", "Atrás", "Indietro", "Voltar"},
    {"Triangle", "Triangle", "Dreieck", "Triángulo", "Triangolo", "Triângulo"},
    {"Keypad", "Pavé num.", "Ziffernblock", "Teclado num.", "Tastierino", "Teclado num."},
    {"D-pad", "Croix dir.", "Steuerkreuz", "Cruceta", "Croce dir.", "Direcional"},
    {"Left stick", "Stick gauche", "Linker Stick", "Stick izquierdo", "Levetta sinistra", "Analógico esquerdo"},
    {"Right stick", "Stick droit", "Rechter Stick", "Stick derecho", "Levetta destra", "Analógico direito"},
    {"Key", "Touche", "Taste", "Tecla", "Tasto", "Tecla"},
    {"up", "haut", "oben", "arriba", "su", "cima"},
    {"down", "bas", "unten", "abajo", "giù", "baixo"},
    {"left", "gauche", "links", "izquierda", "sinistra", "esquerda"},
    {"right", "droite", "rechts", "derecha", "destra", "direita"},
});

/// What a US keyboard prints from `Key::minus` to `Key::slash`, and from `Key::keypad_divide` to `Key::keypad_plus`.
constexpr std::string_view punctuation_keys = R"(-=[]\#;'`,./)";
constexpr std::string_view keypad_operators = "/*-+";

/// "left_shift" becomes "Left shift".
std::string as_words(std::string_view name) {
    std::string words(name);
    if (words.size() > 1) std::ranges::replace(words, '_', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words;
}

std::string english_key_name(Key key) {
    const auto past = [key](Key first) { return static_cast<std::size_t>(key) - static_cast<std::size_t>(first); };
    if (key >= Key::minus && key <= Key::slash) return {punctuation_keys[past(Key::minus)]};
    if (key >= Key::keypad_divide && key <= Key::keypad_plus)
        return std::string("Keypad ") + keypad_operators[past(Key::keypad_divide)];
    if (key == Key::keypad_period) return "Keypad .";
    if (key == Key::keypad_enter) return "Keypad Enter";
    if (key == Key::iso_backslash) return "<";
    return key_name(key).empty() ? "Key " + std::to_string(static_cast<int>(key)) : as_words(key_name(key));
}

/// Null if the name has no row.
const NameRow* row_of(std::string_view english) {
    const auto found = std::ranges::find(name_rows, english, [](const NameRow& row) { return row[0]; });
    return found != name_rows.end() ? &*found : nullptr;
}

}  // namespace

std::string english_name(const Control& control) {
    const std::string_view name = control.name();
    switch (control.kind()) {
    case Control::Kind::key: return english_key_name(static_cast<Key>(control.code()));
    case Control::Kind::mouse: return as_words(name) + " click";
    case Control::Kind::pad: return name.starts_with("dpad_") ? "D-pad " + std::string(name.substr(5)) : as_words(name);
    case Control::Kind::remote: break;
    }
    if (name.starts_with("1:")) return "Stick " + std::string(name.substr(2));
    return name == "ok" ? "OK" : as_words(name);
}

std::string translated_name(std::string_view english, std::string_view language) {
    const std::string code = ascii_lower(language.substr(0, language.find_first_of("-_")));
    const auto column = static_cast<std::size_t>(std::ranges::find(name_languages, code) - name_languages.begin());
    if (column == name_languages.size()) return std::string(english);
    const auto translated = [&](std::string_view part) {
        return std::string(row_of(part) != nullptr ? (*row_of(part))[column] : part);
    };
    const std::size_t space = english.rfind(' ');
    if (row_of(english) != nullptr || space == std::string_view::npos) return translated(english);
    return translated(english.substr(0, space)) + ' ' + translated(english.substr(space + 1));
}

}  // namespace parlor
