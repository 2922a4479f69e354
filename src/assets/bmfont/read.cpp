// The text and XML forms, which have the same records.
#include <algorithm>
#include <cmath>

#include "assets/bmfont/file.hpp"
#include "assets/formats/document.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::bmfont {
namespace {

constexpr std::string_view fnt_blanks = " \t";

/// A line's or an element's values, by key.
class Record {
public:
    using Finder = FunctionRef<std::optional<std::string_view>(std::string_view key)>;

    Record(std::string_view name, Finder find) : tag(name), find_(find) {}

    std::string_view text(std::string_view key) const {
        const std::optional<std::string_view> value = find_(key);
        if (!value) fail("the \"{}\" has no \"{}\", so the file is damaged or cut short", tag, key);
        return *value;
    }
    bool has(std::string_view key) const { return find_(key).has_value(); }
    int number(std::string_view key) const { return static_cast<int>(rounded(key, -1e9, 1e9)); }
    int number_or(std::string_view key, int fallback) const { return has(key) ? number(key) : fallback; }
    /// -1 is the glyph for all that are missing.
    char32_t character(std::string_view key) const { return static_cast<char32_t>(rounded(key, -1, 0xffffffff)); }

    const std::string_view tag;

private:
    /// Some tools write fractions.
    std::int64_t rounded(std::string_view key, double low, double high) const {
        const std::optional<double> value = detail::parse_number(text(key));
        if (!value || *value < low || *value > high) {
            fail("\"{}\" is \"{}\", but must be a number from {:.0f} to {:.0f}", key,
                 printable(text(key).substr(0, 60)), low, high);
        }
        return std::llround(*value);
    }

    Finder find_;
};

void add_page(const Record& record, File& file) {
    const int id = record.number_or("id", static_cast<int>(file.pages.size()));
    if (id < 0 || id >= max_pages) fail("a page has the id {}; ids go from 0 to {}", id, max_pages - 1);
    file.pages.resize(std::max<std::size_t>(file.pages.size(), id + 1));
    file.pages[id] = record.text("file");
}

void add_record(const Record& record, File& file) {
    if (record.tag == "info") {
        if (record.has("face")) file.face = record.text("face");
        file.size = record.number_or("size", 0);
        const bool is_unicode = record.has("unicode") && record.text("unicode") != "0";
        if (!is_unicode && record.has("charset")) file.code_page = code_page_of(record.text("charset"));
    } else if (record.tag == "common") {
        file.line_height = record.number("lineHeight");
        file.base = record.number_or("base", file.line_height);
        file.page_size = {record.number_or("scaleW", 0), record.number_or("scaleH", 0)};
        file.is_packed = record.number_or("packed", 0) != 0;
    } else if (record.tag == "page") {
        add_page(record, file);
    } else if (record.tag == "char") {
        file.chars.push_back(
            {{record.character("id"),
              {record.number("x"), record.number("y"), record.number("width"), record.number("height")},
              {record.number("xoffset"), record.number("yoffset")},
              record.number("xadvance"),
              record.number_or("page", 0)},
             record.number_or("chnl", 15)});
    } else if (record.tag == "kerning") {
        file.kernings.push_back({record.character("first"), record.character("second"), record.number("amount")});
    }
}

std::string_view without_leading_blanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(fnt_blanks), text.size()));
}

/// Where the next key starts, if it follows a number with no blank between. Old Hiero writes "id=128512x=8".
std::size_t start_of_joined_key(std::string_view rest) {
    const std::size_t start = rest.find_first_not_of("-0123456789");
    if (start == 0 || start == std::string_view::npos) return std::string_view::npos;
    const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start);
    return end > start && end < rest.size() && rest[end] == '=' ? start : std::string_view::npos;
}

/// Takes a value from the front. A quoted one ends at a quote that a blank follows, so `letter="""` is whole.
std::string_view take_value(std::string_view& rest) {
    const bool is_quoted = rest.starts_with('"');
    std::size_t end = is_quoted ? rest.find('"', 1) : rest.find_first_of(fnt_blanks);
    while (is_quoted && end < rest.size() - 1 && fnt_blanks.find(rest[end + 1]) == std::string_view::npos)
        end = rest.find('"', end + 1);
    if (!is_quoted) end = std::min(end, start_of_joined_key(rest));
    const std::string_view value = is_quoted ? rest.substr(1, end - 1) : rest.substr(0, end);
    rest.remove_prefix(std::min(value.size() + (is_quoted ? 2 : 0), rest.size()));
    return value;
}

std::optional<std::string_view> value_in(std::string_view line, std::string_view key) {
    for (std::size_t equals = 0; (equals = line.find('=')) != std::string_view::npos;) {
        const std::string_view before = line.substr(0, equals);
        line.remove_prefix(equals + 1);
        const std::string_view value = take_value(line);
        if (before.substr(before.find_last_of(fnt_blanks) + 1) == key) return value;
    }
    return std::nullopt;
}

void read_text(std::string_view text, File& file) {
    int number = 0;
    std::int64_t promised = 0;  // By the count of the last section.
    try {
        while (!text.empty()) {
            ++number;
            const std::string_view whole = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(whole.size() + 1, text.size()));
            const std::string_view line = without_leading_blanks(whole);
            const auto find = [&](std::string_view key) { return value_in(line, key); };
            const Record record(line.substr(0, line.find_first_of(fnt_blanks)), find);
            add_record(record, file);
            if (record.tag == "chars" || record.tag == "kernings") promised = record.number_or("count", 0);
            if (record.tag == "char" || record.tag == "kerning") --promised;
        }
        // Some tools count one too many.
        if (promised > 1)
            fail("the file ends {} lines short of its last count; if it is whole, correct that", promised);
    } catch (const Error& error) {
        fail("{}:{}: {}", file.name, number, error.what());
    }
}

void add_elements(const detail::Field& parent, File& file) {
    for (const detail::Field& element : parent.items()) {
        if (element.kind() != detail::Field::Kind::record) continue;
        const auto find = [&](std::string_view key) {
            return element[key] ? std::optional(element[key].text()) : std::nullopt;
        };
        try {
            add_record({element.key(), find}, file);
        } catch (const Error& error) {
            element.refuse("{}", error.what());
        }
        add_elements(element, file);
    }
}

void read_xml(std::string text, File& file) {
    // Several tools do not escape the quote that they give as a glyph's letter.
    for (std::size_t at = 0; (at = text.find(R"(=""")", at)) != std::string::npos;) text[at += 2] = '\'';
    const detail::Document document(text, file.name);
    if (document.root().key() != "font")
        document.root().refuse("it is XML, but not a BMFont, which starts with <font>");
    add_elements(document.root(), file);
}

std::string_view content_of(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
}

bool is_binary(std::span<const std::uint8_t> bytes) { return as_text(bytes).starts_with("BMF"); }

bool is_text(std::string_view content) {
    while (content.starts_with('#')) content = content_of(content.substr(std::min(content.find('\n'), content.size())));
    const std::string_view tag = content.substr(0, content.find_first_of(fnt_blanks));
    return tag == "info" || tag == "common";
}

}  // namespace

bool has_signature(std::span<const std::uint8_t> bytes) {
    const std::string start = decode_text(as_text(bytes).substr(0, 1024));
    const std::string_view content = content_of(start);
    const bool is_xml = content.starts_with('<') && content.find("<font") != std::string_view::npos &&
                        content.find("<common") != std::string_view::npos;
    // A BMP file starts with "BM" and its size, which may well be 70 modulo 256.
    return (is_binary(bytes) && bytes.size() > 4 && bytes[3] == 3 && bytes[4] == 1) || is_text(content) || is_xml;
}

File read(std::span<const std::uint8_t> bytes, std::string name) {
    File file{.name = std::move(name)};
    if (bytes.size() > max_bytes) fail("{}: the file is too large; the limit is {} bytes", file.name, max_bytes);
    // BMFont itself writes the face's name in the system's code page, and nothing needs that name.
    std::string text = is_binary(bytes) ? "" : with_valid_utf8(decode_text(as_text(bytes)));

    const std::string_view content = content_of(text);
    if (is_binary(bytes)) {
        file.format = "binary";
        read_binary(bytes, file);
    } else if (is_text(content)) {
        file.format = "text";
        read_text(text, file);
    } else if (content.starts_with('<') || content.empty() || content.starts_with("version https://git-lfs")) {
        file.format = "XML";
        read_xml(std::move(text), file);
    } else {
        fail("{}: it is not a font; the kinds are TTF, OTF, and BMFont in text, XML or binary", file.name);
    }

    if (file.line_height < 1) fail("{}: it has no \"common\" with a lineHeight above 0", file.name);
    if (file.chars.empty()) fail("{}: it has no characters, so it may be cut short", file.name);
    return file;
}

}  // namespace parlor::bmfont
