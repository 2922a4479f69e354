// The subsystem behind `ctx.saves()`.
#include "parlor/files/saves.hpp"

#include <charconv>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/json_text.hpp"
#include "engine/loop/online.hpp"
#include "engine/subsystems/services.hpp"
#include "files/os/os.hpp"
#include "files/saves/save_store.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

using detail::SaveChange;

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

/// The event after which the game reads its saves afresh, because a restore has gone back past a change to them.
constexpr std::string_view saves_changed = "parlor.saves_changed";
/// The event that tells a game of a write that failed after its call had returned.
constexpr std::string_view save_failed = "parlor.save_failed";

DataEvent report_of(const FailedWrite& failure) {
    return {std::string(save_failed), to_json_text({{"name", failure.name}, {"error", printable(failure.error)}})};
}

/// A slot's content, which snapshots share. It is null if there is no such save.
using SharedSave = std::shared_ptr<const StoredSave>;

SharedSave shared(std::optional<StoredSave> save) {
    return save ? std::make_shared<StoredSave>(*std::move(save)) : nullptr;
}
std::optional<StoredSave> copy_of(const SharedSave& save) {
    return save ? std::optional(save->as_text()) : std::nullopt;
}

/// What a game has learnt of its saves.
struct Knowledge {
    std::map<std::string, SharedSave> slots{};
    std::optional<std::string> first_names{};  ///< The slots that there were at first, one a line.
    std::int64_t edition = 0;                  ///< It is new after each change to the disk.
};

/// A game's saves, as its journal sees them. A slot is fetched once, so a replay holds it once.
class RecordedSaves final : public SaveStore {
public:
    explicit RecordedSaves(detail::Services& services) : services_(services) {}

    std::optional<StoredSave> read(const std::string& name, int newest_version) override;
    void note_failed_load(const std::string& name) override;
    void write(const std::string& name, const StoredSave& save) override;
    void write_in_background(const std::string& name, StoredSave save) override;
    std::vector<FailedWrite> take_failures() override {
        return disk_ ? disk_->take_failures() : std::vector<FailedWrite>();
    }
    void remove(const std::string& name) override;
    bool is_shared() const override {
        const detail::MatchServices* match = services_.launch().match;
        return services_.is_online() && (match == nullptr || !match->is_reading_settings());
    }
    std::vector<std::string> names() override;
    std::vector<int> unread_copies(const std::string& name) override;
    std::optional<StoredSave> read_copy(const std::string& name, int number, int newest_version) override;
    void remove_copy(const std::string& name, int number) override;

    /// Says that one of the game's callbacks has thrown, perhaps over a save that it had just read.
    void note_failed_tick();
    /// Carries out a change that has waited for its tick to be confirmed.
    void deliver(const SaveChange& change);

    /// Brings the disk up to date with a play that `parlor dev` has replayed in new code.
    void catch_up_disk();

    std::shared_ptr<const Knowledge> save() const { return known_; }
    /// `earlier` is null if the game had not used its saves yet.
    void restore(const std::shared_ptr<const Knowledge>& earlier, detail::RestoreKind kind);
    /// Makes the game ask for each slot again.
    void forget();

private:
    /// Asks through the journal. It throws in draw, where a replay could not repeat the question.
    std::string ask(std::string question, FunctionRef<std::string()> outside) {
        services_.guard().check("A function of ctx.saves()");
        return services_.ask(std::move(question), outside);
    }
    /// Throws if the game knows the slot to have a newer version.
    void refuse_older(const std::string& name, int version) const;
    void note_written(const std::string& name, const StoredSave& save);
    /// Makes a change at once, or in a predicted tick, puts it in the outbox. A replay only repeats its errors.
    void request(const std::string& question, SaveChange change);
    void carry_out(const SaveChange& change);
    /// Returns what the game knows, to be changed. It copies that first if a snapshot has it.
    Knowledge& learn();
    /// Returns null if the saves stay in memory.
    SaveStore* disk();

    detail::Services& services_;
    std::unique_ptr<SaveStore> disk_;
    std::shared_ptr<const Knowledge> known_ = std::make_shared<Knowledge>();
    std::int64_t last_edition_ = 0;
    std::map<std::string, SharedSave> forgotten_;     ///< It stands in for the disk, if the saves stay in memory.
    std::map<std::string, std::int64_t> read_ticks_;  ///< When each slot was last read, unless it was written since.
    std::set<std::string> unwritten_;                 ///< The slots that a replay has changed, and its play had not.
};

Knowledge& RecordedSaves::learn() {
    if (known_.use_count() > 1) known_ = std::make_shared<Knowledge>(*known_);
    return const_cast<Knowledge&>(*known_);
}

void RecordedSaves::restore(const std::shared_ptr<const Knowledge>& earlier, detail::RestoreKind kind) {
    if (kind == detail::RestoreKind::game) return;
    const bool has_changed = known_->edition != (earlier ? earlier->edition : 0);
    if (kind != detail::RestoreKind::play || !has_changed || services_.is_replaying()) {
        known_ = earlier ? earlier : std::make_shared<Knowledge>();
        return;
    }
    // The undone ticks have left the recording, so it needs what they wrote as an answer.
    forget();
    services_.emit(detail::PostEvent{DataEvent{std::string(saves_changed), "null"}});
}

void RecordedSaves::forget() {
    if (!services_.is_replaying()) {
        for (const auto& [name, save] : known_->slots) forgotten_[name] = save;
    }
    known_ = std::make_shared<Knowledge>(Knowledge{.edition = known_->edition});
}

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
    const detail::DeviceScope device_side;
    if (!known_->slots.contains(name)) {
        const std::string answer = ask(fmt::format("{}save {}", replay::past_question, name), [&] {
            return to_answer(disk() != nullptr ? disk()->read(name, newest_version) : copy_of(forgotten_[name]));
        });
        const SharedSave save = shared(from_answer(answer));
        learn().slots[name] = save;
    }
    read_ticks_[name] = services_.ticks_begun();

    const detail::SimulationScope calling_side(device_side.caller());
    std::optional<StoredSave> save = copy_of(known_->slots.at(name));
    check_version(name, save, newest_version);
    return save;
}

void RecordedSaves::note_failed_load(const std::string& name) {
    const detail::DeviceScope device_side;
    if (disk_) disk_->note_failed_load(name);
}

void RecordedSaves::note_failed_tick() {
    for (const auto& [name, tick] : read_ticks_) {
        // What `init` reads is often first used by the first update.
        if (tick + 1 >= services_.ticks_begun()) note_failed_load(name);
    }
}

void RecordedSaves::refuse_older(const std::string& name, int version) const {
    if (const auto known = known_->slots.find(name); known != known_->slots.end() && known->second)
        check_save_version(fmt::format("the save \"{}\"", name), known->second->version, version);
}

void RecordedSaves::note_written(const std::string& name, const StoredSave& save) {
    const detail::DeviceScope device_side;
    learn().slots[name] = shared(save);
    read_ticks_.erase(name);
}

void RecordedSaves::write(const std::string& name, const StoredSave& save) {
    refuse_older(name, save.version);
    request("write save " + name, {SaveChange::Kind::write, name, save.version, save.json});
    note_written(name, save);
}

void RecordedSaves::write_in_background(const std::string& name, StoredSave save) {
    services_.guard().check("A function of ctx.saves()");
    refuse_older(name, save.version);
    note_written(name, save);
    // It has no answer for the journal to keep: a failure comes later, as an event.
    SaveChange change{SaveChange::Kind::write_in_background, name, save.version, std::move(save.json)};
    if (services_.tick_kind() != detail::TickKind::plain && !services_.is_replaying())
        return services_.emit(std::move(change));
    const detail::DeviceScope device_side;
    carry_out(change);
}

void RecordedSaves::remove(const std::string& name) {
    request("remove save " + name, {SaveChange::Kind::remove, name});
    const detail::DeviceScope device_side;
    learn().slots[name].reset();
}

void RecordedSaves::request(const std::string& question, SaveChange change) {
    if (services_.tick_kind() == detail::TickKind::plain || services_.is_replaying()) {
        ask(question, [&] { return carry_out(change), std::string(); });
    } else {
        services_.guard().check("A function of ctx.saves()");
        services_.emit(std::move(change));
    }
}

void RecordedSaves::carry_out(const SaveChange& change) {
    learn().edition = ++last_edition_;
    // A replay comes here only with a change that its play did not make.
    if (services_.is_replaying()) {
        unwritten_.insert(change.name);
        return;
    }
    // A guest's own progress is never touched.
    if (const detail::MatchServices* match = services_.launch().match;
        disk() == nullptr || (match != nullptr && match->is_guest()))
        return;
    switch (change.kind) {
    case SaveChange::Kind::write: return disk()->write(change.name, {change.number, change.json});
    case SaveChange::Kind::write_in_background:
        return disk()->write_in_background(change.name, {change.number, change.json, true});
    case SaveChange::Kind::remove: return disk()->remove(change.name);
    case SaveChange::Kind::remove_copy: return disk()->remove_copy(change.name, change.number);
    }
}

void RecordedSaves::deliver(const SaveChange& change) try { carry_out(change); } catch (const Error& error) {
    warn("the save \"{}\" was not written: {}", printable(change.name), error.what());
    services_.emit(detail::PostEvent{report_of({change.name, error.what()})});
}

void RecordedSaves::catch_up_disk() {
    if (disk() == nullptr) return;
    for (const auto& [name, save] : known_->slots) {
        try {
            // The store would otherwise take the file for one that the game has never seen, and set it aside.
            disk()->read(name, std::numeric_limits<int>::max());
            if (unwritten_.contains(name)) save ? disk()->write(name, save->for_disk()) : disk()->remove(name);
        } catch (const Error& error) {
            warn("the save \"{}\" was not brought up to date: {}", printable(name), error.what());
        }
    }
}

std::vector<std::string> RecordedSaves::names() {
    if (!known_->first_names) {
        const detail::DeviceScope device_side;
        std::string answer = ask(fmt::format("{}saves", replay::past_question), [&] {
            std::string lines;
            for (const std::string& name : disk() != nullptr ? disk()->names() : std::vector<std::string>())
                lines += name + '\n';
            for (const auto& [name, save] : forgotten_) lines += save && disk() == nullptr ? name + '\n' : "";
            return lines;
        });
        learn().first_names = std::move(answer);
    }
    std::set<std::string> names;
    std::istringstream lines(*known_->first_names);
    for (std::string name; std::getline(lines, name);) names.insert(name);
    for (const auto& [name, save] : known_->slots) {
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
    request(fmt::format("remove copy {} of save {}", number, name), {SaveChange::Kind::remove_copy, name, number});
}

class SaveSubsystem final : public detail::Subsystem {
public:
    explicit SaveSubsystem(detail::Services& services) : SaveSubsystem(std::make_unique<RecordedSaves>(services)) {}

    void collect_events(std::vector<Event>& events) override {
        for (const FailedWrite& failure : store.take_failures()) events.emplace_back(report_of(failure));
    }

    void apply_events(std::span<const Event> events) override {
        for (const Event& event : events) {
            if (const auto* data = std::get_if<DataEvent>(&event); data != nullptr && data->name == saves_changed)
                store.forget();
        }
    }

    void deliver(const detail::DeviceEffect& effect) override {
        if (const auto* change = std::get_if<SaveChange>(&effect)) store.deliver(*change);
    }

    std::shared_ptr<const void> save() override { return store.save(); }
    void restore(const std::shared_ptr<const void>& state, std::uint64_t /*serial*/,
                 detail::RestoreKind kind) override {
        store.restore(std::static_pointer_cast<const Knowledge>(state), kind);
    }

    void on_take_over() override { store.catch_up_disk(); }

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
    if (detail::MatchServices* match = services.launch().match) match->note_saves_used();
    return services.subsystems("ctx.saves()").use<SaveSubsystem>(services).saves;
}

}  // namespace parlor
