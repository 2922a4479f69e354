#pragma once

#include "engine/loop/online.hpp"
#include "net/match/local_players.hpp"
#include "net/match/timeline.hpp"

namespace parlor::net {

/// The game of a match on one machine. It starts as the host's did, gets the host's answers, and keeps this machine's
/// settings apart.
class MatchGame final : public detail::MatchServices {
public:
    /// Makes the game, and runs its `init`. A guest gives the record that the host's game has made.
    MatchGame(const Launch& own_launch, detail::GameFactory make_game, const std::shared_ptr<Host>& host, int member,
              std::optional<StartRecord> hosts_start);
    /// Closes the game as its last confirmed tick left it, and prints any error.
    ~MatchGame() override;
    /// Does the same, and throws the error.
    void close();

    /// Returns what the other machines need to start as this one did.
    const StartRecord& start_record() const { return start_; }
    /// Confirms the next tick with the record's input and events. The host fills in its answers and checks. A guest
    /// takes its answers, and returns the name of the first section of the checksum that differs from the host's, if
    /// any does.
    std::optional<std::string> confirm(TickRecord& record);
    /// Takes this machine's queued events and its devices' news, and returns its players' next frame.
    InputFrame read_input();
    /// Returns the events that the host's next tick is to give to every machine.
    std::vector<Event> take_host_events() { return std::exchange(host_events_, {}); }
    /// From now on the game's questions get no answers from another machine. A guest's saves then read as empty.
    void go_on_alone() { has_host_ = false; }
    bool has_local_phone() const;
    bool wants_to_leave() const { return players_.has_read_quit; }

    Runtime& runtime() { return *runtime_; }
    Tick confirmed() const { return timeline_->confirmed(); }
    Timeline& timeline() { return *timeline_; }

    const detail::LocalInput& local_input() const override { return players_; }
    bool is_guest() const override { return is_guest_; }
    bool is_reading_settings() const override { return is_reading_settings_; }
    void note_saves_used() override { uses_saves_ = true; }
    void share_opening(std::vector<Event>& events) override;
    std::string ask(const std::string& question, FunctionRef<std::string()> outside) override;

private:
    Launch launch_for_match(const Launch& own_launch);
    /// Runs `init` once more on this machine's own saves, to learn its player's settings, and then undoes that.
    void read_settings(const detail::SnapshotData& before_init);
    void keep_settings();
    std::string take_answer(const std::string& question);

    bool is_guest_;
    bool has_host_ = is_guest_;  ///< Another machine is the host.
    StartRecord start_;
    LocalPlayers players_;
    std::vector<Event> local_opening_;
    std::vector<Event> host_events_;
    std::vector<replay::Answer> answers_;  ///< Of `init`, or of the tick that is being confirmed.
    bool is_reading_settings_ = false;
    bool uses_saves_ = false;
    bool has_chosen_language_ = false;
    bool has_warned_of_raw_control_ = false;
    std::optional<Runtime> runtime_;
    std::optional<Timeline> timeline_;
};

}  // namespace parlor::net
