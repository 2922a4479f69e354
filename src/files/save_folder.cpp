// Saves as files. The format and the order of the steps are in docs/saves.md.
#include <set>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/draft.hpp"
#include "files/names.hpp"
#include "files/os.hpp"
#include "files/save_text.hpp"
#include "parlor/files.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view slot_suffix = ".json";
constexpr std::string_view previous_suffix = ".json.bak";
/// Room for a slot that an editor has indented, or turned into UTF-16.
constexpr std::size_t max_file_size = 4 * Saves::max_bytes;

/// A slot's file, or its previous copy.
struct SaveFile : ParsedSave {
    fs::path path{};
    std::string bytes{};
};

/// Throws if the file cannot be read, or is too new. Neither makes it corrupt.
SaveFile load(const fs::path& path, int newest_version) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (status.type() == fs::file_type::not_found) return {{}, path};
    // Reading a pipe would wait for ever.
    if (fs::is_other(status)) fail("{}: it is a pipe or a device, not a save", to_utf8(path));
    const std::string bytes(as_text(read_file(path, max_file_size)));
    return {parse_save(bytes, to_utf8(path), newest_version), path, bytes};
}

/// Moves a corrupt file to a name that no other has. Throws if it cannot.
void set_aside(const SaveFile& file) {
    if (file.fault.empty()) return;
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = fs::path(file.path).concat(".corrupt-" + std::to_string(number));
    }
    fs::rename(file.path, aside, error);
    if (error) {
        fail("{}: the save is corrupt ({}), and cannot be set aside: {}", to_utf8(file.path), file.fault,
             os::describe(error));
    }
    warn("{}: the save is corrupt ({}); it is kept as {}", to_utf8(file.path), file.fault, to_utf8(aside.filename()));
}

class SaveFolder final : public SaveStore {
public:
    explicit SaveFolder(fs::path folder) : folder_(std::move(folder)) {
        if (folder_.empty()) fail("the folder for saves has an empty name");
    }

    std::optional<StoredSave> read(const std::string& name, int newest_version) override {
        const SaveFile current = load(path(name, slot_suffix), newest_version);
        if (current.save) return current.save;
        const SaveFile previous = load(path(name, previous_suffix), newest_version);
        try {
            set_aside(current);
            set_aside(previous);
            if (previous.save) write_file(current.path, previous.bytes);
        } catch (const Error& error) {
            // A folder that cannot be mended can still be read.
            warn("{}", error.what());
        }
        if (previous.save)
            warn("{}: it is missing or corrupt, so the previous copy was loaded in its place", to_utf8(current.path));
        return previous.save;
    }

    void write(const std::string& name, const StoredSave& save) override {
        make_folder(folder_);
        remove_stale_drafts(folder_);
        const SaveFile current = load(path(name, slot_suffix), save.version);
        if (!current.save) load(path(name, previous_suffix), save.version);

        Draft next(current.path, save_text(save));
        if (current.save) write_file(path(name, previous_suffix), current.bytes);
        set_aside(current);
        next.commit();
    }

    void remove(const std::string& name) override {
        // In this order, a crash between the two cannot bring back an older save.
        for (const fs::path& file : {path(name, previous_suffix), path(name, slot_suffix)}) {
            std::error_code error;
            fs::remove(file, error);
            if (error) fail("{}: cannot be removed: {}", to_utf8(file), os::describe(error));
        }
        os::sync_folder(folder_);
    }

    std::vector<std::string> names() override {
        std::set<std::string> slots;
        for (const std::string& file : os::names_in(folder_)) {
            for (const std::string_view suffix : {slot_suffix, previous_suffix}) {
                if (!file.ends_with(suffix)) continue;
                std::string name = file.substr(0, file.size() - suffix.size());
                if (fault_in_file_name(name).empty()) slots.insert(std::move(name));
            }
        }
        return {slots.begin(), slots.end()};
    }

private:
    fs::path path(const std::string& name, std::string_view suffix) const {
        return folder_ / path_of(name).concat(suffix);
    }

    fs::path folder_;
};

}  // namespace

std::unique_ptr<SaveStore> open_save_folder(fs::path folder) { return std::make_unique<SaveFolder>(std::move(folder)); }

}  // namespace parlor
