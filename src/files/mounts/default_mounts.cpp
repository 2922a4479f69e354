#include "files/names.hpp"
#include "files/os/os.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {

SharedFiles files_beside_program() {
    namespace fs = std::filesystem;
    const fs::path program = os::program_file();
    const fs::path folder = program.parent_path() / "assets";
    fs::path own_pack = program.extension() == ".exe" ? fs::path(program).replace_extension() : program;
    own_pack += ".pak";

    std::vector<SharedFiles> mounts;
    std::error_code ignored;
    if (fs::is_directory(folder, ignored)) mounts.push_back(open_folder(folder));
    for (const fs::path& pack : {own_pack, program.parent_path() / "assets.pak"}) {
        if (fs::exists(pack, ignored)) mounts.push_back(open_pack(pack));
    }
    // With none, messages still say where a file was looked for.
    if (mounts.empty()) return memory_files({}, to_utf8(folder));
    return mounts.size() == 1 ? mounts.front() : overlay(std::move(mounts));
}

}  // namespace parlor
