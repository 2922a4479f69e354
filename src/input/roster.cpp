#include "input/roster.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace parlor {
namespace {

constexpr DeviceId second_keyboard{DeviceId::Bus::keyboard, 1};
/// Devices that are combined share an index, so the number of those does not limit how many are remembered.
constexpr std::size_t max_members = 256;

bool is_local(Roster::Kind kind) { return kind == Roster::Kind::pad || kind == Roster::Kind::tv_remote; }

}  // namespace

void check_player(int index) {
    if (index < 0 || index >= Input::max_players) {
        fail("there is no player {}; players go from 0 to {}", index, Input::max_players - 1);
    }
}

const Roster::Member* Roster::find(DeviceId id) const {
    const auto found =
        std::ranges::find_if(members_, [&](const Member& each) { return each.is_connected && each.id == id; });
    return found == members_.end() ? nullptr : &*found;
}

const Roster::Member* Roster::find(int player, Kind kind) const {
    const auto found = std::ranges::find_if(
        members_, [&](const Member& each) { return each.is_connected && each.player == player && each.kind == kind; });
    return found == members_.end() ? nullptr : &*found;
}

void Roster::connect(Member device) {
    if (const Member* known = find(device.id)) {
        members_[known - members_.data()].is_away = false;
        return;
    }
    // Pads that cannot be told apart fill their places from the lowest.
    auto former = members_.end();
    for (auto each = members_.begin(); each != members_.end(); ++each) {
        const bool is_same = !each->is_connected && each->kind == device.kind && each->identity == device.identity;
        if (is_same && (former == members_.end() || each->player < former->player)) former = each;
    }
    if (former != members_.end()) {
        device.player = former->player;
        members_.erase(former);
    } else {
        const std::optional<int> index = take_index(device.kind);
        if (!index) return;
        device.player = *index;
        const bool is_combined = options.combine_local_devices && is_local(device.kind);
        if (!seats_[*index].is_present && !is_combined) seats_[*index].id = 0;
    }
    arrive(members_.emplace_back(std::move(device)).player);
}

bool Roster::is_free_for(Kind kind, int player) const {
    if (player > 0) return std::ranges::count(members_, player, &Member::player) == 0;
    if (kind == Kind::second_keys) return false;
    if (options.combine_local_devices && is_local(kind)) return true;
    if (options.combine_local_devices && !options.share_first_player) return false;
    return std::ranges::none_of(members_, [&](const Member& each) {
        return each.player == 0 && (!options.share_first_player || is_local(each.kind) == is_local(kind));
    });
}

std::optional<int> Roster::take_index(Kind kind) {
    while (true) {
        for (int player = 0; player < Input::max_players && members_.size() < max_members; ++player) {
            if (is_free_for(kind, player)) return player;
        }
        const auto longest_gone = std::ranges::find(members_, false, &Member::is_connected);
        if (longest_gone == members_.end()) return std::nullopt;
        members_.erase(longest_gone);
    }
}

void Roster::arrive(int player) {
    Seat& seat = seats_[player];
    if (seat.is_present) return;
    seat = {seat.id != 0 ? seat.id : ++last_id_, true};
    extent_ = std::max(extent_, player + 1);
    changes.push_back({player, seat.id, true});
}

void Roster::note_activity(int player) {
    check_player(player);
    arrive(player);
}

void Roster::set_away(DeviceId id) {
    if (const Member* known = find(id)) members_[known - members_.data()].is_away = true;
}

void Roster::disconnect(DeviceId id) {
    const Member* known = find(id);
    if (known == nullptr) return;
    Member member = *known;
    members_.erase(members_.begin() + (known - members_.data()));
    member.is_connected = member.is_away = false;
    if (is_local(member.kind)) members_.push_back(member);

    const auto stays = [&](const Member& each) { return each.player == member.player && each.is_connected; };
    if (std::ranges::any_of(members_, stays)) return;
    Seat& seat = seats_[member.player];
    changes.push_back({member.player, seat.id, false});
    seat = {is_local(member.kind) ? seat.id : 0, false};
}

int Roster::player_of(Key key) const {
    return std::ranges::count(second_keys_, key) > 0 ? find(second_keyboard)->player : 0;
}

int Roster::split_keyboard(const std::vector<Key>& keys) {
    if (keys.empty()) {
        disconnect(second_keyboard);
    } else {
        connect({.id = second_keyboard, .kind = Kind::second_keys});
        if (find(second_keyboard) == nullptr) fail("the keyboard cannot be split: every player's index is taken");
    }
    second_keys_ = keys;
    return keys.empty() ? 0 : player_of(keys.front());
}

}  // namespace parlor
