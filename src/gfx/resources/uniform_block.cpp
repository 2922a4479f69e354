#include "gfx/resources/uniform_block.hpp"

#include <fmt/format.h>

#include <cstring>

namespace parlor::detail {
namespace {

struct TypeFacts {
    std::string_view cpp_name;
    std::string_view glsl_name;
    std::size_t cpp_size;
    std::size_t rows;
    std::size_t columns = 1;
};

const TypeFacts& facts_of(UniformType type) {
    static constexpr std::array<TypeFacts, 12> all{{{"bool", "bool", sizeof(bool), 1},
                                                    {"int", "int", sizeof(int), 1},
                                                    {"unsigned", "uint", sizeof(unsigned), 1},
                                                    {"float", "float", sizeof(float), 1},
                                                    {"Vec2", "vec2", sizeof(Vec2), 2},
                                                    {"Vec3", "vec3", sizeof(Vec3), 3},
                                                    {"Vec4", "vec4", sizeof(Vec4), 4},
                                                    {"Vec2i", "ivec2", sizeof(Vec2i), 2},
                                                    {"Color", "vec4", sizeof(Color), 4},
                                                    {"Mat2", "mat2", sizeof(Mat2), 2, 2},
                                                    {"Mat3", "mat3", sizeof(Mat3), 3, 3},
                                                    {"Mat4", "mat4", sizeof(Mat4), 4, 4}}};
    return all[static_cast<std::size_t>(type)];
}

std::string spelled(std::string_view type, int count) {
    return count == 0 ? std::string(type) : fmt::format("{}[{}]", type, count);
}

std::string spelled(const UniformField& field) { return spelled(facts_of(field.type).cpp_name, field.count); }

std::size_t rounded_up(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

/// Calls `visit(type, from, to)` with each column's offsets in the struct and in the block. Returns the block's size.
template <typename Visit>
std::size_t for_each_column(const UniformLayout& layout, const Visit& visit) {
    std::size_t end = 0;
    for (const UniformField& field : std::span(layout.fields, layout.count)) {
        const TypeFacts& facts = facts_of(field.type);
        const std::size_t start = place_in_std140(field.type, field.count, end);
        for (std::size_t i = 0; i < std::max(field.count, 1) * facts.columns; ++i)
            visit(field.type, field.offset + i * (facts.cpp_size / facts.columns), start + i * sizeof(UniformWord));
    }
    return rounded_up(end, sizeof(UniformWord));
}

}  // namespace

std::string find_mismatch(const UniformLayout& given, const UniformBlock& wanted) {
    for (int i = 0; i < std::min<int>(given.count, static_cast<int>(wanted.members.size())); ++i) {
        const UniformField& field = given.fields[i];
        const UniformBlock::Member& member = wanted.members[i];
        const std::string_view type = facts_of(member.type).glsl_name;
        if (type == facts_of(field.type).glsl_name && member.count == field.count) continue;
        return fmt::format("field {} of the struct is {}, but the GLSL's \"{}\" is {}", i + 1, spelled(field),
                           member.name, spelled(type, member.count));
    }
    if (given.count == std::ssize(wanted.members)) return {};
    return fmt::format("the struct has {} fields, but the GLSL has {} uniforms", given.count, wanted.members.size());
}

std::string find_mismatch(const UniformLayout& given, const UniformLayout& wanted) {
    for (int i = 0; i < std::min(given.count, wanted.count); ++i) {
        const UniformField& field = given.fields[i];
        const UniformField& other = wanted.fields[i];
        if (field.type != other.type || field.count != other.count) {
            return fmt::format("field {} of the struct is {}, but the C++ function's is {}", i + 1, spelled(field),
                               spelled(other));
        }
        if (field.offset != other.offset)
            return fmt::format("field {} of the struct is not aligned as the C++ function's is", i + 1);
    }
    if (given.count == wanted.count) return {};
    return fmt::format("the struct has {} fields, but the C++ function takes {}", given.count, wanted.count);
}

std::size_t place_in_std140(UniformType type, int count, std::size_t& end) {
    const TypeFacts& facts = facts_of(type);
    const bool is_padded = count > 0 || facts.columns > 1;
    const std::size_t start = rounded_up(end, is_padded || facts.rows == 3 ? sizeof(UniformWord) : 4 * facts.rows);
    end = start + (is_padded ? std::max(count, 1) * facts.columns * sizeof(UniformWord) : 4 * facts.rows);
    return start;
}

std::size_t std140_size(const UniformLayout& layout) {
    return for_each_column(layout, [](UniformType, std::size_t, std::size_t) {});
}

void copy_fields(const UniformLayout& layout, const void* values, std::vector<UniformWord>& copy) {
    copy.assign(layout.size / sizeof(UniformWord) + 1, {});
    for (const UniformField& field : std::span(layout.fields, layout.count)) {
        std::memcpy(reinterpret_cast<std::uint8_t*>(copy.data()) + field.offset,
                    static_cast<const std::uint8_t*>(values) + field.offset,
                    std::max(field.count, 1) * facts_of(field.type).cpp_size);
    }
}

void pack_std140(const UniformLayout& layout, const void* values, std::vector<UniformWord>& packed) {
    packed.assign(std140_size(layout) / sizeof(UniformWord), {});
    for_each_column(layout, [&](UniformType type, std::size_t from, std::size_t to) {
        const std::uint8_t* source = static_cast<const std::uint8_t*>(values) + from;
        std::uint8_t* target = reinterpret_cast<std::uint8_t*>(packed.data()) + to;
        if (type == UniformType::boolean) {
            *target = *source;
        } else if (type == UniformType::color) {
            const auto share = [&](int channel) { return static_cast<float>(source[channel]) / 255; };
            const Vec4 color{share(0), share(1), share(2), share(3)};
            std::memcpy(target, &color, sizeof color);
        } else {
            std::memcpy(target, source, 4 * facts_of(type).rows);
        }
    });
}

}  // namespace parlor::detail
