#include "files/names.hpp"

#include <algorithm>
#include <string>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

constexpr std::size_t longest_name = 128;

/// On Windows these are devices, in any folder and with any extension.
bool is_device(std::string_view name) {
    const std::string stem = ascii_lower(name.substr(0, name.find('.')));
    if (stem == "con" || stem == "prn" || stem == "aux" || stem == "nul") return true;
    return stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
}

}  // namespace

std::string_view fault_in_file_name(std::string_view name) {
    if (name.empty()) return "it is empty";
    if (name.size() > longest_name) return "it is longer than 128 bytes";
    if (name.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos) return R"(it holds one of / \ : * ? " < > |)";
    if (name.starts_with('.') || name.ends_with('.')) return "it starts or ends with a dot";
    if (name.starts_with(' ') || name.ends_with(' ')) return "it starts or ends with a space";
    if (is_device(name)) return "Windows keeps it for a device";
    while (!name.empty()) {
        const Character first = first_character(name);
        if (!first.is_valid()) return "it is not UTF-8";
        if (first.is_control()) return "it holds a control character";
        name.remove_prefix(first.length);
    }
    return {};
}

void check_file_name(std::string_view role, std::string_view name) {
    const std::string_view fault = fault_in_file_name(name);
    if (!fault.empty()) fail("{} \"{}\" cannot name a file: {}", role, printable(name), fault);
}

std::filesystem::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace parlor
