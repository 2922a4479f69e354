#include "assets/formats/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/numbers.hpp"
#include "core/strings/utf8.hpp"
#include "files/large_files.hpp"

namespace parlor::detail {
namespace {

constexpr std::string_view white_space = " \t\n";
/// A larger file is first looked at for a cut, since its tree would take several times its size.
constexpr std::size_t most_unchecked_bytes = 1 << 20;

std::string_view without_blanks(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(white_space) + 1);
    return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

/// Takes a file's bytes. A byte order mark before the declaration overrules it.
bool declares_latin1(std::string_view bytes) {
    bytes = bytes.substr(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()), 100);
    const std::string declaration = ascii_lower(bytes.substr(0, bytes.find("?>")));
    return declaration.starts_with("<?xml") && declaration.find("iso-8859-1") != std::string::npos;
}

/// Whether it lacks the end of its outermost element or object. Where that is not plain, the parser will tell.
bool is_plainly_cut(std::string_view content) {
    if (content.starts_with('{')) {
        const std::string_view last_line = content.substr(content.rfind('\n') + 1);
        const bool may_end_in_comment =
            last_line.find("//", last_line.rfind('}') + 1) != std::string_view::npos || content.ends_with("*/");
        return !content.ends_with('}') && !may_end_in_comment;
    }
    for (const std::string_view root : {"map", "tileset"}) {
        const std::string_view start =
            without_blanks(content.substr(content.starts_with("<?") ? content.find('>') + 1 : 0));
        if (start.starts_with(fmt::format("<{} ", root)))
            return content.rfind(fmt::format("</{}", root)) == std::string_view::npos;
    }
    return false;
}

std::ptrdiff_t line_breaks_in(std::string_view text) { return std::ranges::count(text, '\n'); }

}  // namespace

Document::Document(std::string_view text, std::string name) : name_(std::move(name)) {
    bytes_.reserve(text.size() + 1);
    bytes_.assign(text.begin(), text.end());
    read();
}

Document::Document(std::vector<std::uint8_t> bytes, std::string name, std::size_t most_objects)
    : name_(std::move(name)), most_objects_(most_objects), bytes_(std::move(bytes)) {
    if (declares_latin1(as_text(bytes_))) {
        const std::string text = from_latin1(as_text(bytes_));
        bytes_.assign(text.begin(), text.end());
    }
    decode_text_in_place(bytes_);
    read();
}

void Document::read() try {
    bytes_.push_back(0);
    text_ = as_text(bytes_).substr(0, bytes_.size() - 1);
    if (text_.size() > max_bytes) fail("{}: the file is too large; the limit is {} bytes", name_, max_bytes);
    const std::string_view content = without_blanks(text_);
    if (content.empty()) fail("{}: the file is empty", name_);
    if (content.starts_with("version https://git-lfs")) {
        fail("{}: this is a Git LFS pointer, not the file itself; run \"git lfs pull\"", name_);
    }
    is_xml_ = content.front() == '<';
    if (!is_xml_ && content.find_first_of("{[/\"0123456789") != 0) fail("{}: the file is neither XML nor JSON", name_);
    if (content.size() > most_unchecked_bytes && is_plainly_cut(content)) {
        fail("{}:{}: the {} is cut short", name_, line_breaks_in(text_) + 1, is_xml_ ? "XML" : "JSON");
    }

    if (const std::size_t good = std::min(utf8_length(text_), text_.find('\0')); good < text_.size()) {
        fail("{}:{}: {}", name_, line_breaks_in(text_.substr(0, good)) + 1,
             text_[good] == '\0' ? "it holds a zero byte, and so is damaged"
                                 : "the text is cut short, or is not UTF-8; save it as UTF-8");
    }
    is_xml_ ? read_xml() : read_json();
} catch (const std::bad_alloc&) {
    refuse_memory(name_);
}

Field Document::root() const { return {*this, 0}; }

void Document::refuse_depth(std::uint32_t line) const {
    fail("{}:{}: it is nested too deeply; the limit is {} groups or classes", name_, line, max_nesting);
}

void Document::refuse_objects(std::uint32_t line) const {
    fail("{}:{}: the objects, layers and properties need more than {} MiB", name_, line, most_level_memory >> 20);
}

Field Field::operator[](std::string_view key) const {
    const Document::Entries& entries = document_->entries_;
    if (kind() == Kind::record) {
        for (std::uint32_t child = index_ + 1; child < entry().end; child = entries[child].end) {
            if (document_->view(entries[child].key) == key) return {*document_, child};
        }
    }
    Field missing = *this;
    missing.is_missing_ = true;
    if (!is_missing_) missing.missing_key_ = key;
    return missing;
}

std::vector<Field> Field::items() const {
    std::vector<Field> children;
    if (!*this) return children;
    if (kind() != Kind::list && kind() != Kind::record) refuse_value("a list");
    for (std::uint32_t child = index_ + 1; child < entry().end; child = document_->entries_[child].end) {
        children.push_back({*document_, child});
    }
    return children;
}

std::vector<Field> Field::all(std::string_view element, std::string_view list) const {
    if (!is_xml()) return (*this)[list].items();
    std::vector<Field> children = items();
    std::erase_if(children, [&](const Field& child) { return child.key() != element || child.kind() != Kind::record; });
    return children;
}

std::string_view Field::text() const {
    if (!*this || kind() == Kind::list || kind() == Kind::record) refuse_value("text");
    return document_->view(entry().value);
}

double Field::number(double limit) const {
    const std::optional<double> value = parse_number(*this ? document_->view(entry().value) : "");
    if (!value) refuse_value("a number");
    if (std::abs(*value) > limit) refuse_value(fmt::format("a number from {} to {}", -limit, limit));
    return *value;
}

std::int64_t Field::whole(std::int64_t low, std::int64_t high) const {
    const std::optional<double> value = parse_number(*this ? document_->view(entry().value) : "");
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(low) ||
        *value > static_cast<double>(high)) {
        refuse_value(fmt::format("a whole number from {} to {}", low, high));
    }
    return static_cast<std::int64_t>(*value);
}

bool Field::flag_or(bool fallback) const {
    if (!*this) return fallback;
    const std::string word = ascii_lower(without_blanks(document_->view(entry().value)));
    if (word != "true" && word != "1" && word != "false" && word != "0") refuse_value("true or false");
    return word == "true" || word == "1";
}

Color Field::color_or(Color fallback) const {
    std::string_view digits = without_blanks(text_or());
    if (digits.empty()) return fallback;
    if (digits.starts_with('#')) digits.remove_prefix(1);
    const bool is_hex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
    if (!is_hex || (digits.size() != 6 && digits.size() != 8)) refuse_value("a colour such as #rrggbb");
    const Color color = Color::hex(digits);
    return digits.size() == 6 ? color : Color{color.g, color.b, color.a, color.r};
}

int Field::choice(std::initializer_list<std::string_view> names) const {
    if (!*this) return 0;
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) refuse_value(fmt::format("one of \"{}\"", fmt::join(std::span(names), "\", \"")));
    return static_cast<int>(found - names.begin());
}

std::string Field::route() const {
    const Document::Entries& entries = document_->entries_;
    std::string steps;
    for (std::uint32_t at = 0; at != index_;) {
        const bool is_list = entries[at].kind == Kind::list;
        int place = 0;
        for (++at; entries[at].end <= index_; at = entries[at].end) ++place;
        steps += is_list ? fmt::format("[{}]", place) : fmt::format(".{}", document_->view(entries[at].key));
    }
    return printable(steps);
}

std::string Field::place(std::size_t offset) const {
    const std::ptrdiff_t line = entry().line + line_breaks_in(document_->view(entry().value).substr(0, offset));
    // A line says nothing in a minified file.
    const bool is_minified = !is_xml() && index_ != 0 && document_->entries_.back().line == 1;
    return fmt::format("{}:{}{}", document_->name_, line, is_minified ? ", at " + route() : "");
}

void Field::refuse_at(std::size_t offset, std::string_view message) const { fail("{}: {}", place(offset), message); }

void Field::refuse_value(std::string_view wanted) const {
    const std::string name = key().empty() ? "a value" : fmt::format("\"{}\"", printable(key()));
    if (!*this) refuse("{} is missing; it must be {}", name, wanted);
    if (kind() == Kind::list || kind() == Kind::numbers || kind() == Kind::record) {
        refuse("{} holds several values, but must be {}", name, wanted);
    }
    refuse("{} is \"{}\", but must be {}", name, printable(document_->view(entry().value).substr(0, 60)), wanted);
}

std::optional<double> parse_number(std::string_view text) {
    text = without_blanks(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    std::string with_point;
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        with_point = text;
        with_point[comma] = '.';
        text = with_point;
    }
    double value = 0;
    const auto [end, error] = number_from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
    return value;
}

}  // namespace parlor::detail
