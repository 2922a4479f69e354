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
};

/// Named JSON values that outlast the game. `ctx.saves()` is the game's own; a tool can open any folder.
class Saves {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;  ///< Of one slot's JSON.

    /// The folder is made by the first write.
    explicit Saves(std::filesystem::path folder);
    ~Saves();

    /// The data, migrated to the slot's version; nothing if it was never written.
    /// A corrupt file is set aside, and the previous copy is read, with a warning. One from a newer version throws.
    std::optional<Json> read(const SaveSlot& slot);
    /// The data is on the disk when this returns. If it throws, as on a full disk, the old save is whole.
    void write(const SaveSlot& slot, const Json& data);
    /// For a game that goes on regardless. Where `read`, `write` or `use` would throw, these log why and return false.
    /// `use` is given the data, if there is any.
    bool try_read(const SaveSlot& slot, FunctionRef<void(const Json&)> use);
    bool try_write(const SaveSlot& slot, const Json& data);
    /// With its previous copy. A slot that is not there is no error.
    void remove(std::string_view name);
    /// Sorted by their bytes.
    std::vector<std::string> names();

private:
    friend class Context;
    explicit Saves(std::unique_ptr<detail::SaveStore> store);

    detail::Owned<detail::SaveStore> store_;
};

}  // namespace parlor
