#include "input/roster.hpp"

#include <algorithm>
#include <utility>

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
        device.player_id = former->player_id;
        members_.erase(former);
    } else {
        const std::optional<int> index = take_index(device.kind);
        if (!index) return wait_for_place(std::move(device));
        device.player = *index;
    }
    if (options.combine_local_devices && is_local(device.kind)) device.player_id = unplugged_id(device.player);
    // At a party, a phone is somebody other than whoever has been at the keyboard.
    if (device.kind == Kind::phone && !options.share_first_player && !has_device(device.player)) depart(device.player);
    arrive(device.player, device.player_id);
    members_.push_back(std::move(device));
}

void Roster::seat(const SeatEvent& event) {
    check_player(event.player);
    const DeviceId id = remote_id(event.seat);
    if (event.presence == RemoteEvent::Presence::gone) return disconnect(id);
    if (find(id) == nullptr) {
        members_.push_back({.id = id, .kind = Kind::online, .player = event.player});
        arrive(event.player, 0);
    }
    Member& member = members_[find(id) - members_.data()];
    member.is_away = event.presence == RemoteEvent::Presence::away;
    member.has_pad = event.has_pad;
    member.has_phone = event.has_phone;
}

// A phone is told that the game is full, and its page tries again.
void Roster::wait_for_place(Member device) {
    const bool is_waiting = std::ranges::count(waiting_, device.id, &Member::id) > 0;
    if (is_local(device.kind) && !is_waiting && waiting_.size() < max_members) waiting_.push_back(std::move(device));
}

bool Roster::has_device(int player) const {
    return std::ranges::any_of(members_,
                               [&](const Member& each) { return each.player == player && each.is_connected; });
}

int Roster::unplugged_id(int player) const {
    int id = 0;
    for (const Member& each : members_) id = each.player == player && !each.is_connected ? each.player_id : id;
    return id;
}

bool Roster::is_free_for(Kind kind, int player) const {
    if (player > 0) return std::ranges::count(members_, player, &Member::player) == 0;
    if (kind == Kind::second_keys || options.keyboard_apart) return false;
    if (options.combine_local_devices && is_local(kind)) return true;
    if (options.protect_first_player && ids_[0] != 0) return false;
    if (options.combine_local_devices && !options.share_first_player) return false;
    return std::ranges::none_of(members_, [&](const Member& each) {
        return each.player == 0 && (!options.share_first_player || is_local(each.kind) == is_local(kind));
    });
}

std::optional<int> Roster::take_index(Kind kind) {
    while (true) {
        for (int turn = 0; turn < options.max_players && members_.size() < max_members; ++turn) {
            // Somebody may yet come to the keyboard, so a protected index 0 goes last.
            const bool is_first_last =
                options.protect_first_player && !(options.combine_local_devices && is_local(kind));
            const int player = is_first_last ? (turn + 1) % options.max_players : turn;
            if (is_free_for(kind, player)) return player;
        }
        const auto longest_gone = std::ranges::find(members_, false, &Member::is_connected);
        if (longest_gone == members_.end()) return std::nullopt;
        members_.erase(longest_gone);
    }
}

void Roster::arrive(int player, int id) {
    if (ids_[player] != 0) return;
    ids_[player] = id != 0 ? id : ++last_id_;
    extent_ = std::max(extent_, player + 1);
    changes.push_back({player, ids_[player], true});
}

void Roster::depart(int player) {
    if (ids_[player] != 0) changes.push_back({player, std::exchange(ids_[player], 0), false});
}

void Roster::note_activity(int player) {
    check_player(player);
    if (ids_[player] == 0) arrive(player, unplugged_id(player));
}

void Roster::set_away(DeviceId id) {
    if (const Member* known = find(id)) members_[known - members_.data()].is_away = true;
}

void Roster::disconnect(DeviceId id) {
    std::erase_if(waiting_, [id](const Member& each) { return each.id == id; });
    const Member* known = find(id);
    if (known == nullptr) return;
    Member member = *known;
    members_.erase(members_.begin() + (known - members_.data()));
    member.is_connected = member.is_away = false;
    member.player_id = ids_[member.player];
    if (is_local(member.kind)) members_.push_back(member);
    if (!has_device(member.player)) depart(member.player);
    seat_waiting();
}

void Roster::seat_waiting() {
    for (Member& next : std::exchange(waiting_, {})) connect(std::move(next));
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
