// The pictures that several screens share. All are vector art, so they are sharp at any resolution.
#pragma once

#include <parlor/gfx.hpp>
#include <parlor/text.hpp>

#include "palette.hpp"
#include "piece_kinds.hpp"
#include "trick.hpp"

namespace topple {

enum class Mood { calm, blinking, scared };

/// Each picture is drawn round (0, 0), unless it is given a place.
class Art {
public:
    Art();

    /// The face is upright when the piece is rotated by `upright_at`.
    void draw_piece(parlor::Renderer& r, const PieceKind& kind, parlor::Color color, Mood mood,
                    float upright_at = 0) const;
    /// The balloon's knot is at (0, 0).
    void draw_balloon(parlor::Renderer& r, parlor::Color color) const;
    /// Draws a star for a person, and a robot's head for a computer.
    void draw_badge(parlor::Renderer& r, parlor::Vec2 at, bool is_person) const;
    void draw_ball(parlor::Renderer& r, float radius) const;
    void draw_heart(parlor::Renderer& r, parlor::Vec2 at, parlor::Color color, float scale = 1) const;
    void draw_crown(parlor::Renderer& r, parlor::Vec2 at, parlor::Color color, float scale = 1) const;
    void draw_trick(parlor::Renderer& r, parlor::Vec2 at, Trick trick, float scale = 1) const;

    /// From a balloon's knot to its middle.
    static constexpr parlor::Vec2 balloon_center{0, -36};

private:
    parlor::VectorPath balloon_;
    parlor::VectorPath star_;
    parlor::VectorPath heart_;
    parlor::VectorPath crown_;
    parlor::VectorPath droplet_;
    parlor::VectorPath wind_;
};

/// Writes a line of text with its middle at a point.
void write(parlor::Renderer& r, const parlor::Font& font, std::string_view text, parlor::Vec2 at, float scale = 1,
           parlor::Color color = palette::cream);
/// Writes large text with a thick outline, which can be read on any sky.
void write_heading(parlor::Renderer& r, const parlor::Font& font, std::string_view text, parlor::Vec2 at, float scale,
                   parlor::Color color = palette::cream);

}  // namespace topple
