#include "trial.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/replay/blocks.hpp"
#include "files/draft.hpp"
#include "parlor/files/file.hpp"

namespace parlor::command {
namespace {

using replay::Ending;

/// Each number, with any sign, fraction or hexadecimal digits, becomes a '#'.
std::string without_numbers(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::size_t digit = text.starts_with('-') ? 1 : 0;
        const bool is_number = digit < text.size() && text[digit] >= '0' && text[digit] <= '9';
        const std::size_t length = is_number ? text.find_first_not_of("0123456789abcdefx.", digit) : 1;
        result += is_number ? '#' : text[0];
        text.remove_prefix(std::min(length, text.size()));
    }
    return result;
}

/// The line in which a failed assertion, a sanitizer or the C++ runtime says what went wrong; if any.
std::string diagnosis_in(const std::string& errors) {
    std::istringstream lines(errors);
    for (std::string line; std::getline(lines, line);) {
        for (const char* sign : {"Assertion", "SUMMARY:", "runtime error:", "what():"}) {
            if (line.find(sign) != std::string::npos) return ": " + line;
        }
    }
    return {};
}

std::string describe(const ProcessResult& result, const std::optional<Ending>& ending) {
    if (result.end == ProcessResult::End::stopped) return "it hangs";
    if (ending && ending->kind == Ending::Kind::error) return ending->message;
    if (ending && ending->kind == Ending::Kind::crash) return ending->message + diagnosis_in(result.errors);
    if (result.end == ProcessResult::End::signalled) return describe_signal(result.code);
    return "it exits without finishing" + diagnosis_in(result.errors);
}

}  // namespace

Play play_of(const replay::Replay& replay) {
    Play play{.ticks = replay.ticks};
    replay.for_each_entry([&](replay::Entry& entry, std::int64_t tick) {
        if (auto* played = std::get_if<replay::Tick>(&entry)) {
            for (Event& event : played->events) play.events.push_back({tick, std::move(event)});
        }
    });
    return play;
}

bool Failure::is_like(const Failure& other) const {
    return without_numbers(description) == without_numbers(other.description);
}

Trials::Trials(const replay::Replay& original, const ShrinkOptions& options) : original_(original), options_(options) {
    original.for_each_entry([&](const replay::Entry& entry, std::int64_t /*tick*/) {
        if (std::holds_alternative<replay::Answer>(entry)) replay::encode(answers_, entry);
    });
}

std::string Trials::encode(const Play& play, const std::optional<Ending>& ending) const {
    std::string stream;
    replay::encode(stream, original_.header);
    stream += answers_;
    std::int64_t ticks = 0;
    std::vector<Event> events;
    for (auto next = play.events.begin(); next != play.events.end();) {
        const std::int64_t tick = next->tick;
        for (events.clear(); next != play.events.end() && next->tick == tick; ++next) events.push_back(next->event);
        replay::encode_tick(stream, tick - ticks, events);
        ticks = tick + 1;
    }
    if (ticks < play.ticks) replay::encode_tick(stream, play.ticks - ticks - 1, {});
    if (ending) replay::encode(stream, *ending);

    std::string file = replay::signature();
    replay::append_plain_blocks(file, stream, 0);
    return file;
}

std::optional<Failure> Trials::run(const Play& play, FunctionRef<bool()> is_interrupted) {
    const std::filesystem::path input = folder_.path() / "trial.replay";
    const std::filesystem::path output = folder_.path() / "result.replay";
    // The ending says whether to draw.
    Draft(input, encode(play, original_.ending.value_or(Ending{})), Durability::survives_crash).commit();
    std::filesystem::remove(output);

    std::vector<std::string> words = options_.game;
    words.insert(words.end(), {"--headless", "--replay", to_utf8(input), "--record", to_utf8(output)});
    ++count_;
    // A game that runs adds to its recording every few ticks, however long it takes.
    std::uintmax_t last_size = 0;
    double last_progress = 0;
    const ProcessResult result = run_process(words, [&](double seconds) {
        std::error_code missing;
        const std::uintmax_t size = std::filesystem::file_size(output, missing);
        if (std::exchange(last_size, size) != size) last_progress = seconds;
        return seconds > last_progress + options_.timeout || is_interrupted();
    });
    if (is_interrupted()) return std::nullopt;
    // A full disk is not the game's failure, and would be shrunk in its place.
    if (const std::size_t at = result.errors.find(to_utf8(output) + ": cannot be written"); at != std::string::npos)
        fail("{}", printable(result.errors.substr(at, result.errors.find('\n', at) - at)));
    if (!std::filesystem::exists(output)) {
        std::string errors = result.errors;
        for (std::size_t at = 0; (at = errors.find(to_utf8(input), at)) != std::string::npos;
             at += original_.name.size()) {
            errors.replace(at, to_utf8(input).size(), original_.name);
        }
        fail("{} did not start the replay; is it a Parlor game that passes on its arguments? It said: {}", words[0],
             errors.empty() ? "nothing" : printable(errors));
    }
    if (result.end == ProcessResult::End::exited && result.code == 0) return std::nullopt;

    const std::string recording(as_text(read_file(output)));
    const replay::Replay recorded = replay::Replay::parse(recording, to_utf8(output));
    Failure failure{describe(result, recorded.ending), recorded.ticks, recording};
    if (recorded.ending) return failure;
    // The game had no time to write its last quiet ticks, so the trial itself is the better record.
    Play until_then{play.events, std::min(play.ticks, recorded.ticks + original_.header.tick_rate)};
    std::erase_if(until_then.events, [&](const TimedEvent& event) { return event.tick >= recorded.ticks; });
    return Failure{failure.description, until_then.ticks, encode(until_then, {})};
}

}  // namespace parlor::command
