// A glTF scene, flattened into parts.
#include <algorithm>

#include "assets/models/gltf_pose.hpp"
#include "image/srgb.hpp"
#include "space/mesh_parts.hpp"

namespace parlor::detail {
namespace {

// The JSON gives OpenGL's numbers for these.
constexpr int triangle_list = 4, triangle_strip = 5, triangle_fan = 6;
constexpr int nearest_filter = 9728, clamp_to_edge = 33071, mirrored_repeat = 33648;

/// What a float cannot hold becomes infinite, and is refused as that.
float narrowed(double value) { return std::abs(value) > 3e38 ? HUGE_VALF : static_cast<float>(value); }
Vec3 narrowed(Point3 p) { return {narrowed(p.x), narrowed(p.y), narrowed(p.z)}; }

Color color_of_light(const double* light, double alpha) {
    return {to_srgb(narrowed(light[0])), to_srgb(narrowed(light[1])), to_srgb(narrowed(light[2])),
            to_level(narrowed(alpha))};
}

int mode_of(const Field& primitive) { return primitive["mode"].integer_or(triangle_list, 0, triangle_fan); }
bool is_blended(const Field& material) { return material["alphaMode"].text_or() == "BLEND"; }
Field texture_of(const Field& material) { return material["pbrMetallicRoughness"]["baseColorTexture"]; }
bool is_masked(const Field& material) { return material["alphaMode"].text_or() == "MASK"; }

std::vector<double> base_color_of(const Field& material) {
    return numbers_or(material["pbrMetallicRoughness"]["baseColorFactor"], {1, 1, 1, 1});
}

/// The least that a texture's alpha times a vertex's must be for a pixel to show. Below 0, alphas blend.
double cutoff_of(const Field& material) {
    if (!is_masked(material)) return is_blended(material) ? -1 : 0;
    const double cutoff = material["alphaCutoff"] ? material["alphaCutoff"].number() : 0.5;
    const double alpha = base_color_of(material)[3];
    return cutoff <= 0 ? 0 : (alpha > 0 ? cutoff / alpha : HUGE_VAL);
}

class SceneReader {
public:
    explicit SceneReader(ModelImport& import) : import_(import), file_(import), pose_(import, file_) {}

    void read() {
        if (!file_.list("animations").empty())
            import_.warn("its animations are left out, and it stands in the pose that it was saved in");
        // Everything is counted before any of it takes memory.
        each_primitive([&](const GltfPrimitive& source) { count_part(source); });
        each_primitive([&](const GltfPrimitive& source) { add_part(source); });
    }

private:
    /// A part's vertices, with what else is known once they are placed.
    struct Vertices {
        std::vector<MeshVertex> placed{};
        std::vector<double> alphas{};  ///< Empty unless they count toward a mask.
        bool is_mirrored = false;
    };

    void each_primitive(FunctionRef<void(const GltfPrimitive&)> visit) {
        std::vector<int> waiting;
        const auto add = [&](const std::vector<int>& nodes) {
            waiting.insert(waiting.end(), nodes.rbegin(), nodes.rend());
        };
        add(roots());
        for (std::size_t turns = 0; !waiting.empty(); ++turns) {
            const int index = waiting.back();
            waiting.pop_back();
            if (turns == file_.list("nodes").size()) fail("{}: its scene has node {} twice", import_.name, index);
            const Field node = file_.at("nodes", index);
            add(file_.nodes_in(node["children"]));
            const Field mesh = file_.find("meshes", node["mesh"]);
            for (const Field& primitive : mesh["primitives"].items()) {
                if (mode_of(primitive) < triangle_list) import_.warn("its lines and points are left out");
                if (mode_of(primitive) >= triangle_list) visit({index, mesh, primitive});
            }
        }
    }

    std::vector<int> roots() {
        if (!file_.list("scenes").empty())
            return file_.nodes_in(file_.at("scenes", std::max(file_.root()["scene"].integer_or(0), 0))["nodes"]);
        std::vector<int> nodes;
        for (int node = 0; node < std::ssize(file_.list("nodes")); ++node) {
            if (pose_.is_root(node)) nodes.push_back(node);
        }
        return nodes;
    }

    std::size_t count_of(const Field& accessor, std::size_t usual) {
        const Field count = file_.find("accessors", accessor)["count"];
        return count ? static_cast<std::size_t>(std::clamp(count.number(HUGE_VAL), 0.0, 1e9)) : usual;
    }

    void count_part(const GltfPrimitive& source) {
        const Field primitive = source.primitive;
        const std::size_t vertices = count_of(primitive["attributes"]["POSITION"], 0);
        if (vertices == 0) return;
        if (const std::size_t corners = count_of(primitive["indices"], vertices); corners >= 3)
            import_.make_room(vertices_ += vertices,
                              triangles_ += mode_of(primitive) == triangle_list ? corners / 3 : corners - 2);
        pose_.count(source, vertices);

        const Field material = file_.find("materials", primitive["material"]);
        const int image = file_.find("textures", texture_of(material)["index"])["source"].integer_or(-1);
        if (image >= 0) count_image(image, cutoff_of(material));
    }

    void count_image(int image, double cutoff) {
        if (!images_.try_emplace({image, cutoff}).second) return;
        const auto [name, bytes] = file_.image(image);
        const std::int64_t limit = ImportOptions{}.max_pixels;
        if (import_.tally.add(bytes ? PixelTally::measure(*bytes, name) : import_.tally.measure(name)) > limit)
            fail("{}: its textures have more than {} pixels", import_.name, limit);
    }

    void add_part(const GltfPrimitive& source) {
        const Field material = file_.find("materials", source.primitive["material"]);
        const Field node = file_.at("nodes", source.node);
        ModelData::Part part{std::string((node["name"].text_or().empty() ? source.mesh : node)["name"].text_or())};
        Vertices vertices = vertices_of(source, material);
        if (vertices.placed.empty()) return;
        part.mesh.vertices = std::move(vertices.placed);
        part.mesh.indices = indices_of(source.primitive, part.mesh.vertices.size(), vertices.is_mirrored);

        // A mask cuts the triangles by their vertices' alphas, and the texture by its own at the most opaque vertex.
        double cutoff = cutoff_of(material);
        if (cutoff > 0 && !vertices.alphas.empty()) {
            const double most = std::ranges::max(vertices.alphas);
            if (most >= cutoff) {
                check_mesh(part.mesh, fmt::format("{}: mesh \"{}\"", import_.name, printable(part.name)));
                clip_mesh(part.mesh, vertices.alphas, cutoff);
            }
            cutoff = most > 0 && std::isfinite(most) ? cutoff / most : HUGE_VAL;
        }
        dress(part, material, cutoff);
        import_.add(std::move(part));
    }

    Vertices vertices_of(const GltfPrimitive& source, const Field& material) {
        const Field mapping = texture_of(material)["extensions"]["KHR_texture_transform"];
        const auto pair = [&](std::string_view key, double usual) {
            const std::vector<double> numbers = numbers_or(mapping[key], {usual, usual});
            return Vec2{narrowed(numbers[0]), narrowed(numbers[1])};
        };
        const Transform to_texture{pair("offset", 0), -mapping["rotation"].number_or(0), pair("scale", 1)};
        const int set = mapping["texCoord"].or_else(texture_of(material)["texCoord"]).integer_or(0);

        const std::size_t count = count_of(source.primitive["attributes"]["POSITION"], 0);
        import_.make_room(count, 0);
        const GltfFile::Table positions = pose_.morphed(source, "POSITION", 3, count);
        if (count == 0) return {};
        const GltfFile::Table normals = pose_.morphed(source, "NORMAL", 3, count);
        const GltfFile::Table uvs = pose_.morphed(source, fmt::format("TEXCOORD_{}", set), 2, count);
        const GltfFile::Table colors = pose_.morphed(source, "COLOR_0", 3, count);
        const std::vector<Matrix3> transforms = pose_.transforms(source, count);
        const bool blends = colors.width == 4 && is_blended(material);
        const bool masks = colors.width == 4 && is_masked(material);

        Vertices vertices{std::vector<MeshVertex>(count)};
        std::size_t mirrored = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Matrix3& placed = transforms[std::min(i, transforms.size() - 1)];
            const double side = placed.determinant() < 0 ? -1 : 1;
            if (side < 0) ++mirrored;
            MeshVertex& vertex = vertices.placed[i];
            vertex.position = narrowed(placed(three_of(positions[i])));
            if (normals.count > 0) {
                const auto& [x, y, z, origin] = placed;
                const Point3 normal = Matrix3{cross(y, z), cross(z, x), cross(x, y)}.direction(three_of(normals[i]));
                // Some exporters give a degenerate triangle a NaN for a normal.
                if (normal.length() > 0) vertex.normal = narrowed(normal * (side / normal.length()));
            }
            if (uvs.count > 0) vertex.uv = to_texture.apply({narrowed(uvs[i][0]), narrowed(uvs[i][1])});
            if (colors.count > 0) vertex.color = color_of_light(colors[i], blends ? colors[i][3] : 1);
            if (masks) vertices.alphas.push_back(colors[i][3]);
        }
        vertices.is_mirrored = mirrored > count / 2;
        return vertices;
    }

    std::vector<std::uint32_t> indices_of(const Field& primitive, std::size_t vertices, bool is_mirrored) {
        const int accessor = primitive["indices"].integer_or(-1);
        const GltfFile::Table given = accessor < 0 ? GltfFile::Table{vertices} : file_.table(accessor, 1);
        const auto index = [&](std::size_t at) {
            const double value = given.numbers.empty() ? static_cast<double>(at) : *given[at];
            return static_cast<std::uint32_t>(value >= 0 && value < UINT32_MAX ? value : UINT32_MAX);
        };
        const bool is_fan = mode_of(primitive) == triangle_fan;
        const bool is_strip = mode_of(primitive) == triangle_strip;
        std::vector<std::uint32_t> indices;
        for (std::size_t at = 0; at + 2 < given.count; at += is_fan || is_strip ? 1 : 3) {
            const bool is_reversed = is_mirrored != (is_strip && at % 2 == 1);
            indices.insert(indices.end(), {index(is_fan ? 0 : at), index(at + (is_reversed ? 2 : 1)),
                                           index(at + (is_reversed ? 1 : 2))});
        }
        return indices;
    }

    void dress(ModelData::Part& part, const Field& material, double cutoff) {
        const std::vector<double> factor = base_color_of(material);
        part.material.color = color_of_light(factor.data(), is_blended(material) ? factor[3] : (cutoff > 1 ? 0 : 1));
        part.material.two_sided = material["doubleSided"].flag_or(false);
        part.material.unlit = static_cast<bool>(material["extensions"]["KHR_materials_unlit"]);
        const int index = texture_of(material)["index"].integer_or(-1);
        if (index < 0) return;
        const Field texture = file_.at("textures", index);
        if (texture["source"].integer_or(-1) < 0)
            return import_.warn(fmt::format("texture {} is left out, since it is neither a PNG nor a JPEG", index));
        part.image = image_for(texture["source"].integer(), cutoff);
        const Field sampler = file_.find("samplers", texture["sampler"]);
        if (sampler["magFilter"].integer_or(0) == nearest_filter) part.filter = Filter::nearest;
        const int across = sampler["wrapS"].integer_or(0), down = sampler["wrapT"].integer_or(0);
        part.material.repeats = across != clamp_to_edge || down != clamp_to_edge;
        if (across == mirrored_repeat || down == mirrored_repeat)
            import_.warn("its mirrored textures repeat unmirrored");
    }

    /// An image whose alphas are cut at `cutoff`, unless that is below 0.
    std::shared_ptr<const Image> image_for(int index, double cutoff) {
        count_image(index, cutoff);
        std::shared_ptr<const Image>& kept = images_[{index, cutoff}];
        if (kept) return kept;
        const auto [name, bytes] = file_.image(index);
        Image image = bytes ? Image::from_bytes(*bytes, name) : *cached_image(import_.cache, import_.files, name);
        for (Color& pixel : image.pixels()) {
            if (cutoff >= 0) pixel.a = pixel.a >= cutoff * 255 ? 255 : 0;
        }
        return kept = std::make_shared<Image>(std::move(image));
    }

    ModelImport& import_;
    GltfFile file_;
    GltfPose pose_;
    std::map<std::pair<int, double>, std::shared_ptr<const Image>> images_;
    std::size_t vertices_ = 0;
    std::size_t triangles_ = 0;
};

}  // namespace

void read_gltf(ModelImport& import) { SceneReader(import).read(); }

}  // namespace parlor::detail
