// Not for games to name.
#pragma once

namespace parlor::detail {

/// Which of the game's callbacks an engine is running, as far as that limits what may be called.
enum class Phase : unsigned char {
    other,
    init,
    draw,
    own_draw,  ///< The game is drawing its Stage by itself, as into a target during `update`.
};

/// Rejects changes to the simulation during `draw`. A class that an engine can own has one as its first member,
/// `guard_`, and calls `check` before each change. The guard is idle until an engine protects that object, and so is
/// the guard of a copy: a game's own values can be changed at any time.
class DrawGuard {
public:
    DrawGuard() = default;
    /// Follows an engine's phase, which must outlive every object that this guard protects.
    explicit DrawGuard(const Phase& phase) : phase_(&phase) {}
    DrawGuard(const DrawGuard& /*other*/) noexcept {}
    /// An assignment to the guarded object is a change, and leaves that object as protected as it was.
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing.
    DrawGuard& operator=(const DrawGuard& /*other*/) {
        check("operator=");
        return *this;
    }

    bool is_drawing() const { return phase_ != nullptr && *phase_ >= Phase::draw; }
    /// Throws during `draw`, and names the call.
    void check(const char* call) const {
        if (is_drawing()) refuse(call);
    }
    [[noreturn]] static void refuse(const char* call);

    /// Makes the object's `guard_` follow the same engine as this guard.
    template <typename T>
    void protect(T& object) const {
        object.guard_.phase_ = phase_;
    }
    /// Protects an object that holds other guarded objects, by its `protect_parts`.
    template <typename T>
    void protect_parts(T& object) const {
        object.protect_parts(*this);
    }

    /// A guard is no part of its object's value.
    friend bool operator==(const DrawGuard&, const DrawGuard&) { return true; }

private:
    const Phase* phase_ = nullptr;
};

}  // namespace parlor::detail
