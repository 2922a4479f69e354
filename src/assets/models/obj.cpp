// Wavefront OBJ, with MTL.
#include <tiny_obj_loader.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <deque>
#include <set>
#include <sstream>
#include <utility>

#include "assets/models/import.hpp"
#include "assets/models/triangulate.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/numbers.hpp"
#include "core/utf8.hpp"
#include "files/large_files.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

constexpr std::string_view blanks = " \t";
/// Cutting a face into triangles takes time in the square of this.
constexpr int most_corners = 4096;

std::string_view take_word(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

bool is_finite_number(std::string_view word) {
    double value = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = number_from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
    return error == std::errc() && stop == end && std::abs(value) < 3e38;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Throws for a bad colour or opacity. Returns the text with each material white until it is given a colour.
std::string checked_materials(std::string_view text, const std::string& file) {
    std::string checked;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        (checked += line) += '\n';
        line = line.substr(0, line.find('#'));
        const std::string_view kind = take_word(line);
        if (kind == "newmtl") checked += "Kd 1 1 1\n";
        if (kind != "Kd" && kind != "d" && kind != "Tr") continue;
        for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
            if (!is_finite_number(word)) fail("{}:{}: \"{}\" is not a finite number", file, number, printable(word));
        }
    }
    return checked;
}

/// Counts a file's vertices and triangles piece by piece, so that a large one with too many is never in memory.
void check_counts(const ModelImport& import, FileReader& file) {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    // Of the line so far.
    std::size_t words = 0;
    char kind = 0;
    bool is_in_word = false;
    std::vector<std::uint8_t> piece(1 << 16);
    for (std::uint64_t offset = 0; offset < file.size(); offset += piece.size()) {
        for (const char c : as_text(piece).substr(0, file.read(offset, piece))) {
            if (c == '\n' || c == '\r') words = 0;
            const bool was_in_word = std::exchange(is_in_word, c != ' ' && c != '\t' && c != '\n' && c != '\r');
            if (!is_in_word) continue;
            if (c == '#' || c == '\\' || (was_in_word && words == 1)) kind = 0;
            if (was_in_word) continue;
            if (++words == 1) kind = c;
            if (kind == 'v' && words == 2) ++vertices;
            if (kind == 'f' && words > 3) ++triangles;
        }
        import.make_room(vertices, triangles);
    }
}

std::string read_obj_text(const ModelImport& import) {
    const auto check = [&](std::unique_ptr<FileReader> file) { check_counts(import, *file); };
    return decode_text(as_text(read_checked(import.files, import.path, ModelImport::max_bytes, check)));
}

/// tinyobjloader reads a bad number as 0 and skips a bad face, so each line is checked first. Its materials are read
/// here too, since it takes a space in their file's name for the start of another.
class ObjSurvey final : public tinyobj::MaterialReader {
public:
    explicit ObjSurvey(ModelImport& import) : import_(import) {}

    /// Returns the text with its continued lines joined, and its comments gone.
    std::string check(std::string_view text) {
        std::string checked;
        std::size_t start = 0;
        while (!text.empty()) {
            ++line_;
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            checked += line.substr(0, line.starts_with('v') || line.starts_with('f') ? line.find('#') : line.size());
            checked.erase(std::max(start, checked.find_last_not_of(blanks) + 1));
            if (checked.size() > start && checked.back() == '\\' && checked[start] != '#') {
                checked.back() = ' ';
                continue;
            }
            check_line(std::string_view(checked).substr(start));
            start = (checked += '\n').size();
        }
        for (std::size_t kind = 0; kind < 3; ++kind) {
            line_ = highest_line_[kind];
            if (highest_[kind] > counts_[kind]) refuse_index(highest_[kind], kind);
        }
        const auto unknown =
            std::ranges::find_if(used_, [&](const std::string& name) { return !by_name_.contains(name); });
        if (unknown != used_.end() && !materials_.empty())
            import_.warn(
                fmt::format("it has no material \"{}\", so the faces that use it are white", printable(*unknown)));
        return checked;
    }

    bool operator()(const std::string& /*file*/, std::vector<tinyobj::material_t>* all,
                    std::map<std::string, int>* by_name, std::string* /*warnings*/, std::string* /*errors*/) override {
        *all = materials_;
        *by_name = by_name_;
        return true;
    }

    std::vector<std::string> material_files;  ///< For each material.
    std::deque<int> face_corners;             ///< tinyobjloader counts them in a byte.

private:
    void check_line(std::string_view line) {
        const std::string_view kind = take_word(line);
        if (kind == "v") check_numbers(line, 0, 3);
        if (kind == "vt") check_numbers(line, 1, 1);
        if (kind == "vn") check_numbers(line, 2, 3);
        if (kind == "f") check_face(line);
        if (kind == "l" || kind == "p" || kind == "surf") import_.warn("its lines, points and curves are left out");
        if (kind == "mtllib") read_libraries(trimmed(line));
        if (kind == "usemtl") used_.emplace(trimmed(line));
    }

    void check_numbers(std::string_view line, std::size_t kind, int least) {
        import_.make_room(static_cast<std::size_t>(++counts_[kind]), 0);
        for (std::string_view word = take_word(line); !word.empty(); word = take_word(line), --least) {
            if (!is_finite_number(word))
                fail("{}:{}: \"{}\" is not a finite number", import_.name, line_, printable(word));
        }
        if (least > 0) fail("{}:{}: it has too few numbers", import_.name, line_);
    }

    void check_face(std::string_view line) {
        int corners = 0;
        for (std::string_view corner = take_word(line); !corner.empty(); corner = take_word(line)) {
            if (++corners > most_corners)
                fail("{}:{}: a face can have at most {} corners", import_.name, line_, most_corners);
            for (std::size_t kind = 0; kind < 3 && !corner.empty(); ++kind) {
                const std::string_view word = corner.substr(0, corner.find('/'));
                corner.remove_prefix(std::min(word.size() + 1, corner.size()));
                if (word.empty() && kind > 0) continue;
                std::int64_t index = 0;
                const char* end = word.data() + word.size();
                if (std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, index).ptr != end)
                    fail("{}:{}: \"{}\" is not an index", import_.name, line_, printable(word));
                if (index == 0 || index < -counts_[kind]) refuse_index(index, kind);
                if (index <= highest_[kind]) continue;
                highest_[kind] = index;
                highest_line_[kind] = line_;
            }
        }
        if (corners < 3) return import_.warn("its faces of fewer than three corners are left out");
        import_.make_room(0, triangles_ += corners - 2);
        face_corners.push_back(corners);
    }

    [[noreturn]] void refuse_index(std::int64_t index, std::size_t kind) const {
        constexpr std::array kinds{"vertices", "texture coordinates", "normals"};
        fail("{}:{}: the index {} is out of range; there are {} {}, counted from 1", import_.name, line_, index,
             counts_[kind], kinds[kind]);
    }

    void read_libraries(std::string_view names) {
        if (names.empty() || read_library(names)) return;
        bool has_any = false;
        for (std::string_view rest = names; !rest.empty();) has_any = read_library(take_word(rest)) || has_any;
        if (!has_any) import_.warn(fmt::format("its materials, \"{}\", are missing, so it is white", printable(names)));
    }

    bool read_library(std::string_view reference) {
        const std::string path = import_.find(reference, import_.path);
        if (path.empty() || std::ranges::count(material_files, path) > 0) return !path.empty();
        std::istringstream text(checked_materials(import_.files.read_text(path, ModelImport::max_bytes), path));
        std::string ignored;
        tinyobj::LoadMtl(&by_name_, &materials_, &text, &ignored, &ignored);
        material_files.resize(materials_.size(), path);
        return true;
    }

    ModelImport& import_;
    int line_ = 0;
    std::size_t triangles_ = 0;
    // Of vertices, texture coordinates and normals.
    std::array<std::int64_t, 3> counts_{};
    std::array<std::int64_t, 3> highest_{};
    std::array<int, 3> highest_line_{};
    std::vector<tinyobj::material_t> materials_;
    std::map<std::string, int> by_name_;
    std::set<std::string> used_;
};

Color color_of(const float* shares, float alpha = 1) {
    const auto level = [](float share) {
        return static_cast<std::uint8_t>(math::round_to_int(math::clamp(share, 0, 1) * 255));
    };
    return {level(shares[0]), level(shares[1]), level(shares[2]), level(alpha)};
}

MeshVertex vertex_at(const tinyobj::attrib_t& all, tinyobj::index_t index, const tinyobj::texture_option_t* mapping) {
    const auto three = [](const std::vector<float>& list, std::size_t at) {
        return Vec3{list.at(3 * at), list.at(3 * at + 1), list.at(3 * at + 2)};
    };
    MeshVertex vertex{three(all.vertices, index.vertex_index)};
    if (index.normal_index >= 0) vertex.normal = three(all.normals, index.normal_index);
    if (all.colors.size() == all.vertices.size()) vertex.color = color_of(&all.colors[3 * index.vertex_index]);
    if (index.texcoord_index >= 0 && mapping != nullptr) {
        const auto mapped = [&](std::size_t axis) {
            return all.texcoords.at(2 * index.texcoord_index + axis) * mapping->scale[axis] +
                   mapping->origin_offset[axis];
        };
        vertex.uv = {mapped(0), 1 - mapped(1)};
    }
    return vertex;
}

void dress(ModelImport& import, ModelData::Part& part, const tinyobj::material_t& material, const std::string& file) {
    part.material.color = color_of(material.diffuse, material.dissolve);
    if (material.diffuse_texname.empty()) return;
    // Exporters write any colour beside a texture, and editors show the texture alone.
    part.material.color = Color::white.with_alpha(part.material.color.a);
    part.material.repeats = !material.diffuse_texopt.clamp;
    part.image = import.texture(material.diffuse_texname, file);
}

void add_shape(ModelImport& import, const tinyobj::attrib_t& all, const tinyobj::shape_t& shape,
               const std::vector<tinyobj::material_t>& materials, ObjSurvey& survey) {
    struct Growing {
        ModelData::Part part;
        std::map<std::array<int, 3>, std::uint32_t> places;
    };
    std::map<int, Growing> by_material;
    std::size_t next = 0;
    std::vector<std::uint32_t> face;
    std::vector<Vec3> corners;
    for (const int material : shape.mesh.material_ids) {
        auto& [part, places] = by_material[material];
        const bool is_textured = material >= 0 && !materials.at(material).diffuse_texname.empty();
        face.clear();
        corners.clear();
        for (int left = survey.face_corners.at(0); left > 0; --left) {
            const tinyobj::index_t index = shape.mesh.indices.at(next++);
            const auto [place, is_new] =
                places.try_emplace({index.vertex_index, index.texcoord_index, index.normal_index}, places.size());
            if (is_new)
                part.mesh.vertices.push_back(
                    vertex_at(all, index, is_textured ? &materials[material].diffuse_texopt : nullptr));
            face.push_back(place->second);
            corners.push_back(part.mesh.vertices[place->second].position);
        }
        survey.face_corners.pop_front();
        for (const auto& triangle : triangulate(corners)) {
            for (const std::size_t corner : triangle) part.mesh.indices.push_back(face[corner]);
        }
    }
    for (auto& [material, growing] : by_material) {
        growing.part.name = shape.name;
        if (material >= 0) dress(import, growing.part, materials[material], survey.material_files.at(material));
        import.add(std::move(growing.part));
    }
}

}  // namespace

void read_obj(ModelImport& import) try {
    ObjSurvey survey(import);
    std::istringstream text(survey.check(read_obj_text(import)));
    tinyobj::attrib_t all;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    // Its own triangles leave out parts of concave faces.
    if (!tinyobj::LoadObj(&all, &shapes, &materials, &warnings, &errors, &text, &survey, false))
        fail("{}: {}", import.name, printable(errors.substr(0, errors.find('\n'))));
    import.model.format = "OBJ";
    for (const tinyobj::shape_t& shape : shapes) add_shape(import, all, shape, materials, survey);
} catch (const std::out_of_range&) {
    fail("{}: a face has an index that is out of range", import.name);
}

}  // namespace parlor::detail
