#include "files/paths.hpp"

#include <algorithm>
#include <charconv>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {
namespace {

constexpr std::string_view slashes = "/\\";

bool is_absolute(std::string_view path) {
    const bool has_drive = path.size() > 2 && path[1] == ':' && slashes.find(path[2]) != std::string_view::npos;
    return has_drive || path.find_first_of(slashes) == 0;
}

std::string follow(std::string result, std::string_view path) {
    if (path.find('\0') != std::string_view::npos) fail("the path \"{}\" holds a zero byte", printable(path));
    if (is_absolute(path)) {
        fail("the path \"{}\" is absolute; keep the file with the other assets, and name it from there",
             printable(path));
    }
    for (std::string_view rest = path; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find_first_of(slashes));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        if (part == "..") {
            if (result.empty()) fail("the path \"{}\" leads outside the assets; move the file inside", printable(path));
            result.resize(folder_of(result).size());
        } else if (!part.empty() && part != ".") {
            if (!result.empty()) result += '/';
            result += part;
        }
    }
    return result;
}

}  // namespace

std::string clean_path(std::string_view path) { return follow("", path); }

std::string path_beside(std::string_view file, std::string_view reference) {
    return follow(std::string(folder_of(clean_path(file))), reference);
}

bool is_clean_path(std::string_view path) {
    if (is_absolute(path) || path.ends_with('/')) return false;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        if (part.empty() || part == "." || part == "..") return false;
        if (part.find_first_of(std::string_view("\\\0", 2)) != std::string_view::npos) return false;
        path.remove_prefix(std::min(part.size() + 1, path.size()));
    }
    return true;
}

std::string_view folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
    const std::string_view name = file_name_of(path);
    return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) { return ascii_lower(file_name_of(path).substr(stem_of(path).size())); }

std::string join_paths(std::string_view folder, std::string_view name) {
    const bool needs_slash = !folder.empty() && !name.empty() && !folder.ends_with('/');
    return fmt::format("{}{}{}", folder, needs_slash ? "/" : "", name);
}

std::optional<std::string> percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '%') {
            decoded += text[at];
            continue;
        }
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned byte = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
        if (end - digits.data() != 2) return std::nullopt;
        decoded += static_cast<char>(byte);
        at += 2;
    }
    return decoded;
}

}  // namespace parlor
