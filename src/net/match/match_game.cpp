#include "net/match/match_game.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "engine/devices/tick_kind_scope.hpp"
#include "engine/subsystems/sound.hpp"

namespace parlor::net {

using detail::Subsystem;
using detail::TickKind;

MatchGame::MatchGame(const Launch& own_launch, detail::GameFactory make_game, const std::shared_ptr<Host>& host,
                     int member, std::optional<StartRecord> hosts_start)
    : is_guest_(hosts_start.has_value()),
      start_(std::move(hosts_start).value_or(StartRecord{})),
      players_(own_launch, member),
      answers_(start_.answers) {
    Runtime& runtime = runtime_.emplace(launch_for_match(own_launch), make_game);
    timeline_.emplace(runtime);
    runtime.devices().shared.local_fullscreen = own_launch.config.fullscreen;
    std::shared_ptr<const detail::SnapshotData> before_init;
    runtime.start(host, [&] { before_init = runtime.rollback()->capture(); });
    if (!is_guest_) start_.answers = std::exchange(answers_, {});
    if (!is_guest_) std::ranges::copy_if(runtime.devices().queue, std::back_inserter(host_events_), is_host_event);
    runtime.devices().queue.clear();
    host->standing_events.append_to(runtime.devices().queue);
    runtime.call("step", [&] { uses_saves_ ? read_settings(*before_init) : keep_settings(); });
}

MatchGame::~MatchGame() {
    try {
        close();
    } catch (...) {
        log_line(describe(std::current_exception()));
    }
}

void MatchGame::close() {
    if (!runtime_->devices().is_open()) return;
    if (timeline_->shown() > timeline_->confirmed()) runtime_->call("close", [&] { timeline_->return_to_confirmed(); });
    // Each machine shuts down by itself.
    go_on_alone();
    runtime_->close();
}

Launch MatchGame::launch_for_match(const Launch& own_launch) {
    Launch launch = own_launch;
    launch.match = this;
    launch.online.reset();
    launch.config.console = launch.config.hot_reload = launch.config.idle = false;
    if (is_guest_) {
        launch.config.seed = start_.header.seed;
        launch.config.fullscreen = start_.header.fullscreen;
        adopt_game_flags(launch, start_.header.flags);
    } else {
        start_.header = {
            .seed = *launch.config.seed, .fullscreen = launch.config.fullscreen, .flags = launch.game_flags};
    }
    return launch;
}

void MatchGame::share_opening(std::vector<Event>& events) {
    local_opening_ = events;
    if (!is_guest_) std::ranges::copy_if(events, std::back_inserter(start_.header.opening), is_host_event);
    events = start_.header.opening;
}

void MatchGame::read_settings(const detail::SnapshotData& before_init) {
    detail::Rollback& rollback = *runtime_->rollback();
    const std::shared_ptr<const detail::SnapshotData> started = rollback.capture();
    rollback.restore(before_init, detail::RestoreKind::match);
    runtime_->devices().subsystem_list.run(&Subsystem::before_local_settings);
    try {
        const detail::TickKindScope kind(runtime_->devices(), TickKind::trial);
        const ScopedValue reading(is_reading_settings_, true);
        runtime_->run_init();
    } catch (...) {  // NOLINT(bugprone-empty-catch): it fails if it opens a port, for one. What it has set by then
                     // still counts.
    }
    keep_settings();
    rollback.restore(*started, detail::RestoreKind::match);
}

void MatchGame::keep_settings() {
    const detail::Simulation& simulation = runtime_->simulation();
    players_.keep_own_controls(InputState::of(simulation.input));
    detail::fix_speaker_volumes(runtime_->devices());
    if (simulation.fullscreen != start_.header.fullscreen) runtime_->host().set_fullscreen(simulation.fullscreen);
    has_chosen_language_ = !simulation.shared.chosen_language.empty();
    runtime_->devices().shared.local_language = simulation.shared.chosen_language;
}

std::string MatchGame::ask(const std::string& question, FunctionRef<std::string()> outside) {
    const bool reads_saves = question.starts_with(replay::past_question);
    if (is_reading_settings_ && !reads_saves) fail("only saves can be read here");
    if (is_reading_settings_) return outside();
    if (has_host_) return take_answer(question);
    if (is_guest_) return "";

    replay::Answer answer{question};
    try {
        answer.text = outside();
    } catch (const Error& error) {
        answer = {question, true, error.what()};
    }
    if (runtime_->devices().tick_kind() != TickKind::trial) answers_.push_back(answer);
    if (answer.failed) throw Error(answer.text);
    return answer.text;
}

std::string MatchGame::take_answer(const std::string& question) {
    const bool is_trial = runtime_->devices().tick_kind() == TickKind::trial;
    const auto found = std::ranges::find(answers_, question, &replay::Answer::question);
    if (is_trial) timeline_->wait_for_host();
    if (is_trial || found == answers_.end()) fail("the host has not answered \"{}\"", printable(question));
    const replay::Answer answer = std::move(*found);
    answers_.erase(found);
    if (answer.failed) throw Error(printable(answer.text));
    return answer.text;
}

std::optional<std::string> MatchGame::confirm(TickRecord& record) {
    answers_ = std::move(record.answers);
    // What the game posts is the host's word, and must not be taken for the input of this machine's devices.
    std::vector<Event>& queue = runtime_->devices().queue;
    std::vector<Event> local = std::exchange(queue, {});
    const ChecksumSections checksum = timeline_->confirm(record.input, record.host_events);
    if (!has_host_) std::ranges::copy_if(queue, std::back_inserter(host_events_), is_host_event);
    queue = std::move(local);
    record.answers = std::exchange(answers_, {});

    std::string checks;
    for (const ChecksumSection& section : checksum.all()) checks += static_cast<char>(section.hash);
    if (!has_host_) record.checks = checks;
    if (checks == record.checks) return std::nullopt;
    const auto first = static_cast<std::size_t>(std::ranges::mismatch(checks, record.checks).in1 - checks.begin());
    return std::string(first < checks.size() && checks.size() == record.checks.size() ? checksum.all()[first].name
                                                                                      : "the scene stack");
}

bool MatchGame::has_local_phone() const {
    return std::ranges::count(players_.state().roster.members(), Roster::Kind::phone, &Roster::Member::kind) > 0;
}

InputFrame MatchGame::read_input() {
    detail::Devices& devices = runtime_->devices();
    devices.subsystem_list.run(&Subsystem::collect_events, devices.queue);
    if (!has_host_) std::ranges::copy_if(devices.queue, std::back_inserter(host_events_), is_host_event);
    std::vector<Event> events = std::exchange(local_opening_, {});
    std::ranges::move(devices.queue, std::back_inserter(events));
    devices.queue.clear();
    for (const Event& event : events) {
        if (const auto* language = std::get_if<LanguageEvent>(&event); language != nullptr && !has_chosen_language_)
            devices.shared.local_language = language->tag;
        if (const auto* change = std::get_if<FullscreenEvent>(&event))
            devices.shared.local_fullscreen = change->fullscreen;
    }
    InputFrame frame = players_.read(std::move(events), runtime_->simulation());
    if (runtime_->host().display().is_hidden_tab) {
        for (auto& [index, player] : frame) player.devices |= PlayerFrame::is_away;
    }
    devices.subsystem_list.run(&Subsystem::after_input);
    if (players_.first_raw_control && !std::exchange(has_warned_of_raw_control_, true))
        warn(
            "the game has asked about \"{}\", but in an online match keys and buttons read as up; bind it to an action",
            players_.first_raw_control->name());
    return frame;
}

}  // namespace parlor::net
