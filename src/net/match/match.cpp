// The half of Match that keeps its clock and runs its ticks.
#include "net/match/match.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::net {
namespace {

/// The game waits for the host rather than predict more ticks than this past the last confirmed one.
constexpr Tick most_unconfirmed = 180;
/// The host confirms ticks about so many at a time, since each batch makes every machine run its predicted ticks again.
constexpr double ticks_in_a_batch = 3;
/// A guest that is further behind the host than this jumps to the host's tick.
constexpr Tick most_lag = 30;
/// A guest that is catching up confirms ticks for so long in each frame, but no more than so many.
constexpr double catch_up_seconds = 0.05;
constexpr int catch_up_ticks = 2000;

/// A machine slows down by this share for each tick of lead past the first, up to the most.
constexpr double slowing_for_a_tick = 0.02;
constexpr double most_slowing = 0.1;
/// The player is told whom the game waits for once it has waited this long.
constexpr double noticeable_seconds = 0.25;

}  // namespace

bool Match::is_ready() const {
    if (game_ || status_.phase != Phase::lobby) return false;
    return referee_ ? machines_wanted_ > 0 && referee_->machines() >= machines_wanted_ : hosts_start_.has_value();
}

void Match::start() {
    game_.emplace(launch_, make_game_, host_, member_, std::move(hosts_start_));
    if (referee_) referee_->start(game_->start_record());
    status_.phase = Phase::playing;
    last_time_ = transport_.now();
}

void Match::update(double refresh_rate) {
    const double now = transport_.now();
    const double seconds = now - std::exchange(last_time_, now);
    listen();
    if (game_ && !ending_ && !status_.is_over()) {
        game_->runtime().poll();
        game_->runtime().call("step", [&] { play(seconds, refresh_rate); });
    }
    if (!status_.is_over()) speak();
    if (!status_.is_over()) return;
    // Leaving the room tells the others at once.
    referee_.reset();
    room_.reset();
}

void Match::play(double seconds, double refresh_rate) {
    Timeline& timeline = game_->timeline();
    if (!referee_) confirm_as_guest();
    if (status_.is_over()) return;
    present_ = std::max(present_, timeline.confirmed());
    if (!referee_) catch_up_with_host();

    is_moving_ = false;
    if (status_.phase == Phase::catching_up) {
        game_->read_input();
    } else {
        choose_input_delay();
        const double speed = clock_speed();
        streams_->note_slip((1 - speed) * seconds * launch_.config.tick_rate);
        advance_clock(pacer_.advance(seconds, refresh_rate, speed * game_->runtime().context().time_scale()));
    }
    if (referee_) confirm_as_host(seconds);
    if (!ending_ && (game_->wants_to_leave() || game_->runtime().quit_is_queued())) {
        status_.has_left = true;
        finish({EndRecord::Why::host_left});
    }
    if (ending_ || status_.is_over()) return;
    // The others should not have to wait while this machine predicts.
    speak();
    timeline.predict(present_, first_unsettled_tick(),
                     [this](Tick tick) { return streams_->predict(tick, last_input_); });
    update_status(seconds);
}

std::vector<int> Match::others_playing() const {
    if (referee_) return referee_->playing();
    std::vector<int> members{host_member};
    for (const auto& [member, machine] : last_input_) {
        if (member != host_member && member != member_ && !machine.is_away && others_.contains(member))
            members.push_back(member);
    }
    return members;
}

Tick Match::first_unsettled_tick() const {
    Tick first = present_ + most_input_delay + 1;
    for (const int member : others_playing()) {
        const InputStreams::Stream* stream = streams_->find(member);
        first = std::min(first, std::max(stream != nullptr ? stream->next : 0, game_->confirmed()));
    }
    return first;
}

void Match::catch_up_with_host() {
    const InputStreams::Stream* host = streams_->find(host_member);
    const Tick hosts_tick = host != nullptr ? host->present.value_or(0) : 0;
    const Tick confirmed = game_->confirmed();
    const bool is_far_behind = hosts_tick - confirmed > most_unconfirmed - most_lag && hosts_tick - present_ > most_lag;
    status_.phase = is_far_behind || (host == nullptr && confirmed > 0) ? Phase::catching_up : Phase::playing;
    status_.progress =
        static_cast<float>(static_cast<double>(confirmed) / static_cast<double>(std::max(hosts_tick, confirmed + 1)));
    if (status_.phase == Phase::catching_up || hosts_tick == 0) return;
    const bool takes_part = last_input_.contains(member_) && !last_input_.at(member_).is_away;
    if (present_ == 0 || hosts_tick - present_ > (takes_part ? most_lag : 0)) {
        const Tick on_its_way = std::llround(host->round_trip.value_or(0) / 2 * launch_.config.tick_rate);
        present_ = std::min({hosts_tick + std::min(on_its_way, prediction_window / 2), confirmed + most_unconfirmed,
                             game_->runtime().length().value_or(Launch::max_ticks)});
    }
}

double Match::clock_speed() const {
    double lead = 0;
    for (const int member : others_playing()) {
        if (const InputStreams::Stream* stream = streams_->find(member)) lead = std::max(lead, stream->lead);
    }
    return 1 - std::clamp((lead - 0.75) * slowing_for_a_tick, 0.0, most_slowing);
}

void Match::choose_input_delay() {
    double round_trip = 0;
    for (const int member : others_playing()) {
        if (const InputStreams::Stream* stream = streams_->find(member))
            round_trip = std::max(round_trip, stream->round_trip.value_or(0));
    }
    // The delay hides about half of the way to the farthest machine, and prediction the rest. It changes only when it
    // is clearly wrong, since each change repeats or skips a frame of input.
    const double wanted = round_trip * launch_.config.tick_rate / 4;
    if (std::abs(wanted - 0.25 - status_.input_delay) > 0.75)
        status_.input_delay = std::min(static_cast<int>(wanted + 0.25), most_input_delay);
}

void Match::read_input() {
    while (streams_->next_own_tick() <= present_ + status_.input_delay)
        streams_->add_own(game_->read_input(), transport_.now());
}

void Match::advance_clock(int ticks) {
    const Tick confirmed = game_->confirmed();
    // The first tick waits until every machine has run `init`, and a guest's until the host's has run.
    const InputStreams::Stream* host = streams_->find(host_member);
    const bool has_begun =
        present_ > 0 || (referee_ ? first_unsettled_tick() > 0 : host != nullptr && host->present > 0);
    if (!has_begun) return read_input();

    const Tick end = game_->runtime().length().value_or(Launch::max_ticks);
    is_moving_ = true;
    for (; ticks > 0 && present_ < end; --ticks) {
        read_input();
        is_moving_ = present_ < std::min(first_unsettled_tick() + prediction_window, confirmed + most_unconfirmed);
        if (!is_moving_) break;
        ++present_;
    }
    if (!is_moving_) status_.stalled_ticks += ticks;
    if (streams_->next_own_tick() < present_) read_input();
}

void Match::confirm_as_host(double seconds) {
    // A long frame of this machine's own is nobody else's fault.
    const double waited = std::min(seconds, 0.1);
    if (game_->confirmed() < std::max<Tick>(present_, 1)) referee_->wait(game_->confirmed(), *streams_, waited);
    unconfirmed_seconds_ += seconds;
    if (unconfirmed_seconds_ * launch_.config.tick_rate < ticks_in_a_batch - 0.5) return;
    unconfirmed_seconds_ = 0;
    if (game_->runtime().length() == 0) return finish({EndRecord::Why::host_left});

    while (game_->confirmed() < present_) {
        std::optional<TickInput> input = referee_->decide(game_->confirmed(), *streams_, last_input_);
        if (!input) return;
        TickRecord record{*std::move(input), game_->take_host_events()};
        if (!confirm(record)) return;
    }
}

void Match::confirm_as_guest() {
    const double deadline = transport_.now() + catch_up_seconds;
    for (int count = 0; count < catch_up_ticks && transport_.now() < deadline; ++count) {
        if (game_->runtime().length() == 0) return finish({});
        std::optional<LogRecord> record = next_record();
        if (!record) {
            if (host_loss_ && !status_.is_over()) go_on_alone();
            return;
        }
        if (const auto* ending = std::get_if<EndRecord>(&*record)) {
            if (ending->why != EndRecord::Why::host_left) return finish(*ending);
            lose_host("The host has left.");
        }
        if (auto* tick = std::get_if<TickRecord>(&*record); tick != nullptr && !confirm(*tick)) return;
    }
}

bool Match::confirm(TickRecord& record) {
    const std::optional<std::string> differing = game_->confirm(record);
    const Tick confirmed = game_->confirmed();
    status_.confirmed_ticks = confirmed;
    if (on_confirmed) on_confirmed();
    if (referee_ && room_) referee_->add(record);
    streams_->forget_before(confirmed);
    last_input_ = std::move(record.input);
    for (auto& [member, machine] : last_input_) machine.frame = held_part_of(std::move(machine.frame));

    // A monkey soon finds the game's Quit button, and would test little if that stopped it.
    const bool has_quit = referee_ && game_->runtime().simulation().has_quit && !launch_.monkey;
    if (differing) {
        finish({EndRecord::Why::desync, {confirmed - 1, *differing}});
    } else if (has_quit) {
        finish({EndRecord::Why::finished});
    } else if (confirmed == game_->runtime().length()) {
        status_.has_left = true;
        finish({EndRecord::Why::host_left});
    }
    return !ending_ && !status_.is_over();
}

void Match::update_status(double seconds) {
    const bool is_held_up = status_.phase == Phase::playing && (!is_moving_ || present_ == game_->runtime().length());
    stalled_seconds_ = is_held_up ? stalled_seconds_ + seconds : 0;
    status_.ticks = game_->timeline().shown();
    status_.rollbacks = game_->timeline().rollbacks;
    const Tick unsettled = first_unsettled_tick();
    const std::vector<int> playing = others_playing();
    for (MachineStatus& machine : status_.machines) {
        const InputStreams::Stream* stream = streams_->find(machine.number);
        const bool holds_up = present_ < unsettled + prediction_window && present_ > 0
                                  ? machine.number == host_member
                                  : stream == nullptr || stream->next <= unsettled;
        machine.is_awaited =
            stalled_seconds_ > noticeable_seconds && holds_up && std::ranges::count(playing, machine.number) > 0;
        machine.is_away = last_input_.contains(machine.number) && last_input_.at(machine.number).is_away;
    }
}

}  // namespace parlor::net
