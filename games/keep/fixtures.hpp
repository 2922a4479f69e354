// What stands in the rooms. Each kind is made from a Tiled object of its own class.
#pragma once

#include "room.hpp"

namespace keep {

class Fixture : public Dweller {
public:
    explicit Fixture(parlor::MapObject from) : object(std::move(from)) {}

protected:
    /// It fills its cell, for the hero and for those who chase her.
    void make_solid(std::uint32_t hears_of = 0) const;
    void clear_away() const;
    /// Whether the save has it as opened, cut or lit.
    bool is_done() const { return progress().has(object.key); }

    parlor::MapObject object;
};

/// A fixture that answers to "confirm".
class Usable : public Fixture {
public:
    using Fixture::Fixture;

    virtual bool can_be_used() const { return true; }
    virtual void use() = 0;
};

/// Leads to the room that its "to" names, at the point there that is named for this one.
class Exit final : public Fixture {
public:
    using Fixture::Fixture;
    void on_create() override;
    void on_collision_stay(const parlor::Collision& collision) override;
};

class Bramble final : public Fixture {
public:
    using Fixture::Fixture;
    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;
};

class Person final : public Usable {
public:
    using Usable::Usable;
    void on_create() override;
    void use() override;
};

class Sign final : public Usable {
public:
    using Usable::Usable;
    void on_create() override;
    void use() override;
};

/// It "holds" a "heart", the "key" or a "count" of "coins". A "hidden" one shows when all the room's torches burn.
class Chest final : public Usable {
public:
    using Usable::Usable;
    void on_create() override;
    bool can_be_used() const override { return !is_done(); }
    void use() override;
    void appear() const;

private:
    parlor::SpriteDrawable* picture_ = nullptr;
};

class Door final : public Usable {
public:
    using Usable::Usable;
    void on_create() override;
    void use() override;
};

/// Has the tag "cold" until it burns.
class Torch final : public Usable {
public:
    using Usable::Usable;
    void on_create() override;
    bool can_be_used() const override { return has_tag("cold"); }
    void use() override;

private:
    void burn();

    parlor::AnimationDrawable* picture_ = nullptr;
};

class Beacon final : public Usable {
public:
    using Usable::Usable;
    void on_create() override;
    bool can_be_used() const override { return progress().has("moth"); }
    void use() override;
    void burn();

private:
    parlor::AnimationDrawable* picture_ = nullptr;
};

/// What a foe leaves behind.
class Pickup final : public Dweller {
public:
    enum class Kind { coin, heart };

    explicit Pickup(Kind kind) : kind_(kind) {}
    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;

private:
    Kind kind_;
};

}  // namespace keep
