// Fonts whose pages are frames of an atlas, as in the skins of libGDX and the themes of Starling.
#include <algorithm>

#include "assets/bmfont/file.hpp"
#include "core/strings/utf8.hpp"
#include "files/large_files.hpp"
#include "files/paths.hpp"
#include "parlor/core/error.hpp"

namespace parlor::bmfont {
namespace {

/// Whether a file is worth reading as an atlas. A folder may hold much JSON and XML of other kinds.
bool may_be_atlas(const FileSystem& files, const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension != ".json" && extension != ".xml")
        return extension == ".atlas" || extension == ".pack" || ascii_lower(path).ends_with(".atlas.txt");
    return atlas::starts_like_tree_of_frames(start_of(*files.open(path)));
}

/// The names that a page's frame may have, from the likeliest.
std::vector<std::string> frame_names(const File& file, int page, std::string_view path, bool is_libgdx) {
    std::string reference = file.pages[page];
    std::ranges::replace(reference, '\\', '/');
    const std::string image(atlas::without_extension(file_name_of(reference)));
    std::vector<std::string> names{fmt::format("{}_{}", stem_of(path), page)};
    if (page == 0) names.emplace(file.pages.size() == 1 ? names.begin() : names.end(), stem_of(path));
    // libGDX looks only for the font file's own name, so the image's may be stale there.
    names.insert(is_libgdx ? names.end() : names.begin(), image);
    return names;
}

atlas::Description with_one_frame(const atlas::Description& whole, std::size_t index) {
    atlas::Description part;
    part.name = whole.name;
    part.add_page(whole.pages[whole.data.frames[index].page]);
    part.add_frame(whole.data.frames[index], whole.places[index]);
    return part;
}

}  // namespace

std::vector<atlas::Description> PackedPages::read_atlases() const {
    std::vector<atlas::Description> atlases;
    std::vector<std::string_view> folders{folder_of(path_)};
    if (!folders.front().empty()) folders.push_back(folder_of(folders.front()));
    for (const std::string_view folder : folders) {
        for (const std::string& name : files_.list(folder)) {
            try {
                const std::string path = join_paths(folder, name);
                if (!name.starts_with('.') && !name.ends_with('/') && may_be_atlas(files_, path))
                    atlases.push_back(atlas::describe(files_, path));
            } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a file that is no atlas has no page of the font.
            }
        }
    }
    return atlases;
}

std::optional<atlas::Description> PackedPages::find(int page) {
    if (!atlases_) atlases_ = read_atlases();
    for (const atlas::Description& each : *atlases_) {
        const std::vector<AtlasFrame>& frames = each.data.frames;
        for (const std::string& name : frame_names(file_, page, path_, each.data.format == "libGDX")) {
            const auto found = std::ranges::find_if(frames, [&](const AtlasFrame& frame) {
                return file_name_of(atlas::without_extension(frame.name)) == name;
            });
            if (found != frames.end()) return with_one_frame(each, found - frames.begin());
        }
    }
    return std::nullopt;
}

}  // namespace parlor::bmfont
