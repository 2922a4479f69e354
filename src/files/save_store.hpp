#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

struct StoredSave {
    int version = 1;
    std::string json{};
};

namespace detail {

/// Where Saves keeps its slots. Names have been checked. `read` and `write` refuse a slot that is newer than the game.
class SaveStore {
public:
    SaveStore() = default;
    SaveStore(const SaveStore&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    virtual ~SaveStore() = default;

    virtual std::optional<StoredSave> read(const std::string& name, int newest_version) = 0;
    virtual void write(const std::string& name, const StoredSave& save) = 0;
    virtual void remove(const std::string& name) = 0;
    /// In any order.
    virtual std::vector<std::string> names() = 0;
};

}  // namespace detail

using detail::SaveStore;

std::unique_ptr<SaveStore> open_save_folder(std::filesystem::path folder);

/// Throws if `found` is the newer. `place` names the file or the slot.
void check_save_version(std::string_view place, int found, int newest);

}  // namespace parlor
