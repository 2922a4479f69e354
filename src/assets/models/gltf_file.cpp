#include "assets/models/gltf_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "assets/formats/document.hpp"
#include "core/bytes.hpp"
#include "core/log.hpp"
#include "core/utf8.hpp"
#include "files/large_files.hpp"
#include "files/names.hpp"

namespace parlor::detail {
namespace {

constexpr std::array<std::string_view, 3> known_extensions{"KHR_materials_unlit", "KHR_mesh_quantization",
                                                           "KHR_texture_transform"};

template <typename Number>
double number_at(const std::uint8_t* bytes, bool is_normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return is_normalized ? std::max(static_cast<double>(number) / std::numeric_limits<Number>::max(), -1.0) : number;
}

struct Component {
    std::size_t size = 0;
    double (*read)(const std::uint8_t*, bool) = nullptr;
};

Component component_of(int type, const std::string& name) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return {1, number_at<std::int8_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return {1, number_at<std::uint8_t>};
    case TINYGLTF_COMPONENT_TYPE_SHORT: return {2, number_at<std::int16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return {2, number_at<std::uint16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return {4, number_at<std::uint32_t>};
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return {4, number_at<float>};
    default: fail("{}: {} is no component type of glTF's", name, type);
    }
}

/// Checks the chunks' sizes too.
std::string_view json_in_glb(std::span<const std::uint8_t> bytes, const std::string& name) {
    const auto word = [&](std::size_t at) {
        if (bytes.size() < 4 || at > bytes.size() - 4)
            fail("{}: it is cut short: it ends after {} bytes", name, bytes.size());
        return static_cast<std::size_t>(number_at<std::uint32_t>(&bytes[at], false));
    };
    if (word(4) != 2) fail("{}: it is glTF {}, and only 2 is supported; export it again", name, word(4));
    word(word(8) - 4);
    std::size_t end = 20 + word(12);
    word(end - 4);
    if (end < word(8)) word(end + 4 + word(end));
    return as_text(bytes).substr(20, word(12));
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

/// This comes first because tinygltf's own error would be about whatever the extension has moved.
void check_needs(std::string_view json, const std::string& name) {
    const Document document(json, name);
    const Field version = document.root()["asset"]["version"];
    if (!version) fail("{}: it is not a model: OBJ, glTF and GLB are read", name);
    if (version.kind() != Field::Kind::text || !version.text().starts_with('2'))
        fail("{}: it is not glTF 2, which is the only version that is supported; export it again", name);
    for (const Field& extension : document.root()["extensionsRequired"].items()) {
        if (std::ranges::count(known_extensions, extension.text()) > 0) continue;
        fail("{}: it requires the extension {}, which is not supported; export it without that", name,
             printable(extension.text()));
    }
}

tinygltf::FsCallbacks callbacks_for(ModelImport& import) {
    return {[](const std::string& path, void*) { return !path.empty(); },
            [](const std::string& path, void* user) {
                const auto& own = *static_cast<ModelImport*>(user);
                return own.find(path, own.path);
            },
            [](std::vector<unsigned char>* content, std::string*, const std::string& path, void* user) {
                *content = static_cast<ModelImport*>(user)->files.read(path, ModelImport::max_bytes);
                return true;
            },
            nullptr, &import};
}

/// Keeps an image's file, to be decoded if it is used. One in a buffer is left there, since its place is unchecked.
bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*errors*/, std::string* /*warnings*/,
                int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0 && image->uri.empty()) image->image.assign(bytes, bytes + size);
    return true;
}

std::string unescaped(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned code = 0;
        const bool is_escape = uri[i] == '%' && i + 2 < uri.size() &&
                               std::from_chars(&uri[i + 1], &uri[i + 1] + 2, code, 16).ptr == &uri[i + 1] + 2;
        path += is_escape ? static_cast<char>(code) : uri[i];
        i += is_escape ? 2 : 0;
    }
    return path;
}

}  // namespace

GltfFile::GltfFile(ModelImport& import) : import_(import) {
    const std::vector<std::uint8_t> bytes = read_gltf_file(import);
    const bool is_binary = as_text(bytes).starts_with("glTF");
    const std::string json = decode_text(is_binary ? json_in_glb(bytes, import.name) : as_text(bytes));
    const std::size_t first = json.find_first_not_of(" \t\n");
    if (first == std::string::npos || json[first] != '{')
        fail("{}: it is not a model: OBJ, glTF and GLB are read", import.name);
    check_needs(json, import.name);
    import.model.format = is_binary ? "GLB" : "glTF";

    tinygltf::TinyGLTF reader;
    reader.SetFsCallbacks(callbacks_for(import));
    reader.SetImageLoader(keep_image, nullptr);
    std::string errors;
    std::string warnings;
    try {
        if (is_binary ? reader.LoadBinaryFromMemory(&model, &errors, &warnings, bytes.data(),
                                                    static_cast<unsigned>(bytes.size()))
                      : reader.LoadASCIIFromString(&model, &errors, &warnings, json.data(),
                                                   static_cast<unsigned>(json.size()), ""))
            return;
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        errors = error.what();
    }
    fail("{}: {}", import.name, errors.empty() ? "it is damaged" : printable(errors.substr(0, errors.find('\n'))));
}

std::span<const std::uint8_t> GltfFile::view(int index, std::size_t offset, std::size_t size) const {
    const tinygltf::BufferView& part = at(model.bufferViews, index, "buffer view");
    const std::vector<unsigned char>& data = at(model.buffers, part.buffer, "buffer").data;
    const auto fits = [](std::size_t start, std::size_t length, std::size_t room) {
        return start <= room && length <= room - start;
    };
    if (!fits(part.byteOffset, part.byteLength, data.size()))
        fail("{}: buffer view {} reaches beyond its buffer", import_.name, index);
    if (!fits(offset, size, part.byteLength))
        fail("{}: an accessor reaches beyond buffer view {}", import_.name, index);
    return std::span(data).subspan(part.byteOffset + offset, size);
}

GltfFile::Table GltfFile::table(int accessor, std::size_t least_width) const {
    const tinygltf::Accessor& source = at(model.accessors, accessor, "accessor");
    const int width = source.type == TINYGLTF_TYPE_SCALAR ? 1 : source.type;
    if (width > 4 || width < static_cast<int>(least_width))
        fail("{}: accessor {} is of the wrong type for its use", import_.name, accessor);
    import_.make_room(0, source.count / 3);
    Table result{source.count, static_cast<std::size_t>(width)};
    const Component component = component_of(source.componentType, import_.name);
    const std::size_t item_size = component.size * result.width;
    const bool is_normalized = source.normalized && source.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT;
    const auto read_item = [&](const std::uint8_t* bytes, std::size_t item) {
        for (std::size_t i = 0; i < result.width; ++i)
            result.numbers[item * result.width + i] = component.read(bytes + i * component.size, is_normalized);
    };

    result.numbers.resize(result.count * result.width);
    if (source.bufferView >= 0 && result.count > 0) {
        const std::size_t stride =
            std::max(at(model.bufferViews, source.bufferView, "buffer view").byteStride, item_size);
        const auto bytes = view(source.bufferView, source.byteOffset, (result.count - 1) * stride + item_size);
        for (std::size_t item = 0; item < result.count; ++item) read_item(&bytes[item * stride], item);
    }
    if (const auto& sparse = source.sparse; sparse.isSparse && sparse.count > 0) {
        const Component place = component_of(sparse.indices.componentType, import_.name);
        const auto places = view(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count * place.size);
        const auto values = view(sparse.values.bufferView, sparse.values.byteOffset, sparse.count * item_size);
        for (int i = 0; i < sparse.count; ++i) {
            const double item = place.read(&places[i * place.size], false);
            if (!(item >= 0 && item < static_cast<double>(result.count)))
                fail("{}: accessor {} has the sparse index {}, which is out of range", import_.name, accessor, item);
            read_item(&values[i * item_size], static_cast<std::size_t>(item));
        }
    }
    return result;
}

std::optional<std::span<const std::uint8_t>> GltfFile::embedded_image(int index) const {
    const tinygltf::Image& source = at(model.images, index, "image");
    if (source.bufferView >= 0)
        return view(source.bufferView, 0, at(model.bufferViews, source.bufferView, "buffer view").byteLength);
    if (source.image.empty()) return std::nullopt;
    return source.image;
}

std::shared_ptr<const Image> GltfFile::image(int index) const {
    if (const auto bytes = embedded_image(index))
        return std::make_shared<Image>(Image::from_bytes(*bytes, fmt::format("{}: image {}", import_.name, index)));
    return import_.texture(unescaped(model.images[index].uri), import_.path);
}

Size GltfFile::image_size(int index) const {
    if (const auto bytes = embedded_image(index))
        return PixelTally::measure(*bytes, fmt::format("{}: image {}", import_.name, index));
    return import_.tally.measure(import_.find_texture(unescaped(model.images[index].uri), import_.path));
}

}  // namespace parlor::detail
