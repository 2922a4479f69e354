// A folder on the disk, as a FileSystem.
#include <algorithm>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/file_reader.hpp"
#include "files/mounts/shared_mount.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"
#include "files/paths.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

std::string with_other_case(std::string_view name) {
    std::string other(name);
    for (char& c : other) {
        if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) c ^= 'a' ^ 'A';
    }
    return other;
}

class Folder final : public FileSystem {
public:
    explicit Folder(const fs::path& folder) : name_(to_utf8(folder)) {
        std::error_code error;
        root_ = os::real_path(folder, error);
        if (error == std::errc::no_such_file_or_directory) fail("{}: there is no such folder", name_);
        if (error) fail("{}: cannot be read: {}", name_, os::describe(error));
        if (!fs::is_directory(root_, error)) fail("{}: it is a file, not a folder", name_);
        if (name_ == ".") name_.clear();
    }

    std::string describe(std::string_view path) const override { return join_paths(name_, path); }

private:
    std::uint64_t stamp_of(const std::string& path) const override {
        const std::uint64_t stamp = os::file_stamp(root_ / path_of(path));
        return stamp != 0 && has_own_case(path) ? stamp : 0;
    }

    std::vector<std::string> names_in(const std::string& folder) const override {
        std::error_code error;
        if (!fs::is_directory(root_ / path_of(folder), error)) return {};
        const fs::path real = resolve(folder);
        for (std::string_view outer = folder; !outer.empty();) {
            outer = folder_of(outer);
            if (resolve(outer) == real) refuse(folder, "its symbolic links form a loop");
        }
        std::vector<std::string> names;
        for (fs::directory_iterator entry(real, error), end; entry != end; entry.increment(error)) {
            std::error_code ignored;
            names.push_back(to_utf8(entry->path().filename()) + (entry->is_directory(ignored) ? "/" : ""));
        }
        if (error) refuse(folder, os::describe(error));
        return names;
    }

    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override {
        return read_file_as(describe(path), resolve(path), max_size);
    }

    std::unique_ptr<FileReader> reader_of(const std::string& path) const override {
        return open_file_as(describe(path), resolve(path));
    }

    /// Windows and macOS find a name in any letter case. Only there does this have to list the folders.
    bool has_own_case(std::string_view path) const {
        for (; !path.empty(); path = folder_of(path)) {
            const fs::path folder = root_ / path_of(folder_of(path));
            const std::string_view name = file_name_of(path);
            std::error_code ignored;
            if (!fs::exists(folder / path_of(with_other_case(name)), ignored)) continue;
            if (!std::ranges::binary_search(os::names_in(folder), name)) return false;
        }
        return true;
    }

    fs::path resolve(std::string_view path) const {
        std::error_code error;
        fs::path real = os::real_path(root_ / path_of(path), error);
        if (error) refuse(path, os::describe(error));
        if (std::ranges::mismatch(root_, real).in1 != root_.end()) {
            refuse(path, "a symbolic link leads outside the assets; move what it points to inside");
        }
        return real;
    }

    [[noreturn]] void refuse(std::string_view path, std::string_view cause) const {
        fail("{}: cannot be read: {}", printable(describe(path)), cause);
    }

    std::string name_;
    fs::path root_;
};

}  // namespace

SharedFiles open_folder(const fs::path& folder) {
    return detail::share_mount([&] { return std::make_shared<Folder>(folder); });
}

}  // namespace parlor
