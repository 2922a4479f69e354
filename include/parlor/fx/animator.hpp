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

/// Plays one of several named clips. It starts on the first that is added. A copy has a clock of its own.
///
/// A clip's Task is done when a `once` clip finishes, or when any clip is started. `cancel` holds the current frame,
/// and `finish` the last. Tasks follow an animator that is moved, and know nothing of its copies.
class Animator : public detail::Guarded {
public:
    struct NamedClip {
        std::string name{};
        AnimationClip clip{};
    };

    Animator() = default;
    Animator(std::initializer_list<NamedClip> clips);
    Animator(const Animator& other);
    Animator(Animator&& other) noexcept;
    Animator& operator=(Animator other);

    /// Throws if the name is taken, or the clip is empty.
    void add(std::string_view name, AnimationClip clip);
    bool contains(std::string_view name) const;
    bool empty() const;

    /// Starts a clip, unless it is already the current one: so it can be called every tick. Throws on an unknown name.
    /// A clip that its Task has stopped starts again, but a `once` clip that has finished stays so.
    Task play(std::string_view name);
    /// Starts a clip from its beginning, even if it is the current one.
    Task restart(std::string_view name);
    Task restart();
    /// Call it once a tick. Throws if `dt` is negative or not finite.
    void update(float dt);

    /// 1 is the clips' own pace, and 0 pauses. It outlasts a change of clip. Throws if negative or not finite.
    void set_speed(float speed);
    float speed() const { return speed_; }

    // These throw if there are no clips.

    Sprite sprite() const { return clip().frame_at(time()); }
    int frame_index() const { return clip().index_at(time()); }
    /// Never true of a clip that repeats.
    bool finished() const { return clip().finished_at(time()); }
    /// The name of the current clip.
    const std::string& current() const { return playing().name; }
    const AnimationClip& clip() const { return playing().clip; }

    /// For the engine: makes changes throw while it draws.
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
