#include "gfx/gl/gpu.hpp"

#include <string_view>

#include "core/fail.hpp"
#include "gfx/gl/api.hpp"

namespace parlor {

Gpu::Gpu() : api_(std::make_unique<detail::gl::Api>()) {}
Gpu::~Gpu() = default;

const detail::gl::Api& Gpu::enter() {
    if (generation_ > 0 && make_current()) return *api_;
    ++generation_;
    destroy_context();
    create_context();
    const auto find = [this](const char* name) {
        void* function = find_function(name);
        if (function != nullptr) return function;
        destroy_context();
        fail("the OpenGL driver has no function {}", name);
    };
#define PARLOR_GL_FIND(name, type) api_->name = reinterpret_cast<decltype(api_->name)>(find("gl" #name));
    PARLOR_GL_FUNCTIONS(PARLOR_GL_FIND)
#undef PARLOR_GL_FIND
    const auto* version = reinterpret_cast<const char*>(api_->GetString(GL_VERSION));
    api_->is_es = version != nullptr && std::string_view(version).starts_with("OpenGL ES");
    return *api_;
}

bool Gpu::try_enter(int generation) { return generation == generation_ && make_current(); }

}  // namespace parlor
