#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "image/codecs/hdr.hpp"
#include "image/codecs/image_file.hpp"
#include "image/srgb.hpp"
#include "parlor/files/file_system.hpp"
#include "space/space_view.hpp"

namespace parlor {

using namespace detail;

namespace {

/// The light is gathered from at most so many rows of samples, and twice as many columns.
constexpr int light_rows = 64;

/// `light_at(x, y)` gives a pixel's linear light.
template <typename LightAt>
void gather_ambient(Panorama& panorama, const LightAt& light_at) {
    const Size size = panorama.sky.size();
    std::array<Point3, 6> sums{};
    std::array<double, 6> weights{};
    for (int row = 0; row < light_rows; ++row) {
        const Point down = turn_of((static_cast<float>(row) + 0.5f) * math::pi / light_rows);
        for (int column = 0; column < 2 * light_rows; ++column) {
            const Point round = turn_of((static_cast<float>(column) + 0.5f) * math::pi / light_rows);
            const Point3 light =
                light_at((2 * column + 1) * size.w / (4 * light_rows), (2 * row + 1) * size.h / (2 * light_rows));
            const std::array way{-round.y * down.y, -round.x * down.y, down.x};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const std::size_t face = 2 * axis + (way[axis] > 0 ? 0 : 1);
                const double weight = std::abs(way[axis]) * down.y;
                sums[face] = sums[face] + light * weight;
                weights[face] += weight;
            }
        }
    }
    for (std::size_t face = 0; face < 6; ++face) {
        const Vec3 mean = to_vec3(sums[face] * (1 / weights[face]));
        panorama.ambient[face] = {to_srgb(mean.x), to_srgb(mean.y), to_srgb(mean.z)};
    }
}

}  // namespace

Panorama Panorama::from_image(Image image) {
    if (image.empty()) fail("cannot make a panorama of an empty {}x{} image", image.width(), image.height());
    Panorama panorama{std::move(image)};
    gather_ambient(panorama, [&](int x, int y) {
        const Color color = panorama.sky.get(x, y);
        return Point3{from_srgb(color.r), from_srgb(color.g), from_srgb(color.b)};
    });
    return panorama;
}

Panorama Panorama::load(const FileSystem& files, std::string_view path, float exposure) {
    const std::string name = files.describe(path);
    if (!(exposure >= 0 && exposure <= 1e6f)) fail("{}: the exposure cannot be {}; use 0 to a million", name, exposure);
    const std::vector<std::uint8_t> bytes = codecs::read_image_file(files, path);
    if (!codecs::is_hdr(bytes)) return from_image(Image::from_bytes(bytes, name));

    const codecs::HdrImage hdr = codecs::decode_hdr(bytes, name);
    const auto light_at = [&](int x, int y) {
        const std::array<float, 3> light = hdr.at(x, y);
        // A sun that one sample happened to hit would otherwise outshine all the rest.
        const auto exposed = [&](float value) { return std::min(double{value} * exposure, 64.0); };
        return Point3{exposed(light[0]), exposed(light[1]), exposed(light[2])};
    };
    Panorama panorama{Image::generate(hdr.size.w, hdr.size.h, [&](int x, int y) {
        const Vec3 light = to_vec3(light_at(x, y));
        return Color{to_srgb(light.x), to_srgb(light.y), to_srgb(light.z)};
    })};
    gather_ambient(panorama, light_at);
    return panorama;
}

}  // namespace parlor
