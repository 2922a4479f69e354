#pragma once

#include <span>
#include <string_view>
#include <typeinfo>

#include <utility>
#include "parlor/assets/level.hpp"
#include "parlor/assets/loader.hpp"
#include "parlor/assets/sprite_sheet.hpp"
#include "parlor/text/font.hpp"

namespace parlor {

class Background;
class Catalog;
class Environment;
class Graphics;
class Image;
class Mesh;
class Music;
class Shader;
class SoftwareShader;
class Sound;

namespace detail {
class AssetStore;

/// How to load a type of the game's own.
struct Recipe {
    virtual ~Recipe() = default;
    virtual std::shared_ptr<void> decode(const FileSystem& files, std::string_view path) const = 0;
    virtual void swap(void* value, void* next) const = 0;
    /// Moves the content out of the value, and returns it.
    virtual std::shared_ptr<void> take(void* value) const = 0;

    bool is_copy = true;  ///< False if the game's function could only be moved, and so still holds the game's memory.
};
}  // namespace detail

struct AssetsOptions {
    YAxis y_axis = YAxis::down;
    int threads = 0;  ///< As in LoaderOptions.
    bool hot_reload = false;
};

/// Loads each file once, and keeps the result. Asking again costs a look-up, so it can be done in every frame.
/// References last as long as this object, and a hot reload changes what they refer to. A bad file throws.
class Assets {
public:
    /// `ctx.assets()` is a game's own. Loading or unloading throws once the graphics have been destroyed.
    Assets(Graphics& gfx, SharedFiles files, const AssetsOptions& options = {});
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    const Image& image(std::string_view path);
    const Texture& texture(std::string_view path, const TextureOptions& options = {});
    /// An Aseprite file, a texture atlas (JSON, XML or `.atlas`), or an animated GIF or WebP image.
    const SpriteSheet& sprite_sheet(std::string_view path, const TextureOptions& options = {});
    /// A new animator, with each clip of that sprite sheet.
    Animator animator(std::string_view path) { return sprite_sheet(path).animator(); }
    /// A Tiled map, or a level of an LDtk project: by its name, "World/Name" or id; by default the first.
    const MapLevel& level(std::string_view path, std::string_view name = "", const TextureOptions& options = {});
    std::span<const MapLevel> levels(std::string_view path, const TextureOptions& options = {});

    /// A TTF or OTF file, or a BMFont of any form. After a hot reload, older copies of it keep the old glyphs.
    const Font& font(std::string_view path, const FontOptions& options = {});
    /// A nine-patch if it is named `.9.png`, in any letter case; otherwise an image that is stretched whole.
    const Background& background(std::string_view path, const TextureOptions& options = {});

    /// A gettext .po or .mo file. `ctx.tr` finds its own.
    const Catalog& catalog(std::string_view path);

    /// An OBJ, glTF or GLB file, with its textures.
    const Mesh& model(std::string_view path);
    /// A panorama: a PNG, JPEG or HDR file.
    const Environment& environment(std::string_view path);

    /// A GLSL file, and perhaps the same shader in C++; the first call for a path settles which. A hot reload that does
    /// not compile, or does not fit the uniforms, keeps the old code.
    const Shader& shader(std::string_view path);
    const Shader& shader(std::string_view path, const SoftwareShader& software);

    /// A WAV, Ogg, FLAC, MP3 or `.tune` file. After a hot reload, copies of it and its voices keep the old samples.
    const Sound& sound(std::string_view path);
    /// The same, to be streamed.
    const Music& music(std::string_view path);

    /// What `decode(const FileSystem&, std::string_view path)` returns, kept by its path and its type. Hot reload calls
    /// it again, on another thread, when any file that it has read changes, so it must use nothing but those files.
    template <typename Decode>
    const auto& get(std::string_view path, Decode decode) {
        using T = std::invoke_result_t<const Decode&, const FileSystem&, std::string_view>;
        struct Own final : detail::Recipe {
            explicit Own(Decode function) : read(std::move(function)) {}
            std::shared_ptr<void> decode(const FileSystem& files, std::string_view file) const override {
                return std::make_shared<T>(read(files, file));
            }
            void swap(void* value, void* next) const override {
                std::swap(*static_cast<T*>(value), *static_cast<T*>(next));
            }
            std::shared_ptr<void> take(void* value) const override {
                return std::make_shared<T>(std::move(*static_cast<T*>(value)));
            }
            Decode read;
        };
        const auto recipe = [&]() -> std::shared_ptr<detail::Recipe> {
            if constexpr (std::is_copy_constructible_v<Decode>) {
                return std::make_shared<Own>(decode);
            } else {
                auto own = std::make_shared<Own>(std::move(decode));
                own->is_copy = false;
                return own;
            }
        };
        return *static_cast<const T*>(get_own(path, typeid(T), recipe));
    }

    // The same in the background. Once one is ready, the calls above find it. None of these is for draw.

    Future<const Texture> preload_texture(std::string_view path, const TextureOptions& options = {});
    Future<const SpriteSheet> preload_sprite_sheet(std::string_view path, const TextureOptions& options = {});
    Future<const MapLevel> preload_level(std::string_view path, std::string_view name = "",
                                         const TextureOptions& options = {});
    Future<const Font> preload_font(std::string_view path, const FontOptions& options = {});
    Future<const Mesh> preload_model(std::string_view path);
    Future<const Sound> preload_sound(std::string_view path);
    /// For the progress of them all, and for loads of the game's own.
    Loader& loader();

    const FileSystem& files() const;
    /// Whether hot reload replaced it as this tick started.
    bool reloaded(std::string_view path) const;
    /// Frees all that was loaded from that path, and the textures that nothing else uses. Not in draw.
    /// A reference to such an asset then gives a stale handle or an empty value, until the path is loaded again.
    void unload(std::string_view path);

    /// Takes up background loads and hot reloads. The engine does this for its own, by way of the replay.
    void update();

private:
    friend detail::AssetStore;
    const void* get_own(std::string_view path, const std::type_info& type,
                        FunctionRef<std::shared_ptr<detail::Recipe>()> recipe);

    std::shared_ptr<detail::AssetStore> store_;
};

}  // namespace parlor
