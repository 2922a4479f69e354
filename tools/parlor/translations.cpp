#include "translations.hpp"

#include "core/bytes.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"

namespace parlor::command {

detail::PoFile read_translation(const FileSystem& files, const std::string& path) {
    return detail::PoFile::parse(as_text(files.read(path, detail::PoFile::max_bytes)), printable(files.describe(path)));
}

std::string template_for(const FileSystem& files, const std::string& path) {
    // A .mo file leaves out what is not translated, and its .po file tells of that.
    if (extension_of(path) != ".po") return {};
    std::vector<std::string> names = files.list(folder_of(path));
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.') || extension_of(name) != ".pot"; });
    std::string best;
    for (const std::string& name : names) {
        const bool fits = names.size() == 1 || stem_of(path).find(stem_of(name)) != std::string_view::npos;
        if (fits && name.size() > best.size()) best = name;
    }
    return best.empty() ? best : join_paths(folder_of(path), best);
}

}  // namespace parlor::command
