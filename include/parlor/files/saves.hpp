#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/core/json.hpp"
#include "parlor/core/owned.hpp"

namespace parlor {

namespace detail {
class SaveStore;
}

/// Names a save, and says which version of its data the game uses now.
struct SaveSlot {
    std::string name{};  ///< The slot's name: up to 128 bytes that form a valid file name on every system.
    int version = 1;     ///< The version of the data. Raise it when the data's shape changes.
    /// Upgrades data of version `from` to version `from + 1`. It is called once for each version that a save is behind.
    std::function<void(Json& data, int from)> migrate{};
    /// Marks the slot as one machine's settings. An online match reads it as empty, never sends it, and ignores writes
    /// to it.
    bool local = false;
};

/// Stores named JSON values on the disk. `ctx.saves()` returns the game's own, and a tool can open any folder. No call
/// destroys data that this object has not loaded: `write` and `remove` first preserve it as an unread copy.
class Saves {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;  ///< The largest size of one slot's JSON.

    /// Opens a folder of saves, which the first write creates. Only their owner can read the folder and its files.
    explicit Saves(const std::filesystem::path& folder);
    /// Wraps one of the engine's own stores. Games do not call this.
    explicit Saves(std::unique_ptr<detail::SaveStore> store);
    ~Saves();

    /// Returns the slot's data, migrated to the slot's version, or std::nullopt if it was never written. A corrupt file
    /// is set aside, and the backup is read, with a warning. Throws if the save is from a newer version.
    std::optional<Json> read(const SaveSlot& slot);
    /// Writes the slot's data, which is on the disk when the call returns. If it throws, as on a full disk, the old
    /// save is intact.
    void write(const SaveSlot& slot, const Json& data);
    /// Copies the data, and writes it on another thread, so that an autosave drops no frame. Later calls that need the
    /// disk wait for the write, and so does the end of the game. A write that fails is logged, leaves the old save
    /// intact, and reaches the game as `ctx.posted("parlor.save_failed")`. The call itself throws only for a bad slot,
    /// for data that JSON cannot store, or if the game already knows that the save has a newer version.
    void write_in_background(const SaveSlot& slot, const Json& data);
    /// Reads the slot, and passes its data to `use` if there is any. If the read or `use` throws, this logs the error
    /// and returns false, and the data counts as not loaded.
    bool try_read(const SaveSlot& slot, FunctionRef<void(const Json&)> use);
    /// Writes the slot, and returns true. Where `write` would throw, this logs the error and returns false.
    bool try_write(const SaveSlot& slot, const Json& data);
    /// Removes a slot and its backup. Removing a slot that does not exist is not an error.
    void remove(std::string_view name);
    /// Returns the names of all the slots, sorted by their bytes.
    std::vector<std::string> names();

    /// Returns the numbers of a slot's unread copies, from the oldest to the newest.
    std::vector<int> unread_copies(std::string_view name);
    /// Returns an unread copy's data, migrated as by `read`, or std::nullopt if there is no such copy. To recover the
    /// data, pass it to `write`.
    std::optional<Json> read_copy(const SaveSlot& slot, int number);
    /// Removes an unread copy for good. Removing a copy that does not exist is not an error.
    void remove_copy(std::string_view name, int number);

private:
    detail::Owned<detail::SaveStore> store_;
};

}  // namespace parlor
