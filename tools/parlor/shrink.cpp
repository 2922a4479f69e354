// Delta debugging: leave out ever smaller stretches of events, then of time, and keep each cut that still fails.
#include <algorithm>
#include <bit>
#include <functional>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/loop/outputs.hpp"
#include "files/draft.hpp"
#include "parlor/files/file.hpp"
#include "platform/system/interrupt.hpp"
#include "trial.hpp"

namespace parlor::command {
namespace {

/// Progress is shown at least this often, even without any.
constexpr int runs_between_reports = 100;
/// Trying every pair is quadratic, so it waits until few events are left.
constexpr std::size_t most_events_for_pairs = 40;

/// Without these, a game could be in a state that no play reaches.
bool must_stay(const TimedEvent& timed) {
    return std::holds_alternative<DataEvent>(timed.event) || std::holds_alternative<PadEvent>(timed.event) ||
           std::holds_alternative<LoadEvent>(timed.event) || std::holds_alternative<RemoteEvent>(timed.event);
}

Play without_events(Play play, std::size_t first, std::size_t count) {
    const auto begin = play.events.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = begin + static_cast<std::ptrdiff_t>(std::min(count, play.events.size() - first));
    play.events.erase(std::remove_if(begin, end, std::not_fn(must_stay)), end);
    return play;
}

/// The events of those ticks move to the tick that follows them.
Play without_ticks(Play play, std::int64_t first, std::int64_t count) {
    count = std::min(count, play.ticks - 1 - first);
    for (TimedEvent& event : play.events) event.tick -= std::clamp<std::int64_t>(event.tick - first, 0, count);
    play.ticks -= count;
    return play;
}

class Shrinker {
public:
    Shrinker(const replay::Replay& original, const ShrinkOptions& options)
        : options_(options), trials_(original, options), best_(play_of(original)) {
        // A play that was killed may lack its last quiet ticks.
        if (!original.ending) best_.ticks += original.header.tick_rate;
        log_line(fmt::format("{}: {}", original.name, size()));
        std::optional<Failure> failure = run(best_);
        if (interrupt_.interrupted()) fail("stopped before the first run had ended");
        if (!failure) {
            fail(
                "{}: {} plays it without an error or a crash, so there is nothing to shrink; a check that differs does "
                "not count",
                original.name, options.game[0]);
        }
        wanted_ = *failure;
        log_line("the failure: " + printable(wanted_.description));
        if (original.ending && original.ending->kind == replay::Ending::Kind::error &&
            !wanted_.is_like({original.ending->message})) {
            warn("the recording ended with another failure: {}", printable(original.ending->message));
        }
        keep(best_, *failure);
    }

    std::string shrink() {
        for (std::pair<std::size_t, std::int64_t> before; before != std::pair(best_.events.size(), best_.ticks);) {
            before = {best_.events.size(), best_.ticks};
            cut_events();
            cut_time();
            if (before == std::pair(best_.events.size(), best_.ticks)) cut_pairs();
        }
        const std::string result =
            fmt::format("{}: {}, after {} runs", to_utf8(options_.output), size(), trials_.count());
        if (interrupt_.interrupted()) fail("stopped early; the shortest so far is in {}", result);
        return result;
    }

private:
    void cut_events() {
        for (std::size_t count = std::bit_ceil(best_.events.size()); count > 0; count /= 2) {
            for (std::size_t first = 0; first < best_.events.size() && !interrupt_.interrupted();) {
                if (!try_out(without_events(best_, first, count))) first += count;
            }
        }
    }

    void cut_time() {
        for (auto count = static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(best_.ticks)); count > 0;
             count /= 2) {
            for (std::int64_t first = 0; first < best_.ticks - 1 && !interrupt_.interrupted();) {
                // Within one quiet stretch, a cut is the same wherever it starts.
                if (!try_out(without_ticks(best_, first, count)))
                    first = std::max(first + count, next_event_after(first));
            }
        }
    }

    /// Some events can only go together, such as a press and its release, or a pause and its end.
    void cut_pairs() {
        if (best_.events.size() > most_events_for_pairs) return;
        for (std::size_t second = 1; second < best_.events.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                if (try_out(without_events(without_events(best_, second, 1), first, 1))) return;
            }
        }
    }

    std::int64_t next_event_after(std::int64_t tick) const {
        const auto next = std::ranges::upper_bound(best_.events, tick, {}, &TimedEvent::tick);
        return next == best_.events.end() ? best_.ticks : next->tick;
    }

    std::optional<Failure> run(const Play& play) {
        return trials_.run(play, [&] { return interrupt_.interrupted(); });
    }

    bool try_out(const Play& play) {
        const bool is_shorter = play.events.size() < best_.events.size() || play.ticks < best_.ticks;
        if (!is_shorter || interrupt_.interrupted()) return false;
        const std::optional<Failure> failure = run(play);
        const bool is_better = failure && failure->is_like(wanted_);
        if (is_better) keep(play, *failure);
        if (is_better || trials_.count() % runs_between_reports == 0) {
            log_line(fmt::format("run {}: {}", trials_.count(), size()));
        }
        return is_better;
    }

    void keep(const Play& play, const Failure& failure) {
        best_ = play;
        best_.ticks = failure.ticks;
        std::erase_if(best_.events, [&](const TimedEvent& event) { return event.tick >= best_.ticks; });
        Draft(options_.output, failure.recording, Durability::survives_crash, Readers::owner).commit();
    }

    std::string size() const { return fmt::format("{} events in {} ticks", best_.events.size(), best_.ticks); }

    const ShrinkOptions& options_;
    InterruptWatch interrupt_;
    Trials trials_;
    Play best_;
    Failure wanted_;
};

}  // namespace

std::string shrink(const ShrinkOptions& options) {
    const replay::Replay original = replay::Replay::load(options.replay);
    std::error_code missing;
    if (std::filesystem::equivalent(options.replay, options.output, missing)) {
        fail("{}: it is the replay itself, which would be lost; name another output", to_utf8(options.output));
    }
    check_writable(options.output);
    if (!is_replaceable(options.output)) fail("{}: the output must be a file", to_utf8(options.output));
    return Shrinker(original, options).shrink();
}

}  // namespace parlor::command
