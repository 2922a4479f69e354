#include "files/large_files.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace parlor {

std::vector<std::uint8_t> read_checked(const FileSystem& files, std::string_view path, std::size_t max_size,
                                       FunctionRef<void(std::unique_ptr<FileReader>)> check) {
    // Asking for the size first would make a FileSystem that cannot read in pieces read every file twice.
    try {
        return files.read(path, std::min(max_size, large_file_size));
    } catch (const Error&) {
        if (max_size <= large_file_size) throw;
    }
    std::unique_ptr<FileReader> file;
    try {
        file = files.open(path);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the reading below throws it, with the right limit.
    }
    if (file && file->size() > large_file_size && file->size() <= max_size) check(std::move(file));
    return files.read(path, max_size);
}

std::vector<std::uint8_t> start_of(FileReader& file) {
    std::vector<std::uint8_t> start(static_cast<std::size_t>(std::min<std::uint64_t>(file.size(), 1 << 20)));
    start.resize(file.read(0, start));
    return start;
}

void refuse_memory(std::string_view name) { fail("{}: there is not enough memory to load it", name); }

}  // namespace parlor
