#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "gfx/recording/draw_list.hpp"
#include "gfx/resources/uniform_block.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor::detail {

/// A back end: it turns draw lists into pixels.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    virtual Backend backend() const = 0;
    virtual std::string_view driver() const = 0;
    /// The target has the list's size, and is not one of its textures. Returns the number of draw calls.
    virtual int execute(const DrawList& list, TextureData& target) = 0;

    /// Throws the errors in its GLSL, and gives the uniforms that it declares. Nothing, if it is not compiled here.
    virtual std::optional<UniformBlock> compile(const std::shared_ptr<const ShaderCode>& /*code*/) { return {}; }
    virtual void finish() {}
    virtual void lose_device() { ++losses_; }
    /// How often the device has been lost, and with it all that was drawn to targets.
    virtual int count_losses() { return losses_; }

private:
    int losses_ = 0;
};

std::unique_ptr<Painter> make_software_painter(const GraphicsOptions& options);
std::unique_ptr<Painter> make_gl_painter(std::shared_ptr<Gpu> gpu);

}  // namespace parlor::detail
