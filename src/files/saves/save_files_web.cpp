// Saves in the browser's localStorage. A folder is the start of its files' keys.
#include <emscripten/val.h>

#include "core/fail.hpp"
#include "files/file_reader.hpp"
#include "files/saves/save_files.hpp"

namespace parlor {
namespace {

using emscripten::val;

class BrowserSaveFiles final : public SaveFiles {
public:
    explicit BrowserSaveFiles(const std::filesystem::path& folder) : prefix_(to_utf8(folder / "")) {}

    std::string describe(const std::string& name) const override { return key_of(name); }
    // A site has only a few megabytes.
    bool keeps_previous_copies() const override { return false; }

    void prepare_to_write() override {}
    // A browser's only lock is asynchronous, and a write must be done when it returns.
    void with_lock(FunctionRef<void()> body) override { body(); }

    std::vector<std::string> names() override {
        std::vector<std::string> names;
        for (const std::string& key : emscripten::vecFromJSArray<std::string>(storage_.call<val>("keys"))) {
            if (key.starts_with(prefix_) && key.find('/', prefix_.size()) == std::string::npos)
                names.push_back(key.substr(prefix_.size()));
        }
        return names;
    }

    std::unique_ptr<FileReader> open(const std::string& name) override {
        const val value = storage_.call<val>("get", key_of(name));
        if (value.isNull()) return nullptr;
        const auto text = value.as<std::string>();
        return open_bytes(std::vector<std::uint8_t>(text.begin(), text.end()));
    }

    void write(const std::string& name, std::string_view bytes, FunctionRef<void()> before_replacing) override {
        before_replacing();
        set(name, std::string(bytes));
    }

    void rename(const std::string& from, const std::string& to) override {
        const val value = storage_.call<val>("get", key_of(from));
        if (value.isNull()) return;
        set(to, value.as<std::string>());
        remove(from);
    }

    void remove(const std::string& name) override { storage_.call<void>("remove", key_of(name)); }
    void make_private(const std::string& /*name*/) override {}

private:
    std::string key_of(const std::string& name) const { return prefix_ + name; }

    void set(const std::string& name, const std::string& text) {
        const auto refusal = storage_.call<std::string>("set", key_of(name), text);
        if (!refusal.empty()) fail("{}: cannot be written: {}", key_of(name), refusal);
    }

    std::string prefix_;
    val storage_ = val::module_property("storage");  ///< See platform/page/storage.js.
};

}  // namespace

std::unique_ptr<SaveFiles> open_save_files(const std::filesystem::path& folder) {
    return std::make_unique<BrowserSaveFiles>(folder);
}

}  // namespace parlor
