#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "parlor/input/input.hpp"

namespace parlor {

/// A device, as events name it. Phones and TV remotes are numbered together.
struct DeviceId {
    enum class Bus { keyboard, pad, remote };

    Bus bus = Bus::keyboard;
    int number = 0;

    bool operator==(const DeviceId&) const = default;
};

inline DeviceId pad_id(int number) { return {DeviceId::Bus::pad, number}; }
inline DeviceId remote_id(int number) { return {DeviceId::Bus::remote, number}; }

/// Which player each device belongs to, and who is there.
class Roster {
public:
    enum class Kind { second_keys, pad, tv_remote, phone, online };

    struct Member {
        DeviceId id{};
        Kind kind{};
        std::string identity{};
        PadAbilities abilities{};
        int player = 0;
        /// A pad or a TV remote stays a member when it goes, and so keeps its index.
        bool is_connected = true;
        bool is_away = false;
        int player_id = 0;  ///< When it went.
        // What a player of an online match holds, at their own machine.
        bool has_pad = false;
        bool has_phone = false;

        bool operator==(const Member&) const = default;
    };

    /// Seats a device, or makes it wait if every index is taken. One that is connected already is just no longer away.
    void connect(Member device);
    /// Follows a change in a player of an online match, whose index the match has chosen. Its id is a `remote_id`.
    void seat(const SeatEvent& event);
    void set_away(DeviceId id);
    void disconnect(DeviceId id);
    /// Gives the pads and TV remotes that are waiting any places that there are now.
    void seat_waiting();
    /// The keyboard or a script has acted as that player, who is then there, though in no device's place.
    void note_activity(int player);

    /// Null unless it is connected.
    const Member* find(DeviceId id) const;
    const Member* find(int player, Kind kind) const;
    const std::vector<Member>& members() const { return members_; }
    /// 0 if nobody is there.
    int id_of(int player) const { return ids_[player]; }
    /// One more than the highest player who has ever been there; at least 1.
    int extent() const { return extent_; }

    int player_of(Key key) const;
    /// Returns the second player; 0 if there are no keys. Throws if every index is taken.
    int split_keyboard(const std::vector<Key>& keys);

    bool operator==(const Roster&) const = default;

    PlayerOptions options;
    std::vector<PlayerChange> changes;  ///< For the owner to take.

private:
    bool is_free_for(Kind kind, int player) const;
    std::optional<int> take_index(Kind kind);
    void wait_for_place(Member device);
    /// With that id; or for 0, a new one.
    void arrive(int player, int id);
    void depart(int player);
    bool has_device(int player) const;
    /// The id of whoever last left that index by unplugging; 0 if nobody has.
    int unplugged_id(int player) const;

    std::vector<Member> members_;  ///< Those that are not connected are in the order of their going.
    std::vector<Member> waiting_;  ///< Pads and TV remotes that came while the game was full, the oldest first.
    std::array<int, Input::max_players> ids_{};
    std::vector<Key> second_keys_;
    int last_id_ = 0;
    int extent_ = 1;
};

/// Throws unless there can be such a player.
void check_player(int index);

}  // namespace parlor
