#pragma once

#include <map>

#include "art.hpp"
#include "high_score.hpp"
#include "sounds.hpp"
#include "tuning.hpp"

namespace rocks {

/// The room for a player's name, in pixels.
inline constexpr float name_width = 36;

/// Who can join, from the command line.
struct Options {
    bool phones = false;
    std::string address{};
    int port = parlor::remote::PhoneOptions().port;
    int tv_port = -1;  ///< Negative for no TV remotes.
};

/// The stage, with what its scenes share.
class Rocks final : public parlor::Stage {
public:
    static parlor::Config config() { return {.title = "Rocks", .id = "rocks", .version = "1.2", .canvas = field}; }

    explicit Rocks(Options options = {}) : options_(std::move(options)) {}

    void init(parlor::Context& ctx) override;
    void update(parlor::Context& ctx) override;
    void draw(parlor::Context& ctx, parlor::Renderer& r) override;

    /// Each player has a ship of their own.
    bool is_party() const { return phones != nullptr || is_online_; }
    /// Returns whether the party's host has pressed Escape. A guest's thumb must not end the party.
    bool has_host_given_up(const parlor::Input& input) const;
    /// What the player with that id has called themselves on their phone, or else such as "P2".
    std::string_view name_of(int id) const { return names_.contains(id) ? names_.at(id) : std::string_view(); }
    /// The title, or a party's lobby.
    void show_first_screen();

    Art art;
    Sounds sounds = Sounds::make();
    HighScore high_score;
    parlor::remote::Phones* phones = nullptr;
    std::string crew_name;

private:
    void open_doors(parlor::Context& ctx);
    void welcome_players(parlor::Context& ctx);

    Options options_;
    bool is_online_ = false;
    std::map<int, std::string> names_;
};

}  // namespace rocks
