#pragma once

#include <array>
#include <optional>
#include <parlor/parlor.hpp>

namespace lantern {

/// Who plays which hero. The first to move at this machine has the first seat, and anybody else who jumps has the
/// second.
class Party {
public:
    static constexpr int seats = 2;

    explicit Party(parlor::remote::PhoneOptions phone_options) : phone_options_(std::move(phone_options)) {}

    /// Seats newcomers, and frees the seats of those who have gone.
    void update(const parlor::Input& input);
    /// Leaves one hero, for whoever moves next.
    void break_up() { players_ = {}; }

    /// The index of the player in that seat.
    std::optional<int> player(int seat) const { return players_.at(seat); }
    bool is_pair() const { return players_[1].has_value(); }

    /// Starts to listen, the first time, and gives the address that a phone opens. Throws if the port is in use.
    const std::string& invite_phone(parlor::Context& ctx);

private:
    std::array<std::optional<int>, seats> players_{};
    parlor::remote::PhoneOptions phone_options_;
    parlor::remote::Phones* phones_ = nullptr;
};

}  // namespace lantern
