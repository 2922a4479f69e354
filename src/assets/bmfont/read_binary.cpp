#include "assets/bmfont/file.hpp"
#include "assets/formats/cursor.hpp"
#include "core/bytes.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::bmfont {
namespace {

using detail::Cursor;

enum class Block { info = 1, common, pages, chars, kernings };

std::string take_name(Cursor& in) {
    const std::string_view name = as_text(in.rest()).substr(0, as_text(in.rest()).find('\0'));
    in.skip(name.size() + 1);
    return with_valid_utf8(name);
}

void read_block(Block kind, Cursor in, File& file) {
    switch (kind) {
    case Block::info: {
        file.size = in.i16();
        // The format's manual calls it bit 1, and tools count that from either end.
        const bool is_unicode = (in.u8() & 0x42) != 0;
        const int charset = in.u8();
        if (!is_unicode) file.code_page = code_page_of(std::to_string(charset));
        in.skip(10);
        file.face = take_name(in);
        break;
    }
    case Block::common:
        file.line_height = in.u16();
        file.base = in.u16();
        file.page_size = {in.u16(), in.u16()};
        in.skip(2);
        // The format's manual calls it bit 7, and tools count that from either end.
        file.is_packed = (in.u8() & 0x81) != 0;
        break;
    case Block::pages:
        while (!in.rest().empty()) {
            if (std::ssize(file.pages) == max_pages) fail("it has more than {} pages", max_pages);
            file.pages.push_back(take_name(in));
        }
        break;
    case Block::chars:
        while (!in.rest().empty()) {
            file.chars.push_back(
                {{in.u32(), {in.u16(), in.u16(), in.u16(), in.u16()}, {in.i16(), in.i16()}, in.i16(), in.u8()},
                 in.u8()});
        }
        break;
    case Block::kernings:
        while (!in.rest().empty()) file.kernings.push_back({in.u32(), in.u32(), in.i16()});
        break;
    default: fail("it has a block of type {}, and so is damaged", static_cast<int>(kind));
    }
}

}  // namespace

void read_binary(std::span<const std::uint8_t> bytes, File& file) try {
    Cursor in(bytes);
    in.skip(3);
    if (const int version = in.u8(); version != 3)
        fail("it is version {} of BMFont's binary format, and only 3 is read; export it again, or as text", version);
    while (!in.rest().empty()) {
        const auto kind = static_cast<Block>(in.u8());
        read_block(kind, Cursor(in.take(in.u32())), file);
    }
} catch (const Error& error) {
    fail("{}: {}", file.name, error.what());
}

}  // namespace parlor::bmfont
