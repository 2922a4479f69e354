#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/draw_guard.hpp"
#include "parlor/fx/animation_clip.hpp"
#include "parlor/fx/task.hpp"

namespace parlor {

/// Plays one of several named clips, starting with the first that is added. A copy has its own clock.
///
/// A clip's Task is done when a `once` clip finishes, or when any clip is started. Its `cancel` stops on the current
/// frame, and its `finish` on the last. Tasks follow an animator that is moved, but not its copies.
class Animator : public detail::Guarded {
public:
    /// A clip, with the name that `play` selects it by.
    struct NamedClip {
        std::string name{};
        AnimationClip clip{};
    };

    Animator() = default;
    Animator(std::initializer_list<NamedClip> clips);
    Animator(const Animator& other);
    Animator(Animator&& other) noexcept;
    Animator& operator=(Animator other);

    /// Adds a clip. Throws if the name is taken, or the clip is empty.
    void add(std::string_view name, AnimationClip clip);
    /// Returns whether there is a clip of that name.
    bool contains(std::string_view name) const;
    /// Returns whether the animator has no clips.
    bool empty() const;

    /// Starts a clip, unless it is already the current one, so it can be called in every tick. A clip that its Task has
    /// stopped starts again, but a `once` clip that has finished stays finished. Throws on an unknown name.
    Task play(std::string_view name);
    /// Starts a clip from its beginning, even if it is the current one.
    Task restart(std::string_view name);
    /// Starts the current clip from its beginning.
    Task restart();
    /// Advances the animation by `dt` seconds. Call it once a tick. Throws if `dt` is negative or not finite.
    void update(float dt);

    /// Sets the playback speed of all clips: 1 is their own pace, and 0 pauses. Throws if it is negative or not finite.
    void set_speed(float speed);
    float speed() const { return speed_; }

    /// Returns the current frame's sprite. Throws if there are no clips.
    Sprite sprite() const { return clip().frame_at(time()); }
    /// Returns the current frame's index in its clip. Throws if there are no clips.
    int frame_index() const { return clip().index_at(time()); }
    /// Returns whether the current clip has ended, which a repeating clip never does. Throws if there are no clips.
    bool finished() const { return clip().finished_at(time()); }
    /// Returns the name of the current clip. Throws if there are no clips.
    const std::string& current() const { return playing().name; }
    /// Returns the current clip. Throws if there are no clips.
    const AnimationClip& clip() const { return playing().clip; }

    /// For the engine: makes changes to the animator throw during `draw`.
    void protect_with(const detail::DrawGuard& guard);

private:
    struct Clock;

    double time() const;
    const NamedClip& playing() const;
    std::size_t index_of(std::string_view name) const;

    std::vector<std::shared_ptr<const NamedClip>> clips_;  ///< Each stays at its address, and copies share it.
    std::size_t current_ = 0;
    std::shared_ptr<Clock> clock_;  ///< Null while there are no clips.
    float speed_ = 1;
};

}  // namespace parlor
