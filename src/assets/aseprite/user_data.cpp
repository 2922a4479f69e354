#include "assets/aseprite/user_data.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include "assets/formats/document.hpp"

namespace parlor::aseprite {
namespace {

enum class ValueType {
    boolean = 1,
    i8,
    u8,
    i16,
    u16,
    i32,
    u32,
    i64,
    u64,
    fixed,
    f32,
    f64,
    text,
    point,
    size,
    rect,
    list,
    map,
    uuid
};

/// The file's values are of a type from a newer editor, whose length is not known.
struct UnknownType {};

class ValueReader {
public:
    ValueReader(Cursor in, int& values_left) : in_(in), values_left_(values_left) {}

    Properties own_map() try {
        for (std::uint32_t maps = in_.u32(); maps > 0; --maps) {
            const bool is_own = in_.u32() == 0;
            Properties properties = map(0);
            if (is_own) return properties;
        }
        return {};
    } catch (const UnknownType&) {
        return {};
    }

private:
    Properties map(int depth) {
        std::vector<Property> members;
        for (std::uint32_t left = in_.u32(); left > 0; --left) {
            const std::string name = in_.text();
            members.push_back(value(name, in_.u16(), depth));
        }
        return Properties(std::move(members));
    }

    Properties list(int depth) {
        std::vector<Property> items;
        const std::uint32_t count = in_.u32();
        const int common_type = in_.u16();
        while (items.size() < count) items.push_back(value("", common_type != 0 ? common_type : in_.u16(), depth));
        return Properties(std::move(items));
    }

    Property value(std::string_view name, int number, int depth) {
        if (--values_left_ < 0) fail("the file has too many properties");
        const auto type = static_cast<ValueType>(number);
        if ((type == ValueType::list || type == ValueType::map) && depth == detail::max_nesting)
            fail("its properties are nested more than {} deep", detail::max_nesting);
        if (type >= ValueType::i8 && type <= ValueType::u64) {
            const int size = 1 << (number / 2 - 1);
            Property whole(name, 0);
            whole.number =
                number % 2 == 0 ? static_cast<double>(in_.signed_of(size)) : static_cast<double>(in_.unsigned_of(size));
            return whole;
        }
        const auto holding = [&](PropertyKind kind, Properties items) {
            Property holder(name);
            holder.kind = kind;
            holder.items = std::move(items);
            return holder;
        };
        switch (type) {
        case ValueType::boolean: return {name, in_.u8() != 0};
        case ValueType::fixed: return {name, in_.i32() / 65536.0};
        case ValueType::f32: return {name, double{std::bit_cast<float>(in_.u32())}};
        case ValueType::f64: return {name, std::bit_cast<double>(in_.unsigned_of(8))};
        case ValueType::text: return {name, in_.text()};
        case ValueType::point:
        case ValueType::size: return {name, Vec2(Vec2i{in_.i32(), in_.i32()})};
        case ValueType::rect:
            return holding(PropertyKind::group,
                           {{"x", in_.i32()}, {"y", in_.i32()}, {"w", in_.i32()}, {"h", in_.i32()}});
        case ValueType::list: return holding(PropertyKind::list, list(depth + 1));
        case ValueType::map: return holding(PropertyKind::group, map(depth + 1));
        case ValueType::uuid: return {name, fmt::format("{:02x}", fmt::join(in_.take(16), ""))};
        default: throw UnknownType();
        }
    }

    Cursor in_;
    int& values_left_;
};

}  // namespace

UserData read_user_data(Cursor in, int& values_left) {
    UserData data;
    const std::uint32_t flags = in.u32();
    if ((flags & 1) != 0) data.text = in.text();
    if ((flags & 2) != 0) data.color = {in.u8(), in.u8(), in.u8(), in.u8()};
    if ((flags & 4) != 0) {
        in.skip(4);
        data.properties = ValueReader(in, values_left).own_map();
    }
    return data;
}

}  // namespace parlor::aseprite
