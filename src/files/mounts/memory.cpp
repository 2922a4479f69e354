// Files in memory, and in the program.
#include "core/bytes.hpp"
#include "files/file_reader.hpp"
#include "files/mounts/listed_files.hpp"
#include "files/mounts/shared_mount.hpp"
#include "files/names.hpp"

namespace parlor {
namespace {

class Memory final : public ListedFiles {
public:
    enum class Keep { copies, views };

    Memory(std::span<const MemoryFile> files, std::string_view name, Keep keep) : ListedFiles(name) {
        copies_.reserve(files.size());
        for (const MemoryFile& file : files) {
            add(file.path, contents_.size());
            contents_.push_back(keep == Keep::copies ? copies_.emplace_back(file.content) : file.content);
        }
    }

private:
    std::vector<std::uint8_t> content_at(std::size_t number, const std::string& name,
                                         std::size_t max_size) const override {
        const std::string_view content = contents_[number];
        if (content.size() > max_size) refuse_size(name, max_size);
        return {content.begin(), content.end()};
    }

    std::unique_ptr<FileReader> reader_at(std::size_t number, const std::string& /*name*/) const override {
        return open_view(as_bytes(contents_[number]));
    }

    std::vector<std::string> copies_;
    std::vector<std::string_view> contents_;
};

}  // namespace

SharedFiles memory_files(std::span<const MemoryFile> files, std::string_view name) {
    return detail::share_mount([&] { return std::make_shared<Memory>(files, name, Memory::Keep::copies); });
}

SharedFiles memory_files(std::initializer_list<MemoryFile> files, std::string_view name) {
    return memory_files(std::span(files.begin(), files.size()), name);
}

SharedFiles embedded_files(std::span<const MemoryFile> files, std::string_view name) {
    return detail::share_mount([&] { return std::make_shared<Memory>(files, name, Memory::Keep::views); });
}

}  // namespace parlor
