// Internal: games do not use this header directly.
#pragma once

namespace parlor::detail {

/// Which of the game's callbacks an engine is running, as far as that limits what may be called.
enum class Phase : unsigned char {
    other,
    init,
    draw,
    own_draw,  ///< The game is drawing its Stage by itself, as into a target during `update`.
};

/// Rejects changes to the simulation during `draw`. A guard is idle until it follows an engine's, and so is its copy:
/// a game's own values can be changed at any time.
class DrawGuard {
public:
    DrawGuard() = default;
    /// Follows an engine's phase, which must outlive every guard that follows this one.
    explicit DrawGuard(const Phase& phase) : phase_(&phase) {}
    DrawGuard(const DrawGuard& /*other*/) noexcept {}
    /// An assignment to the guarded object is a change, and leaves that object as protected as it was.
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing.
    DrawGuard& operator=(const DrawGuard& /*other*/) {
        check("operator=");
        return *this;
    }

    /// Follows the same engine as another guard from now on.
    void follow(const DrawGuard& other) { phase_ = other.phase_; }
    bool is_drawing() const { return phase_ != nullptr && *phase_ >= Phase::draw; }
    /// Throws during `draw`, and names the call.
    void check(const char* call) const {
        if (is_drawing()) refuse(call);
    }

    /// A guard is no part of its object's value.
    friend bool operator==(const DrawGuard&, const DrawGuard&) { return true; }

private:
    [[noreturn]] static void refuse(const char* call);

    const Phase* phase_ = nullptr;
};

/// The base of a class that an engine can own. The class calls `guard_.check` before each change. If it holds other
/// guarded objects, it has a `protect_with` of its own, which passes the guard on to them.
class Guarded {
public:
    /// Makes changes to the object throw while that guard's engine draws.
    void protect_with(const DrawGuard& guard) { guard_.follow(guard); }

    friend bool operator==(const Guarded&, const Guarded&) = default;

protected:
    DrawGuard guard_;
};

}  // namespace parlor::detail
