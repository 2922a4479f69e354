#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "parlor/core/rect.hpp"

namespace parlor::detail {

/// A stage's scenes and actors, as the inspector sees them. Each is known by a number that is the same in every play of
/// the same input. A number that names nothing gives an empty answer. Only `edit` changes the game.
class InspectedStage {
public:
    using Id = std::uint64_t;
    /// The ids of a window's second stage are this much higher than their own numbers, and so on.
    static constexpr Id ids_of_a_stage = 1'000'000'000'000;

    struct Node {
        Id id = 0;
        int depth = 0;  ///< A scene has 0.
    };

    struct Field {
        enum class Kind { heading, shown, typed, ticked };

        Kind kind = Kind::shown;
        std::string name{};
        std::string value{};  ///< As `edit` takes it.
    };

    virtual ~InspectedStage() = default;

    /// Returns the scenes from the bottom of the stack up. Each is followed by its actors, and each actor by its
    /// children.
    virtual std::vector<Node> tree() const = 0;
    virtual std::string label(Id id) const = 0;
    virtual std::vector<Field> fields(Id id) const = 0;
    /// Returns the box on the canvas round an actor that is in a scene that shows.
    virtual std::optional<Rect> area(Id id) const = 0;
    /// Returns the actors whose boxes have that point of the canvas, the smallest first.
    virtual std::vector<Id> actors_at(Vec2 point) const = 0;
    /// Sets a field of an actor. Throws if there is no such field or actor, or if the words do not suit it.
    virtual void edit(Id id, const std::string& field, std::span<const std::string> words) const = 0;
};

}  // namespace parlor::detail
