#include "rollback/sync_test.hpp"

#include <fmt/ranges.h>
#include <xxhash.h>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/devices/tick_kind_scope.hpp"

namespace parlor::detail {
namespace {

/// Most rollbacks undo one tick of wrong input. One in so many goes as deep as online play does.
constexpr int deep_rollback_period = 16;
constexpr int deep_rollback_ticks = 8;
/// A wrong tick has so many ticks' worth of a monkey's input, so that it is seldom empty.
constexpr int monkey_turns = 6;

/// Shows the start of some text, with a hash that tells it from any other.
std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::string shown = fmt::format("\"{}\"", printable(text.substr(0, longest)));
    return text.size() <= longest ? shown : fmt::format("{}... {:08x}", shown, XXH32(text.data(), text.size(), 0));
}

struct EffectText {
    std::string operator()(const WindowCommand& effect) const {
        return fmt::format("window call {}, with {} and \"{}\"", static_cast<int>(effect.kind), effect.number,
                           effect.text);
    }
    static std::string of(const Rumble& rumble) {
        return fmt::format("{} and {} for {} s", rumble.low, rumble.high, rumble.seconds);
    }

    std::string operator()(const SetFullscreen& effect) const {
        return fmt::format("fullscreen {}", effect.fullscreen);
    }
    std::string operator()(const SetClipboard& effect) const { return "the clipboard " + excerpt(effect.text); }
    std::string operator()(const RumblePlayer& effect) const {
        return fmt::format("player {}'s rumble {}", effect.player, of(effect.rumble));
    }
    std::string operator()(const OnlineRequest& /*effect*/) const { return "going online"; }
    std::string operator()(const PhoneCommand& effect) const {
        return fmt::format("a message to the phone of player {}: {}", effect.player, excerpt(effect.text));
    }
    std::string operator()(const CloseListener& /*effect*/) const { return "closing a port"; }
    std::string operator()(const SaveChange& effect) const {
        return fmt::format("the save {} {}", excerpt(effect.name), excerpt(effect.json));
    }
    std::string operator()(const PostEvent& effect) const {
        const auto* data = std::get_if<DataEvent>(&effect.event);
        return data != nullptr ? fmt::format("the post {} {}", excerpt(data->name), excerpt(data->json)) : "an event";
    }
};

}  // namespace

SyncTest::SyncTest(Runtime& runtime, Snapshots& snapshots, PlayerRewind& rewind)
    : runtime_(runtime), snapshots_(snapshots), rewind_(rewind), monkey_(~*runtime.launch().config.seed) {}

void SyncTest::run_tick(std::span<const Event> events) {
    tick_ = runtime_.ticks();
    if (const std::optional<std::string> reason = snapshots_.obstacle()) report(*reason);
    const std::shared_ptr<const SnapshotData> start = snapshots_.capture(SnapshotUse::general);
    Graphics& gfx = *runtime_.devices().gfx;
    const std::int64_t evictions = Resources::cache_evictions(gfx);

    const std::optional<Outcome> first = try_out(events);
    roll_back(*start, "");
    play_wrong_ticks(events);
    roll_back(*start, "after the ticks of wrong input that it plays ahead: ");
    const Outcome second = play(TickKind::confirmed, events);

    if (const std::optional<std::string> reason = snapshots_.obstacle()) report(*reason);
    if (!first) report("the game threw an exception before the rollback, and did not after it");
    // Glyphs lie elsewhere in their pages once their cache has been emptied.
    compare(*first, second, Resources::cache_evictions(gfx) == evictions);
}

SyncTest::Outcome SyncTest::play(TickKind kind, std::span<const Event> events) {
    const TickKindScope tick_kind(runtime_.devices(), kind);
    const ScopedValue<DrawDigest*> to_digest(Resources::digest(*runtime_.devices().gfx), &digest_);
    digest_.take();
    Outcome outcome;
    runtime_.update(rewind_.before_tick(events));
    for (const DeviceEffect& effect : runtime_.simulation().outbox)
        outcome.effects.push_back(std::visit(EffectText(), effect));
    runtime_.end_tick();
    rewind_.after_tick();
    runtime_.devices().subsystem_list.each([&](const Subsystem& each) { each.describe(outcome.playing); });
    outcome.checksum = runtime_.checksum();
    runtime_.draw_for_digest();
    outcome.drawn = digest_.take();
    return outcome;
}

std::optional<SyncTest::Outcome> SyncTest::try_out(std::span<const Event> events) try {
    return play(TickKind::trial, events);
} catch (...) {
    return std::nullopt;
}

void SyncTest::play_wrong_ticks(std::span<const Event> events) {
    std::vector<Event> wrong(events.begin(), events.end());
    for (int left = tick_ % deep_rollback_period == 0 ? deep_rollback_ticks : 1; left > 0; --left, wrong.clear()) {
        for (int turn = 0; turn < monkey_turns; ++turn)
            monkey_.play(runtime_.simulation().input, runtime_.simulation().canvas, wrong);
        if (!try_out(wrong)) return;
    }
}

void SyncTest::roll_back(const SnapshotData& start, std::string_view when) try {
    snapshots_.restore(start, RestoreKind::exact);
} catch (const Error& error) {
    report(fmt::format("{}{}", when, error.what()));
}

void SyncTest::compare(const Outcome& first, const Outcome& second, bool is_drawing_comparable) const {
    std::vector<std::string> differences;
    for (const ChecksumSection& section : second.checksum.all()) {
        const auto earlier = std::ranges::find(first.checksum.all(), section.name, &ChecksumSection::name);
        if (earlier == first.checksum.all().end() || earlier->hash != section.hash)
            differences.push_back(fmt::format("the checksum of {}", section.name));
    }
    if (differences.empty() && first.checksum.total() != second.checksum.total())
        differences.emplace_back("the checksum");
    if (is_drawing_comparable && first.drawn != second.drawn)
        differences.push_back(
            fmt::format("the draw list, of {} commands and then {}", first.drawn.commands, second.drawn.commands));
    const auto compare_lines = [&](std::string_view name, const Lines& before, const Lines& after) {
        if (before == after) return;
        const auto [one, other] = std::ranges::mismatch(before, after);
        differences.push_back(fmt::format("{}, with {} and then {}", name, one != before.end() ? *one : "nothing",
                                          other != after.end() ? *other : "nothing"));
    };
    compare_lines("the outbox", first.effects, second.effects);
    compare_lines("the sound", first.playing, second.playing);
    if (differences.empty()) return;
    report(
        fmt::format("it ran differently after a rollback, in:\n  {}\nThe game depends on something that no snapshot "
                    "holds, such as a global, a static variable, a local of main, a container that was moved into the "
                    "game, or a clock. Keep that state in the game object.",
                    fmt::join(differences, "\n  ")));
}

void SyncTest::report(std::string_view finding) const { fail("the sync test failed in tick {}: {}", tick_, finding); }

}  // namespace parlor::detail
