#include "parlor/files/saves.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/json_text.hpp"
#include "files/names.hpp"
#include "files/saves/save_store.hpp"

namespace parlor {
namespace {

void check_slot(const SaveSlot& slot) {
    check_file_name("the save's name", slot.name);
    if (slot.version < 1) fail("the save \"{}\" has version {}; versions start at 1", slot.name, slot.version);
}

void migrate(const SaveSlot& slot, Json& data, int from) try {
    if (!slot.migrate) fail("the game gives no SaveSlot::migrate");
    slot.migrate(data, from);
} catch (const std::exception& error) {
    fail("the save \"{}\" cannot be brought from version {} to {}: {}", slot.name, from, from + 1, error.what());
}

std::optional<Json> migrated(const SaveSlot& slot, const std::optional<StoredSave>& stored) {
    if (!stored) return std::nullopt;
    Json data = parse_json(stored->json);
    for (int from = stored->version; from < slot.version; ++from) migrate(slot, data, from);
    return std::optional<Json>(std::in_place, std::move(data));
}

std::string within_limit(std::string text) {
    if (text.size() > Saves::max_bytes) fail("it is {} bytes, and the limit is {}", text.size(), Saves::max_bytes);
    return text;
}

StoredSave to_store(const SaveSlot& slot, const Json& data, bool as_cbor) try {
    return {slot.version, as_cbor ? to_cbor(data) : within_limit(to_json_text(data)), as_cbor};
} catch (const Error& error) {
    fail("the save \"{}\" cannot be written: {}", slot.name, error.what());
}

}  // namespace

StoredSave StoredSave::as_text() const { return {version, is_cbor ? json_text_of_cbor(json) : json}; }
StoredSave StoredSave::for_disk() const { return {version, within_limit(as_text().json)}; }

void check_save_version(std::string_view place, int found, int newest) {
    if (found > newest) {
        fail("{}: it was saved by a newer game, as version {}, and this one knows up to {}; update the game", place,
             found, newest);
    }
}

Saves::Saves(const std::filesystem::path& folder) : store_(open_save_folder(folder)) {}
Saves::Saves(std::unique_ptr<SaveStore> store) : store_(std::move(store)) {}
Saves::~Saves() = default;

std::optional<Json> Saves::read(const SaveSlot& slot) {
    check_slot(slot);
    if (slot.local && store_->is_shared()) return std::nullopt;
    try {
        return migrated(slot, store_->read(slot.name, slot.version));
    } catch (...) {
        store_->note_failed_load(slot.name);
        throw;
    }
}

void Saves::write(const SaveSlot& slot, const Json& data) {
    check_slot(slot);
    if (slot.local && store_->is_shared()) return;
    store_->write(slot.name, to_store(slot, data, false));
}

void Saves::write_in_background(const SaveSlot& slot, const Json& data) {
    check_slot(slot);
    if (slot.local && store_->is_shared()) return;
    store_->write_in_background(slot.name, to_store(slot, data, true));
}

bool Saves::try_read(const SaveSlot& slot, FunctionRef<void(const Json&)> use) try {
    const std::optional<Json> data = read(slot);
    try {
        if (data) use(*data);
    } catch (...) {
        store_->note_failed_load(slot.name);
        throw;
    }
    return true;
} catch (const std::exception& error) {
    warn("the save \"{}\" was not loaded: {}", printable(slot.name), error.what());
    return false;
}

bool Saves::try_write(const SaveSlot& slot, const Json& data) try {
    write(slot, data);
    return true;
} catch (const std::exception& error) {
    warn("the save \"{}\" was not written: {}", printable(slot.name), error.what());
    return false;
}

void Saves::remove(std::string_view name) {
    check_file_name("the save's name", name);
    store_->remove(std::string(name));
}

std::vector<std::string> Saves::names() {
    std::vector<std::string> names = store_->names();
    std::ranges::sort(names);
    return names;
}

std::vector<int> Saves::unread_copies(std::string_view name) {
    check_file_name("the save's name", name);
    return store_->unread_copies(std::string(name));
}

std::optional<Json> Saves::read_copy(const SaveSlot& slot, int number) {
    check_slot(slot);
    if (slot.local && store_->is_shared()) return std::nullopt;
    return migrated(slot, store_->read_copy(slot.name, number, slot.version));
}

void Saves::remove_copy(std::string_view name, int number) {
    check_file_name("the save's name", name);
    store_->remove_copy(std::string(name), number);
}

}  // namespace parlor
