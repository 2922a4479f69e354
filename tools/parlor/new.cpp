#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/os/os.hpp"
#include "parlor/files.hpp"
#include "platform/system/network.hpp"
#include "project_names.hpp"
#include "starter_files.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

namespace fs = std::filesystem;

struct ProjectFile {
    fs::path path;
    std::string content;
};

/// Replaces the starter's own two names. It is one pass, so that a title which holds either stays as it is.
std::string renamed(std::string_view text, std::string_view program, std::string_view title) {
    constexpr std::string_view old_program = "starter_game";
    constexpr std::string_view old_title = "Starter Game";
    std::string result;
    while (!text.empty()) {
        if (text.starts_with(old_program)) {
            result += program;
            text.remove_prefix(old_program.size());
        } else if (text.starts_with(old_title)) {
            result += title;
            text.remove_prefix(old_title.size());
        } else {
            result += text.front();
            text.remove_prefix(1);
        }
    }
    return result;
}

/// With forward slashes, which CMake and every shell take, on Windows too.
std::string portable(const fs::path& path) { return to_utf8(path.generic_u8string()); }

std::vector<ProjectFile> project_files(const fs::path& folder, const std::string& program, const std::string& title) {
    const SharedFiles starter = starter_files();
    std::vector<std::string> paths = starter->walk();
    paths.emplace_back(".gitignore");

    std::vector<ProjectFile> files;
    for (const std::string& path : paths) {
        const std::vector<std::uint8_t> bytes = starter->read(path);
        std::string content(bytes.begin(), bytes.end());
        if (path == "README.md") {
            content = renamed(content, program, as_markdown(title));
        } else if (path == "CMakeLists.txt") {
            content = renamed(content, program, as_cmake_text(title));
        } else if (path.starts_with("src/")) {
            content = renamed(content, program, as_cpp_text(title));
        }
        constexpr std::string_view blank_key = "0000000000000000";
        if (path == "CMakeLists.txt")
            content.replace(content.find(blank_key, content.find("WEB_STORAGE_KEY")), blank_key.size(),
                            random_hex(blank_key.size() / 2));
        files.push_back({folder / path, std::move(content)});
    }
    // The command is in PREFIX/bin, in a package and in a checkout's build folder alike.
    files.push_back({folder / ".parlor-prefix", portable(os::program_file().parent_path().parent_path()) + '\n'});
    return files;
}

/// Makes only what is not there yet, and takes it all away again unless it is kept.
class ProjectWriter {
public:
    ProjectWriter() = default;
    ProjectWriter(const ProjectWriter&) = delete;
    ProjectWriter& operator=(const ProjectWriter&) = delete;
    ~ProjectWriter() {
        std::error_code ignored;
        for (; !made_.empty(); made_.pop_back()) fs::remove(made_.back(), ignored);
    }

    void write(const ProjectFile& file) {
        make_folder(file.path.parent_path());
        const os::File out = os::open(file.path, "wbx");
        if (out) made_.push_back(file.path);
        if (!out || !os::write(out.get(), file.content))
            fail("{}: cannot be written: {}", to_utf8(file.path), os::describe(os::last_error()));
    }

    void keep() { made_.clear(); }

private:
    void make_folder(const fs::path& folder) {
        std::error_code error;
        if (folder.empty() || fs::is_directory(folder, error)) return;
        if (fs::exists(folder, error)) fail("{}: it is a file, where the project needs a folder", to_utf8(folder));
        make_folder(folder.parent_path());
        if (fs::create_directory(folder, error)) made_.push_back(folder);
        if (error) fail("{}: cannot be made: {}", to_utf8(folder), os::describe(error));
    }

    std::vector<fs::path> made_;
};

}  // namespace

std::string new_project(const NewOptions& options) {
    if (options.folder.empty()) fail("the project needs a folder, as in: parlor new my-game");
    const fs::path whole_path = (fs::absolute(options.folder) / "").lexically_normal().parent_path();
    const std::string title = to_utf8(whole_path.filename());
    check_title(title);
    const std::string program = program_name(title);

    const std::vector<ProjectFile> files = project_files(options.folder, program, title);
    for (const ProjectFile& file : files) {
        std::error_code ignored;
        if (fs::exists(fs::symlink_status(file.path, ignored)))
            fail("{}: it is there already, so nothing was written; name a new folder", to_utf8(file.path));
    }
    ProjectWriter writer;
    for (const ProjectFile& file : files) writer.write(file);
    writer.keep();
    if (const char mark = mark_that_stops_cmake(portable(whole_path)); mark != 0) {
        warn("CMake may not build in a folder whose path has {}; rename or move it, and the game keeps its title",
             mark);
    }

    const std::string folder = portable(options.folder);
    return fmt::format(
        "Made {}, whose program is {}. To play it:\n\n    cd {}\n    {} dev\n\n"
        "Its README.md says how to test and package it.\n",
        title, program, as_shell_word(folder.starts_with('-') ? "./" + folder : folder),
        as_shell_word(options.command));
}

}  // namespace parlor::command
