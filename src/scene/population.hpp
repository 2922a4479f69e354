#pragma once

#include <memory>
#include <vector>

#include "parlor/scene/scene.hpp"
#include "scene/name_index.hpp"
#include "scene/node.hpp"

namespace parlor::detail {

/// The nodes of a scene, from their spawning until they are freed or move on.
class Population {
public:
    explicit Population(SceneState& scene) : scene_(scene) {}
    Population(const Population&) = delete;
    Population& operator=(const Population&) = delete;
    /// Frees what is left, with no callbacks.
    ~Population();

    Node& spawn(const SpawnOptions& options);
    /// Takes it and its descendants out of play. It runs none of the game's code.
    void destroy(Node& node);
    /// The same for one of its parts.
    void remove(Node& node, AttachedBehavior& behavior);
    void remove(Node& node, AttachedDrawable& drawable);
    /// Calls `on_destroy` for all that those took, and frees it.
    void sweep();
    /// Destroys and frees everything. What is spawned from now on is destroyed from the start.
    void close();
    bool is_closed() const { return is_closed_; }
    /// Moves each persistent family to the other scene that is chosen for it.
    void carry_over(FunctionRef<SceneState&(Node& root)> choose);

    /// Tells the world and the colliders which of a family take part, after a change to that.
    void refresh(Node& node);

    /// Visits the living nodes that are here now, in spawn order. The visitor may spawn and destroy.
    template <typename Visit>
    void each(Visit visit) const {
        // NOLINTNEXTLINE(modernize-loop-convert): spawning moves the list.
        for (std::size_t i = 0, count = nodes_.size(); i < count; ++i) {
            if (!nodes_[i]->is_destroyed) visit(*nodes_[i]);
        }
    }
    /// Null if it is not here.
    Node* with_serial(std::uint64_t serial) const;
    int size() const { return size_; }

    NameIndex names;
    NameIndex tags;

private:
    void enrol(Node& node);
    void strike_off(Node& node);
    void release(Node& node);
    void hand_over(Entity arrival, SceneState& to);

    SceneState& scene_;
    std::vector<std::shared_ptr<Node>> nodes_;    ///< By serial.
    std::vector<std::shared_ptr<Node>> leaving_;  ///< They are destroyed, or have parts that are removed.
    std::vector<std::shared_ptr<Node>> batch_;
    int size_ = 0;
    bool is_closed_ = false;
};

}  // namespace parlor::detail
