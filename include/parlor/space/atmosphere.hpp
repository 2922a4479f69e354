#pragma once

#include <string_view>

#include "parlor/core/handle.hpp"
#include "parlor/core/vec3.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

class FileSystem;

namespace detail {
class GraphicsResource;
}

/// An equirectangular picture of all directions, like a world map. Its middle is north, and its top is straight up.
struct Panorama {
    /// Makes a panorama from an image. Throws if the image is empty.
    static Panorama from_image(Image image);
    /// Reads a panorama from a PNG, JPEG or Radiance HDR file. `exposure` multiplies an HDR file's light.
    static Panorama load(const FileSystem& files, std::string_view path, float exposure = 1);

    Image sky{};
    /// The light on surfaces that face east, west, north, south, up and down.
    Color ambient[6]{};
};

/// A copyable handle to a panorama that a Graphics owns. Using a handle that has been destroyed or belongs to another
/// Graphics throws.
class Environment : public detail::Handle<detail::GraphicsResource> {};

/// Distance fog: things fade into its colour between two depths. It is off unless `end` is greater than `start`.
struct Fog {
    Color color = Color::white;
    float start = 0;  ///< The depth at which the fog begins, in world units.
    float end = 0;    ///< The depth at which the fog hides everything.
};

/// The light, sky and fog of a 3D scope. Only what is drawn as `DrawMode::solid` is lit.
struct Atmosphere {
    Vec3 to_sun{};                 ///< The direction toward the sun. Zero means high in the south-west.
    Color sun{170, 170, 170};      ///< The colour of the directional light.
    Color ambient{110, 110, 110};  ///< The light that reaches every surface.
    Environment environment{};     ///< If it is set, it is drawn as the sky, and its light replaces `ambient`.
    Fog fog{};
};

}  // namespace parlor
