#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
// This header needs the types of those above.
#include <sddl.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "files/os/windows.hpp"
#include "parlor/files/file.hpp"

namespace parlor::os {
namespace {

namespace fs = std::filesystem;

/// In UTF-16 units, with its zero.
constexpr DWORD longest_path = 32768;
constexpr std::size_t longest_write = std::size_t{1} << 24;
/// Virus scanners and indexers hold a new file for a moment.
constexpr int replace_attempts = 20;
constexpr DWORD replace_pause_milliseconds = 15;
constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The access list of a private file or folder: this user, and the system and its administrators, as root is on POSIX.
class PrivateAccess {
public:
    /// Null on failure.
    SECURITY_ATTRIBUTES* attributes() {
        HANDLE opened = nullptr;
        if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) == 0) return nullptr;
        const Handle token(opened);
        struct {
            TOKEN_USER user;
            BYTE room_for_sid[SECURITY_MAX_SID_SIZE];
        } identity{};
        DWORD size = 0;
        wchar_t* user = nullptr;
        if (GetTokenInformation(opened, TokenUser, &identity, sizeof identity, &size) == 0 ||
            ConvertSidToStringSidW(identity.user.User.Sid, &user) == 0) {
            return nullptr;
        }
        const LocalMemory owner(user, LocalFree);
        const std::wstring list = L"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;" + std::wstring(user) + L")";
        if (ConvertStringSecurityDescriptorToSecurityDescriptorW(list.c_str(), SDDL_REVISION_1,
                                                                 &attributes_.lpSecurityDescriptor, nullptr) == 0) {
            return nullptr;
        }
        descriptor_.reset(attributes_.lpSecurityDescriptor);
        return &attributes_;
    }

private:
    using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

    SECURITY_ATTRIBUTES attributes_{sizeof(SECURITY_ATTRIBUTES), nullptr, FALSE};
    LocalMemory descriptor_{nullptr, LocalFree};
};

/// Others may read, write and delete it meanwhile, as on POSIX.
Handle open_handle(const fs::path& path, DWORD access, DWORD creation, DWORD flags,
                   SECURITY_ATTRIBUTES* security = nullptr) {
    HANDLE handle = CreateFileW(path.c_str(), access, sharing, security, creation, flags, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return Handle(handle);
    std::ignore = windows_error();
    return nullptr;
}

/// Of a file or a folder, to ask about it.
Handle look_at(const fs::path& path) {
    return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));  // NOLINT(performance-no-int-to-ptr)
}

// The C runtime's own fopen has no "x", and locks others out.
File open_stream(const fs::path& path, const char* mode, SECURITY_ATTRIBUTES* security) {
    const std::string_view kind = mode;
    DWORD creation = kind == "wbx" ? CREATE_NEW : CREATE_ALWAYS;
    DWORD access = GENERIC_WRITE;
    if (kind == "rb") {
        creation = OPEN_EXISTING;
        access = GENERIC_READ;
    } else if (kind == "r+b") {
        creation = OPEN_EXISTING;
        access = GENERIC_READ | GENERIC_WRITE;
    } else if (kind == "ab") {
        creation = OPEN_ALWAYS;
        access = FILE_GENERIC_WRITE & ~FILE_WRITE_DATA;
    }
    Handle handle = open_handle(path, access, creation, FILE_ATTRIBUTE_NORMAL, security);
    if (!handle) {
        const int cause = errno;
        std::error_code ignored;
        errno = fs::is_directory(path, ignored) ? (creation == CREATE_NEW ? EEXIST : EISDIR) : cause;
        return nullptr;
    }
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), _O_BINARY);
    if (descriptor < 0) return nullptr;
    std::ignore = handle.release();
    File file(_fdopen(descriptor, kind == "wbx" ? "wb" : mode));
    if (!file) _close(descriptor);
    return file;
}

}  // namespace

std::error_code windows_error() {
    const DWORD code = GetLastError();
    const std::error_condition usual = std::system_category().default_error_condition(static_cast<int>(code));
    switch (code) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: errno = EBUSY; break;
    case ERROR_WRITE_PROTECT: errno = EROFS; break;
    default: errno = usual.category() == std::generic_category() ? usual.value() : EIO;
    }
    return last_error();
}

std::wstring to_wide(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), wide.data(),
                                    static_cast<int>(wide.size())));
    return wide;
}

std::string from_wide(std::wstring_view text) {
    std::string utf8(3 * text.size(), '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), utf8.data(),
                                    static_cast<int>(utf8.size()), nullptr, nullptr));
    return utf8;
}

File open(const fs::path& path, const char* mode) { return open_stream(path, mode, nullptr); }

File create_private_file(const fs::path& path) {
    PrivateAccess access;
    if (SECURITY_ATTRIBUTES* security = access.attributes()) return open_stream(path, "wbx", security);
    std::ignore = windows_error();
    return nullptr;
}

std::error_code create_private_folder(const fs::path& path) {
    PrivateAccess access;
    SECURITY_ATTRIBUTES* security = access.attributes();
    return security != nullptr && CreateDirectoryW(path.c_str(), security) != 0 ? std::error_code() : windows_error();
}

void make_private(const fs::path& /*path*/) {}

bool write(std::FILE* file, std::string_view bytes) {
    while (!bytes.empty()) {
        DWORD count = 0;
        const auto size = static_cast<DWORD>(std::min(bytes.size(), longest_write));
        if (WriteFile(handle_of(file), bytes.data(), size, &count, nullptr) == 0) return !windows_error();
        bytes.remove_prefix(count);
    }
    return true;
}

bool write_at(std::FILE* file, std::uint64_t offset, std::string_view bytes) {
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<LONGLONG>(offset);
    if (SetFilePointerEx(handle_of(file), place, nullptr, FILE_BEGIN) == 0) return !windows_error();
    return write(file, bytes);
}

// A handle that appends may not change the size, so a second one does.
bool truncate(std::FILE* file, std::uint64_t size) {
    HANDLE reopened = ReOpenFile(handle_of(file), GENERIC_WRITE, sharing, 0);
    if (reopened == INVALID_HANDLE_VALUE) return !windows_error();
    const Handle closer(reopened);
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    return SetFileInformationByHandle(reopened, FileEndOfFileInfo, &end, sizeof end) != 0 || !windows_error();
}

bool seek(std::FILE* file, std::uint64_t offset) {
    return _fseeki64(file, static_cast<std::int64_t>(offset), SEEK_SET) == 0;
}

// Some file systems cannot sync, which is no reason to refuse them.
bool sync(std::FILE* file) {
    if (FlushFileBuffers(handle_of(file)) != 0) return true;
    return GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_NOT_SUPPORTED || !windows_error();
}

// Windows has no such call; `replace` writes through instead.
void sync_folder(const fs::path& /*folder*/) {}

std::error_code replace(const fs::path& from, const fs::path& to) {
    for (int attempt = 1;; ++attempt) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
        const bool may_pass = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
        if (!may_pass || attempt == replace_attempts) return windows_error();
        Sleep(replace_pause_milliseconds);
    }
}

fs::path real_path(const fs::path& path, std::error_code& error) {
    const Handle handle = look_at(path);
    error = handle ? std::error_code() : last_error();
    if (error) return {};
    std::wstring name(longest_path, L'\0');
    name.resize(GetFinalPathNameByHandleW(handle.get(), name.data(), longest_path, 0));
    if (name.starts_with(LR"(\\?\UNC\)")) return L'\\' + name.substr(7);
    if (name.starts_with(LR"(\\?\)")) return name.substr(4);
    // The drivers of some virtual disks cannot say.
    return fs::canonical(path, error);
}

// Windows turns NUL, CON and the like into names that start as a pipe's does.
bool is_device(const fs::path& path) {
    std::wstring name(longest_path, L'\0');
    GetFullPathNameW(path.c_str(), longest_path, name.data(), nullptr);
    return name.starts_with(LR"(\\.\)");
}

bool is_writable(const fs::path& path) { return is_device(path) || _waccess(path.c_str(), W_OK) == 0; }

std::uint64_t file_stamp(const fs::path& path) {
    const Handle handle = look_at(path);
    BY_HANDLE_FILE_INFORMATION file{};
    if (!handle || GetFileType(handle.get()) != FILE_TYPE_DISK ||
        GetFileInformationByHandle(handle.get(), &file) == 0 ||
        (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return 0;
    }
    // The time of the last change, which tools do not set back, is missing on some disks.
    FILE_BASIC_INFO times{};
    GetFileInformationByHandleEx(handle.get(), FileBasicInfo, &times, sizeof times);
    auto stamp = static_cast<std::uint64_t>(times.ChangeTime.QuadPart);
    for (const DWORD part : {file.nFileIndexHigh, file.nFileIndexLow, file.nFileSizeHigh, file.nFileSizeLow,
                             file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime}) {
        stamp = stamp * 0x9e3779b97f4a7c15 + part;
    }
    return std::max<std::uint64_t>(stamp, 1);
}

fs::path program_file() {
    std::wstring name(longest_path, L'\0');
    const DWORD length = GetModuleFileNameW(nullptr, name.data(), longest_path);
    if (length == 0) fail("the program cannot find its own file ({}); run it with --assets", describe(windows_error()));
    return name.substr(0, length);
}

fs::path user_data_folder() {
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_CREATE, nullptr, &name);
    const std::unique_ptr<void, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
    if (result != S_OK) fail("there is no folder for the game's data; run with --save-dir");
    return name;
}

// Windows cannot lock a folder itself, so an empty file in it stands for it.
FolderLock::FolderLock(const fs::path& folder) {
    open_handle(folder / ".lock", GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN).reset();
    file_ = open(folder / ".lock", "rb");
    OVERLAPPED from_start{};
    if (file_) LockFileEx(handle_of(file_.get()), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start);
}

// Closing alone frees a lock only when the system gets round to it.
FolderLock::~FolderLock() {
    OVERLAPPED from_start{};
    if (file_) UnlockFileEx(handle_of(file_.get()), 0, 1, 0, &from_start);
}

std::string from_code_page(std::string_view text, int code_page) {
    std::wstring wide(text.size(), L'\0');
    const int length = static_cast<int>(text.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the call is given the length, as an int.
    wide.resize(MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, text.data(), length, wide.data(), length));
    return to_utf8(fs::path(wide));
}

long process_id() { return static_cast<long>(GetCurrentProcessId()); }

bool process_exists(long id) {
    const Handle process(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    if (!process) return GetLastError() != ERROR_INVALID_PARAMETER;
    return WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

}  // namespace parlor::os
