#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"

namespace parlor::detail {

/// Of groups, classes and templates.
inline constexpr int max_nesting = 64;

/// What a level's objects, layers and properties may take.
inline constexpr std::size_t most_level_memory = std::size_t{128} << 20;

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
    Document(std::string_view text, std::string name);
    /// Takes a file's bytes, and decodes them in place. A level with more objects than `most_objects` is refused before
    /// it has a tree, which would take many times its size.
    Document(std::vector<std::uint8_t> bytes, std::string name, std::size_t most_objects);
    Document(Document&&) = default;
    Document& operator=(Document&&) = default;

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

    /// A list that grows a piece at a time. A std::deque's pieces are so small that they can take a page each, on a
    /// thread that is short of address space.
    class Entries {
    public:
        std::size_t size() const { return size_; }
        Entry& operator[](std::size_t index) { return pieces_[index / piece_size][index % piece_size]; }
        const Entry& operator[](std::size_t index) const { return pieces_[index / piece_size][index % piece_size]; }
        Entry& back() { return pieces_.back().back(); }
        const Entry& back() const { return pieces_.back().back(); }

        void push_back(const Entry& entry) {
            if (size_ % piece_size == 0) pieces_.emplace_back().reserve(size_ == 0 ? 0 : piece_size);
            pieces_.back().push_back(entry);
            ++size_;
        }

    private:
        static constexpr std::size_t piece_size = 1 << 13;

        std::vector<std::vector<Entry>> pieces_;
        std::size_t size_ = 0;
    };

    void read();
    void read_json();
    void read_xml();
    [[noreturn]] void refuse_objects(std::uint32_t line) const;
    [[noreturn]] void refuse_depth(std::uint32_t line) const;
    std::string_view view(Slice slice) const {
        const bool is_added = slice.start >= text_.size();
        return (is_added ? std::string_view(added_) : text_)
            .substr(slice.start - (is_added ? text_.size() : 0), slice.size);
    }

    std::string name_;
    bool is_xml_ = false;
    std::size_t most_objects_ = SIZE_MAX;
    std::vector<std::uint8_t> bytes_;  ///< The text, and a terminator.
    std::string_view text_;
    std::string
        added_;        ///< JSON's keys and values that differ from their text. Slices count on from the end of `text_`.
    Entries entries_;  ///< Each before its children.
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
