#include "engine/replay/journal.hpp"

#include <algorithm>
#include <utility>

#include "core/log.hpp"
#include "engine/replay/flight_recorder.hpp"
#include "files/draft.hpp"

namespace parlor::replay {
namespace {

/// Checks come once a second; but less often if they are large, so that a game cannot bloat its replays by watching.
constexpr std::int64_t check_bytes_per_second = 24;
constexpr std::int64_t ticks_between_checksums = 10;

/// Where the first tick is recorded while an older file has the recording's name.
std::filesystem::path first_tick_file(std::filesystem::path path) { return path += ".first-tick"; }

/// Puts the watched values in `check` as text, reusing its memory. Returns about how many of its bytes are new.
std::size_t describe(const detail::Watches& watches, Check& check) {
    check.values.resize(watches.size());
    std::size_t new_bytes = 0;
    auto value = check.values.begin();
    watches.each([&](std::string_view name, std::string_view text) {
        new_bytes += 1 + (value->text == text ? 0 : text.size());
        value->name = name;
        value->text = text;
        ++value;
    });
    return new_bytes;
}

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

    if (launch_.dev) {
        progress_.emplace(*launch_.dev);
        writer_.emplace(header);
        if (!playback_) keep_in_a_file();
        return;
    }
    // A replay in a window is recorded too, in memory, in case the player takes over.
    // So is an online match, in case of a desync.
    const bool has_flight_recorder = !config.headless && config.flight_recorder;
    if (launch_.record.empty() && !has_flight_recorder && launch_.match == nullptr) return;
    writer_.emplace(header);
    if (!launch_.record.empty()) {
        std::error_code ignored;
        spares_old_file_ = std::filesystem::exists(launch_.record, ignored) && is_replaceable(launch_.record);
        if (!spares_old_file_) writer_->attach(launch_.record, Writer::OnFault::fail);
    } else if (!playback_ && has_flight_recorder) {
        start_flight_recorder();
    }
}

void Journal::start_flight_recorder() try {
    // Parlor 1.0.0 left the plays of such a game there, readable by all, and nothing will ever remove them.
    if (const auto shared = launch_.shared_data_folder(); !shared.empty()) os::make_private(shared / "replays");
    std::filesystem::path folder = launch_.data_folder() / "replays";
    // A few runs of a monkey or a script would otherwise push out all of the player's own plays.
    if (launch_.monkey || !launch_.script.empty()) folder /= "automatic";
    writer_->attach(next_flight_file(folder), Writer::OnFault::warn);
} catch (const Error& error) {
    warn("the flight recorder is off: {}", error.what());
    writer_.reset();
}

void Journal::begin_tick(std::vector<Event>& events, FunctionRef<bool(Key)> is_used) {
    if (progress_) progress_->write(ticks_);
    if (is_playing()) playback_->next_tick(events);
    if (spares_old_file_ && ticks_ == 0) writer_->attach(first_tick_file(launch_.record), Writer::OnFault::fail);
    // Under `parlor dev`, the next edit may bind any key.
    const auto is_recorded = [&](Key key) { return launch_.dev || is_used(key); };
    if (writer_) writer_->add_tick(redactor.redact(events, is_recorded));
    ++ticks_;
}

void Journal::end_tick(HashSections hash_sections) {
    if (std::exchange(spares_old_file_, false)) writer_->move_to(launch_.record);
    if (writer_) record_check();
    if (writer_ && has_checksum_due()) record_checksum(hash_sections);
    if (is_playing() && !has_diverged_) verify(hash_sections);
}

bool Journal::has_checksum_due() const {
    // A developer is told the very tick from which a change makes the play differ.
    return launch_.dev || ticks_ % ticks_between_checksums == 1;
}

void Journal::verify(HashSections hash_sections) try {
    if (playback_->has_check()) {
        describe(watches_, scratch_);
        playback_->verify(scratch_);
    }
    if (playback_->has_checksum()) playback_->verify(current_checksum(hash_sections));
} catch (const Error& error) {
    if (!launch_.dev) throw;
    has_diverged_ = true;
    log_line(error.what());
}

const Checksum& Journal::current_checksum(HashSections hash_sections) {
    hash_sections(sections_);
    std::vector<SectionHash>& hashes = std::get<Checksum>(checksum_).sections;
    hashes.resize(sections_.all().size());
    for (auto hash = hashes.begin(); const ChecksumSection& section : sections_.all()) {
        hash->name = section.name;
        hash->version = section.version;
        hash->low_byte = static_cast<std::uint8_t>(section.hash);
        hash->next_byte = static_cast<std::uint8_t>(section.hash >> 8);
        ++hash;
    }
    return std::get<Checksum>(checksum_);
}

void Journal::record_checksum(HashSections hash_sections) {
    if (!current_checksum(hash_sections).sections.empty()) writer_->add(checksum_);
}

void Journal::record_check() {
    const std::int64_t second = launch_.config.tick_rate;
    if (ticks_ >= next_check_) {
        const auto bytes = static_cast<std::int64_t>(describe(watches_, std::get<Check>(check_)));
        writer_->add(check_);
        last_check_ = ticks_;
        next_check_ = ticks_ + std::max(second, second * bytes / check_bytes_per_second);
    } else if ((ticks_ - last_check_) % second == 0 && next_check_ - ticks_ >= second) {
        describe(watches_, scratch_);
        std::get<Check>(digest_).values.front().text = digest_of(scratch_);
        writer_->add(digest_);
    }
}

void Journal::add_last_checks(HashSections hash_sections) {
    if (!writer_ || ticks_ == 0) return;
    if (last_check_ != ticks_) {
        describe(watches_, std::get<Check>(check_));
        writer_->add(check_);
    }
    if (!has_checksum_due()) record_checksum(hash_sections);
}

void Journal::close(const Ending& ending) {
    if (writer_) writer_->finish(ending);
    if (!is_playing() || launch_.dev || ticks_ != launch_.replay->ticks || ending.kind != Ending::Kind::finished)
        return;
    playback_->verify_digests();
    if (const std::optional<Ending>& recorded = launch_.replay->ending; recorded && recorded->kind != ending.kind) {
        log_line(fmt::format("{}: the recorded failure did not happen again: {}", launch_.replay->name,
                             printable(recorded->message)));
    }
}

std::string Journal::ask(std::string question, FunctionRef<std::string()> outside) {
    if (!is_active()) return outside();
    std::optional<Answer> answer;
    if (is_playing() || (playback_ && question.starts_with(past_question))) answer = playback_->answer(question);
    try {
        if (!answer) answer = {question, false, outside()};
    } catch (const Error& error) {
        answer = {std::move(question), true, error.what()};
    }
    if (writer_) writer_->add(*answer);
    if (answer->failed) throw Error(answer->text);
    return std::move(answer->text);
}

std::string Journal::ask_secret(std::string question, const std::string& secret) {
    const std::string recorded = ask(std::move(question), [&] { return stand_in_for(secret); });
    return is_playing() ? recorded : secret;
}

bool Journal::settle(const std::string& name, bool is_on) {
    if (is_playing()) is_on = playback_->answer(name).has_value();
    if (is_on && writer_) writer_->add(Answer{name, false, "on"});
    return is_on;
}

void Journal::note(const Asset& asset) {
    if (is_playing() && !launch_.dev) playback_->compare(asset);
    if (writer_) writer_->add(asset);
}

void Journal::set_drawing(bool drawing) {
    // A frame that fails is the last tick's doing.
    if (progress_ && drawing) progress_->write(ticks_ - 1);
    if (writer_) writer_->set_drawing(drawing);
}

Journal::Position Journal::position() {
    return {ticks_,
            last_check_,
            next_check_,
            std::get<Check>(check_),
            redactor.state,
            writer_ ? std::optional(writer_->mark()) : std::nullopt,
            playback_ ? std::optional(playback_->position) : std::nullopt};
}

void Journal::return_to(const Position& position) {
    ticks_ = position.ticks;
    last_check_ = position.last_check;
    next_check_ = position.next_check;
    std::get<Check>(check_) = position.check;
    redactor.state = position.redactor;
    if (playback_) playback_->position = *position.playback;
    if (writer_) writer_->return_to(*position.recording);
}

void Journal::set_muted(bool is_muted) {
    if (writer_) writer_->is_muted = is_muted;
}

void Journal::take_over() {
    is_taken_over_ = true;
    keep_in_a_file();
}

void Journal::keep_in_a_file() {
    if (!writer_ || !launch_.record.empty() || !writer_->path().empty()) return;
    launch_.dev ? writer_->attach(launch_.dev->play(), Writer::OnFault::warn) : start_flight_recorder();
}

}  // namespace parlor::replay
