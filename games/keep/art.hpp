#pragma once

#include <parlor/parlor.hpp>

namespace keep {

inline constexpr parlor::Color ink = parlor::Color::hex("1c1a2b");
inline constexpr parlor::Color chalk = parlor::Color::hex("eef0f6");
inline constexpr parlor::Color gold = parlor::Color::hex("ffd866");
inline constexpr parlor::Color flame = parlor::Color::hex("f08a3c");
inline constexpr parlor::Color blood = parlor::Color::hex("c9413f");

/// An entity's position is the middle of its footprint, and its picture stands on the near edge of that.
inline constexpr parlor::Look standing{.anchor = parlor::anchor::bottom, .offset = {0, 6}};

/// In the order of their portraits.
enum class Who { wren, maud, bram, osk, ilse, pia };

/// Where each picture is in sprites.png.
class Art {
public:
    Art() = default;
    explicit Art(const parlor::Texture& sheet) : sheet_(sheet) {}

    /// "stand down", "walk down" and the same for "up" and "side".
    parlor::Animator hero() const;
    parlor::Sprite person(Who who) const { return cell(static_cast<int>(who) - 1, 1); }
    parlor::Sprite portrait(Who who) const { return cell(2 * static_cast<int>(who), 6, 2); }

    parlor::AnimationClip slime() const { return pair(0, 2, 1, 3); }
    parlor::AnimationClip skeleton() const { return pair(2, 2, 1, 5); }
    parlor::AnimationClip bat() const { return pair(4, 2, 1, 8); }
    parlor::AnimationClip moth() const { return pair(0, 4, 2, 7); }

    /// These two have "cold" and "lit".
    parlor::Animator torch() const { return fire(2, 3, 1); }
    parlor::Animator beacon() const { return fire(4, 4, 2); }
    /// The beacon with no clock of its own.
    parlor::Sprite beacon_at(float time, bool is_lit) const;
    parlor::Sprite door() const { return cell(6, 2); }
    parlor::Sprite chest(bool is_open) const { return cell(is_open ? 1 : 0, 3); }
    parlor::Sprite bramble() const { return cell(5, 3); }
    parlor::Sprite sign() const { return cell(6, 3); }
    parlor::Sprite key() const { return cell(7, 3); }
    parlor::Sprite heart(bool is_full = true) const { return cell(is_full ? 8 : 9, 3); }
    parlor::Sprite coin() const { return cell(10, 3); }
    parlor::Sprite sword() const { return cell(11, 3); }

private:
    /// `span` cells of 16 pixels each way.
    parlor::Sprite cell(int column, int row, int span = 1) const;
    parlor::AnimationClip pair(int column, int row, int span, float fps) const;
    parlor::Animator fire(int column, int row, int span) const;

    parlor::Texture sheet_;
};

}  // namespace keep
