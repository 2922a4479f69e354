#include "assets/models/gltf_file.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/bytes.hpp"
#include "core/strings/utf8.hpp"
#include "files/large_files.hpp"
#include "files/names.hpp"
#include "files/paths.hpp"

namespace parlor::detail {
namespace {

/// The extensions that a file may require.
constexpr auto known_extensions = std::to_array<std::string_view>(
    {"KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform",
     // These change no shape and no base colour, only the lighting, animation and metadata that are ignored anyway.
     "EXT_lights_ies", "EXT_lights_image_based", "KHR_animation_pointer", "KHR_lights_punctual",
     "KHR_materials_anisotropy", "KHR_materials_clearcoat", "KHR_materials_emissive_strength", "KHR_materials_ior",
     "KHR_materials_iridescence", "KHR_materials_sheen", "KHR_materials_specular", "KHR_materials_variants",
     "KHR_xmp_json_ld"});

template <typename Number>
double number_at(const std::uint8_t* bytes, bool is_normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return is_normalized && std::is_integral_v<Number>
               ? std::max(static_cast<double>(number) / std::numeric_limits<Number>::max(), -1.0)
               : number;
}

/// The size of a type of number, and the function that reads one.
std::pair<std::size_t, double (*)(const std::uint8_t*, bool)> component_of(const Field& holder) {
    switch (const Field type = holder["componentType"]; type.integer()) {
    case 5120: return {1, number_at<std::int8_t>};
    case 5121: return {1, number_at<std::uint8_t>};
    case 5122: return {2, number_at<std::int16_t>};
    case 5123: return {2, number_at<std::uint16_t>};
    case 5125: return {4, number_at<std::uint32_t>};
    case 5126: return {4, number_at<float>};
    default: type.refuse("{} is no component type of glTF's", type.integer());
    }
}

/// All of the model's own file, unless its JSON is past the limit.
std::vector<std::uint8_t> read_gltf_file(const ModelImport& import) {
    return read_checked(import.files, import.path, ModelImport::max_bytes, [&](std::unique_ptr<FileReader> file) {
        const std::vector<std::uint8_t> start = start_of(*file);
        const auto whole = static_cast<double>(file->size());
        const bool is_binary = start.size() >= 16 && as_text(start).starts_with("glTF");
        if ((is_binary ? std::min(number_at<std::uint32_t>(&start[12], false), whole) : whole) > Document::max_bytes)
            refuse_size(import.name, Document::max_bytes);
    });
}

bool is_data(const Field& uri) { return uri.text().starts_with("data:"); }
std::string path_in(const Field& uri) { return percent_decoded(uri.text()).value_or(std::string(uri.text())); }

std::vector<std::uint8_t> data_in(const Field& uri) try {
    return decode_base64(uri.text().substr(uri.text().find(',') + 1));
} catch (const Error& error) {
    uri.refuse("the data of a URI {}", error.what());
}

}  // namespace

std::vector<double> numbers_or(const Field& list, std::vector<double> usual) {
    const std::vector<Field> items = list.items();
    if (!items.empty() && items.size() != usual.size())
        list.refuse("\"{}\" must have {} numbers", list.key(), usual.size());
    std::ranges::transform(items, usual.begin(), [](const Field& item) { return item.number(HUGE_VAL); });
    return usual;
}

GltfFile::GltfFile(ModelImport& import) : import_(import), bytes_(read_gltf_file(import)), json_(read_json()) {
    const Field version = root()["asset"]["version"];
    if (!version) fail("{}: it is not a model: OBJ, glTF and GLB are read", import.name);
    if (version.kind() != Field::Kind::text || !version.text().starts_with('2'))
        fail("{}: it is not glTF 2, which is the only version that is supported; export it again", import.name);
    for (const Field& extension : list("extensionsRequired")) {
        if (std::ranges::count(known_extensions, extension.text()) > 0) continue;
        fail("{}: it requires the extension {}, which is not supported; export it without that", import.name,
             printable(extension.text()));
    }
}

Document GltfFile::read_json() {
    const auto part = [&](std::uint64_t at, std::uint64_t size) {
        if (at + size > bytes_.size()) fail("{}: it is cut short: it ends after {} bytes", import_.name, bytes_.size());
        return Bytes(bytes_).subspan(static_cast<std::size_t>(at), static_cast<std::size_t>(size));
    };
    const auto word = [&](std::uint64_t at) {
        return static_cast<std::uint64_t>(number_at<std::uint32_t>(part(at, 4).data(), false));
    };
    const bool is_binary = as_text(bytes_).starts_with("glTF");
    import_.model.format = is_binary ? "GLB" : "glTF";
    if (is_binary) {
        if (word(4) != 2) fail("{}: it is glTF {}, and only 2 is supported; export it again", import_.name, word(4));
        const std::uint64_t json_end = 20 + word(12);
        if (json_end < part(0, word(8)).size()) binary_ = part(json_end + 8, word(json_end));
    }
    const std::string json = decode_text(as_text(is_binary ? part(20, word(12)) : bytes_));
    const std::size_t first = json.find_first_not_of(" \t\n");
    if (first == std::string::npos || json[first] != '{')
        fail("{}: it is not a model: OBJ, glTF and GLB are read", import_.name);
    return {json, import_.name};
}

const std::vector<Field>& GltfFile::list(std::string_view name) {
    const auto found = lists_.find(name);
    return found != lists_.end() ? found->second : lists_[name] = root()[name].items();
}

Field GltfFile::at(std::string_view name, int index) {
    const std::vector<Field>& items = list(name);
    if (index >= 0 && index < std::ssize(items)) return items[index];
    const std::string_view kind = name == "meshes" ? "mesh" : name.substr(0, name.size() - 1);
    fail("{}: it names {} {}, which is out of range; there are {}", import_.name, kind, index, items.size());
}

std::vector<int> GltfFile::nodes_in(const Field& indexes) {
    std::vector<int> nodes;
    for (const Field& node : indexes.items()) at("nodes", nodes.emplace_back(node.integer()));
    return nodes;
}

Bytes GltfFile::buffer(int index) {
    const Field uri = at("buffers", index)["uri"];
    if (uri.text_or().empty() && !binary_.empty()) return binary_;
    if (buffers_.contains(index)) return buffers_[index];
    if (is_data(uri)) return buffers_[index] = data_in(uri);
    const std::string path = import_.find(path_in(uri), import_.path);
    if (path.empty()) fail("{}: the buffer \"{}\" is missing", import_.name, printable(uri.text()));
    return buffers_[index] = import_.files.read(path, ModelImport::max_bytes);
}

Bytes GltfFile::view(int index) {
    const Field part = at("bufferViews", index);
    const Bytes data = buffer(part["buffer"].integer());
    const std::size_t offset = part["byteOffset"].integer_or(0, 0), size = part["byteLength"].integer(0);
    if (offset + size > data.size()) fail("{}: buffer view {} reaches beyond its buffer", import_.name, index);
    return data.subspan(offset, size);
}

GltfFile::Table GltfFile::table(int accessor, std::size_t least_width, std::size_t most_items) {
    const auto bytes_of = [&](const Field& holder, std::uint64_t size) {
        const int index = holder["bufferView"].integer(), offset = holder["byteOffset"].integer_or(0, 0);
        const Bytes all = view(index);
        if (offset + size > all.size()) fail("{}: an accessor reaches beyond buffer view {}", import_.name, index);
        return all.subspan(offset);
    };
    const Field source = at("accessors", accessor);
    constexpr std::array<std::size_t, 5> widths{1, 2, 3, 4, 16};
    Table result{static_cast<std::size_t>(source["count"].integer(0)),
                 widths[source["type"].choice({"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"})]};
    if (result.width < least_width || (result.width == 16 && least_width != 16))
        fail("{}: accessor {} is of the wrong type for its use", import_.name, accessor);
    const std::size_t declared = std::exchange(result.count, std::min(result.count, most_items));
    import_.make_room(0, result.count / 3);
    const auto [number_size, read_number] = component_of(source);
    const std::size_t item_size = number_size * result.width;
    const bool is_normalized = source["normalized"].flag_or(false);
    const auto read_item = [&](const std::uint8_t* bytes, std::size_t item) {
        for (std::size_t i = 0; i < result.width; ++i)
            result.numbers[item * result.width + i] = read_number(bytes + i * number_size, is_normalized);
    };

    result.numbers.resize(result.count * result.width);
    if (const Field part = find("bufferViews", source["bufferView"]); part && result.count > 0) {
        const std::size_t stride = std::max<std::size_t>(part["byteStride"].integer_or(0, 0, 252), item_size);
        const Bytes bytes = bytes_of(source, (result.count - 1) * stride + item_size);
        for (std::size_t item = 0; item < result.count; ++item) read_item(&bytes[item * stride], item);
    }
    const Field sparse = source["sparse"];
    if (const std::uint64_t count = sparse["count"].integer_or(0, 0); count > 0) {
        const auto [place_size, read_place] = component_of(sparse["indices"]);
        const Bytes places = bytes_of(sparse["indices"], count * place_size);
        const Bytes values = bytes_of(sparse["values"], count * item_size);
        for (std::size_t i = 0; i < count; ++i) {
            const double item = read_place(&places[i * place_size], false);
            if (!(item >= 0 && item < static_cast<double>(declared)))
                fail("{}: accessor {} has the sparse index {}, which is out of range", import_.name, accessor, item);
            if (item < static_cast<double>(result.count))
                read_item(&values[i * item_size], static_cast<std::size_t>(item));
        }
    }
    return result;
}

GltfFile::Table GltfFile::attribute(const Field& accessor, std::size_t least_width, std::size_t vertices) {
    if (!accessor) return {};
    const std::size_t count = at("accessors", accessor.integer())["count"].integer(0);
    if (count < vertices)
        fail("{}: a mesh has {} vertices, but {} of {}", import_.name, vertices, count, printable(accessor.key()));
    return table(accessor.integer(), least_width, vertices);
}

GltfFile::ImageFile GltfFile::image(int index) {
    const Field source = at("images", index), uri = source["uri"];
    const std::string name = fmt::format("{}: image {}", import_.name, index);
    if (source["bufferView"]) return {name, view(source["bufferView"].integer())};
    if (is_data(uri)) return {name, images_.contains(index) ? images_[index] : images_[index] = data_in(uri)};
    return {import_.find_texture(path_in(uri), import_.path), std::nullopt};
}

}  // namespace parlor::detail
