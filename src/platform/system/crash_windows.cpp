#include <csignal>

#include "files/os/windows.hpp"
#include "platform/system/crash_handler.hpp"

namespace parlor {
namespace {

constexpr ULONG spare_stack_bytes = 128 << 10;

LPTOP_LEVEL_EXCEPTION_FILTER older_filter = nullptr;
void (*older_abort_handler)(int) = SIG_DFL;

/// The name that the fault has on POSIX, so that replays end alike. Empty for a C++ exception, which comes by here
/// on its way to `terminate`.
std::string_view signal_name(DWORD exception) {
    switch (exception) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW: return "SIGSEGV";
    case EXCEPTION_DATATYPE_MISALIGNMENT:
    case EXCEPTION_IN_PAGE_ERROR: return "SIGBUS";
    case EXCEPTION_FLT_DIVIDE_BY_ZERO:
    case EXCEPTION_FLT_INVALID_OPERATION:
    case EXCEPTION_FLT_OVERFLOW:
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW: return "SIGFPE";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION: return "SIGILL";
    case EXCEPTION_BREAKPOINT: return "SIGTRAP";
    default: return {};
    }
}

LONG WINAPI on_unhandled_exception(EXCEPTION_POINTERS* exception) {
    const std::string_view cause = signal_name(exception->ExceptionRecord->ExceptionCode);
    if (!cause.empty()) tell_crash_listeners(cause);
    return older_filter != nullptr ? older_filter(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int number) {
    tell_crash_listeners("SIGABRT");
    std::signal(number, older_abort_handler);
    std::raise(number);
}

}  // namespace

void reserve_crash_stack() {
    ULONG bytes = spare_stack_bytes;
    SetThreadStackGuarantee(&bytes);
}

void install_crash_handler() {
    older_filter = SetUnhandledExceptionFilter(on_unhandled_exception);
    older_abort_handler = std::signal(SIGABRT, on_abort);
}

void remove_crash_handler() {
    const LPTOP_LEVEL_EXCEPTION_FILTER filter = SetUnhandledExceptionFilter(older_filter);
    if (filter != on_unhandled_exception) SetUnhandledExceptionFilter(filter);
    const auto abort_handler = std::signal(SIGABRT, older_abort_handler);
    if (abort_handler != on_abort) std::signal(SIGABRT, abort_handler);
}

}  // namespace parlor
