#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"

namespace parlor::detail {

/// Of groups, classes and templates.
inline constexpr int max_nesting = 64;

class Field;

/// An XML or JSON file as one kind of tree, which is small and knows its lines. An element is a record of its
/// attributes and its children, and its text is the child with no key.
class Document {
public:
    static constexpr std::size_t max_bytes = std::size_t{256} << 20;

    enum class Kind : std::uint8_t {
        null,
        boolean,
        number,
        text,
        numbers,  ///< A JSON list of a layer's cells, kept as its text, which is CSV.
        list,
        record,
    };

    /// `text` is as `decode_text` gives it. Errors start with `name`.
    Document(std::string text, std::string name);

    Field root() const;
    bool is_xml() const { return is_xml_; }
    const std::string& name() const { return name_; }

private:
    friend Field;
    friend class JsonReader;
    friend class XmlReader;

    /// Far deeper than `max_nesting` needs, with two levels to each.
    static constexpr std::size_t max_depth = 320;

    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    struct Entry {
        Kind kind = Kind::null;
        std::uint32_t line = 0;
        std::uint32_t end = 0;  ///< The index after its last descendant.
        Slice key{};
        Slice value{};
    };

    void read_json();
    void read_xml();
    [[noreturn]] void refuse_depth(std::uint32_t line) const;
    std::string_view view(Slice slice) const {
        const bool is_added = slice.start >= text_.size();
        return std::string_view(is_added ? added_ : text_)
            .substr(slice.start - (is_added ? text_.size() : 0), slice.size);
    }

    std::string name_;
    bool is_xml_ = false;
    std::string text_;
    std::string added_;          ///< JSON's keys and values. Slices count on from the end of `text_`.
    std::deque<Entry> entries_;  ///< Each before its children.
};

/// A place in a Document, which must outlive it. It may be missing; then so are its children.
/// A reading that has no fallback throws if it is missing, and each throws if it holds something else.
class Field {
public:
    using Kind = Document::Kind;
    static constexpr int big = 1'000'000'000;

    /// False if it is missing or null.
    explicit operator bool() const { return kind() != Kind::null; }
    Kind kind() const { return is_missing_ ? Kind::null : entry().kind; }
    bool is_xml() const { return document_->is_xml_; }
    std::string_view key() const { return is_missing_ ? missing_key_ : document_->view(entry().key); }

    /// The first child with that key, which must outlive the result.
    Field operator[](std::string_view key) const;
    /// This, unless it is missing.
    Field or_else(const Field& other) const { return *this ? *this : other; }
    /// The items of a list, or the members of a record. Throws on anything else that is there.
    std::vector<Field> items() const;
    /// The XML children named `element`, or the items of the JSON list named `list`.
    std::vector<Field> all(std::string_view element, std::string_view list) const;

    std::string_view text() const;
    std::string_view text_or(std::string_view fallback = "") const { return *this ? text() : fallback; }
    double number(double limit = big) const;
    float number_or(float fallback) const { return *this ? static_cast<float>(number()) : fallback; }
    std::int64_t whole(std::int64_t low, std::int64_t high) const;
    int integer(int low = -big, int high = big) const { return static_cast<int>(whole(low, high)); }
    int integer_or(int fallback, int low = -big, int high = big) const { return *this ? integer(low, high) : fallback; }
    bool flag_or(bool fallback) const;
    /// "#rrggbb" or "#aarrggbb". Empty text counts as missing.
    Color color_or(Color fallback) const;
    /// The index of its text among the names, or 0 if it is missing.
    int choice(std::initializer_list<std::string_view> names) const;

    /// "file:line", of a place that many bytes into its text.
    std::string place(std::size_t offset = 0) const;
    template <typename... Args>
    [[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) const {
        refuse_at(0, fmt::format(format, std::forward<Args>(args)...));
    }
    [[noreturn]] void refuse_at(std::size_t offset, std::string_view message) const;

private:
    friend Document;
    Field(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}

    const Document::Entry& entry() const { return document_->entries_[index_]; }
    std::string route() const;
    [[noreturn]] void refuse_value(std::string_view wanted) const;

    const Document* document_;
    std::uint32_t index_;  ///< If it is missing, that of its nearest ancestor.
    bool is_missing_ = false;
    std::string_view missing_key_;
};

/// In any locale, and with a decimal point or comma. Nothing unless all of the text is one finite number.
std::optional<double> parse_number(std::string_view text);

}  // namespace parlor::detail
