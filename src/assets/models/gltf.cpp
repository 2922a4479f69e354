// A glTF scene, flattened into parts.
#include <algorithm>
#include <numeric>

#include "assets/models/gltf_file.hpp"
#include "core/log.hpp"
#include "gfx/perspective.hpp"
#include "image/srgb.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

Point3 three_of(const double* numbers) { return {numbers[0], numbers[1], numbers[2]}; }

/// What a float cannot hold becomes infinite, and is refused as that.
float narrowed(double value) { return std::abs(value) > 3e38 ? HUGE_VALF : static_cast<float>(value); }
Vec3 narrowed(Point3 p) { return {narrowed(p.x), narrowed(p.y), narrowed(p.z)}; }

Color color_of_light(const double* light, double alpha) {
    return {to_srgb(narrowed(light[0])), to_srgb(narrowed(light[1])), to_srgb(narrowed(light[2])),
            static_cast<std::uint8_t>(math::round_to_int(math::clamp(narrowed(alpha), 0, 1) * 255))};
}

Matrix3 transform_of(const tinygltf::Node& node) {
    if (const double* m = node.matrix.data(); node.matrix.size() == 16)
        return {three_of(m), three_of(m + 4), three_of(m + 8), three_of(m + 12)};
    Matrix3 result;
    if (node.scale.size() == 3) result = {{node.scale[0], 0, 0}, {0, node.scale[1], 0}, {0, 0, node.scale[2]}};
    for (Point3* axis : {&result.x_axis, &result.y_axis, &result.z_axis}) {
        if (node.rotation.size() != 4) break;
        const Point3 half = three_of(node.rotation.data());
        *axis = *axis + cross(half, cross(half, *axis) + *axis * node.rotation[3]) * 2;
    }
    if (node.translation.size() == 3) result.origin = three_of(node.translation.data());
    return result;
}

/// The least alpha that shows in a material's texture. Below 0, the alphas stay as they are.
double cutoff_of(const tinygltf::Material& material) {
    if (material.alphaMode == "BLEND") return -1;
    return material.alphaMode == "MASK" ? std::max(material.alphaCutoff, 0.0) * 255 : 0;
}

/// Which of a primitive's coordinates a texture takes, and how.
struct Mapping {
    explicit Mapping(const tinygltf::TextureInfo& texture) : set(texture.texCoord) {
        const auto found = texture.extensions.find("KHR_texture_transform");
        if (found == texture.extensions.end() || !found->second.IsObject()) return;
        const tinygltf::Value& own = found->second;
        const auto number = [](const tinygltf::Value& value, float usual) {
            return value.IsNumber() ? narrowed(value.GetNumberAsDouble()) : usual;
        };
        const auto pair = [&](const char* key, float usual) {
            const tinygltf::Value& list = own.Get(key);
            return list.ArrayLen() == 2 ? Vec2{number(list.Get(0), usual), number(list.Get(1), usual)}
                                        : Vec2{usual, usual};
        };
        transform = {pair("offset", 0), -number(own.Get("rotation"), 0), pair("scale", 1)};
        if (own.Get("texCoord").IsInt()) set = own.Get("texCoord").GetNumberAsInt();
    }

    int set;
    Transform transform;
};

class SceneReader {
public:
    explicit SceneReader(ModelImport& import) : import_(import), file_(import) {}

    void read() {
        const tinygltf::Model& model = file_.model;
        if (!model.animations.empty() || !model.skins.empty())
            import_.warn("its animations and skins are left out, and it stands in its rest pose");
        // Everything is counted before any of it takes memory.
        each_primitive(
            [&](const std::string&, const tinygltf::Primitive& primitive, const Matrix3&) { count_part(primitive); });
        each_primitive([&](const std::string& name, const tinygltf::Primitive& primitive, const Matrix3& placed) {
            add_part(name, primitive, placed);
        });
    }

private:
    void each_primitive(
        FunctionRef<void(const std::string& name, const tinygltf::Primitive&, const Matrix3& placed)> visit) {
        const tinygltf::Model& model = file_.model;
        std::vector<std::pair<int, Matrix3>> waiting;
        const auto add = [&](const std::vector<int>& nodes, const Matrix3& outer) {
            for (std::size_t i = nodes.size(); i-- > 0;) waiting.emplace_back(nodes[i], outer);
        };
        add(roots(), {});
        // A node has one parent at most, so each turn takes a new one unless they form a loop.
        for (std::size_t turns = 0; !waiting.empty(); ++turns) {
            const auto [index, outer] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node& node = file_.at(model.nodes, index, "node");
            if (turns == model.nodes.size())
                fail("{}: node {} is its own ancestor, or has two parents", import_.name, index);
            const Matrix3 placed = outer * transform_of(node);
            add(node.children, placed);
            if (node.mesh < 0) continue;
            const tinygltf::Mesh& mesh = file_.at(model.meshes, node.mesh, "mesh");
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                if (primitive.mode >= 0 && primitive.mode < TINYGLTF_MODE_TRIANGLES) {
                    import_.warn("its lines and points are left out");
                } else {
                    visit(node.name.empty() ? mesh.name : node.name, primitive, placed);
                }
            }
        }
    }

    void count_part(const tinygltf::Primitive& primitive) {
        const auto count_of = [&](int accessor) {
            return std::min<std::size_t>(file_.at(file_.model.accessors, accessor, "accessor").count, 1 << 30);
        };
        const auto positions = primitive.attributes.find("POSITION");
        const std::size_t vertices = positions != primitive.attributes.end() ? count_of(positions->second) : 0;
        if (vertices == 0) return;
        const std::size_t corners = primitive.indices < 0 ? vertices : count_of(primitive.indices);
        const bool shares_corners =
            primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN || primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
        if (corners >= 3)
            import_.make_room(vertices_ += vertices, triangles_ += shares_corners ? corners - 2 : corners / 3);
        if (primitive.material >= 0) count_texture(file_.at(file_.model.materials, primitive.material, "material"));
    }

    void count_texture(const tinygltf::Material& material) {
        const int index = material.pbrMetallicRoughness.baseColorTexture.index;
        const int image = index < 0 ? -1 : file_.at(file_.model.textures, index, "texture").source;
        if (image < 0 || !images_.try_emplace({image, cutoff_of(material)}).second) return;
        if (import_.tally.add(file_.image_size(image)) > ImportOptions{}.max_pixels)
            fail("{}: its textures have more than {} pixels", import_.name, ImportOptions{}.max_pixels);
    }

    std::vector<int> roots() const {
        const tinygltf::Model& model = file_.model;
        if (!model.scenes.empty()) return file_.at(model.scenes, std::max(model.defaultScene, 0), "scene").nodes;
        std::vector<int> nodes(model.nodes.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        for (const tinygltf::Node& node : model.nodes) {
            for (const int child : node.children)
                nodes[&file_.at(model.nodes, child, "node") - model.nodes.data()] = -1;
        }
        std::erase(nodes, -1);
        return nodes;
    }

    void add_part(const std::string& name, const tinygltf::Primitive& primitive, const Matrix3& placed) {
        const tinygltf::Material plain;
        const tinygltf::Material& material =
            primitive.material < 0 ? plain : file_.at(file_.model.materials, primitive.material, "material");
        ModelData::Part part{name};
        part.mesh.vertices = vertices_of(primitive, material, placed);
        if (part.mesh.vertices.empty()) return;
        part.mesh.indices = indices_of(primitive, part.mesh.vertices.size(), placed.determinant() < 0);
        dress(part, material);
        import_.add(std::move(part));
    }

    std::vector<MeshVertex> vertices_of(const tinygltf::Primitive& primitive, const tinygltf::Material& material,
                                        const Matrix3& placed) const {
        const auto attribute = [&](const std::string& key, std::size_t width, std::size_t count) {
            const auto found = primitive.attributes.find(key);
            if (found == primitive.attributes.end()) return GltfFile::Table{};
            GltfFile::Table table = file_.table(found->second, width);
            if (table.count < count)
                fail("{}: a mesh has {} vertices, but {} of {}", import_.name, count, table.count, key);
            return table;
        };
        const Mapping mapping(material.pbrMetallicRoughness.baseColorTexture);
        const GltfFile::Table positions = attribute("POSITION", 3, 0);
        import_.make_room(positions.count, 0);
        const GltfFile::Table normals = attribute("NORMAL", 3, positions.count);
        const GltfFile::Table uvs = attribute(fmt::format("TEXCOORD_{}", mapping.set), 2, positions.count);
        const GltfFile::Table colors = attribute("COLOR_0", 3, positions.count);
        const auto& [x, y, z, origin] = placed;
        const double side = placed.determinant() < 0 ? -1 : 1;
        const Matrix3 turn_normal{cross(y, z) * side, cross(z, x) * side, cross(x, y) * side};
        const bool has_alpha = colors.width == 4 && material.alphaMode == "BLEND";

        std::vector<MeshVertex> vertices(positions.count);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            MeshVertex& vertex = vertices[i];
            vertex.position = narrowed(placed(three_of(positions[i])));
            // Some exporters give a degenerate triangle a NaN for a normal.
            const Point3 normal = normals.count > 0 ? turn_normal.direction(three_of(normals[i])) : Point3{};
            if (normal.length() > 0) vertex.normal = narrowed(normal * (1 / normal.length()));
            if (uvs.count > 0) vertex.uv = mapping.transform.apply({narrowed(uvs[i][0]), narrowed(uvs[i][1])});
            if (colors.count > 0) vertex.color = color_of_light(colors[i], has_alpha ? colors[i][3] : 1);
        }
        return vertices;
    }

    std::vector<std::uint32_t> indices_of(const tinygltf::Primitive& primitive, std::size_t vertices,
                                          bool is_mirrored) const {
        const GltfFile::Table given =
            primitive.indices < 0 ? GltfFile::Table{vertices} : file_.table(primitive.indices, 1);
        const auto index = [&](std::size_t at) {
            const double value = given.numbers.empty() ? static_cast<double>(at) : *given[at];
            return static_cast<std::uint32_t>(value >= 0 && value < UINT32_MAX ? value : UINT32_MAX);
        };
        const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        const bool is_strip = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
        std::vector<std::uint32_t> indices;
        for (std::size_t at = 0; at + 2 < given.count; at += is_fan || is_strip ? 1 : 3) {
            const bool is_reversed = is_mirrored != (is_strip && at % 2 == 1);
            indices.insert(indices.end(), {index(is_fan ? 0 : at), index(at + (is_reversed ? 2 : 1)),
                                           index(at + (is_reversed ? 1 : 2))});
        }
        return indices;
    }

    void dress(ModelData::Part& part, const tinygltf::Material& material) {
        const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
        if (factor.size() == 4)
            part.material.color = color_of_light(factor.data(), material.alphaMode == "BLEND" ? factor[3] : 1);
        part.material.two_sided = material.doubleSided;
        part.material.unlit = material.extensions.contains("KHR_materials_unlit");
        const int index = material.pbrMetallicRoughness.baseColorTexture.index;
        if (index < 0) return;
        const tinygltf::Texture& texture = file_.at(file_.model.textures, index, "texture");
        if (texture.source < 0)
            return import_.warn(fmt::format("texture {} is left out, since it is neither a PNG nor a JPEG", index));
        part.image = image_for(texture.source, material);
        if (texture.sampler < 0) return;
        const tinygltf::Sampler& sampler = file_.at(file_.model.samplers, texture.sampler, "sampler");
        if (sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST) part.filter = Filter::nearest;
        const auto wraps = [&](int how) { return (sampler.wrapS == how ? 1 : 0) + (sampler.wrapT == how ? 1 : 0); };
        part.material.repeats = wraps(TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) < 2;
        if (wraps(TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) > 0) import_.warn("its mirrored textures repeat unmirrored");
    }

    /// With the alphas that the material gives it.
    std::shared_ptr<const Image> image_for(int index, const tinygltf::Material& material) {
        const double cutoff = cutoff_of(material);
        std::shared_ptr<const Image>& kept = images_[{index, cutoff}];
        if (kept) return kept;
        Image image = *file_.image(index);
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
