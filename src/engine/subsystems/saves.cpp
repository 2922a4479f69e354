// The subsystem behind `ctx.saves()`.
#include "parlor/files/saves.hpp"

#include <charconv>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/fail.hpp"
#include "engine/subsystems/services.hpp"
#include "files/os/os.hpp"
#include "files/saves/save_store.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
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

/// A game's saves, as its journal sees them. A slot is fetched once, so a replay holds it once.
class RecordedSaves final : public SaveStore {
public:
    explicit RecordedSaves(detail::Services& services) : services_(services) {}

    std::optional<StoredSave> read(const std::string& name, int newest_version) override;
    void note_failed_load(const std::string& name) override;
    void write(const std::string& name, const StoredSave& save) override;
    void remove(const std::string& name) override;
    std::vector<std::string> names() override;
    std::vector<int> unread_copies(const std::string& name) override;
    std::optional<StoredSave> read_copy(const std::string& name, int number, int newest_version) override;
    void remove_copy(const std::string& name, int number) override;

    /// Says that one of the game's callbacks has thrown, perhaps over a save that it had just read.
    void note_failed_tick();

private:
    /// Asks through the journal. It throws in draw, where a replay could not repeat the question.
    std::string ask(std::string question, FunctionRef<std::string()> outside) {
        services_.guard().check("A function of ctx.saves()");
        return services_.ask(std::move(question), outside);
    }
    /// Returns null if the saves stay in memory.
    SaveStore* disk();

    detail::Services& services_;
    std::unique_ptr<SaveStore> disk_;
    std::map<std::string, std::optional<StoredSave>> known_;
    std::map<std::string, std::int64_t> read_ticks_;  ///< When each slot was last read, unless it was written since.
    std::optional<std::string> first_names_;          ///< The slots that there were at first, one a line.
};

SaveStore* RecordedSaves::disk() {
    const Launch& launch = services_.launch();
    if (disk_ || !launch.keeps_saves()) return disk_.get();
    const std::filesystem::path folder = launch.data_folder();
    // Parlor 1.0.0 made the game's own folder open to other users. One that the user has named is theirs to set.
    if (launch.config.save_dir.empty()) os::make_private(folder);
    disk_ = open_save_folder(folder, launch.shared_data_folder());
    return disk_.get();
}

std::optional<StoredSave> RecordedSaves::read(const std::string& name, int newest_version) {
    if (!known_.contains(name)) {
        std::optional<StoredSave> save = from_answer(ask(fmt::format("{}save {}", replay::past_question, name), [&] {
            return disk() != nullptr ? to_answer(disk()->read(name, newest_version)) : "";
        }));
        known_[name] = std::move(save);
    }
    read_ticks_[name] = services_.ticks_begun();
    check_version(name, known_[name], newest_version);
    return known_[name];
}

void RecordedSaves::note_failed_load(const std::string& name) {
    if (disk_) disk_->note_failed_load(name);
}

void RecordedSaves::note_failed_tick() {
    for (const auto& [name, tick] : read_ticks_) {
        // What `init` reads is often first used by the first update.
        if (tick + 1 >= services_.ticks_begun()) note_failed_load(name);
    }
}

void RecordedSaves::write(const std::string& name, const StoredSave& save) {
    if (known_.contains(name)) check_version(name, known_[name], save.version);
    ask("write save " + name, [&] {
        if (disk() != nullptr) disk()->write(name, save);
        return std::string();
    });
    known_[name] = save;
    read_ticks_.erase(name);
}

void RecordedSaves::remove(const std::string& name) {
    ask("remove save " + name, [&] {
        if (disk() != nullptr) disk()->remove(name);
        return std::string();
    });
    known_[name].reset();
}

std::vector<std::string> RecordedSaves::names() {
    if (!first_names_) {
        first_names_ = ask(fmt::format("{}saves", replay::past_question), [&] {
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
    std::istringstream words(ask("list copies of save " + name, [&] {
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
    std::optional<StoredSave> save = from_answer(ask(fmt::format("copy {} of save {}", number, name), [&] {
        return disk() != nullptr ? to_answer(disk()->read_copy(name, number, newest_version)) : "";
    }));
    check_version(name, save, newest_version);
    return save;
}

void RecordedSaves::remove_copy(const std::string& name, int number) {
    ask(fmt::format("remove copy {} of save {}", number, name), [&] {
        if (disk() != nullptr) disk()->remove_copy(name, number);
        return std::string();
    });
}

class SaveSubsystem final : public detail::Subsystem {
public:
    explicit SaveSubsystem(detail::Services& services) : SaveSubsystem(std::make_unique<RecordedSaves>(services)) {}

    /// The game's `shutdown` still runs, and may save over what the game has failed to load.
    void on_failure() override { store.note_failed_tick(); }

    RecordedSaves& store;
    Saves saves;

private:
    explicit SaveSubsystem(std::unique_ptr<RecordedSaves> own) : store(*own), saves(std::move(own)) {}
};

}  // namespace

Saves& Context::saves() {
    detail::Services& services = detail::services_of(*this).first_window();
    services.guard().check("ctx.saves()");
    return services.subsystems("ctx.saves()").use<SaveSubsystem>(services).saves;
}

}  // namespace parlor
