#include "project_names.hpp"

#include <utf8proc.h>
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "files/names.hpp"

namespace parlor::command {
namespace {

constexpr std::size_t max_program_name = 48;

/// CMake's own targets, keywords and false values; the libraries that it links by name; and the folders that lie beside
/// a program in a build or an archive.
constexpr auto reserved_names = std::to_array<std::string_view>({
    // clang-format off
    "all", "clean", "default_target", "depend", "edit_cache", "help", "install", "list_install_components", "package",
    "package_source", "preinstall", "rebuild_cache", "test", "debug", "general", "optimized",
    "0", "false", "ignore", "n", "no", "notfound", "off", "dl", "m", "pthread", "rt", "z",
    "assets", "lib", "makefile", "notices", "packages", "parlor",
    // clang-format on
});

bool is_name_letter(int code) { return (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9') || code == '_'; }

/// In lower case, and with no accents.
std::vector<int> plain_letters(std::string_view text) {
    std::vector<int> letters;
    for (; !text.empty(); text.remove_prefix(first_character(text).length)) {
        constexpr auto options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
        std::array<utf8proc_int32_t, 32> parts{};
        const auto count = utf8proc_decompose_char(first_character(text).code, parts.data(), parts.size(),
                                                   static_cast<utf8proc_option_t>(options), nullptr);
        letters.insert(letters.end(), parts.begin(), parts.begin() + std::clamp<std::ptrdiff_t>(count, 0, 32));
    }
    return letters;
}

}  // namespace

void check_title(std::string_view title) {
    if (title.empty()) fail("the project needs a folder with a name, as in: parlor new my-game");
    for (std::string_view rest = title; !rest.empty(); rest.remove_prefix(first_character(rest).length)) {
        if (!first_character(rest).is_valid() || first_character(rest).is_control())
            fail("{}: a game's name must be UTF-8, with no control characters", printable(title));
    }
}

std::string program_name(std::string_view title) {
    std::string name;
    bool is_partial = false;
    for (const int code : plain_letters(title)) {
        if (is_name_letter(code) && name.size() < max_program_name) {
            if (code != '_' || !name.empty()) name += static_cast<char>(code);
        } else if (code != '\'' && code != U'’') {
            const utf8proc_category_t kind = utf8proc_category(code);
            is_partial |= is_name_letter(code) || kind == UTF8PROC_CATEGORY_LL || kind == UTF8PROC_CATEGORY_LO;
            if (!name.empty() && name.back() != '-') name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    // Titles that differ only in what was left out must not share their saves.
    if (is_partial || name.empty()) {
        const auto hash = XXH32(title.data(), title.size(), 0) & 0xffff;
        name = fmt::format("{}-{:04x}", name.empty() ? "game" : name, hash);
    }
    if (name.starts_with("parlor_") || name.starts_with("cmake_")) std::ranges::replace(name, '_', '-');
    const bool is_taken = std::ranges::count(reserved_names, name) > 0 || !fault_in_file_name(name).empty();
    return is_taken ? name + "-game" : name;
}

char mark_that_stops_cmake(std::string_view path) {
    if (const std::size_t at = path.find_first_of(";\\|#<>"); at != std::string_view::npos) return path[at];
    if (std::ranges::count(path, '"') % 2 != 0) return '"';
    const auto unclosed = std::ranges::count(path, '[') - std::ranges::count(path, ']');
    if (unclosed != 0) return unclosed > 0 ? '[' : ']';
    return 0;
}

std::string as_cpp_text(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(first_character(text).length)) {
        const auto [code, length] = first_character(text);
        // Compilers warn of trigraphs, and of marks that change the direction of a line.
        if (code == '"' || code == '\\' || (code == '?' && result.ends_with('?'))) result += '\\';
        if ((code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069)) {
            result += fmt::format("\\u{:04x}", code);
        } else {
            result += text.substr(0, length);
        }
    }
    return result;
}

std::string as_cmake_text(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '$') result += '\\';
        result += c;
    }
    return result;
}

std::string as_markdown(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>&#~$").find(letter) != std::string_view::npos) result += '\\';
        result += letter;
    }
    return result;
}

std::string as_shell_word(std::string_view text) {
    const auto is_plain = [](char c) {
        return is_name_letter(c) || (c >= 'A' && c <= 'Z') || c == '-' || c == '.' || c == '/';
    };
    if (std::ranges::all_of(text, is_plain)) return std::string(text);
#ifdef _WIN32
    // cmd knows only double quotes. They suit the other shells too, unless the text has a mark that one would expand.
    if (text.find_first_of("$`%!") == std::string_view::npos) return '"' + std::string(text) + '"';
#endif
    std::string result = "'";
    for (const char letter : text) result += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return result + '\'';
}

}  // namespace parlor::command
