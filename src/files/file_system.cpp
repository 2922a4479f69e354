#include "parlor/files/file_system.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/suggest.hpp"
#include "core/strings/utf8.hpp"
#include "files/file_reader.hpp"
#include "files/paths.hpp"

namespace parlor {

/// The file that a path which is not there was meant for.
struct FileSystem::Match {
    std::string path{};  ///< Empty if there is none.
    bool has_other_case = false;
    std::string hint{};
};

FileSystem::Match FileSystem::match(const std::string& path) const {
    Match found;
    for (std::string_view rest = path; !rest.empty();) {
        const std::string_view part = rest.substr(0, std::min(rest.find('/'), rest.size() - 1) + 1);
        rest.remove_prefix(part.size());
        const std::vector<std::string> names = list(found.path);
        // macOS stores "é" as two characters, where the file that refers to it has one.
        auto name = std::ranges::find(names, composed(part), composed);
        if (name == names.end()) {
            name = std::ranges::find(names, case_folded(part), case_folded);
            found.has_other_case = true;
        }
        if (name == names.end()) return {.hint = did_you_mean(part, names)};
        found.path += *name;
    }
    return found;
}

/// The file's own path. Throws if there is none.
std::string FileSystem::locate(std::string_view path) const {
    std::string clean = clean_path(path);
    if (clean.empty()) fail("cannot read a file whose name is empty");
    if (stamp_of(clean) != 0) return clean;

    const Match meant = match(clean);
    const std::string name = printable(describe(clean));
    if (meant.has_other_case) {
        fail("{}: cannot be read: letter case counts, and the file is \"{}\"", name, printable(meant.path));
    }
    if (!meant.path.empty() && stamp_of(meant.path) != 0) return meant.path;
    if (!names_in(clean).empty()) fail("{}: cannot be read: it is a folder, not a file", name);
    const std::vector<std::string> top = list();
    if (top.empty()) fail("{}: cannot be read: there is no such file, nor any other; are the assets missing?", name);
    // As when a folder was zipped, and not its content.
    for (const std::string& folder : top) {
        if (meant.hint.empty() && folder.ends_with('/') && stamp_of(folder + clean) != 0)
            fail("{}: cannot be read: there is no such file; did you mean \"{}\"?", name, printable(folder + clean));
    }
    fail("{}: cannot be read: there is no such file{}", name, printable(meant.hint));
}

std::vector<std::uint8_t> FileSystem::read(std::string_view path, std::size_t max_size) const {
    return content_of(locate(path), max_size);
}

std::unique_ptr<FileReader> FileSystem::open(std::string_view path) const { return reader_of(locate(path)); }

std::unique_ptr<FileReader> FileSystem::reader_of(const std::string& path) const {
    return open_bytes(content_of(path, default_max_file_size));
}

std::string FileSystem::read_text(std::string_view path, std::size_t max_size) const {
    return decode_text(as_text(read(path, max_size)));
}

std::uint64_t FileSystem::stamp(std::string_view path) const try {
    const std::string clean = clean_path(path);
    if (clean.empty()) return 0;
    if (const std::uint64_t exact = stamp_of(clean); exact != 0 || is_ascii(clean)) return exact;
    const Match meant = match(clean);
    return meant.path.empty() || meant.has_other_case ? 0 : stamp_of(meant.path);
} catch (const Error&) {
    return 0;
}

std::vector<std::string> FileSystem::list(std::string_view folder) const {
    std::vector<std::string> names = names_in(clean_path(folder));
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::vector<std::string> FileSystem::walk(std::string_view folder) const {
    std::vector<std::string> paths;
    for (std::vector<std::string> folders{clean_path(folder)}; !folders.empty();) {
        const std::string next = std::move(folders.back());
        folders.pop_back();
        for (const std::string& name : list(next)) {
            if (!name.starts_with('.')) (name.ends_with('/') ? folders : paths).push_back(join_paths(next, name));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace parlor
