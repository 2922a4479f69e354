#include "engine/replay/playback.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::replay {
namespace {

constexpr int most_differences_shown = 10;

std::string last_good(std::optional<std::int64_t> tick) {
    return tick ? fmt::format("the one after tick {} was good", *tick) : "the first one";
}

}  // namespace

Playback::Playback(const Replay& replay) : position{.rest = replay.entries}, replay_(replay) {
    replay.for_each_entry([&](Entry& entry, std::int64_t /*tick*/) {
        if (const auto* answer = std::get_if<Answer>(&entry)) answers_[answer->question].push_back(*answer);
        if (const auto* asset = std::get_if<Asset>(&entry)) assets_[asset->name].insert(asset->hash);
    });
    read_ahead();
}

void Playback::next_tick(std::vector<Event>& events) {
    events.clear();
    position.check.reset();
    position.checksum.reset();
    if (++position.tick >= replay_.ticks) return;
    if (position.upcoming->quiet_ticks > 0) {
        --position.upcoming->quiet_ticks;
        return;
    }
    std::ranges::move(position.upcoming->events, std::back_inserter(events));
    read_ahead();
}

void Playback::read_ahead() {
    position.upcoming.reset();
    while (!position.upcoming && !position.rest.empty()) {
        Entry entry = decode_entry(position.rest);
        if (auto* tick = std::get_if<Tick>(&entry)) position.upcoming = std::move(*tick);
        if (auto* check = std::get_if<Check>(&entry)) position.check = std::move(*check);
        if (auto* checksum = std::get_if<Checksum>(&entry)) position.checksum = std::move(*checksum);
    }
}

void Playback::verify(const Check& now) {
    if (position.check->is_digest()) {
        if (position.first_bad_digest) return;
        (position.check->values.front().text == digest_of(now) ? position.last_good_check : position.first_bad_digest) =
            position.tick;
        return;
    }
    std::string differences;
    int count = 0;
    for (const auto& [name, recorded] : position.check->values) {
        const auto found = std::ranges::lower_bound(now.values, name, {}, &NamedText::name);
        if (found == now.values.end() || found->name != name) {
            if (unwatched_.insert(name).second) {
                warn("{}: tick {}: the replay checks \"{}\", which the game has not watched", replay_.name,
                     position.tick, printable(name));
            }
        } else if (found->text != recorded && ++count <= most_differences_shown) {
            differences += fmt::format("\n  {} was {}, but is now {}", printable(name), printable(recorded),
                                       printable(found->text));
        }
    }
    if (count > most_differences_shown) differences += fmt::format("\n  and {} more", count - most_differences_shown);
    if (count > 0) {
        if (position.first_bad_digest)
            differences +=
                fmt::format("\n  A hash of the values has differed since tick {}.", *position.first_bad_digest);
        fail("{}: desync: the play differs from the recording at the check after tick {} ({}):{}", replay_.name,
             position.tick, last_good(position.last_good_check), differences);
    }
    position.last_good_check = position.tick;
    position.first_bad_digest.reset();
    position.watches_other_values =
        !std::ranges::equal(now.values, position.check->values, {}, &NamedText::name, &NamedText::name);
}

void Playback::verify(const Checksum& now) {
    std::string sections;
    for (const SectionHash& current : now.sections) {
        const auto recorded = std::ranges::find(position.checksum->sections, current.name, &SectionHash::name);
        if (recorded != position.checksum->sections.end() && recorded->version == current.version &&
            *recorded != current)
            sections += (sections.empty() ? "" : " and ") + current.name;
    }
    if (!sections.empty()) {
        fail("{}: desync: the play differs from the recording at the checksum after tick {} ({}), in {}", replay_.name,
             position.tick, last_good(position.last_good_checksum), sections);
    }
    position.last_good_checksum = position.tick;
}

void Playback::verify_digests() const {
    if (!position.first_bad_digest || position.watches_other_values) return;
    fail("{}: desync: the play differs from the recording at the check after tick {} ({}), in the watched values",
         replay_.name, *position.first_bad_digest, last_good(position.last_good_check));
}

std::optional<Answer> Playback::answer(const std::string& question) {
    const auto found = answers_.find(question);
    if (found == answers_.end()) return std::nullopt;
    auto& answered = position.answered;
    if (answered.use_count() > 1) answered = std::make_shared<std::map<std::string, std::size_t>>(*answered);
    std::size_t& count = (*answered)[question];
    return count < found->second.size() ? std::optional(found->second[count++]) : std::nullopt;
}

void Playback::compare(const Asset& asset) {
    const auto found = assets_.find(asset.name);
    if (found == assets_.end() || !found->second.insert(asset.hash).second) return;
    warn("{}: it was recorded with other assets, and may play differently: {}", replay_.name, printable(asset.name));
}

}  // namespace parlor::replay
