#include "gfx/painter.hpp"

#include <fmt/format.h>

#include "gfx/gl/session.hpp"

namespace parlor::detail {
namespace {

/// Outlives the contexts, with a session for each.
class GlPainter final : public Painter {
public:
    explicit GlPainter(std::shared_ptr<Gpu> gpu) : gpu_(std::move(gpu)) {
        const gl::Api& gl = gpu_->enter();
        const auto text = [&](GLenum name) { return reinterpret_cast<const char*>(gl.GetString(name)); };
        driver_ = fmt::format("{}, {}{}", text(GL_RENDERER), gl.is_es ? "" : "OpenGL ", text(GL_VERSION));
        first_generation_ = gpu_->generation();
    }

    Backend backend() const override { return Backend::gpu; }
    std::string_view driver() const override { return driver_; }
    int execute(const DrawList& list, TextureData& target) override {
        return gpu_->is_available() ? session().execute(list, target) : 0;
    }

    std::optional<UniformBlock> compile(const std::shared_ptr<const ShaderCode>& code) override {
        if (!gpu_->is_available()) return std::nullopt;
        return session().programs.inspect(code);
    }

    void finish() override {
        if (gpu_->is_available()) gpu_->enter().Finish();
    }
    void lose_device() override { gpu_->destroy_context(); }

    int count_losses() override {
        if (gpu_->is_available()) gpu_->enter();
        return gpu_->generation() - first_generation_;
    }

private:
    gl::Session& session() {
        const gl::Api& gl = gpu_->enter();
        if (!session_ || session_->generation != gpu_->generation()) session_.emplace(*gpu_, gl);
        return *session_;
    }

    std::shared_ptr<Gpu> gpu_;
    std::optional<gl::Session> session_;
    std::string driver_;
    int first_generation_ = 0;
};

}  // namespace

std::unique_ptr<Painter> make_gl_painter(std::shared_ptr<Gpu> gpu) {
    return std::make_unique<GlPainter>(std::move(gpu));
}

}  // namespace parlor::detail
