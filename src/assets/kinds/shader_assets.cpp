#include "assets/store.hpp"
#include "parlor/gfx/shader.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr std::size_t max_shader_bytes = std::size_t{4} << 20;

struct ShaderAsset final : AssetOf<Shader> {
    struct Text {
        std::string name;
        std::string glsl;
    };

    explicit ShaderAsset(const SoftwareShader& function) : software(function) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        // With the line end, an empty file is GLSL that lacks its function, and not the want of any.
        return std::make_shared<Text>(Text{files.describe(path), files.read_text(path, max_shader_bytes) + "\n"});
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const Text& text = *static_cast<Text*>(decoded.value.get());
        const ShaderSource source{text.name, text.glsl, software};
        if (is_installed) return textures.gfx().replace(value(), source);
        value() = textures.gfx().shader(source);
    }

    void uninstall(Graphics& gfx) override {
        if (gfx.alive(value())) gfx.destroy(value());
    }

    SoftwareShader software;
};

}  // namespace

const Shader& Assets::shader(std::string_view path) { return shader(path, {}); }

const Shader& Assets::shader(std::string_view path, const SoftwareShader& software) {
    const std::shared_ptr<Asset> asset =
        store_->entry(path, typeid(ShaderAsset), {}, [&] { return std::make_shared<ShaderAsset>(software); });
    store_->load(asset);
    return static_cast<ShaderAsset&>(*asset).value();
}

}  // namespace parlor
