#include <algorithm>

#include "core/fail.hpp"
#include "files/paths.hpp"
#include "parlor/files.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

/// A folder without the pack that is being made of it, which an earlier run may have left there.
class Without final : public FileSystem {
public:
    Without(SharedFiles files, std::string left_out) : files_(std::move(files)), left_out_(std::move(left_out)) {}

    std::string describe(std::string_view path) const override { return files_->describe(path); }

private:
    std::uint64_t stamp_of(const std::string& path) const override { return files_->stamp(path); }
    std::vector<std::string> names_in(const std::string& folder) const override {
        std::vector<std::string> names = files_->list(folder);
        std::erase_if(names, [&](const std::string& name) { return join_paths(folder, name) == left_out_; });
        return names;
    }
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override {
        return files_->read(path, max_size);
    }
    std::unique_ptr<FileReader> reader_of(const std::string& path) const override { return files_->open(path); }

    SharedFiles files_;
    std::string left_out_;
};

}  // namespace

std::string pack(const PackOptions& options) {
    std::error_code ignored;
    const std::string inside =
        to_utf8(std::filesystem::relative(std::filesystem::absolute(options.output, ignored), options.folder, ignored));
    const Without files(open_folder(options.folder), inside);
    const bool is_source =
        open_folder(options.folder)->exists(inside) && extension_of(inside) != ".pak" && extension_of(inside) != ".zip";
    if (is_source) fail("{}: it is one of the files to pack, and would be overwritten", to_utf8(options.output));

    const std::vector<std::uint8_t> bytes = make_pack(files);
    const std::size_t count = files.walk().size();
    write_file(options.output, bytes);
    return fmt::format("{}: {} file{} in {} bytes", to_utf8(options.output), count, count == 1 ? "" : "s",
                       bytes.size());
}

}  // namespace parlor::command
