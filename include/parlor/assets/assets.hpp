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

/// The settings of an Assets object.
struct AssetsOptions {
    YAxis y_axis = YAxis::down;  ///< The y convention that levels and sprite sheets are converted to.
    int threads = 0;             ///< The number of background loading threads, as in `LoaderOptions::threads`.
    bool hot_reload = false;     ///< Reloads each asset when its files change.
};

/// Loads asset files, and caches each result. Asking for an asset again is only a look-up, so it can be done in every
/// frame. References stay valid as long as this object, and a hot reload changes what they refer to. Loading a missing
/// or invalid file throws. `ctx.assets()` is a game's own.
class Assets {
public:
    /// Makes an asset cache that reads from `files`. Loading or unloading throws once `gfx` has been destroyed.
    Assets(Graphics& gfx, SharedFiles files, const AssetsOptions& options = {});
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// Loads a PNG, JPEG, GIF, WebP, BMP or TGA file as an image in memory.
    const Image& image(std::string_view path);
    /// Loads a PNG, JPEG, GIF, WebP, BMP or TGA file as a texture.
    const Texture& texture(std::string_view path, const TextureOptions& options = {});
    /// Loads an Aseprite file, a texture atlas (JSON, XML or `.atlas`), or an animated GIF or WebP image.
    const SpriteSheet& sprite_sheet(std::string_view path, const TextureOptions& options = {});
    /// Loads a sprite sheet, and returns a new animator with all of its clips.
    Animator animator(std::string_view path) { return sprite_sheet(path).animator(); }
    /// Loads a Tiled map, or one level of a Tiled world or an LDtk project. `name` is the level's name, "World/Name" or
    /// its id, and the default is the first level.
    const MapLevel& level(std::string_view path, std::string_view name = "", const TextureOptions& options = {});
    /// Loads all the levels of a Tiled map, a Tiled world or an LDtk project.
    std::span<const MapLevel> levels(std::string_view path, const TextureOptions& options = {});

    /// Loads a TTF or OTF file, or a BMFont of any form. After a hot reload, older copies of the font keep the old
    /// glyphs.
    const Font& font(std::string_view path, const FontOptions& options = {});
    /// Loads a widget's background. It is a nine-patch if the name ends in `.9.png`, in any letter case, and otherwise
    /// an image that is stretched whole.
    const Background& background(std::string_view path, const TextureOptions& options = {});

    /// Loads the translations in a gettext .po or .mo file. `ctx.tr` finds its own catalogues without this call.
    const Catalog& catalog(std::string_view path);

    /// Loads an OBJ, glTF or GLB file, with its textures.
    const Mesh& model(std::string_view path);
    /// Loads a panorama from a PNG, JPEG or Radiance HDR file.
    const Environment& environment(std::string_view path);

    /// Loads a shader from a GLSL file. A hot reload that does not compile, or does not match the uniforms, keeps the
    /// old code.
    const Shader& shader(std::string_view path);
    /// Loads a shader from a GLSL file, together with its C++ version for the software back end. The first call for a
    /// path decides which C++ function that shader has, if any.
    const Shader& shader(std::string_view path, const SoftwareShader& software);

    /// Loads a WAV, Ogg, FLAC, MP3, tracker or `.tune` file into memory. After a hot reload, copies of the sound and
    /// its voices keep the old samples.
    const Sound& sound(std::string_view path);
    /// Opens a WAV, Ogg, FLAC, MP3, tracker or `.tune` file as music, which is streamed as it plays.
    const Music& music(std::string_view path);

    /// Loads an asset of the game's own type, by calling `decode(const FileSystem&, std::string_view path)`. The result
    /// is cached by its path and its type. Hot reload calls `decode` again, on another thread, when any file that it
    /// has read changes, so it must use nothing but those files.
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

    // Loading in the background.

    /// Starts loading a texture in the background. Once it is ready, `texture` finds it. Throws in `draw`.
    Future<const Texture> preload_texture(std::string_view path, const TextureOptions& options = {});
    /// Starts loading a sprite sheet in the background. Once it is ready, `sprite_sheet` finds it. Throws in `draw`.
    Future<const SpriteSheet> preload_sprite_sheet(std::string_view path, const TextureOptions& options = {});
    /// Starts loading a level in the background. Once it is ready, `level` finds it. Throws in `draw`.
    Future<const MapLevel> preload_level(std::string_view path, std::string_view name = "",
                                         const TextureOptions& options = {});
    /// Starts loading a font in the background. Once it is ready, `font` finds it. Throws in `draw`.
    Future<const Font> preload_font(std::string_view path, const FontOptions& options = {});
    /// Starts loading a model in the background. Once it is ready, `model` finds it. Throws in `draw`.
    Future<const Mesh> preload_model(std::string_view path);
    /// Starts loading a sound in the background. Once it is ready, `sound` finds it. Throws in `draw`.
    Future<const Sound> preload_sound(std::string_view path);
    /// Returns the background loader, which reports the progress of all loads and runs the game's own.
    Loader& loader();

    /// Returns the file system that assets are read from.
    const FileSystem& files() const;
    /// Returns whether hot reload replaced that asset at the start of this tick.
    bool reloaded(std::string_view path) const;
    /// Frees everything that was loaded from that path, and the textures that nothing else uses. A reference to such an
    /// asset then gives a stale handle or an empty value, until the path is loaded again. Do not call it in `draw`.
    void unload(std::string_view path);

    /// Applies finished background loads and hot reloads. The engine does this for `ctx.assets()`, and records it in
    /// the replay.
    void update();

private:
    friend detail::AssetStore;
    const void* get_own(std::string_view path, const std::type_info& type,
                        FunctionRef<std::shared_ptr<detail::Recipe>()> recipe);

    std::shared_ptr<detail::AssetStore> store_;
};

}  // namespace parlor
