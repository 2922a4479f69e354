#pragma once

#include "assets/formats/document.hpp"
#include "assets/formats/inflate.hpp"
#include "assets/models/import.hpp"

namespace parlor::detail {

/// A glTF or GLB file: its JSON, and the data that the JSON points to. Each index and size is checked as it is used.
class GltfFile {
public:
    /// An accessor's items, as `width` numbers each.
    struct Table {
        std::size_t count = 0;
        std::size_t width = 0;
        std::vector<double> numbers{};

        const double* operator[](std::size_t item) const { return &numbers[item * width]; }
    };

    struct ImageFile {
        std::string name;            ///< Its path, if it is beside the model.
        std::optional<Bytes> bytes;  ///< If it is inside the model.
    };

    explicit GltfFile(ModelImport& import);

    /// One of the lists at the top of the JSON, such as "meshes".
    const std::vector<Field>& list(std::string_view name);
    /// The item of that list that `index` names. Throws if there is none.
    Field at(std::string_view name, int index);
    /// The same for an index that may be absent, and then the item is missing too.
    Field find(std::string_view name, const Field& index) {
        return index.integer_or(-1) < 0 ? index[""] : at(name, index.integer());
    }

    /// The nodes that a list names. Throws if one is out of range.
    std::vector<int> nodes_in(const Field& indexes);

    /// An accessor's items, or the first `most_items` of them.
    Table table(int accessor, std::size_t least_width, std::size_t most_items = SIZE_MAX);
    /// An item for each vertex, from the accessor that an attribute names; none if the attribute is missing.
    Table attribute(const Field& accessor, std::size_t least_width, std::size_t vertices);
    ImageFile image(int index);
    Field root() const { return json_.root(); }

private:
    Document read_json();
    Bytes buffer(int index);
    Bytes view(int index);

    ModelImport& import_;
    std::vector<std::uint8_t> bytes_;
    Bytes binary_;  ///< A GLB's own buffer.
    Document json_;
    std::map<std::string_view, std::vector<Field>> lists_;
    std::map<int, std::vector<std::uint8_t>> buffers_, images_;  ///< What their URIs hold, once they are used.
};

/// A list of as many numbers as `usual` has, which stands in if the list is missing.
std::vector<double> numbers_or(const Field& list, std::vector<double> usual);

}  // namespace parlor::detail
