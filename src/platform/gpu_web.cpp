// The GPU of a browser. The page's side is in page/webgl.js.
#include "platform/gpu_web.hpp"

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>
#include <utility>

#include "gfx/gl/api.hpp"
#include "parlor/platform/gpu.hpp"
#include "platform/host.hpp"

// Emscripten's own look-up by name would link every function of OpenGL.
#define PARLOR_GL_DECLARE(name, type) extern "C" std::type_identity_t<type> gl##name;
PARLOR_GL_FUNCTIONS(PARLOR_GL_DECLARE)  // NOLINT(readability-identifier-naming)
#undef PARLOR_GL_DECLARE

namespace parlor {
namespace {

using emscripten::val;

class WebGl final : public Gpu {
public:
    explicit WebGl(bool is_shown) : page_(val::module_property("host").call<val>("openWebGl", is_shown)) {}
    WebGl(const WebGl&) = delete;
    WebGl& operator=(const WebGl&) = delete;
    ~WebGl() override { destroy_context(); }

    bool is_available() override { return !page_.call<val>("acquire").isNull(); }

    void destroy_context() override {
        if (context_.isNull()) return;
        registry_.call<void>("deleteContext", handle_);
        page_.call<void>("release", std::exchange(context_, val::null()));
    }

private:
    bool make_current() override {
        return !context_.isNull() && !context_.call<bool>("isContextLost") &&
               registry_.call<bool>("makeContextCurrent", handle_);
    }

    void create_context() override {
        context_ = page_.call<val>("acquire");
        if (context_.isNull()) throw NoGpu("this browser gives no WebGL 2 context");
        val attributes = val::object();
        attributes.set("majorVersion", 2);
        handle_ = registry_.call<std::uintptr_t>("registerContext", context_, attributes);
        make_current();
    }

    void* find_function(const char* name) override {
#define PARLOR_GL_MATCH(function, type) \
    if (std::string_view(name) == "gl" #function) return reinterpret_cast<void*>(&gl##function);
        PARLOR_GL_FUNCTIONS(PARLOR_GL_MATCH)
#undef PARLOR_GL_MATCH
        return nullptr;
    }

    val page_;
    val registry_ = val::module_property("GL");  ///< Emscripten's table of contexts.
    val context_ = val::null();
    std::uintptr_t handle_ = 0;
};

}  // namespace

std::shared_ptr<Gpu> open_webgl(bool is_shown) {
    auto gpu = std::make_shared<WebGl>(is_shown);
    gpu->enter();
    return gpu;
}

std::shared_ptr<Gpu> open_gpu() { return open_webgl(false); }

}  // namespace parlor
