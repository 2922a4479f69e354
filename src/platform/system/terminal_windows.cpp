// A game opens no console of its own. It prints to the pipes or files that it was given, or else to the console that
// it was started from.
#include <cstdio>

#include "core/log.hpp"
#include "files/os/windows.hpp"
#include "platform/system/terminal.hpp"

namespace parlor {
namespace {

bool leads_somewhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

class ParentConsole {
public:
    ParentConsole() noexcept : has_errors_(leads_somewhere(STD_ERROR_HANDLE)) {
        const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
        if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
            if (!has_output) std::freopen("CONOUT$", "w", stdout);
            if (!has_errors_) has_errors_ = std::freopen("CONOUT$", "w", stderr) != nullptr;
        }
        // The runtime would buffer it, were it a pipe or a file.
        std::setvbuf(stderr, nullptr, _IONBF, 0);
        older_code_page_ = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    ParentConsole(const ParentConsole&) = delete;
    ParentConsole& operator=(const ParentConsole&) = delete;
    ~ParentConsole() {
        std::fflush(nullptr);
        SetConsoleOutputCP(older_code_page_);
    }

    bool has_errors() const { return has_errors_; }

private:
    bool has_errors_;  ///< Whether standard error leads anywhere.
    UINT older_code_page_ = 0;
};

/// Before `main`, so that what the game itself prints is seen too.
const ParentConsole parent_console;

}  // namespace

void report_failure_to_start(std::string_view error) {
    log_line(error);
    if (!parent_console.has_errors()) MessageBoxW(nullptr, os::to_wide(error).c_str(), nullptr, MB_ICONERROR);
}

}  // namespace parlor
