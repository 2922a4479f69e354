#include "platform/sdl/egl_reset.hpp"

#include <array>
#include <cstdint>

#include "platform/sdl/connection.hpp"

namespace parlor {
namespace {

using EglInt = std::int32_t;

// From EGL 1.5, and from EGL_EXT_create_context_robustness.
constexpr EglInt egl_none = 0x3038;
constexpr EglInt egl_config_id = 0x3028;
constexpr EglInt egl_major_version = 0x3098;
constexpr EglInt egl_minor_version = 0x30fb;
constexpr EglInt egl_reset_strategy = 0x31bd;
constexpr EglInt egl_reset_strategy_for_es = 0x3138;
constexpr EglInt egl_lose_context_on_reset = 0x31bf;

template <typename Function>
Function* egl_function(void* library, const char* name) {
    return reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

}  // namespace

void* create_egl_context_with_reset_notice(void* context, bool is_es, int minor_version) {
    const SdlPointer<void, SDL_UnloadObject> egl(SDL_LoadObject("libEGL.so.1"));
    if (!egl) return nullptr;
    auto* current_context = egl_function<void*()>(egl.get(), "eglGetCurrentContext");
    if (current_context == nullptr || current_context() != context) return nullptr;
    void* display = egl_function<void*()>(egl.get(), "eglGetCurrentDisplay")();

    std::array<EglInt, 3> same_config{egl_config_id, 0, egl_none};
    egl_function<unsigned(void*, void*, EglInt, EglInt*)>(egl.get(), "eglQueryContext")(display, context, egl_config_id,
                                                                                        &same_config[1]);
    void* config = nullptr;
    EglInt count = 0;
    egl_function<unsigned(void*, const EglInt*, void**, EglInt, EglInt*)>(egl.get(), "eglChooseConfig")(
        display, same_config.data(), &config, 1, &count);
    if (count != 1) return nullptr;

    // The core profile is EGL's default, and SDL has bound the API.
    const std::array<EglInt, 7> attributes{egl_major_version,
                                           3,
                                           egl_minor_version,
                                           minor_version,
                                           is_es ? egl_reset_strategy_for_es : egl_reset_strategy,
                                           egl_lose_context_on_reset,
                                           egl_none};
    return egl_function<void*(void*, void*, void*, const EglInt*)>(egl.get(), "eglCreateContext")(
        display, config, nullptr, attributes.data());
}

}  // namespace parlor
