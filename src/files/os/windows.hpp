// For the sources named *_windows.cpp alone.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace parlor::os {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWindowsHandle>;

/// The cause of the last failure of a Windows call. It is left in `last_error()` too.
std::error_code windows_error();

/// What is not valid becomes U+FFFD.
std::wstring to_wide(std::string_view utf8);
std::string from_wide(std::wstring_view text);

}  // namespace parlor::os
