#pragma once

#include <memory>

#include "parlor/core/vec2.hpp"

namespace parlor {

namespace detail::gl {
struct Api;
}

/// A picture in a texture of a Gpu, with its top row first.
struct GpuFrame {
    unsigned texture = 0;
    Size size{};
};

/// How a picture is sampled as it is scaled to its place in a window.
struct Sampling {
    bool is_filtered = false;
    /// Before it is filtered, the picture is magnified by these whole numbers with no filtering.
    Vec2i magnification{1, 1};

    friend bool operator==(const Sampling&, const Sampling&) = default;
};

/// An OpenGL context that outlives its losses. The platform supplies it.
class Gpu {
public:
    Gpu();
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;
    virtual ~Gpu();

    /// Makes the context current. If it was lost, this makes another, or throws.
    const detail::gl::Api& enter();
    /// Makes it current, if it is still the one of that generation. Never throws.
    bool try_enter(int generation);
    /// Counts the contexts so far. Objects of an earlier one are gone.
    int generation() const { return generation_; }
    /// False while the context is lost and no other can be had yet. Nothing may call `enter` then.
    virtual bool is_available() { return true; }
    /// The next `enter` finds it lost.
    virtual void destroy_context() = 0;

private:
    /// False if there is none, or it has been lost.
    virtual bool make_current() = 0;
    /// Leaves it current.
    virtual void create_context() = 0;
    virtual void* find_function(const char* name) = 0;

    std::unique_ptr<detail::gl::Api> api_;
    int generation_ = 0;
};

}  // namespace parlor
