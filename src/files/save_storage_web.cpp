// Saves in the browser's localStorage. A folder is the start of its slots' keys.
#include <emscripten/val.h>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/names.hpp"
#include "files/save_text.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

using emscripten::val;

constexpr std::string_view key_suffix = ".json";

class BrowserStorage final : public SaveStore {
public:
    explicit BrowserStorage(std::filesystem::path folder) : prefix_(to_utf8(folder /= "")) {}

    std::optional<StoredSave> read(const std::string& name, int newest_version) override {
        const std::string key = key_of(name);
        const val text = storage_.call<val>("get", key);
        if (text.isNull()) return std::nullopt;
        const ParsedSave parsed = parse_save(text.as<std::string>(), key, newest_version);
        if (!parsed.save) set_aside(key, text.as<std::string>(), parsed.fault);
        return parsed.save;
    }

    void write(const std::string& name, const StoredSave& save) override {
        read(name, save.version);
        set(key_of(name), save_text(save));
    }

    void remove(const std::string& name) override { storage_.call<void>("remove", key_of(name)); }

    std::vector<std::string> names() override {
        std::vector<std::string> names;
        for (const std::string& key : emscripten::vecFromJSArray<std::string>(storage_.call<val>("keys"))) {
            if (!key.starts_with(prefix_) || !key.ends_with(key_suffix)) continue;
            std::string name = key.substr(prefix_.size(), key.size() - prefix_.size() - key_suffix.size());
            if (fault_in_file_name(name).empty()) names.push_back(std::move(name));
        }
        return names;
    }

private:
    std::string key_of(const std::string& name) const { return prefix_ + name + std::string(key_suffix); }

    void set(const std::string& key, const std::string& text) {
        const auto refusal = storage_.call<std::string>("set", key, text);
        if (!refusal.empty()) fail("{}: cannot be written: {}", key, refusal);
    }

    void set_aside(const std::string& key, const std::string& text, const std::string& fault) {
        std::string aside;
        for (int number = 1; aside.empty() || !storage_.call<val>("get", aside).isNull(); ++number)
            aside = fmt::format("{}.corrupt-{}", key, number);
        set(aside, text);
        storage_.call<void>("remove", key);
        warn("{}: the save is corrupt ({}); it is kept as {}", key, fault, aside);
    }

    std::string prefix_;
    val storage_ = val::module_property("storage");  ///< See platform/page/storage.js.
};

}  // namespace

std::unique_ptr<SaveStore> open_save_folder(std::filesystem::path folder) {
    if (folder.empty()) fail("the folder for saves has an empty name");
    return std::make_unique<BrowserStorage>(std::move(folder));
}

}  // namespace parlor
