// What a level has besides its foes. Each kind is made from a Tiled object of its own class.
#pragma once

#include "place.hpp"

namespace lantern {

/// A touch or a flare lights it. It then fills heroes' hearts and lanterns, and is where they start again.
/// Has the tag "cold" while it is out.
class Lamp final : public Resident {
public:
    explicit Lamp(const parlor::MapObject& object) : id_(object.id) {}

    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;
    void on_collision(const parlor::Collision& collision) override;
    /// Nothing can light it for so long.
    void put_out(parlor::Ticks chill);

private:
    void kindle();

    std::string id_;
    parlor::AnimationDrawable* fire_ = nullptr;
    parlor::LightDrawable* light_ = nullptr;
    std::int64_t warm_at_ = 0;  ///< An age.
};

/// Feeds a lantern, and counts the first time that it is caught.
class Firefly final : public Resident {
public:
    explicit Firefly(const parlor::MapObject& object) : key_(object.key) {}

    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;

private:
    std::string key_;
};

/// A platform that goes to the end of its polyline in its "seconds", and back.
class Lift final : public Resident {
public:
    explicit Lift(const parlor::MapObject& object)
        : end_(object.points.back()), seconds_(object.properties.get<float>("seconds")) {}

    void on_create() override;

private:
    parlor::Vec2 end_;
    float seconds_;
};

/// A platform that is there only while light falls on it.
class Moonstone final : public Resident {
public:
    void on_create() override;
    void on_update(parlor::Context& ctx) override;

private:
    parlor::AnimationDrawable* stone_ = nullptr;
    parlor::Hitbox top_;
    float presence_ = 0;  ///< It fades, so that a passing shadow drops nobody.
};

/// A wall of darkness, which a flare burns away.
class Gloom final : public Resident {
public:
    void on_create() override;
};

/// Shows its "text" to a hero who is near. "{jump}", "{flare}", "{drop}" and "{pause}" become the names of those
/// buttons.
class Sign final : public Resident {
public:
    explicit Sign(const parlor::MapObject& object) : text_(object.properties.get<std::string>("text")) {}

    void on_create() override;
    void on_collision(const parlor::Collision& collision) override;

private:
    std::string text_;
    std::array<std::string, 4> buttons_;  ///< Those that `hint_` names. They change with the player's device.
    std::string hint_;
};

/// The way to the next level.
class Door final : public Resident {
public:
    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;
};

/// What all the climbing is for.
class Beacon final : public Resident {
public:
    void on_create() override;
    void burn();
};

}  // namespace lantern
