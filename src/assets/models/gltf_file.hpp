#pragma once

#include <tiny_gltf.h>

#include "assets/models/import.hpp"
#include "core/fail.hpp"

namespace parlor::detail {

/// A glTF or GLB file as tinygltf has read it, which checks few of its indices and sizes. This checks each that it
/// uses.
class GltfFile {
public:
    /// An accessor's items, as `width` numbers each.
    struct Table {
        std::size_t count = 0;
        std::size_t width = 0;
        std::vector<double> numbers{};

        const double* operator[](std::size_t item) const { return &numbers[item * width]; }
    };

    explicit GltfFile(ModelImport& import);

    template <typename Item>
    const Item& at(const std::vector<Item>& items, int index, std::string_view kind) const {
        if (index < 0 || index >= std::ssize(items))
            fail("{}: it names {} {}, which is out of range; there are {}", import_.name, kind, index, items.size());
        return items[index];
    }

    Table table(int accessor, std::size_t least_width) const;
    std::shared_ptr<const Image> image(int index) const;
    /// The size of an image, which need not be decoded for it.
    Size image_size(int index) const;

    tinygltf::Model model;

private:
    std::span<const std::uint8_t> view(int index, std::size_t offset, std::size_t size) const;
    /// The file of an image that is inside this one; nothing for one that is beside it.
    std::optional<std::span<const std::uint8_t>> embedded_image(int index) const;

    ModelImport& import_;
};

}  // namespace parlor::detail
