#include "files/mounts/default_mounts.hpp"

#include "files/names.hpp"
#include "files/os/os.hpp"

namespace parlor {

std::vector<SharedFiles> packs_beside_program() {
    namespace fs = std::filesystem;
    const fs::path program = os::program_file();
    fs::path own_pack = program.extension() == ".exe" ? fs::path(program).replace_extension() : program;
    own_pack += ".pak";

    std::vector<SharedFiles> packs;
    std::error_code ignored;
    for (const fs::path& pack : {own_pack, program.parent_path() / "assets.pak"}) {
        if (fs::exists(pack, ignored)) packs.push_back(open_pack(pack));
    }
    return packs;
}

SharedFiles files_beside_program() {
    const std::filesystem::path folder = os::program_file().parent_path() / "assets";
    std::vector<SharedFiles> mounts = packs_beside_program();
    std::error_code ignored;
    if (std::filesystem::is_directory(folder, ignored)) mounts.insert(mounts.begin(), open_folder(folder));
    // With none, messages still say where a file was looked for.
    if (mounts.empty()) return memory_files({}, to_utf8(folder));
    return mounts.size() == 1 ? mounts.front() : overlay(std::move(mounts));
}

}  // namespace parlor
