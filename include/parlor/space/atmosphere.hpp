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

/// A picture of all directions, as on a world map: its middle is north, and its top is straight up.
struct Panorama {
    /// Throws if the image is empty.
    static Panorama from_image(Image image);
    /// A PNG, JPEG or Radiance HDR file. `exposure` multiplies an HDR file's light.
    static Panorama load(const FileSystem& files, std::string_view path, float exposure = 1);

    Image sky{};
    /// The light on a face that is turned east, west, north, south, up and down.
    Color ambient[6]{};
};

/// A copyable handle to a panorama that lives in a Graphics. Using a destroyed or foreign one throws.
class Environment : public detail::Handle<detail::GraphicsResource> {};

/// Things fade into its colour between two depths. It is off until `end` is beyond `start`.
struct Fog {
    Color color = Color::white;
    float start = 0;
    float end = 0;
};

/// The light and the air of a 3D scope. Only what is drawn as `DrawMode::solid` is lit.
struct Atmosphere {
    Vec3 to_sun{};  ///< Zero is high in the south-west.
    Color sun{170, 170, 170};
    Color ambient{110, 110, 110};
    Environment environment{};  ///< If there is one, it is the sky, and its light takes the place of `ambient`.
    Fog fog{};
};

}  // namespace parlor
