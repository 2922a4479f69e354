#include "remote/http/static_files.hpp"

#include <array>

#include "core/bytes.hpp"
#include "core/strings/utf8.hpp"
#include "files/paths.hpp"
#include "parlor/core/error.hpp"
#include "remote/limits.hpp"

namespace parlor::remote {
namespace {

constexpr auto media_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".wasm", "application/wasm"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".jpeg", "image/jpeg"},
    {".gif", "image/gif"},
    {".webp", "image/webp"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
    {".ttf", "font/ttf"},
    {".mp3", "audio/mpeg"},
    {".ogg", "audio/ogg"},
    {".wav", "audio/wav"},
});

std::string media_type_of(std::string_view path) {
    const std::string name = ascii_lower(path);
    for (const auto& [ending, type] : media_types) {
        if (name.ends_with(ending)) return std::string(type);
    }
    return "application/octet-stream";
}

/// What is hidden by a leading dot is not served, and so neither is "..".
bool can_be_served(const FileSystem& files, const std::string& path) try {
    const bool is_plain = path.find_first_of(std::string_view("\\\0", 2)) == std::string::npos;
    return is_plain && !path.starts_with('.') && path.find("/.") == std::string::npos && files.exists(path);
} catch (const Error&) {
    return false;
}

}  // namespace

Response file_in(const FileSystem& files, std::string_view encoded_path) {
    const std::optional<std::string> path = percent_decoded(encoded_path);
    if (!path || !can_be_served(files, *path)) return {404, "There is no such file.\n"};
    return {200, std::string(as_text(files.read(*path, max_page_file_bytes))), media_type_of(*path)};
}

}  // namespace parlor::remote
