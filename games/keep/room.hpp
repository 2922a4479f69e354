#pragma once

#include "keep.hpp"

namespace keep {

class Hero;

/// Collision groups.
enum : std::uint32_t { walls = 1, heroes = 2, foes = 4, blades = 8 };

/// The map that the progress names, with all that is in it.
class Room final : public parlor::Scene {
public:
    explicit Room(Keep& keep) : game(keep), progress(keep.progress) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_uncover(parlor::Context& ctx) override { word_skip_hint(ctx); }
    void on_draw_behind(parlor::Context& ctx, parlor::Renderer& r) const override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    Hero& hero() const { return *hero_; }
    parlor::DialogueBox& box() const { return *box_; }
    const parlor::PathGrid& grid() const { return grid_; }
    /// Leads to the hero.
    const parlor::FlowField& trail() const { return trail_; }
    /// For something solid that comes or goes.
    void set_blocked(parlor::Vec2 position, bool is_blocked);

    /// The hero and the foes stand still until it is over. "cancel" skips one that may be skipped.
    void tell(parlor::Sequence story, bool may_be_skipped = false);
    bool is_telling() const { return !story_.done() || box_->is_open(); }
    /// Notes it in the progress, and saves that.
    void record(const std::string& deed);
    void sound(const parlor::Sound& effect) const { context().audio().play(effect); }
    void burst(parlor::Vec2 position, parlor::Color color, int count = 12);

    Keep& game;
    Progress& progress;

private:
    void furnish(parlor::MapLevel& level);
    void word_skip_hint(parlor::Context& ctx);
    void draw_status(parlor::Context& ctx, parlor::Renderer& r) const;

    Hero* hero_ = nullptr;
    parlor::DialogueBox* box_ = nullptr;
    parlor::PathGrid grid_;
    parlor::FlowField trail_;
    parlor::Task story_;
    parlor::Task skippable_;
    std::string skip_button_;  ///< As `skip_hint_` names it.
    std::string skip_hint_;
};

/// A behaviour in a Room.
class Dweller : public parlor::Behavior {
protected:
    Room& room() const { return scene<Room>(); }
    Progress& progress() const { return room().progress; }
    const Art& art() const { return room().game.art; }
    const Sounds& sounds() const { return room().game.sounds; }
};

}  // namespace keep
