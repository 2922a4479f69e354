#include "engine/replay/recorded_saves.hpp"

#include <charconv>
#include <set>
#include <sstream>

#include "core/fail.hpp"

namespace parlor::replay {
namespace {

// In an answer, a save is its version, a space and its JSON; no save is no text.

std::string to_answer(const std::optional<StoredSave>& save) {
    return save ? fmt::format("{} {}", save->version, save->json) : "";
}

std::optional<StoredSave> from_answer(const std::string& text) {
    if (text.empty()) return std::nullopt;
    StoredSave save{.json = text.substr(text.find(' ') + 1)};
    std::from_chars(text.data(), text.data() + text.size(), save.version);
    if (save.version < 1) fail("the replay holds a save of version {}", save.version);
    return save;
}

void check_version(const std::string& name, const std::optional<StoredSave>& save, int newest) {
    if (save) check_save_version(fmt::format("the save \"{}\"", name), save->version, newest);
}

}  // namespace

SaveStore* RecordedSaves::disk() {
    const bool in_memory = launch_.replay || (launch_.config.headless && launch_.config.save_dir.empty());
    if (!disk_ && !in_memory) disk_ = open_save_folder(launch_.data_folder());
    return disk_.get();
}

std::optional<StoredSave> RecordedSaves::read(const std::string& name, int newest_version) {
    if (!known_.contains(name)) {
        std::optional<StoredSave> save =
            from_answer(journal_.ask(fmt::format("{}save {}", Journal::reading, name), [&] {
                return disk() != nullptr ? to_answer(disk()->read(name, newest_version)) : "";
            }));
        known_[name] = std::move(save);
    }
    check_version(name, known_[name], newest_version);
    return known_[name];
}

void RecordedSaves::write(const std::string& name, const StoredSave& save) {
    if (known_.contains(name)) check_version(name, known_[name], save.version);
    journal_.ask("write save " + name, [&] {
        if (disk() != nullptr) disk()->write(name, save);
        return std::string();
    });
    known_[name] = save;
}

void RecordedSaves::remove(const std::string& name) {
    journal_.ask("remove save " + name, [&] {
        if (disk() != nullptr) disk()->remove(name);
        return std::string();
    });
    known_[name].reset();
}

std::vector<std::string> RecordedSaves::names() {
    if (!first_names_) {
        first_names_ = journal_.ask(fmt::format("{}saves", Journal::reading), [&] {
            std::string lines;
            if (disk() == nullptr) return lines;
            for (const std::string& name : disk()->names()) lines += name + '\n';
            return lines;
        });
    }
    std::set<std::string> names;
    std::istringstream lines(*first_names_);
    for (std::string name; std::getline(lines, name);) names.insert(name);
    for (const auto& [name, save] : known_) {
        if (save) {
            names.insert(name);
        } else {
            names.erase(name);
        }
    }
    return {names.begin(), names.end()};
}

}  // namespace parlor::replay
