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

Playback::Playback(const Replay& replay) : replay_(replay), rest_(replay.entries) {
    replay.for_each_entry([&](Entry& entry, std::int64_t /*tick*/) {
        if (const auto* answer = std::get_if<Answer>(&entry)) answers_[answer->question].push_back(*answer);
        if (const auto* asset = std::get_if<Asset>(&entry)) assets_[asset->name].insert(asset->hash);
    });
    read_ahead();
}

void Playback::next_tick(std::vector<Event>& events) {
    events.clear();
    check_.reset();
    checksum_.reset();
    if (++tick_ >= replay_.ticks) return;
    if (upcoming_->quiet_ticks > 0) {
        --upcoming_->quiet_ticks;
        return;
    }
    std::ranges::move(upcoming_->events, std::back_inserter(events));
    read_ahead();
}

void Playback::read_ahead() {
    upcoming_.reset();
    while (!upcoming_ && !rest_.empty()) {
        Entry entry = decode_entry(rest_);
        if (auto* tick = std::get_if<Tick>(&entry)) upcoming_ = std::move(*tick);
        if (auto* check = std::get_if<Check>(&entry)) check_ = std::move(*check);
        if (auto* checksum = std::get_if<Checksum>(&entry)) checksum_ = std::move(*checksum);
    }
}

void Playback::verify(const Check& now) {
    if (check_->is_digest()) {
        if (first_bad_digest_) return;
        (check_->values.front().text == digest_of(now) ? last_good_check_ : first_bad_digest_) = tick_;
        return;
    }
    std::string differences;
    int count = 0;
    for (const auto& [name, recorded] : check_->values) {
        const auto found = std::ranges::lower_bound(now.values, name, {}, &NamedText::name);
        if (found == now.values.end() || found->name != name) {
            if (unwatched_.insert(name).second) {
                warn("{}: tick {}: the replay checks \"{}\", which the game has not watched", replay_.name, tick_,
                     printable(name));
            }
        } else if (found->text != recorded && ++count <= most_differences_shown) {
            differences += fmt::format("\n  {} was {}, but is now {}", printable(name), printable(recorded),
                                       printable(found->text));
        }
    }
    if (count > most_differences_shown) differences += fmt::format("\n  and {} more", count - most_differences_shown);
    if (count > 0) {
        if (first_bad_digest_)
            differences += fmt::format("\n  A hash of the values has differed since tick {}.", *first_bad_digest_);
        fail("{}: the play differs from the recording at the check after tick {} ({}):{}", replay_.name, tick_,
             last_good(last_good_check_), differences);
    }
    last_good_check_ = tick_;
    first_bad_digest_.reset();
    watches_other_values_ = !std::ranges::equal(now.values, check_->values, {}, &NamedText::name, &NamedText::name);
}

void Playback::verify(const Checksum& now) {
    std::string sections;
    for (const SectionHash& current : now.sections) {
        const auto recorded = std::ranges::find(checksum_->sections, current.name, &SectionHash::name);
        if (recorded != checksum_->sections.end() && recorded->version == current.version && *recorded != current)
            sections += (sections.empty() ? "" : " and ") + current.name;
    }
    if (!sections.empty()) {
        fail("{}: the play differs from the recording at the checksum after tick {} ({}), in {}", replay_.name, tick_,
             last_good(last_good_checksum_), sections);
    }
    last_good_checksum_ = tick_;
}

void Playback::verify_digests() const {
    if (!first_bad_digest_ || watches_other_values_) return;
    fail("{}: the play differs from the recording at the check after tick {} ({}), in the watched values", replay_.name,
         *first_bad_digest_, last_good(last_good_check_));
}

std::optional<Answer> Playback::answer(const std::string& question) {
    const auto found = answers_.find(question);
    if (found == answers_.end() || found->second.empty()) return std::nullopt;
    Answer first = std::move(found->second.front());
    found->second.pop_front();
    return first;
}

void Playback::compare(const Asset& asset) {
    const auto found = assets_.find(asset.name);
    if (found == assets_.end() || !found->second.insert(asset.hash).second) return;
    warn("{}: it was recorded with other assets, and may play differently: {}", replay_.name, printable(asset.name));
}

}  // namespace parlor::replay
