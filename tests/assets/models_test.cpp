#include <cstring>
#include <nlohmann/json.hpp>
#include <thread>

#include "parlor/assets.hpp"
#include "parlor/assets/import.hpp"
#include "parlor/files.hpp"
#include "parlor/gfx.hpp"
#include "parlor/space.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

std::string png_of(const Image& image) {
    const std::vector<std::uint8_t> bytes = image.to_png();
    return {bytes.begin(), bytes.end()};
}

template <typename Number>
std::string bytes_of(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

Vec3 front_of(const MeshData& mesh) {
    const auto at = [&](int corner) { return mesh.vertices[mesh.indices[corner]].position; };
    return cross(at(1) - at(0), at(2) - at(0)).normalized();
}

ModelData obj(const std::string& text, const std::string& materials = "") {
    return import_model(
        *memory_files(
            {{"m/a.obj", text}, {"m/my stuff.mtl", materials}, {"m/wood.png", png_of(Image(2, 3, Color::white))}}),
        "m/a.obj");
}

constexpr const char* obj_corners = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\n";

TEST(Obj, StandsUpWithItsMaterialsAsExportersWriteThem) {
    const ModelData model =
        obj(std::string("\xEF\xBB\xBFmtllib my stuff.mtl\r\n") + obj_corners +
                "vt 0.25 1 # top\nvn 0 0 1\no sign\nusemtl wood\nf 1/1/1 2/1/1 \\\n 3/1/1 4/1/1\n"
                "o post\nusemtl glass\nv 0 0 -5 1 0.5 0\nf -5 -4 -1\n",
            "newmtl wood\nKd 0 0 0\nmap_Kd C:\\Users\\art\\wood.png\nnewmtl glass\nKd 0.2 0.4 1\nd 0.5\n");
    ASSERT_EQ(model.parts.size(), 2u);
    const ModelData::Part& sign = model.parts[0];
    EXPECT_EQ(sign.name, "sign");
    EXPECT_EQ(sign.mesh.indices.size(), 6u);
    EXPECT_EQ(sign.image->size(), (Size{2, 3}));
    EXPECT_EQ(sign.material.color, Color::white);
    EXPECT_EQ(sign.mesh.vertices[0].uv, (Vec2{0.25f, 0}));
    EXPECT_EQ(sign.mesh.vertices[0].normal, (Vec3{0, -1, 0}));
    EXPECT_EQ(front_of(sign.mesh), (Vec3{0, -1, 0}));
    EXPECT_EQ(model.parts[1].material.color, (Color{51, 102, 255, 128}));
    EXPECT_EQ(model.parts[1].mesh.vertices[2].color, (Color{255, 128, 0}));

    Graphics gfx;
    const Mesh mesh = gfx.model(model);
    EXPECT_EQ(mesh.triangle_count(), 3);
    EXPECT_EQ(mesh.high(YAxis::up), (Vec3{2, 5, 3}));
    EXPECT_EQ(mesh.low(YAxis::down), (Vec3{0, -5, 0}));
}

TEST(Obj, MaterialsKeepTheirNamesAndOptions) {
    const ModelData model =
        obj("usemtl Material #2\nf 1/1 2/1 3/1\nusemtl Material #3 # grey\nf 1 2 3\ng top\nf 1 3 4\nvt 0.25 0.5\n" +
                std::string(obj_corners) + "mtllib my stuff.mtl\n",
            "newmtl Material #2\n\tmap_Kd -s 2 1 -clamp on -mm 0 1 -o 0.25 0.5 0 -imfchan r wood.png\nd 0.2\nTr 0.5\n"
            "newmtl Material #3\nKd 0.4\nTr 0.2\nnewmtl Material #3\nKd 0 0 0\n");
    EXPECT_TRUE(model.warnings.empty());
    ASSERT_EQ(model.parts.size(), 3u);
    EXPECT_EQ(model.parts[0].image->size(), (Size{2, 3}));
    EXPECT_EQ(model.parts[0].mesh.vertices[0].uv, (Vec2{0.75f, 0}));
    EXPECT_EQ(model.parts[0].material.color.a, 51);
    EXPECT_FALSE(model.parts[0].material.repeats);
    EXPECT_EQ(model.parts[1].material.color, (Color{102, 102, 102, 204}));
    EXPECT_EQ(model.parts[2].name, "top");
    EXPECT_EQ(model.parts[2].material.color, model.parts[1].material.color);
}

TEST(Obj, NegativeIndicesCountBackFromTheFace) {
    const MeshData mesh = obj("v 1 0 0\nv 2 0 0\nv 3 1 0\nf -3 -2 -1\nv 9 9 9\n").parts.at(0).mesh;
    EXPECT_EQ(mesh.vertices.at(2).position, (Vec3{3, 0, 1}));
}

TEST(Obj, ConcaveAndManySidedFacesKeepTheirAreas) {
    const auto area_of = [](const std::vector<Vec2>& corners) {
        std::string text = "v 0 0 0\nf 1 1\n";
        std::string face = "f";
        for (std::size_t i = 0; i < corners.size(); ++i) {
            text += "v " + std::to_string(corners[i].x) + " " + std::to_string(corners[i].y) + " 0\n";
            face += " " + std::to_string(i + 2);
        }
        const MeshData mesh = obj(text + face).parts.at(0).mesh;
        float area = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto at = [&](int corner) { return mesh.vertices[mesh.indices[i + corner]].position; };
            area += cross(at(1) - at(0), at(2) - at(0)).length() / 2;
        }
        return area;
    };
    EXPECT_EQ(area_of({{4, 0}, {0, 4}, {1, 1}, {0, 0}}), 6);
    EXPECT_EQ(area_of({{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}), 12);
    // 150 teeth, each 2 wide and 2 high, on a bar 1 high.
    std::vector<Vec2> saw{{300, -1}, {0, -1}};
    for (int x = 0; x <= 300; ++x) saw.push_back(Vec2i{x, x % 2 * 2});
    EXPECT_EQ(area_of(saw), 600);
}

TEST(Obj, FaultsAreNamedWithTheirLines) {
    const auto fault = [](const std::string& lines, const std::string& materials = "") {
        return error_of([&] { obj(obj_corners + lines, materials); });
    };
    EXPECT_EQ(fault("f 1 2 9\n"), "m/a.obj:5: the index 9 is out of range; there are 4 vertices, counted from 1");
    EXPECT_THAT(fault("f 1 2 -5\n"), HasSubstr("a.obj:5: the index -5"));
    EXPECT_THAT(fault("f 1//1 2//1 3//1\n"), HasSubstr("there are 0 normals"));
    EXPECT_THAT(fault("\nv 1 nan 2\n"), HasSubstr("a.obj:6: \"nan\" is not a finite number"));
    EXPECT_THAT(fault("v 1,5 2 2\n"), HasSubstr("\"1,5\" is not"));
    EXPECT_THAT(fault("v 1 2"), HasSubstr("too few numbers"));
    EXPECT_THAT(fault(""), HasSubstr("no triangles"));
    EXPECT_THAT(fault("mtllib my stuff.mtl\nusemtl a\nf 1 2 3\n", "newmtl a\nmap_Kd gone.png\n"),
                HasSubstr("m/my stuff.mtl: the texture \"gone.png\" is missing"));
    const std::string painted = "mtllib my stuff.mtl\nusemtl a\nf 1 2 3\n";
    EXPECT_THAT(fault(painted, "newmtl a\nKd 1 nan 0\n"), HasSubstr("my stuff.mtl:2: \"nan\" is not a finite number"));
    EXPECT_THAT(obj(obj_corners + painted + "f 1 2\n", "newmtl b\n").warnings,
                ::testing::ElementsAre(HasSubstr("fewer than three corners"), HasSubstr("no material \"a\"")));
    EXPECT_EQ(obj(obj_corners + painted, "newmtl a\nd 1 # no colour\n").parts.at(0).material.color, Color::white);
    EXPECT_THAT(obj(obj_corners + std::string("mtllib lost.mtl\nf 1 2 3\n")).warnings,
                ::testing::ElementsAre(HasSubstr("\"lost.mtl\", are missing")));
}

/// One triangle that faces +z, with colours and a texture, under two nodes.
class Gltf : public ::testing::Test {
protected:
    Gltf() {
        json["buffers"] = {{{"uri", "the%20data.bin"}, {"byteLength", data.size()}}};
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", 76}, {"byteLength", data.size() - 76}});
    }

    ModelData load() const {
        return import_model(*memory_files({{"a.gltf", json.dump()}, {"the data.bin", data}, {"the skin.png", skin}}),
                            "a.gltf");
    }
    std::string fault() const {
        return error_of([&] { load(); });
    }

    /// Adds an accessor of floats, and returns its index.
    std::size_t add_floats(const std::string& type, int count, std::initializer_list<float> numbers) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", 4 * numbers.size()}});
        data += bytes_of(numbers);
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", 5126},
                                     {"count", count},
                                     {"type", type}});
        return json["accessors"].size() - 1;
    }
    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    /// A vertex's position, on the file's own axes.
    Vec3 place_of(int vertex) const {
        const Vec3 at = load().parts.at(0).mesh.vertices.at(vertex).position;
        return {at.x, at.z, -at.y};
    }

    std::string as_glb() {
        json["buffers"][0].erase("uri");
        json["images"][0] = {{"bufferView", 1}, {"mimeType", "image/png"}};
        const auto chunk = [](std::string content, const char* kind, char filler) {
            content.resize((content.size() + 3) / 4 * 4, filler);
            return bytes_of({static_cast<std::uint32_t>(content.size())}) + std::string(kind, 4) + content;
        };
        const std::string chunks = chunk(json.dump(), "JSON", ' ') + chunk(data, "BIN", 0);
        return "glTF" + bytes_of({2u, static_cast<std::uint32_t>(12 + chunks.size())}) + chunks;
    }

    std::string skin =
        png_of(Image::generate(2, 1, [](int x, int) { return Color{9, 9, 9, std::uint8_t(100 + 50 * x)}; }));
    std::string data = bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1}) +
                       bytes_of<std::uint8_t>({255, 55, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0}) + skin;
    Json json = Json::parse(R"({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
                  {"name": "flag", "mesh": 0, "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,5,0,1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "COLOR_0": 2}, "indices": 3, "material": 0}]}],
        "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 0, 0.2], "baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728, "wrapS": 33071, "wrapT": 33071}],
        "images": [{"uri": "the%20skin.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                      {"bufferView": 0, "byteOffset": 60, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 72, "componentType": 5121, "count": 3, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 76}]})");
};

TEST_F(Gltf, NodesColoursAndTexturesComeThroughInBothForms) {
    const ModelData text = load();
    for (const ModelData& model : {text, import_model(*memory_files({{"a.glb", as_glb()}}), "a.glb")}) {
        ASSERT_EQ(model.parts.size(), 1u);
        const auto& [name, mesh, material, image, filter] = model.parts[0];
        EXPECT_EQ(name, "flag");
        // (1, 0, 0) is doubled and raised to (2, 5, 0), turned to (0, 5, -2), and moved; and -z is north.
        EXPECT_LT((mesh.vertices[1].position - Vec3{10, 2, 5}).length(), 1e-5f);
        EXPECT_LT((front_of(mesh) - Vec3{1, 0, 0}).length(), 1e-5f);
        EXPECT_EQ(mesh.vertices[2].uv, (Vec2{0, 1}));
        // Light of 0.5 is level 188, and of 55/255 level 128. An opaque material has no alpha.
        EXPECT_EQ(mesh.vertices[0].color, (Color{255, 128, 0}));
        EXPECT_EQ(material.color, (Color{188, 255, 0}));
        EXPECT_EQ(image->get(0, 0), (Color{9, 9, 9}));
        EXPECT_TRUE(material.two_sided && !material.repeats && filter == Filter::nearest);
    }
}

TEST_F(Gltf, AlphaModesMirrorsAndTextureTransformsHold) {
    json["materials"][0]["alphaMode"] = "MASK";
    json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][3] = 1;
    primitive()["attributes"].erase("COLOR_0");
    json["nodes"][0] = {{"scale", {-1, 1, 1}}, {"children", {1}}};
    json["extensionsRequired"] = {"KHR_texture_transform"};
    json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
        {"offset", {0.5, 0}}, {"scale", {1, 3}}};
    const ModelData::Part masked = load().parts[0];
    EXPECT_EQ(std::pair(masked.image->get(0, 0).a, masked.image->get(1, 0).a),
              (std::pair<std::uint8_t, std::uint8_t>(0, 255)));
    EXPECT_EQ(front_of(masked.mesh), (Vec3{0, -1, 0}));
    EXPECT_EQ(masked.mesh.vertices[2].uv, (Vec2{0.5f, 3}));
    json["materials"][0]["alphaMode"] = "BLEND";
    json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][3] = 0.2;
    EXPECT_EQ(load().parts[0].image->get(0, 0).a, 100);
    EXPECT_EQ(load().parts[0].material.color.a, 51);
}

TEST_F(Gltf, APlusInAUriIsAPlus) {
    json["buffers"][0]["uri"] = "a+b.bin";
    const SharedFiles files = memory_files({{"a.gltf", json.dump()}, {"a+b.bin", data}, {"the skin.png", skin}});
    EXPECT_EQ(import_model(*files, "a.gltf").parts.at(0).mesh.indices.size(), 3u);
}

TEST_F(Gltf, JointsPlaceASkinnedMeshAndItsNodeDoesNot) {
    json["nodes"] = Json::parse(R"([{"mesh": 0, "skin": 0, "scale": [-9, 9, 9], "translation": [9, 9, 9]},
        {"translation": [0, 0, 4], "children": [2]}, {"rotation": [0, 0, 0.70710678, 0.70710678], "translation": [1, 0, 0]}])");
    // The second joint was bound at (1, 0, 0), and has since been turned a quarter about z.
    json["skins"][0] = {
        {"joints", {1, 2}},
        {"inverseBindMatrices", add_floats("MAT4", 2, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,  0, 0, 1,
                                                       1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1})}};
    Json& attributes = primitive()["attributes"];
    attributes["NORMAL"] = add_floats("VEC3", 3, {1, 0, 0, 1, 0, 0, 1, 0, 0});
    attributes["JOINTS_0"] = add_floats("VEC4", 3, {1, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    attributes["WEIGHTS_0"] = add_floats("VEC4", 3, {1, 0, 0, 0, 0.99f, 0, 0, 0, 0.5f, 0, 0, 0});
    attributes["JOINTS_1"] = add_floats("VEC4", 3, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
    attributes["WEIGHTS_1"] = add_floats("VEC4", 3, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.5f});
    EXPECT_LT((place_of(0) - Vec3{1, -1, 4}).length(), 1e-5f);
    EXPECT_LT((place_of(1) - Vec3{1, 0, 4}).length(), 1e-5f);
    EXPECT_LT((place_of(2) - Vec3{0, 0, 4}).length(), 1e-5f);
    const ModelData model = load();
    EXPECT_LT((model.parts[0].mesh.vertices[0].normal - Vec3{0, 0, 1}).length(), 1e-5f);
    EXPECT_THAT(model.parts[0].mesh.indices, ::testing::ElementsAre(0, 1, 2));
    EXPECT_TRUE(model.warnings.empty());

    json["skins"][0]["joints"] = {1, 2, 0};
    EXPECT_THAT(fault(), HasSubstr("the skin has 3 joints, but 2 inverse bind matrices"));
    json["skins"][0] = {{"joints", {1, 2}}};
    EXPECT_LT((place_of(0) - Vec3{1, 0, 4}).length(), 1e-5f);
    json["skins"][0] = {{"joints", {1}}};
    EXPECT_THAT(fault(), HasSubstr("vertex 0 has joint 1, but its skin has 1 joints"));
}

TEST_F(Gltf, DefaultMorphWeightsApplyAndANodesWinOverItsMeshs) {
    json["nodes"] = {{{"mesh", 0}, {"scale", {2, 2, 2}}}};
    primitive()["attributes"]["NORMAL"] = add_floats("VEC3", 3, {0, 0, 1, 0, 0, 1, 0, 0, 1});
    primitive()["targets"][0] = {{"POSITION", add_floats("VEC3", 3, {0, 0, 0, 0, 0, 0, 0, 4, 0})},
                                 {"NORMAL", add_floats("VEC3", 3, {2, 0, -2, 0, 0, 0, 0, 0, 0})}};
    // The second target has only vertex 2, which is the last of the triangle's indices.
    const std::size_t sparse = add_floats("VEC3", 3, {8, 0, 0});
    json["accessors"][sparse]["sparse"] = {
        {"count", 1},
        {"indices", {{"bufferView", 0}, {"byteOffset", 74}, {"componentType", 5121}}},
        {"values", {{"bufferView", json["bufferViews"].size() - 1}}}};
    json["accessors"][sparse].erase("bufferView");
    primitive()["targets"][1] = {{"POSITION", sparse}};
    EXPECT_EQ(place_of(2), (Vec3{0, 2, 0}));
    json["meshes"][0]["weights"] = {0.5, -0.25};
    EXPECT_EQ(place_of(1), (Vec3{2, 0, 0}));
    EXPECT_EQ(place_of(2), (Vec3{-4, 6, 0}));
    EXPECT_EQ(load().parts[0].mesh.vertices[0].normal, (Vec3{1, 0, 0}));
    json["nodes"][0]["weights"] = {0, 1};
    EXPECT_EQ(place_of(2), (Vec3{16, 2, 0}));

    json["nodes"][0]["weights"] = {1, 1, 1};
    EXPECT_THAT(fault(), HasSubstr("\"weights\" must have 2 numbers"));
    json["accessors"][0]["count"] = 1 << 22;
    primitive()["targets"] = std::vector<Json>(8, {{"POSITION", sparse}});
    json["nodes"][0]["weights"] = std::vector<int>(8, 1);
    EXPECT_THAT(fault(), HasSubstr("a.gltf: its morph targets and joints move more than 33554432 vertices"));
}

TEST_F(Gltf, AMaskCutsTheProductOfAllItsAlphas) {
    Json& material = json["materials"][0];
    material["alphaMode"] = "MASK";
    primitive()["attributes"].erase("COLOR_0");
    // Whether each of the texture's two pixels shows. Their alphas are 0.39 and 0.59.
    const auto shown = [&](double alpha, double cutoff) {
        material["pbrMetallicRoughness"]["baseColorFactor"][3] = alpha;
        material["alphaCutoff"] = cutoff;
        const ModelData::Part part = load().parts.at(0);
        std::string marks;
        for (const int x : {0, 1}) {
            const int product = part.material.color.a * (part.image ? part.image->get(x, 0).a : 255);
            marks += product == 0 ? '.' : (product == 255 * 255 ? '#' : '+');
        }
        return marks;
    };
    EXPECT_EQ(shown(1, 0.3) + shown(1, 0.5) + shown(1, 0.6), "##.#..");
    EXPECT_EQ(shown(0.5, 0.25) + shown(0.5, 0.3) + shown(0, 0), ".#..##");
    primitive()["attributes"]["COLOR_0"] = add_floats("VEC4", 3, {1, 1, 1, 0.5f, 1, 1, 1, 0.5f, 1, 1, 1, 0.5f});
    EXPECT_EQ(shown(0.5, 0.125) + shown(1, 0.6), ".#..");
    material["pbrMetallicRoughness"].erase("baseColorTexture");
    EXPECT_EQ(shown(0.5, 0.25) + shown(0.5, 0.26), "##..");

    // The alpha falls from 1 to 0 toward the third corner, so the last quarter of the way there is cut off.
    json["nodes"] = {{{"mesh", 0}}};
    primitive()["attributes"]["COLOR_0"] = add_floats("VEC4", 3, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0});
    EXPECT_EQ(shown(1, 0.25), "##");
    const MeshData mesh = load().parts[0].mesh;
    std::vector<Vec3> corners;
    for (const std::uint32_t index : mesh.indices) corners.push_back(mesh.vertices[index].position);
    EXPECT_EQ(corners, (std::vector<Vec3>{{}, {1, 0, 0}, {0.25f, 0, 0.75f}, {}, {0.25f, 0, 0.75f}, {0, 0, 0.75f}}));
}

TEST_F(Gltf, LightsAreIgnoredEvenWhereTheyAreRequired) {
    json["extensionsRequired"] = {"KHR_lights_punctual", "KHR_materials_emissive_strength"};
    json["extensions"]["KHR_lights_punctual"]["lights"][0]["type"] = "point";
    json["nodes"][0]["extensions"]["KHR_lights_punctual"]["light"] = 0;
    EXPECT_EQ(load().parts.at(0).mesh.indices.size(), 3u);
}

TEST_F(Gltf, FaultsAreNamed) {
    const auto with = [&](const char* place, const Json& value) {
        const Json whole = json;
        json[Json::json_pointer(place)] = value;
        const std::string message = fault();
        json = whole;
        return message;
    };
    EXPECT_THAT(with("/extensionsRequired", {"KHR_draco_mesh_compression"}),
                HasSubstr("a.gltf: it requires the extension KHR_draco_mesh_compression"));
    EXPECT_THAT(with("/images/0/uri", "gone.png"), HasSubstr("the texture \"gone.png\" is missing"));
    EXPECT_THAT(with("/buffers/0/uri", "gone.bin"), HasSubstr("gone.bin"));
    EXPECT_THAT(with("/accessors/0/count", 99), HasSubstr("reaches beyond buffer view 0"));
    EXPECT_THAT(with("/accessors/0/count", 1e12), HasSubstr("a.gltf: "));
    EXPECT_THAT(with("/accessors/0/count", 2),
                HasSubstr("mesh \"flag\": triangle 0 has the index 2, but there are 2 vertices"));
    EXPECT_THAT(with("/nodes/1/mesh", 7), HasSubstr("it names mesh 7, which is out of range"));
    EXPECT_THAT(with("/nodes/1/children", {0}), HasSubstr("its own ancestor"));
    EXPECT_THAT(with("/asset/version", "1.0"), HasSubstr("not glTF 2"));
    EXPECT_THAT(with("/nodes/1/mesh", "0th"), HasSubstr("a.gltf:1, at .nodes[1].mesh: \"mesh\" is \"0th\""));
    EXPECT_THAT(with("/nodes/0/translation", {1, 2}), HasSubstr("\"translation\" must have 3 numbers"));
    EXPECT_THAT(with("/buffers/0/uri", "data:;base64,*"), HasSubstr("the data of a URI is not base64"));
    EXPECT_THAT(with("/bufferViews/0/byteOffset", 9999), HasSubstr("buffer view 0 reaches beyond its buffer"));
    EXPECT_THAT(with("/extras", Json::parse(std::string(400, '[') + std::string(400, ']'))),
                HasSubstr("nested too deeply"));
    data.replace(12, 4, bytes_of<float>({NAN}));
    EXPECT_THAT(fault(), HasSubstr("the position of vertex 1 is ("));
    const std::string glb = as_glb();
    for (const std::size_t size : {std::size_t{6}, std::size_t{40}, glb.size() - 1})
        EXPECT_THAT(error_of([&] { import_model(*memory_files({{"a.glb", glb.substr(0, size)}}), "a.glb"); }),
                    HasSubstr("a.glb: it is cut short"));
}

TEST(ModelAssets, AHotReloadChangesTheMeshThatAGameHolds) {
    const TempDir dir;
    dir.write("a.obj", obj_corners + std::string("f 1 2 3\n"));
    Graphics gfx;
    Assets assets(gfx, open_folder(dir.path()), {.hot_reload = true});
    const Mesh mesh = assets.preload_model("a.obj").get();
    EXPECT_EQ(mesh.triangle_count(), 1);
    dir.write("a.obj", obj_corners + std::string("f 1 2 3 4\n"));
    for (int turn = 0; turn < 6000 && mesh.triangle_count() == 1; ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        assets.update();
    }
    EXPECT_EQ(mesh.triangle_count(), 2);
    assets.unload("a.obj");
    EXPECT_FALSE(gfx.alive(mesh));
}

TEST(Hdr, IsExposedAndEncodedAndItsFaultsAreNamed) {
    // Eight pixels of (128, 32, 0) times 2 to the power of 129 - 136: light of (1, 0.25, 0).
    const std::string head = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n";
    const std::string row = bytes_of<std::uint8_t>({2, 2, 0, 8, 136, 128, 136, 32, 136, 0, 136, 129});
    const auto load = [](const std::string& file, float exposure = 1) {
        return Panorama::load(*memory_files({{"a.hdr", file}}), "a.hdr", exposure);
    };
    EXPECT_EQ(load(head + row).sky.get(7, 0), (Color{255, 137, 0}));
    EXPECT_EQ(load(head + row, 0.5f).ambient[2], (Color{188, 99, 0}));
    std::string plain;
    for (int x = 0; x < 8; ++x) plain += bytes_of<std::uint8_t>({128, 32, 0, 129});
    EXPECT_EQ(load(head + plain).sky, load(head + row).sky);
    EXPECT_THAT(error_of([&] { load(head + row.substr(0, 9)); }), HasSubstr("a.hdr: this HDR file is cut short"));
    EXPECT_THAT(error_of([&] { load(head + row.substr(0, 4) + std::string(20, '\0')); }),
                HasSubstr("row 1 is not 8 pixels long"));
    Graphics gfx;
    Assets assets(gfx, memory_files({{"a.hdr", head + row}}));
    EXPECT_TRUE(gfx.alive(assets.environment("a.hdr")));
}

}  // namespace
}  // namespace parlor::test
