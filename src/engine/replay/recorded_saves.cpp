#include "engine/replay/recorded_saves.hpp"

#include <charconv>
#include <set>
#include <sstream>

#include "core/fail.hpp"
#include "files/os.hpp"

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

Journal& RecordedSaves::journal() {
    guard_.check("A function of ctx.saves()");
    return journal_;
}

SaveStore* RecordedSaves::disk() {
    if (disk_ || !launch_.keeps_saves()) return disk_.get();
    const std::filesystem::path folder = launch_.data_folder();
    // Parlor 1.0.0 made the game's own folder open to other users. One that the user has named is theirs to set.
    if (launch_.config.save_dir.empty()) os::make_private(folder);
    disk_ = open_save_folder(folder, launch_.shared_data_folder());
    return disk_.get();
}

std::optional<StoredSave> RecordedSaves::read(const std::string& name, int newest_version) {
    if (!known_.contains(name)) {
        std::optional<StoredSave> save =
            from_answer(journal().ask(fmt::format("{}save {}", Journal::reading, name), [&] {
                return disk() != nullptr ? to_answer(disk()->read(name, newest_version)) : "";
            }));
        known_[name] = std::move(save);
    }
    read_ticks_[name] = journal_.ticks();
    check_version(name, known_[name], newest_version);
    return known_[name];
}

void RecordedSaves::note_failed_load(const std::string& name) {
    if (disk_) disk_->note_failed_load(name);
}

void RecordedSaves::note_failed_tick() {
    for (const auto& [name, tick] : read_ticks_) {
        // What `init` reads is often first used by the first update.
        if (tick + 1 >= journal_.ticks()) note_failed_load(name);
    }
}

void RecordedSaves::write(const std::string& name, const StoredSave& save) {
    if (known_.contains(name)) check_version(name, known_[name], save.version);
    journal().ask("write save " + name, [&] {
        if (disk() != nullptr) disk()->write(name, save);
        return std::string();
    });
    known_[name] = save;
    read_ticks_.erase(name);
}

void RecordedSaves::remove(const std::string& name) {
    journal().ask("remove save " + name, [&] {
        if (disk() != nullptr) disk()->remove(name);
        return std::string();
    });
    known_[name].reset();
}

std::vector<std::string> RecordedSaves::names() {
    if (!first_names_) {
        first_names_ = journal().ask(fmt::format("{}saves", Journal::reading), [&] {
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

std::vector<int> RecordedSaves::unread_copies(const std::string& name) {
    std::istringstream words(journal().ask("list copies of save " + name, [&] {
        std::string text;
        if (disk() == nullptr) return text;
        for (const int number : disk()->unread_copies(name)) text += fmt::format("{} ", number);
        return text;
    }));
    std::vector<int> numbers;
    for (std::string word; words >> word;)
        std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    return numbers;
}

std::optional<StoredSave> RecordedSaves::read_copy(const std::string& name, int number, int newest_version) {
    std::optional<StoredSave> save = from_answer(journal().ask(fmt::format("copy {} of save {}", number, name), [&] {
        return disk() != nullptr ? to_answer(disk()->read_copy(name, number, newest_version)) : "";
    }));
    check_version(name, save, newest_version);
    return save;
}

void RecordedSaves::remove_copy(const std::string& name, int number) {
    journal().ask(fmt::format("remove copy {} of save {}", number, name), [&] {
        if (disk() != nullptr) disk()->remove_copy(name, number);
        return std::string();
    });
}

}  // namespace parlor::replay
