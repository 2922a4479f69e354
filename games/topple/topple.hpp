// Topple: 2 to 4 players drop pieces on their own swaying towers, and the last tower standing wins.
#pragma once

#include <array>
#include <parlor/parlor.hpp>

#include "art.hpp"
#include "seat.hpp"
#include "settings.hpp"
#include "sounds.hpp"

namespace topple {

/// The transition between any two screens.
inline constexpr auto curtain = parlor::Transition::wipe(parlor::Seconds{0.5f}, palette::ink);

/// What the command line can set.
struct Options {
    bool invite_phones = false;
    std::string address{};
    int port = parlor::remote::PhoneOptions().port;
};

/// The stage, with what its scenes share. All of the game's state is in this object and its scenes.
class Topple final : public parlor::Stage {
public:
    static parlor::Config config() {
        return {.title = "Topple",
                .id = "topple",
                .version = "1.0",
                .canvas = canvas,
                .scaling = parlor::Scaling::native,
                .background = palette::ink,
                .smooth = true};
    }

    explicit Topple(Options options = {}) : options_(std::move(options)) {}

    void init(parlor::Context& ctx) override;

    void show_title();
    /// Starts the first round, with nobody ahead.
    void start_match();
    /// How many seats are taken, by people or computers.
    int tower_count() const;

    /// Starts to listen for phones, unless it has. Throws if the port is in use.
    void invite_phones(parlor::Context& ctx);
    /// Null until phones are invited.
    parlor::remote::Phones* phones() const { return phones_; }
    /// Gives the arrows to a second player, or takes them back.
    void share_keyboard(parlor::Input& input, bool is_shared);
    bool is_keyboard_shared() const { return second_typist_ != 0; }
    /// The index of the player who has the other half of a shared keyboard.
    int second_typist() const { return second_typist_; }

    const Art art;
    const Sounds sounds = Sounds::make();
    const std::vector<PieceKind> piece_kinds = make_piece_kinds();
    Settings settings;
    std::array<Seat, most_towers> seats{};  ///< By team.

private:
    Options options_;
    parlor::remote::Phones* phones_ = nullptr;
    int second_typist_ = 0;
};

}  // namespace topple
