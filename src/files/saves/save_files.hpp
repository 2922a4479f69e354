#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/files/file.hpp"

namespace parlor {

/// The files of one folder of saves: on the disk, or in a browser's storage. Names have no folder in them.
/// What is kept, and when, is decided by the SaveStore in save_folder.cpp.
class SaveFiles {
public:
    SaveFiles() = default;
    SaveFiles(const SaveFiles&) = delete;
    SaveFiles& operator=(const SaveFiles&) = delete;
    virtual ~SaveFiles() = default;

    /// The file's full name, for messages.
    virtual std::string describe(const std::string& name) const = 0;
    /// Whether there is room to keep each slot's previous copy.
    virtual bool keeps_previous_copies() const = 0;

    /// Makes the folder if need be, and clears away what killed writers left in it.
    virtual void prepare_to_write() = 0;
    /// Runs `body` while no other copy of the game is inside this call, where the system can promise that.
    virtual void with_lock(FunctionRef<void()> body) = 0;

    /// In any order.
    virtual std::vector<std::string> names() = 0;
    /// Null if there is no such file. Throws if it cannot be read.
    virtual std::unique_ptr<FileReader> open(const std::string& name) = 0;
    /// Replaces a file in one step. `before_replacing` runs as late as it can; if it throws, the old file stays.
    virtual void write(const std::string& name, std::string_view bytes, FunctionRef<void()> before_replacing) = 0;
    /// No file may have the name `to`.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// A file that is not there is no error.
    virtual void remove(const std::string& name) = 0;
    /// Takes away other users' access to a file that is already there.
    virtual void make_private(const std::string& name) = 0;
};

std::unique_ptr<SaveFiles> open_save_files(const std::filesystem::path& folder);

}  // namespace parlor
