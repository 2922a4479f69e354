#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <parlor/files.hpp>

#include "../check.hpp"

namespace compat {

struct Outcome {
    int code = 0;
    std::string out, err;
};

inline std::string content_of(const std::filesystem::path& file) { return text_of(read_file(file)); }
inline std::string stored(const char* name) { return (data_folder / name).string(); }

inline Outcome execute(const std::filesystem::path& program, Names arguments) {
    arguments.insert(arguments.begin(), program.string());
    std::string line;
    for (const std::string& word : arguments) {
        line += " '";
        for (const char c : word) line += c == '\'' ? "'\\''" : std::string(1, c);
        line += '\'';
    }
    const int status = std::system((line + " >out.txt 2>err.txt").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, content_of("out.txt"), content_of("err.txt")};
}

inline Outcome courier(Names flags) {
    flags.insert(flags.end(), {"--headless", "--assets", stored("assets.pak")});
    return execute(courier_program, flags);
}

inline Outcome command(const Names& arguments) { return execute(parlor_program, arguments); }

}  // namespace compat
