#include <algorithm>
#include <set>

#include "assets/atlas/atlas.hpp"
#include "assets/ldtk/project.hpp"
#include "assets/tiled/map.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/warning_sink.hpp"
#include "disk_around.hpp"
#include "document.hpp"
#include "engine/replay/blocks.hpp"
#include "file_kinds.hpp"
#include "files/large_files.hpp"
#include "files/paths.hpp"
#include "parlor/space/atmosphere.hpp"
#include "subcommands.hpp"
#include "text/faces/outline_file.hpp"
#include "text/po/audit.hpp"
#include "translations.hpp"
#include "warning_groups.hpp"

namespace parlor::command {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

class Checker {
public:
    /// As a game would see them: nothing outside counts.
    void check_all(const FileSystem& files, const std::string& folder = "") {
        std::vector<std::string> names;
        attempt([&] { names = files.list(folder); });
        for (const std::string& name : names) {
            const std::string path = join_paths(folder, name);
            if (name.starts_with('.')) continue;
            name.ends_with('/') ? check_all(files, path) : attempt([&] { check_file(files, path); });
        }
    }

    void check_one(const std::filesystem::path& file) {
        if (const FileKind kind = kind_by_name(to_utf8(file));
            kind == FileKind::data || kind == FileKind::translation) {
            return attempt([&] {
                const DiskAround disk(file);
                check_file(disk, disk.path());
            });
        }
        std::optional<Document> document;
        attempt([&] { document = open_document(file); });
        if (const auto* pack = document ? std::get_if<PackDocument>(&*document) : nullptr)
            return check_all(*pack->files);
        if (const auto* levels = document ? std::get_if<LevelData>(&*document) : nullptr) warn_of(levels->warnings);
        if (const auto* model = document ? std::get_if<ModelData>(&*document) : nullptr) warn_of(model->warnings);
        if (const auto* packed = document ? std::get_if<AtlasData>(&*document) : nullptr) warn_of(packed->warnings);
        if (const auto* sound = document ? std::get_if<SoundDocument>(&*document) : nullptr)
            sound->survey.warn_of_loop(to_utf8(file));
        ++assets_;
    }

    std::string finish() const {
        if (!faults_.empty()) fail("{} in {}", counted(faults_.size(), "error"), counted(assets_, "asset"));
        return fmt::format("{}, and no errors; {} of other kinds", counted(assets_, "asset"), counted(others_, "file"));
    }

private:
    void check_file(const FileSystem& files, const std::string& path) try {
        load_file(files, path);
    } catch (const std::bad_alloc&) {
        refuse_memory(printable(files.describe(path)));
    }

    void load_file(const FileSystem& files, const std::string& path) {
        const FileKind kind = kind_by_name(path);
        const bool is_asset = kind != FileKind::unknown && kind != FileKind::replay;
        ++(is_asset ? assets_ : others_);
        const std::string name = printable(files.describe(path));
        switch (kind) {
        case FileKind::image: {
            const Image image = Image::load(files, path);
            if (NinePatch::is_named(path)) NinePatch::from_image(image, name);
            break;
        }
        case FileKind::animation: import_animation(files, path); break;
        case FileKind::atlas: warn_of(import_atlas(files, path).warnings); break;
        case FileKind::bitmap_font: import_bmfont(files, path); break;
        case FileKind::outline_font: {
            const detail::OutlineFile trial(files.read(path), 0, name);
            break;
        }
        case FileKind::sound: {
            detail::audio::Decoder decoder(files.open(path), name);
            Survey(decoder).warn_of_loop(name);
            break;
        }
        case FileKind::model: warn_of(import_model(files, path).warnings); break;
        case FileKind::panorama: Panorama::load(files, path); break;
        case FileKind::translation: check_translation(files, path); break;
        case FileKind::tune: Sound::load(files, path); break;
        case FileKind::sprite: import_aseprite(files, path); break;
        case FileKind::levels: check_levels(files, path); break;
        case FileKind::data: {
            const std::vector<std::uint8_t> start = start_of(*files.open(path));
            if (bmfont::has_signature(start)) {
                import_bmfont(files, path);
            } else if (atlas::starts_like_tree_of_frames(start)) {
                warn_of(import_atlas(files, path).warnings);
            } else if (holds_levels(files.read(path, detail::Document::max_bytes), name)) {
                check_levels(files, path);
            }
            break;
        }
        case FileKind::pack:
            if (!is_in_pack_) {
                const SharedFiles pack = open_pack(files.read(path), name);
                is_in_pack_ = true;
                check_all(*pack);
                is_in_pack_ = false;
            }
            break;
        default:
            // A game could not read what is damaged in a pack, or behind a bad link.
            files.read(path, kind == FileKind::replay ? replay::max_bytes : default_max_file_size);
        }
    }

    void check_levels(const FileSystem& files, const std::string& path) {
        LevelData data = import_levels(files, path);
        const auto is_hidden = [](const std::string& each) { return ('/' + each).find("/.") != std::string::npos; };
        for (const LevelImage& image : data.images) {
            if (!is_hidden(image.path) || is_hidden(path)) continue;
            data.warnings.push_back(fmt::format("{}: it is hidden, by a leading dot, so a pack will leave it out",
                                                printable(files.describe(image.path))));
        }
        warn_of(data.warnings);
    }

    void check_translation(const FileSystem& files, const std::string& path) {
        const detail::PoFile file = read_translation(files, path);
        if (extension_of(path) == ".pot") return;
        std::optional<detail::PoFile> source;
        if (const std::string found = template_for(files, path); !found.empty())
            attempt([&] { source = read_translation(files, found); });
        const detail::PoAudit audit(file, source ? &*source : nullptr);
        warn_of(audit.missing);
        for (const std::string& fault : audit.mismatched) attempt([&] { throw Error(fault); });
    }

    static bool holds_levels(std::vector<std::uint8_t> bytes, const std::string& name) {
        // A game's own data may have any number of "objects".
        const auto has = [&](std::string_view word) { return as_text(bytes).find(word) != std::string_view::npos; };
        const bool may_be_level = has("tilewidth") || has("jsonVersion");
        const detail::Document document(std::move(bytes), name, may_be_level ? detail::most_level_objects : SIZE_MAX);
        const detail::Field root = document.root();
        // A game's own data may well have a "map" or a "type".
        const bool is_tiled = tiled::is_tiled(root) && (root["tilewidth"] || root["object"]);
        return is_tiled || (ldtk::is_ldtk(root) && !root["layerInstances"]);
    }

    static void warn_of(const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) warn("{}", warning);
    }

    /// A fault in a tile set is listed once, though many maps meet it.
    void attempt(FunctionRef<void()> body) try { body(); } catch (const Error& error) {
        for (std::string_view rest = error.what(); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            if (faults_.emplace(line).second) log_line(line);
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        }
    }

    std::set<std::string> faults_;
    std::size_t assets_ = 0;
    std::size_t others_ = 0;
    bool is_in_pack_ = false;
};

}  // namespace

std::string check(const CheckOptions& options) {
    Checker checker;
    WarningGroups warnings(options.all_warnings);
    {
        const auto add = [&](std::string_view warning) { warnings.add(warning); };
        const WarningSink sink(add);
        std::error_code ignored;
        if (std::filesystem::is_directory(options.path, ignored)) {
            checker.check_all(*open_folder(options.path));
        } else {
            checker.check_one(options.path);
        }
    }
    warnings.log();
    return checker.finish();
}

}  // namespace parlor::command
