// Saves as files on the disk, which only their owner can read.
#include "core/fail.hpp"
#include "files/draft.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"
#include "files/saves/save_files.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

class DiskSaveFiles final : public SaveFiles {
public:
    explicit DiskSaveFiles(fs::path folder) : folder_(std::move(folder)) {}

    std::string describe(const std::string& name) const override { return to_utf8(path(name)); }
    bool keeps_previous_copies() const override { return true; }

    void prepare_to_write() override {
        make_folder(folder_, Readers::owner);
        remove_stale_drafts(folder_);
    }

    void with_lock(FunctionRef<void()> body) override {
        const os::FolderLock lock(folder_);
        body();
    }

    std::vector<std::string> names() override { return os::names_in(folder_); }

    std::unique_ptr<FileReader> open(const std::string& name) override {
        std::error_code ignored;
        const fs::file_status status = fs::status(path(name), ignored);
        if (status.type() == fs::file_type::not_found) return nullptr;
        // Reading a pipe would wait for ever.
        if (fs::is_other(status)) fail("{}: it is a pipe or a device, not a save", describe(name));
        return open_file(path(name));
    }

    void write(const std::string& name, std::string_view bytes, FunctionRef<void()> before_replacing) override {
        Draft draft(path(name), bytes, Durability::survives_power_cut, Readers::owner);
        before_replacing();
        draft.commit();
    }

    void rename(const std::string& from, const std::string& to) override {
        if (const std::error_code error = os::replace(path(from), path(to)))
            fail("{}: cannot be set aside: {}", describe(from), os::describe(error));
        os::sync_folder(folder_);
    }

    void remove(const std::string& name) override {
        std::error_code error;
        if (fs::remove(path(name), error)) os::sync_folder(folder_);
        if (error) fail("{}: cannot be removed: {}", describe(name), os::describe(error));
    }

    void make_private(const std::string& name) override { os::make_private(path(name)); }

private:
    fs::path path(const std::string& name) const { return folder_ / path_of(name); }

    fs::path folder_;
};

}  // namespace

std::unique_ptr<SaveFiles> open_save_files(const fs::path& folder) { return std::make_unique<DiskSaveFiles>(folder); }

}  // namespace parlor
