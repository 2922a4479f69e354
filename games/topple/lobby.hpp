#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "topple.hpp"

namespace topple {

/// Where people take seats. Each presses a button to join, and again to be ready. The match starts when all are.
class Lobby final : public parlor::Scene {
public:
    explicit Lobby(Topple& game) : game_(game) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    /// Returns the keys that would seat one more person at the keyboard, or nothing if it is full.
    std::string_view keys_to_join() const;

private:
    /// The team of a player who has joined.
    std::optional<int> team_of(const parlor::PlayerInput& player) const;
    void read_guest(const parlor::PlayerInput& player);
    void read_member(const parlor::PlayerInput& player, int team);
    void add_computer();
    void remove_computer();
    bool is_everyone_ready() const;

    void draw_seat(parlor::Renderer& r, int team) const;
    void draw_controls(parlor::Renderer& r, const parlor::PlayerInput& player) const;
    void draw_rules(parlor::Renderer& r) const;

    Topple& game_;
    std::array<bool, most_towers> is_ready_{};
    float time_ready_ = 0;  ///< For how long everyone has been ready.
};

}  // namespace topple
