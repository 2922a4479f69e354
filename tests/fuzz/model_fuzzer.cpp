#include <cstdlib>

#include "parlor/assets/import.hpp"
#include "parlor/core/error.hpp"
#include "parlor/gfx.hpp"
#include "parlor/space.hpp"

// The bytes are a model, with its materials too if it is an OBJ, or else a panorama. One that is read must draw.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    static const std::vector<std::uint8_t> png = Image(4, 4, Color{200, 100, 50, 150}).to_png();
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const char* name = input.starts_with('{') || input.starts_with("glTF") ? "a.gltf" : "a.obj";
    const SharedFiles files =
        memory_files({{name, input},
                      {"lighthouse.mtl", input},
                      {"lighthouse.png", {reinterpret_cast<const char*>(png.data()), png.size()}}});
    ModelData model;
    try {
        if (input.starts_with("#?")) return Panorama::load(*files, name).sky.empty() ? (std::abort(), 0) : 0;
        model = import_model(*files, name);
    } catch (const Error& error) {
        if (*error.what() == '\0') std::abort();
        return 0;
    }
    Graphics gfx({.threads = 1});
    const Mesh mesh = gfx.model(model);
    Camera3D camera({24, 16});
    camera.set_position({0, 3, 1});
    gfx.render({24, 16}, Color::black, [&](Renderer& r) {
        r.with_camera(camera, [&] { r.draw(mesh, {.mode = size % 4 == 0 ? DrawMode::wireframe : DrawMode::solid}); });
    });
    return 0;
}
