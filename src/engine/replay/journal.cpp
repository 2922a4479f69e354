#include "engine/replay/journal.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "engine/replay/flight_recorder.hpp"

namespace parlor::replay {
namespace {

/// Checks come once a second; but less often if they are large, so that a game cannot bloat its replays by watching.
constexpr std::int64_t check_bytes_per_second = 24;

}  // namespace

void Journal::open(std::vector<Event>& opening) {
    const Config& config = launch_.config;
    Header header{config.id,        config.version,    PARLOR_VERSION,
                  *config.seed,     config.canvas,     config.y_axis == YAxis::up,
                  config.tick_rate, config.fullscreen, launch_.game_flags};
    if (launch_.replay) {
        playback_.emplace(*launch_.replay);
        opening = launch_.replay->header.opening;
        header.fullscreen = launch_.replay->header.fullscreen;
    }
    header.opening = opening;

    // A replay in a window is recorded too, in memory, in case the player takes over.
    if (launch_.record.empty() && (config.headless || !config.flight_recorder)) return;
    writer_.emplace(header);
    if (!launch_.record.empty()) {
        writer_->attach(launch_.record, Writer::OnFault::fail);
    } else if (!playback_) {
        start_flight_recorder();
    }
}

void Journal::start_flight_recorder() try {
    writer_->attach(next_flight_file(launch_.data_folder() / "replays"), Writer::OnFault::warn);
} catch (const Error& error) {
    warn("the flight recorder is off: {}", error.what());
    writer_.reset();
}

void Journal::begin_tick(std::vector<Event>& events) {
    if (is_playing()) playback_->next_tick(events);
    if (writer_) writer_->add_tick(events);
    ++ticks_;
}

void Journal::end_tick(Random random) {
    if (!is_active()) return;
    watches.set("the random state", std::int64_t{random.next()});
    if (writer_) record_check();
    if (!is_playing() || !playback_->has_check()) return;
    watches.describe(scratch_);
    playback_->verify(scratch_);
}

void Journal::record_check() {
    const std::int64_t second = launch_.config.tick_rate;
    if (ticks_ >= next_check_) {
        const auto bytes = static_cast<std::int64_t>(watches.describe(std::get<Check>(check_)));
        writer_->add(check_);
        last_check_ = ticks_;
        next_check_ = ticks_ + std::max(second, second * bytes / check_bytes_per_second);
    } else if ((ticks_ - last_check_) % second == 0 && next_check_ - ticks_ >= second) {
        watches.describe(scratch_);
        std::get<Check>(digest_).values.front().text = digest_of(scratch_);
        writer_->add(digest_);
    }
}

void Journal::add_last_check() {
    if (!writer_ || last_check_ == ticks_) return;
    watches.describe(std::get<Check>(check_));
    writer_->add(check_);
}

void Journal::close(const Ending& ending) {
    if (writer_) writer_->finish(ending);
    if (!is_playing() || ticks_ != launch_.replay->ticks || ending.kind != Ending::Kind::finished) return;
    if (const std::optional<Ending>& recorded = launch_.replay->ending; recorded && recorded->kind != ending.kind) {
        log_line(fmt::format("{}: the recorded failure did not happen again: {}", launch_.replay->name,
                             printable(recorded->message)));
    }
}

std::string Journal::ask(std::string question, FunctionRef<std::string()> outside) {
    if (!is_active()) return outside();
    std::optional<Answer> answer;
    if (is_playing() || (playback_ && question.starts_with(reading))) answer = playback_->answer(question);
    try {
        if (!answer) answer = {question, false, outside()};
    } catch (const Error& error) {
        answer = {std::move(question), true, error.what()};
    }
    if (writer_) writer_->add(*answer);
    if (answer->failed) throw Error(answer->text);
    return std::move(answer->text);
}

bool Journal::settle(const std::string& name, bool is_on) {
    if (is_playing()) is_on = playback_->answer(name).has_value();
    if (is_on && writer_) writer_->add(Answer{name, false, "on"});
    return is_on;
}

void Journal::note(const Asset& asset) {
    if (is_playing()) playback_->compare(asset);
    if (writer_) writer_->add(asset);
}

void Journal::set_drawing(bool drawing) {
    if (writer_) writer_->set_drawing(drawing);
}

void Journal::take_over() {
    is_taken_over_ = true;
    if (writer_ && launch_.record.empty()) start_flight_recorder();
}

}  // namespace parlor::replay
