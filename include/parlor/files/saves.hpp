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

/// Names a save, and says which shape of data the game keeps in it now.
struct SaveSlot {
    std::string name{};  ///< Up to 128 bytes that could be a file's name on any system.
    int version = 1;     ///< Raise it when the data's shape changes.
    /// Changes data of version `from` into that of `from + 1`. It is called once for each step.
    std::function<void(Json& data, int from)> migrate{};
    /// The slot holds one machine's settings. An online match reads it as empty, never sends it, and ignores writes to
    /// it.
    bool local = false;
};

/// Named JSON values that outlast the game. `ctx.saves()` is the game's own; a tool can open any folder.
/// No call destroys data that this object has not loaded: `write` and `remove` first set it aside, as an unread copy.
class Saves {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;  ///< Of one slot's JSON.

    /// The folder is made by the first write. It and its files are readable by their owner alone.
    explicit Saves(const std::filesystem::path& folder);
    /// Only the engine has a store of its own to give.
    explicit Saves(std::unique_ptr<detail::SaveStore> store);
    ~Saves();

    /// The data, migrated to the slot's version; nothing if it was never written.
    /// A corrupt file is set aside, and the previous copy is read, with a warning. One from a newer version throws.
    std::optional<Json> read(const SaveSlot& slot);
    /// The data is on the disk when this returns. If it throws, as on a full disk, the old save is whole.
    void write(const SaveSlot& slot, const Json& data);
    /// Copies the data, and writes it on another thread, so that an autosave costs the game no frame. Later calls, and
    /// the game's end, wait for that if they need the disk. It throws only for data that JSON cannot store. A write
    /// that fails is logged, leaves the old save whole, and reaches a game as `ctx.posted("parlor.save_failed")`.
    void write_in_background(const SaveSlot& slot, const Json& data);
    /// For a game that goes on regardless. Where `read`, `write` or `use` would throw, these log why and return false.
    /// `use` is given the data, if there is any. If it throws, the data counts as not loaded.
    bool try_read(const SaveSlot& slot, FunctionRef<void(const Json&)> use);
    bool try_write(const SaveSlot& slot, const Json& data);
    /// Removes a slot and its previous copy. A slot that is not there is no error.
    void remove(std::string_view name);
    /// Sorted by their bytes.
    std::vector<std::string> names();

    /// The numbers of a slot's unread copies, from the oldest to the newest.
    std::vector<int> unread_copies(std::string_view name);
    /// An unread copy's data, migrated as by `read`; nothing if there is no such copy. To recover it, `write` it.
    std::optional<Json> read_copy(const SaveSlot& slot, int number);
    /// Removes an unread copy for good. A copy that is not there is no error.
    void remove_copy(std::string_view name, int number);

private:
    detail::Owned<detail::SaveStore> store_;
};

}  // namespace parlor
