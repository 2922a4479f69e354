// Wavefront OBJ, with MTL.
#include <algorithm>
#include <cmath>
#include <utility>

#include "assets/models/import.hpp"
#include "core/bytes.hpp"
#include "core/strings/letter_grid.hpp"
#include "core/strings/numbers.hpp"
#include "core/strings/utf8.hpp"
#include "files/large_files.hpp"

namespace parlor::detail {
namespace {

/// Cutting a face into triangles takes time in the square of this.
constexpr std::size_t most_corners = 4096;

/// Takes the text before the first of `separators`, and passes over that separator and any blanks.
std::string_view take_until(std::string_view& text, std::string_view separators = " \t") {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.find_first_not_of(" \t", part.size() + 1), text.size()));
    return part;
}

bool read_number(std::string_view word, auto& value) {
    const char* end = word.data() + word.size();
    const auto [stop, error] = number_from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
    return error == std::errc() && stop == end;
}

/// Goes through the statements of an OBJ or MTL file.
struct Statements {
    /// Moves to the next statement. A backslash at a line's end joins the next line to it.
    bool next() {
        if (unread.empty()) return false;
        for (joined.clear();; joined.back() = ' ') {
            const std::string_view text = letter_grid::trimmed(take_until(unread, "\n"));
            ++line;
            // Exporters write names such as "Material #2", so after a name only a lone "#" starts a comment.
            const bool has_name = text.substr(0, 1).find_first_of("gmnou") == 0;
            joined += letter_grid::trimmed(text.substr(0, text.find(has_name ? " # " : "#")));
            if (!joined.ends_with('\\')) break;
        }
        kind = take_until(rest = letter_grid::trimmed(joined));
        return true;
    }

    /// Takes the finite numbers that come next, keeps the first in `values`, and returns how many there were.
    std::size_t take_numbers(std::span<float> values) {
        for (std::size_t count = 0;; ++count) {
            std::string_view after = rest;
            double value = 0;
            if (!read_number(take_until(after), value) || !(std::abs(value) < 3e38)) return count;
            if (count < values.size()) values[count] = static_cast<float>(value);
            rest = after;
        }
    }

    /// As `take_numbers`, for a statement that holds only numbers, and `least` or more.
    std::size_t numbers(std::span<float> values, std::size_t least = 0) {
        const std::size_t count = take_numbers(values);
        if (!rest.empty()) fail("{}:{}: \"{}\" is not a finite number", file, line, printable(take_until(rest)));
        if (count < least) fail("{}:{}: it has too few numbers", file, line);
        return count;
    }

    std::string_view unread, file;
    int line = 0;
    std::string joined{};
    std::string_view kind{}, rest{};  ///< The statement's first word, and what has not been taken of the others.
};

struct ObjMaterial {
    /// Takes a statement of an MTL file.
    void read(Statements& text) {
        if (text.kind == "Kd" && text.numbers(color) == 1) color.fill(color[0]);
        if (text.kind == "d" || text.kind == "Tr") text.numbers({text.kind == "d" ? &dissolve : &transparency, 1});
        if (text.kind != "map_Kd") return;
        // Each option has numbers or one word. The file's name comes last, and may hold spaces.
        while (text.rest.starts_with('-') && text.rest.find_first_of(" \t") != std::string_view::npos) {
            const std::string_view option = take_until(text.rest);
            if (text.take_numbers(option == "-o" ? offset : option == "-s" ? scale : std::span<float>()) > 0) continue;
            if (take_until(text.rest) == "on" && option == "-clamp") repeats = false;
        }
        texture = text.rest;
    }

    std::string file{}, texture{};
    std::array<float, 3> color{1, 1, 1}, offset{}, scale{1, 1, 1};
    float dissolve = NAN, transparency = 0;  ///< The first is the opacity, and wins if it is given.
    bool repeats = true;
};

Color color_of(const float* shares, float alpha) {
    return {to_level(shares[0]), to_level(shares[1]), to_level(shares[2]), to_level(alpha)};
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

class ObjReader {
public:
    explicit ObjReader(ModelImport& import) : import_(import) {}

    /// Faces are read after the other statements, since they may come before their vertices and materials.
    void read(std::string_view content) {
        for (Statements text{content, import_.name}; text.next();) {
            if (const std::size_t kind = kind_of(text); kind < 3) read_values(text, kind);
            if (text.kind != "mtllib" || text.rest.empty() || read_library(text.rest)) continue;
            bool has_any = false;
            for (std::string_view names = text.rest; !names.empty();) has_any |= read_library(take_until(names));
            if (!has_any) import_.warn("its materials, \"" + printable(text.rest) + "\", are missing, so it is white");
        }
        std::string name, material, unknown;
        for (Statements text{content, import_.name}; text.next();) {
            const std::string_view kind = text.kind;
            if (kind_of(text) < 3) ++passed_[kind_of(text)];
            if (kind == "f") read_face(text, by_name_.contains(material) ? by_name_[material] : 0);
            if ((kind == "g" || kind == "o") && !text.rest.empty()) add_parts(std::exchange(name, text.rest));
            if (kind == "usemtl") material = text.rest;
            if (kind == "usemtl" && !by_name_.contains(material)) unknown = material;
            if (kind == "l" || kind == "p" || kind == "surf") import_.warn("its lines, points and curves are left out");
        }
        add_parts(name);
        if (!unknown.empty() && !by_name_.empty())
            import_.warn("it has no material \"" + printable(unknown) + "\", so the faces that use it are white");
    }

private:
    /// The indices of a position, a texture coordinate and a normal, counted from 1. The last two may be 0.
    using Corner = std::array<int, 3>;

    /// The place in a Corner of the values that a statement gives; 3 if it gives none.
    static std::size_t kind_of(const Statements& text) {
        return text.kind == "v" ? 0 : text.kind == "vt" ? 1 : text.kind == "vn" ? 2 : 3;
    }

    void read_values(Statements& text, std::size_t kind) {
        std::array<float, 6> numbers{};
        const std::size_t count = text.numbers(numbers, kind == 1 ? 1 : 3);
        import_.make_room(values_[kind].size() + 1, 0);
        values_[kind].push_back({numbers[0], numbers[1], numbers[2]});
        if (kind == 0) colors_.push_back(count >= 6 ? color_of(&numbers[3], 1) : Color::white);
    }

    bool read_library(std::string_view reference) {
        const std::string path = import_.find(reference, import_.path);
        if (path.empty() || std::ranges::count(materials_, path, &ObjMaterial::file) > 0) return !path.empty();
        const std::string content = import_.files.read_text(path, ModelImport::max_bytes);
        materials_.push_back({path});  // It takes any statements before the first material.
        for (Statements text{content, path}; text.next(); materials_.back().read(text)) {
            if (text.kind != "newmtl") continue;
            by_name_.emplace(text.rest, materials_.size());
            materials_.push_back({path});
        }
        return true;
    }

    Corner corner_of(std::string_view word, int line) const {
        constexpr std::array kinds{"vertices", "texture coordinates", "normals"};
        Corner corner{};
        for (std::size_t kind = 0; kind < 3; ++kind) {
            const std::string_view digits = take_until(word, "/");
            if (digits.empty() && kind > 0) continue;
            int& index = corner[kind];
            if (!read_number(digits, index))
                fail("{}:{}: \"{}\" is not an index", import_.name, line, printable(digits));
            if (index < 0) index += passed_[kind] + 1;
            if (index < 1 || index > std::ssize(values_[kind])) {
                fail("{}:{}: the index {} is out of range; there are {} {}, counted from 1", import_.name, line, digits,
                     values_[kind].size(), kinds[kind]);
            }
        }
        return corner;
    }

    void read_face(Statements& text, std::size_t material) {
        std::vector<Corner> corners;
        while (!text.rest.empty()) {
            corners.push_back(corner_of(take_until(text.rest), text.line));
            if (corners.size() > most_corners)
                fail("{}:{}: a face can have at most {} corners", import_.name, text.line, most_corners);
        }
        if (corners.size() < 3) return import_.warn("its faces of fewer than three corners are left out");
        auto& [mesh, places] = parts_[material];
        std::vector<Vec3> positions;
        for (const Corner& corner : corners) {
            positions.push_back(values_[0][corner[0] - 1]);
            if (!places.try_emplace(corner, places.size()).second) continue;
            MeshVertex& vertex = mesh.vertices.emplace_back(MeshVertex{positions.back(), {}, colors_[corner[0] - 1]});
            if (corner[2] > 0) vertex.normal = values_[2][corner[2] - 1];
            if (const ObjMaterial& own = materials_[material]; corner[1] > 0 && !own.texture.empty()) {
                const Vec3 uv = values_[1][corner[1] - 1];
                vertex.uv = {uv.x * own.scale[0] + own.offset[0], 1 - (uv.y * own.scale[1] + own.offset[1])};
            }
        }
        for (const std::size_t corner : triangulate(positions)) mesh.indices.push_back(places[corners[corner]]);
        import_.make_room(mesh.vertices.size(), mesh.indices.size() / 3);
    }

    /// Ends a group, which gives a part for each material that it has used.
    void add_parts(const std::string& name) {
        for (auto& [index, growing] : std::exchange(parts_, {})) {
            const ObjMaterial& material = materials_[index];
            const float alpha = std::isnan(material.dissolve) ? 1 - material.transparency : material.dissolve;
            ModelData::Part part{name, std::move(growing.first), {color_of(material.color.data(), alpha)}};
            if (!material.texture.empty()) {
                // Exporters write any colour beside a texture, and editors show the texture alone.
                part.material = {.color = Color::white.with_alpha(to_level(alpha)), .repeats = material.repeats};
                part.image =
                    cached_image(import_.cache, import_.files, import_.find_texture(material.texture, material.file));
            }
            import_.add(std::move(part));
        }
    }

    ModelImport& import_;
    std::array<std::vector<Vec3>, 3> values_;
    std::array<int, 3> passed_{};  ///< How many of the values come before the face that is being read.
    std::vector<Color> colors_;    ///< One for each position.
    std::vector<ObjMaterial> materials_{ObjMaterial{}};  ///< The first is for faces that have none.
    std::map<std::string, std::size_t> by_name_;
    /// The group's mesh for each material, with the place of each corner among its vertices.
    std::map<std::size_t, std::pair<MeshData, std::map<Corner, std::uint32_t>>> parts_;
};

}  // namespace

void read_obj(ModelImport& import) {
    const auto check = [&](std::unique_ptr<FileReader> file) { check_counts(import, *file); };
    std::vector<std::uint8_t> bytes = read_checked(import.files, import.path, ModelImport::max_bytes, check);
    decode_text_in_place(bytes);
    import.model.format = "OBJ";
    ObjReader(import).read(as_text(bytes));
}

}  // namespace parlor::detail
