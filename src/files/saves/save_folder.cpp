// Which of a slot's files are kept, and when. The rules and the order of the steps are in docs/saves.md.
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <map>
#include <set>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/names.hpp"
#include "files/saves/save_files.hpp"
#include "files/saves/save_text.hpp"
#include "parlor/files/saves.hpp"

namespace parlor {
namespace {

constexpr std::string_view slot_suffix = ".json";
constexpr std::string_view previous_suffix = ".json.bak";
// A number follows each of these two.
constexpr std::string_view unread_infix = ".unread-";
constexpr std::string_view corrupt_infix = ".corrupt-";
/// An empty file, which says that the shared folder's slots were copied, so that one which is removed stays so.
constexpr const char* copied_marker = ".shared-saves-copied";

std::string current_name(const std::string& slot) { return slot + std::string(slot_suffix); }
std::string previous_name(const std::string& slot) { return slot + std::string(previous_suffix); }
std::string numbered(const std::string& name, std::string_view infix, int number) {
    return fmt::format("{}{}{}", name, infix, number);
}
std::string unread_name(const std::string& slot, int number) {
    return numbered(current_name(slot), unread_infix, number);
}

/// The numbers that follow `name` and `infix` in the names of files, in order.
std::vector<int> numbers_after(SaveFiles& files, const std::string& name, std::string_view infix) {
    std::vector<int> numbers;
    const std::size_t start = name.size() + infix.size();
    for (const std::string& file : files.names()) {
        int number = 0;
        if (file.size() > start) std::from_chars(file.data() + start, file.data() + file.size(), number);
        if (number > 0 && number < INT_MAX && file == numbered(name, infix, number)) numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

std::vector<std::string> slots_in(SaveFiles& files) {
    std::set<std::string> slots;
    for (const std::string& file : files.names()) {
        for (const std::string_view suffix : {slot_suffix, previous_suffix}) {
            if (!file.ends_with(suffix)) continue;
            std::string name = file.substr(0, file.size() - suffix.size());
            if (fault_in_file_name(name).empty()) slots.insert(std::move(name));
        }
    }
    return {slots.begin(), slots.end()};
}

/// Parlor 1.0.0 let other users read saves. The folder may hold a user's own JSON too, which is left as it is.
void make_saves_private(SaveFiles& files) {
    for (const std::string& name : files.names()) {
        if (name.find(slot_suffix) == std::string::npos) continue;
        try {
            const std::unique_ptr<FileReader> file = files.open(name);
            if (name.find(corrupt_infix) != std::string::npos || (file && starts_like_save(*file)))
                files.make_private(name);
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): whoever reads that slot gets the error.
        }
    }
}

/// A slot's file, its previous copy, or a copy that was set aside.
struct SaveFile : ParsedSave {
    std::string name{};
    bool is_too_large = false;
    std::optional<std::string> bytes{};  ///< Nothing if it is missing or too large.
    std::uint64_t hash = 0;              ///< Of the bytes.

    bool exists() const { return bytes || is_too_large; }
};

std::uint64_t hash_of(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

/// Reads the bytes, but does not parse them. Throws if the file cannot be read, which does not make it corrupt.
SaveFile fetch(SaveFiles& files, const std::string& name) {
    SaveFile file{{}, name};
    const std::unique_ptr<FileReader> reader = files.open(name);
    if (!reader) return file;
    files.make_private(name);
    file.bytes = read_save_text(*reader);
    file.is_too_large = !file.bytes;
    if (file.bytes) file.hash = hash_of(*file.bytes);
    return file;
}

/// The versions of one slot that this run has loaded or written, and so may replace.
class KnownVersions {
public:
    bool has(const SaveFile& file) const {
        return file.bytes && std::ranges::count(hashes_, std::optional(file.hash)) > 0;
    }

    /// A version that the game has once failed to load stays unknown, whoever reads it afterwards.
    void add_read(std::uint64_t hash) {
        if (hash != failed_) add_written(hash);
    }
    void add_written(std::uint64_t hash) {
        if (hashes_[0] != hash) hashes_ = {hash, hashes_[0]};
    }
    /// Forgets all versions, because the game could not load the latest.
    void note_failed_load() {
        if (hashes_[0]) failed_ = hashes_[0];
        hashes_ = {};
    }

private:
    /// The latest first. There are two, because that many can be in a slot when another copy of the game takes it.
    std::array<std::optional<std::uint64_t>, 2> hashes_{};
    std::optional<std::uint64_t> failed_;
};

class SaveFolder final : public SaveStore {
public:
    SaveFolder(std::unique_ptr<SaveFiles> files, std::unique_ptr<SaveFiles> shared)
        : files_(std::move(files)), shared_(std::move(shared)) {}

    std::optional<StoredSave> read(const std::string& name, int newest_version) override {
        SaveFile found;
        with_lock([&] {
            found = load_whole(current_name(name), newest_version);
            if (!found.save) found = fall_back(found, load_whole(previous_name(name), newest_version));
        });
        if (found.save) known_[name].add_read(found.hash);
        return std::move(found.save);
    }

    void note_failed_load(const std::string& name) override { known_[name].note_failed_load(); }

    void write(const std::string& name, const StoredSave& save) override {
        files_->prepare_to_write();
        with_lock([&] {
            const SaveFile current = load_to_replace(name, save.version);
            if (!current.save) load(previous_name(name), save.version);

            const std::string text = save_text(save);
            std::vector<std::string> outdated;
            files_->write(current.name, text, [&] {
                // Whoever writes the very same bytes loses nothing.
                if (current.bytes == text) return;
                outdated = keep_unread(name, current);
                if (current.save && files_->keeps_previous_copies()) put(previous_name(name), *current.bytes);
                set_aside_if_corrupt(current);
            });
            known_[name].add_written(hash_of(text));
            last_written_[name] = {hash_of(text), save.version};
            for (const std::string& copy : outdated) files_->remove(copy);
        });
    }

    void remove(const std::string& name) override {
        with_lock([&] {
            for (const std::string& copy : keep_unread(name, fetch(*files_, current_name(name)))) files_->remove(copy);
            // In this order, a crash between the two cannot bring back an older save.
            files_->remove(previous_name(name));
            files_->remove(current_name(name));
        });
        known_.erase(name);
    }

    std::vector<std::string> names() override {
        std::vector<std::string> slots;
        with_lock([&] { slots = slots_in(*files_); });
        return slots;
    }

    std::vector<int> unread_copies(const std::string& name) override {
        return numbers_after(*files_, current_name(name), unread_infix);
    }

    std::optional<StoredSave> read_copy(const std::string& name, int number, int newest_version) override {
        SaveFile copy = load_whole(unread_name(name, number), newest_version);
        if (!copy.fault.empty()) fail("{}: the save is corrupt ({})", files_->describe(copy.name), copy.fault);
        return std::move(copy.save);
    }

    void remove_copy(const std::string& name, int number) override {
        with_lock([&] { files_->remove(unread_name(name, number)); });
    }

private:
    /// Runs `body` under the folder's lock, after taking over what Parlor 1.0.0 left.
    void with_lock(FunctionRef<void()> body) {
        if (!is_upgraded_) {
            make_saves_private(*files_);
            if (shared_) copy_shared_slots();
            is_upgraded_ = true;
        }
        files_->with_lock(body);
    }

    void copy_shared_slots() {
        make_saves_private(*shared_);
        const std::vector<std::string> slots = slots_in(*shared_);
        if (slots.empty() || files_->open(copied_marker)) return;
        files_->prepare_to_write();
        files_->with_lock([&] {
            if (files_->open(copied_marker)) return;
            const std::vector<std::string> own = slots_in(*files_);
            for (const std::string& slot : slots) {
                if (std::ranges::binary_search(own, slot)) continue;
                // In this order, a crash between the two cannot leave an older save in the slot.
                copy_shared_file(current_name(slot));
                copy_shared_file(previous_name(slot));
            }
            put(copied_marker, "");
        });
    }

    void copy_shared_file(const std::string& name) {
        SaveFile file;
        try {
            file = fetch(*shared_, name);
            if (file.is_too_large) refuse_large_save(shared_->describe(name));
        } catch (const Error& error) {
            // It may be another game's, and must not keep this one from saving.
            warn("{}; it is not copied", error.what());
        }
        if (file.bytes) put(name, *file.bytes);
    }

    [[noreturn]] static void refuse_large_save(std::string_view place) {
        fail("{}: the save is too large; the limit is {} bytes of JSON", place, Saves::max_bytes);
    }

    /// Fetches and parses a file. Throws if it is too new.
    SaveFile load(const std::string& name, int newest_version) { return parsed(fetch(*files_, name), newest_version); }

    SaveFile parsed(SaveFile file, int newest_version) {
        if (file.bytes)
            static_cast<ParsedSave&>(file) = parse_save(*file.bytes, files_->describe(file.name), newest_version);
        return file;
    }

    /// As `load` for a slot's own file. One that this run wrote is known to be sound, so its JSON is left out.
    SaveFile load_to_replace(const std::string& slot, int newest_version) {
        SaveFile file = fetch(*files_, current_name(slot));
        const auto [hash, version] = last_written_[slot];
        if (version == 0 || version > newest_version || file.hash != hash)
            return parsed(std::move(file), newest_version);
        file.save = {version};
        return file;
    }

    /// As `load`, but a file that is too large throws too.
    SaveFile load_whole(const std::string& name, int newest_version) {
        SaveFile file = load(name, newest_version);
        if (file.is_too_large) refuse_large_save(files_->describe(name));
        return file;
    }

    void put(const std::string& name, std::string_view bytes) {
        files_->write(name, bytes, [] {});
    }

    /// Repairs a slot whose own file is missing or corrupt, and returns its previous copy.
    SaveFile fall_back(const SaveFile& current, SaveFile previous) {
        try {
            set_aside_if_corrupt(current);
            set_aside_if_corrupt(previous);
            if (previous.save) put(current.name, *previous.bytes);
        } catch (const Error& error) {
            // A folder that cannot be repaired can still be read.
            warn("{}", error.what());
        }
        if (previous.save) {
            warn("{}: it is missing or corrupt, so the previous copy was loaded in its place",
                 files_->describe(current.name));
        }
        return previous;
    }

    std::string next_name(const std::string& name, std::string_view infix) {
        const std::vector<int> numbers = numbers_after(*files_, name, infix);
        return numbered(name, infix, numbers.empty() ? 1 : numbers.back() + 1);
    }

    void set_aside_if_corrupt(const SaveFile& file) {
        if (file.fault.empty()) return;
        const std::string aside = next_name(file.name, corrupt_infix);
        try {
            files_->rename(file.name, aside);
        } catch (const Error& error) {
            fail("{}; the save is corrupt ({})", error.what(), file.fault);
        }
        warn("{}: the save is corrupt ({}); it is kept as {}", files_->describe(file.name), file.fault, aside);
    }

    /// Sets aside each of a slot's two files that this run has not loaded, unless an equal copy is there already.
    /// Returns the copies of this run's own versions that others have set aside, which its next write outdates.
    std::vector<std::string> keep_unread(const std::string& slot, const SaveFile& current) {
        const KnownVersions& known = known_[slot];
        if (known.has(current)) return {};

        std::vector<std::string> outdated;
        std::set<std::uint64_t> kept;
        for (const int number : unread_copies(slot)) {
            const SaveFile copy = fetch(*files_, unread_name(slot, number));
            if (known.has(copy)) outdated.push_back(copy.name);
            if (copy.bytes) kept.insert(copy.hash);
        }
        // The previous copy is kept too, because it may be the last that a game can load.
        const SaveFile previous = fetch(*files_, previous_name(slot));
        for (const SaveFile* file : {&previous, &current}) {
            if (!file->exists() || !file->fault.empty() || known.has(*file)) continue;
            if (file->bytes && !kept.insert(file->hash).second) continue;
            const std::string aside = next_name(current.name, unread_infix);
            // A copy leaves the slot whole, should the program be killed before it has written.
            file->bytes ? put(aside, *file->bytes) : files_->rename(file->name, aside);
            warn("{}: this run has not loaded it, so it is kept as {}", files_->describe(file->name), aside);
        }
        return outdated;
    }

    std::unique_ptr<SaveFiles> files_;
    std::unique_ptr<SaveFiles> shared_;  ///< Null unless slots are to be copied from there.
    bool is_upgraded_ = false;
    std::map<std::string, KnownVersions> known_;
    std::map<std::string, std::pair<std::uint64_t, int>> last_written_;  ///< The hash and the version of each slot.
};

}  // namespace

std::unique_ptr<SaveStore> open_save_store(std::unique_ptr<SaveFiles> files, std::unique_ptr<SaveFiles> shared) {
    return with_background_writes(std::make_unique<SaveFolder>(std::move(files), std::move(shared)));
}

std::unique_ptr<SaveStore> open_save_folder(const std::filesystem::path& folder, const std::filesystem::path& shared) {
    if (folder.empty()) fail("the folder for saves has an empty name");
    return open_save_store(open_save_files(folder), shared.empty() ? nullptr : open_save_files(shared));
}

}  // namespace parlor
