// A glTF scene, flattened into parts.
#include <algorithm>
#include <numeric>

#include "assets/models/gltf_file.hpp"
#include "gfx/perspective.hpp"
#include "image/srgb.hpp"

namespace parlor::detail {
namespace {

// The JSON gives OpenGL's numbers for these.
constexpr int triangle_list = 4, triangle_strip = 5, triangle_fan = 6;
constexpr int nearest_filter = 9728, clamp_to_edge = 33071, mirrored_repeat = 33648;

/// A list of as many numbers as `usual` has, which stands in if it is missing.
std::vector<double> numbers_or(const Field& list, std::vector<double> usual) {
    const std::vector<Field> items = list.items();
    if (!items.empty() && items.size() != usual.size())
        list.refuse("\"{}\" must have {} numbers", list.key(), usual.size());
    std::ranges::transform(items, usual.begin(), [](const Field& item) { return item.number(HUGE_VAL); });
    return usual;
}

Point3 three_of(const double* numbers) { return {numbers[0], numbers[1], numbers[2]}; }

/// What a float cannot hold becomes infinite, and is refused as that.
float narrowed(double value) { return std::abs(value) > 3e38 ? HUGE_VALF : static_cast<float>(value); }
Vec3 narrowed(Point3 p) { return {narrowed(p.x), narrowed(p.y), narrowed(p.z)}; }

Color color_of_light(const double* light, double alpha) {
    return {to_srgb(narrowed(light[0])), to_srgb(narrowed(light[1])), to_srgb(narrowed(light[2])),
            to_level(narrowed(alpha))};
}

Matrix3 transform_of(const Field& node) {
    if (!node["matrix"].items().empty()) {
        const std::vector<double> m = numbers_or(node["matrix"], std::vector<double>(16));
        return {three_of(&m[0]), three_of(&m[4]), three_of(&m[8]), three_of(&m[12])};
    }
    const std::vector<double> scale = numbers_or(node["scale"], {1, 1, 1});
    const std::vector<double> rotation = numbers_or(node["rotation"], {0, 0, 0, 1});
    const Point3 half = three_of(rotation.data());
    const auto rotated = [&](Point3 axis) { return axis + cross(half, cross(half, axis) + axis * rotation[3]) * 2; };
    return {rotated({scale[0], 0, 0}), rotated({0, scale[1], 0}), rotated({0, 0, scale[2]}),
            three_of(numbers_or(node["translation"], {0, 0, 0}).data())};
}

int mode_of(const Field& primitive) { return primitive["mode"].integer_or(triangle_list, 0, triangle_fan); }
bool is_blended(const Field& material) { return material["alphaMode"].text_or() == "BLEND"; }
Field texture_of(const Field& material) { return material["pbrMetallicRoughness"]["baseColorTexture"]; }

/// The least alpha that shows in a material's texture. Below 0, the alphas stay as they are.
double cutoff_of(const Field& material) {
    if (material["alphaMode"].text_or() != "MASK") return is_blended(material) ? -1 : 0;
    return std::max(material["alphaCutoff"] ? material["alphaCutoff"].number() : 0.5, 0.0) * 255;
}

class SceneReader {
public:
    explicit SceneReader(ModelImport& import) : import_(import), file_(import) {}

    void read() {
        if (!file_.list("animations").empty() || !file_.list("skins").empty())
            import_.warn("its animations and skins are left out, and it stands in its rest pose");
        // Everything is counted before any of it takes memory.
        each_primitive([&](std::string_view, const Field& primitive, const Matrix3&) { count_part(primitive); });
        each_primitive([&](const auto&... part) { add_part(part...); });
    }

private:
    void each_primitive(FunctionRef<void(std::string_view name, const Field& primitive, const Matrix3& placed)> visit) {
        std::vector<std::pair<int, Matrix3>> waiting;
        const auto add = [&](const std::vector<int>& nodes, const Matrix3& outer) {
            for (std::size_t i = nodes.size(); i-- > 0;) waiting.emplace_back(nodes[i], outer);
        };
        add(roots(), {});
        // A node has one parent at most, so each turn takes a new one unless they form a loop.
        for (std::size_t turns = 0; !waiting.empty(); ++turns) {
            const auto [index, outer] = waiting.back();
            waiting.pop_back();
            const Field node = file_.at("nodes", index);
            if (turns == file_.list("nodes").size())
                fail("{}: node {} is its own ancestor, or has two parents", import_.name, index);
            const Matrix3 placed = outer * transform_of(node);
            add(nodes_in(node["children"]), placed);
            const Field mesh = file_.find("meshes", node["mesh"]);
            const std::string_view name = (node["name"].text_or().empty() ? mesh : node)["name"].text_or();
            for (const Field& primitive : mesh["primitives"].items()) {
                if (mode_of(primitive) < triangle_list) import_.warn("its lines and points are left out");
                if (mode_of(primitive) >= triangle_list) visit(name, primitive, placed);
            }
        }
    }

    void count_part(const Field& primitive) {
        const auto count_of = [&](const Field& accessor, std::size_t usual) {
            const Field count = file_.find("accessors", accessor)["count"];
            return count ? static_cast<std::size_t>(std::clamp(count.number(HUGE_VAL), 0.0, 1e9)) : usual;
        };
        const std::size_t vertices = count_of(primitive["attributes"]["POSITION"], 0);
        if (vertices == 0) return;
        if (const std::size_t corners = count_of(primitive["indices"], vertices); corners >= 3)
            import_.make_room(vertices_ += vertices,
                              triangles_ += mode_of(primitive) == triangle_list ? corners / 3 : corners - 2);

        const Field material = file_.find("materials", primitive["material"]);
        const int image = file_.find("textures", texture_of(material)["index"])["source"].integer_or(-1);
        if (image < 0 || !images_.try_emplace({image, cutoff_of(material)}).second) return;
        const auto [name, bytes] = file_.image(image);
        const std::int64_t limit = ImportOptions{}.max_pixels;
        if (import_.tally.add(bytes ? PixelTally::measure(*bytes, name) : import_.tally.measure(name)) > limit)
            fail("{}: its textures have more than {} pixels", import_.name, limit);
    }

    std::vector<int> nodes_in(const Field& list) {
        std::vector<int> nodes;
        for (const Field& node : list.items()) file_.at("nodes", nodes.emplace_back(node.integer()));
        return nodes;
    }

    std::vector<int> roots() {
        if (!file_.list("scenes").empty())
            return nodes_in(file_.at("scenes", std::max(file_.root()["scene"].integer_or(0), 0))["nodes"]);
        std::vector<int> nodes(file_.list("nodes").size());
        std::iota(nodes.begin(), nodes.end(), 0);
        for (const Field& node : file_.list("nodes")) {
            for (const int child : nodes_in(node["children"])) nodes[child] = -1;
        }
        std::erase(nodes, -1);
        return nodes;
    }

    void add_part(std::string_view name, const Field& primitive, const Matrix3& placed) {
        const Field material = file_.find("materials", primitive["material"]);
        ModelData::Part part{std::string(name)};
        part.mesh.vertices = vertices_of(primitive, material, placed);
        if (part.mesh.vertices.empty()) return;
        part.mesh.indices = indices_of(primitive, part.mesh.vertices.size(), placed.determinant() < 0);
        dress(part, material);
        import_.add(std::move(part));
    }

    std::vector<MeshVertex> vertices_of(const Field& primitive, const Field& material, const Matrix3& placed) {
        const auto attribute = [&](std::string_view key, std::size_t width, std::size_t count) {
            const Field accessor = primitive["attributes"][key];
            if (!accessor) return GltfFile::Table{};
            GltfFile::Table table = file_.table(accessor.integer(), width);
            if (table.count < count)
                fail("{}: a mesh has {} vertices, but {} of {}", import_.name, count, table.count, key);
            return table;
        };
        const Field mapping = texture_of(material)["extensions"]["KHR_texture_transform"];
        const auto pair = [&](std::string_view key, double usual) {
            const std::vector<double> numbers = numbers_or(mapping[key], {usual, usual});
            return Vec2{narrowed(numbers[0]), narrowed(numbers[1])};
        };
        const Transform to_texture{pair("offset", 0), -mapping["rotation"].number_or(0), pair("scale", 1)};
        const int set = mapping["texCoord"].or_else(texture_of(material)["texCoord"]).integer_or(0);

        const GltfFile::Table positions = attribute("POSITION", 3, 0);
        import_.make_room(positions.count, 0);
        const GltfFile::Table normals = attribute("NORMAL", 3, positions.count);
        const GltfFile::Table uvs = attribute(fmt::format("TEXCOORD_{}", set), 2, positions.count);
        const GltfFile::Table colors = attribute("COLOR_0", 3, positions.count);
        const auto& [x, y, z, origin] = placed;
        const double side = placed.determinant() < 0 ? -1 : 1;
        const Matrix3 turn_normal{cross(y, z) * side, cross(z, x) * side, cross(x, y) * side};
        const bool has_alpha = colors.width == 4 && is_blended(material);

        std::vector<MeshVertex> vertices(positions.count);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            MeshVertex& vertex = vertices[i];
            vertex.position = narrowed(placed(three_of(positions[i])));
            // Some exporters give a degenerate triangle a NaN for a normal.
            const Point3 normal = normals.count > 0 ? turn_normal.direction(three_of(normals[i])) : Point3{};
            if (normal.length() > 0) vertex.normal = narrowed(normal * (1 / normal.length()));
            if (uvs.count > 0) vertex.uv = to_texture.apply({narrowed(uvs[i][0]), narrowed(uvs[i][1])});
            if (colors.count > 0) vertex.color = color_of_light(colors[i], has_alpha ? colors[i][3] : 1);
        }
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

    void dress(ModelData::Part& part, const Field& material) {
        const std::vector<double> factor =
            numbers_or(material["pbrMetallicRoughness"]["baseColorFactor"], {1, 1, 1, 1});
        part.material.color = color_of_light(factor.data(), is_blended(material) ? factor[3] : 1);
        part.material.two_sided = material["doubleSided"].flag_or(false);
        part.material.unlit = static_cast<bool>(material["extensions"]["KHR_materials_unlit"]);
        const int index = texture_of(material)["index"].integer_or(-1);
        if (index < 0) return;
        const Field texture = file_.at("textures", index);
        if (texture["source"].integer_or(-1) < 0)
            return import_.warn(fmt::format("texture {} is left out, since it is neither a PNG nor a JPEG", index));
        part.image = image_for(texture["source"].integer(), material);
        const Field sampler = file_.find("samplers", texture["sampler"]);
        if (sampler["magFilter"].integer_or(0) == nearest_filter) part.filter = Filter::nearest;
        const int across = sampler["wrapS"].integer_or(0), down = sampler["wrapT"].integer_or(0);
        part.material.repeats = across != clamp_to_edge || down != clamp_to_edge;
        if (across == mirrored_repeat || down == mirrored_repeat)
            import_.warn("its mirrored textures repeat unmirrored");
    }

    /// With the alphas that the material gives it.
    std::shared_ptr<const Image> image_for(int index, const Field& material) {
        const double cutoff = cutoff_of(material);
        std::shared_ptr<const Image>& kept = images_[{index, cutoff}];
        if (kept) return kept;
        const auto [name, bytes] = file_.image(index);
        Image image = bytes ? Image::from_bytes(*bytes, name) : *cached_image(import_.cache, import_.files, name);
        for (Color& pixel : image.pixels()) {
            if (cutoff >= 0) pixel.a = pixel.a >= cutoff ? 255 : 0;
        }
        return kept = std::make_shared<Image>(std::move(image));
    }

    ModelImport& import_;
    GltfFile file_;
    std::map<std::pair<int, double>, std::shared_ptr<const Image>> images_;
    std::size_t vertices_ = 0;
    std::size_t triangles_ = 0;
};

}  // namespace

void read_gltf(ModelImport& import) { SceneReader(import).read(); }

}  // namespace parlor::detail
