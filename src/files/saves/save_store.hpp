#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

class SaveFiles;

struct StoredSave {
    int version = 1;
    std::string json{};
    bool is_cbor = false;  ///< `json` is still in CBOR, which only `write_in_background` takes.

    /// Returns the save with its JSON as text.
    StoredSave as_text() const;
    /// Returns the save with its JSON as text. Throws if that is over the size limit.
    StoredSave for_disk() const;
};

/// A write in the background that went wrong.
struct FailedWrite {
    std::string name;
    std::string error;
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
    /// Says that the game could not use what `read` gave it, so that this is kept when the slot is next written.
    virtual void note_failed_load(const std::string& name) = 0;
    virtual void write(const std::string& name, const StoredSave& save) = 0;
    /// Does what `write` does, but may return first. Every other call then waits for it.
    // NOLINTNEXTLINE(performance-unnecessary-value-param): the stores that override it keep the save.
    virtual void write_in_background(const std::string& name, StoredSave save) { write(name, save.for_disk()); }
    /// Returns the background writes that have failed since the last call, which have been logged. It never waits.
    virtual std::vector<FailedWrite> take_failures() { return {}; }
    virtual void remove(const std::string& name) = 0;
    /// Returns whether other machines see what is read, as in an online match.
    virtual bool is_shared() const { return false; }
    /// In any order.
    virtual std::vector<std::string> names() = 0;

    /// In order.
    virtual std::vector<int> unread_copies(const std::string& name) = 0;
    virtual std::optional<StoredSave> read_copy(const std::string& name, int number, int newest_version) = 0;
    virtual void remove_copy(const std::string& name, int number) = 0;
};

}  // namespace detail

using detail::SaveStore;

/// The slots of `shared`, if it is given, are copied into `folder` once.
std::unique_ptr<SaveStore> open_save_folder(const std::filesystem::path& folder,
                                            const std::filesystem::path& shared = {});
/// As `open_save_folder`, with files of any kind. `shared` may be null.
std::unique_ptr<SaveStore> open_save_store(std::unique_ptr<SaveFiles> files, std::unique_ptr<SaveFiles> shared);

/// Gives a store a thread for its background writes, which starts with the first. Its destructor waits for them.
std::unique_ptr<SaveStore> with_background_writes(std::unique_ptr<SaveStore> store);

/// Throws if `found` is the newer. `place` names the file or the slot.
void check_save_version(std::string_view place, int found, int newest);

}  // namespace parlor
