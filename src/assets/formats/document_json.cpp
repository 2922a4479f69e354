#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "assets/formats/document.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::detail {

/// Takes the events of the library's parser.
class JsonReader {
public:
    using Json = nlohmann::json;

    explicit JsonReader(Document& document) : document_(document), source_(document.text_) {}

    void read() {
        Json::sax_parse(Cursor{this, false}, Cursor{this, true}, this, Json::input_format_t::json, true, true);
    }

    bool null() { return add(Kind::null, ""); }
    bool boolean(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
    bool number_integer(Json::number_integer_t value) { return add(Kind::number, fmt::format_int(value).c_str()); }
    bool number_float(double value, const std::string& /*text*/) {
        return is_cell() || add(Kind::number, fmt::format("{}", value));
    }
    bool string(const std::string& value) { return add(Kind::text, value); }
    static bool binary(const Json::binary_t& /*value*/) { return false; }

    bool number_unsigned(Json::number_unsigned_t value) {
        if (!is_cell()) return add(Kind::number, fmt::format_int(value).c_str());
        skip_plain_cells();
        return true;
    }

    bool key(const std::string& name) {
        if (skipped_depth_ == 0) key_ = store(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Kind::record); }
    bool start_array(std::size_t /*size*/) { return open(Kind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) {
        if (position + skipped_bytes_ > source_.size()) fail("{}:{}: the JSON is cut short", document_.name_, line());
        const std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        fail("{}:{}: the JSON is damaged: {}", document_.name_, line(),
             printable(cause.substr(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1)));
    }

private:
    using Kind = Document::Kind;

    /// Lets this see how far the parser has read, and move it on.
    struct Cursor {
        // NOLINTBEGIN(readability-identifier-naming)
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;
        // NOLINTEND(readability-identifier-naming)

        const char& operator*() const { return *reader->next_; }
        Cursor& operator++() {
            reader->reached_ = reader->next_++;
            return *this;
        }
        bool operator==(const Cursor& other) const { return place() == other.place(); }
        const char* place() const { return is_end ? std::to_address(reader->source_.end()) : reader->next_; }

        JsonReader* reader;
        bool is_end;
    };

    /// Whether a number is in a list of cells. The first one tells.
    bool is_cell() {
        if (skipped_depth_ > 0) return true;
        if (open_.empty()) return false;
        Document::Entry& last = document_.entries_.back();
        const std::string_view key = document_.view(last.key);
        if (last.kind != Kind::list || last.end != 0 || (key != "data" && key != "intGridCsv")) return false;
        last.kind = Kind::numbers;
        skipped_depth_ = 1;
        return true;
    }

    /// Moves the parser from the comma after a cell to the last comma of a run of plain cells. They are most of a
    /// large map, and are read later, as CSV.
    void skip_plain_cells() {
        if (*reached_ != ',' || skipped_depth_ != 1) return;
        const char* const from = next_;
        // The text's terminator ends each of these.
        const auto after_blanks = [](const char* at) {
            while (*at == ' ' || *at == '\n' || *at == '\t') ++at;
            return at;
        };
        for (;;) {
            const char* const number = after_blanks(next_);
            const char* at = number;
            while (*at >= '0' && *at <= '9') ++at;
            if (at == number || (*number == '0' && at - number > 1)) break;
            at = after_blanks(at);
            if (*at != ',') break;
            next_ = at + 1;
        }
        skipped_bytes_ += static_cast<std::size_t>(next_ - from);
    }

    /// Counts a record that starts, if it is an object of Tiled or an entity of LDtk. Those of a tile are only shapes.
    void count_object() {
        const auto key_above = [&](std::size_t levels) {
            return open_.size() >= levels ? document_.view(document_.entries_[open_[open_.size() - levels]].key) : "";
        };
        const std::string_view list = key_above(1);
        if (list != "entityInstances" && (list != "objects" || key_above(2) == "objectgroup")) return;
        if (++objects_ > document_.most_objects_) document_.refuse_objects(line());
    }

    std::uint32_t line() {
        line_ += static_cast<std::uint32_t>(std::count(counted_, reached_, '\n'));
        counted_ = reached_;
        return line_;
    }

    Document::Slice store(std::string_view text) {
        // As a rule, the parser has just passed that very text, and the character after it.
        const std::string_view passed = source_.substr(0, static_cast<std::size_t>(reached_ - source_.data()));
        if (passed.ends_with(text))
            return {static_cast<std::uint32_t>(passed.size() - text.size()), static_cast<std::uint32_t>(text.size())};
        const auto start = static_cast<std::uint32_t>(source_.size() + document_.added_.size());
        document_.added_ += text;
        return {start, static_cast<std::uint32_t>(text.size())};
    }

    bool add(Kind kind, std::string_view value) {
        if (skipped_depth_ > 0) return true;
        const auto end = static_cast<std::uint32_t>(document_.entries_.size() + 1);
        document_.entries_.push_back({kind, line(), end, std::exchange(key_, {}), store(value)});
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() + skipped_depth_ >= Document::max_depth) document_.refuse_depth(line());
        if (skipped_depth_ > 0) {
            ++skipped_depth_;
            return true;
        }
        if (kind == Kind::record) count_object();
        open_.push_back(document_.entries_.size());
        add(kind, "");
        document_.entries_.back().end = 0;
        opened_at_ = reached_ + 1;
        return true;
    }

    bool close() {
        if (skipped_depth_ > 0) --skipped_depth_;
        if (skipped_depth_ > 0) return true;
        Document::Entry& entry = document_.entries_[open_.back()];
        open_.pop_back();
        entry.end = static_cast<std::uint32_t>(document_.entries_.size());
        if (entry.kind == Kind::numbers)
            entry.value = {static_cast<std::uint32_t>(opened_at_ - source_.data()),
                           static_cast<std::uint32_t>(reached_ - opened_at_)};
        return true;
    }

    Document& document_;
    std::string_view source_;
    const char* reached_ = source_.data();  ///< The last character that was read.
    const char* next_ = source_.data();
    const char* counted_ = source_.data();
    const char* opened_at_ = nullptr;
    std::uint32_t line_ = 1;
    Document::Slice key_;
    std::vector<std::size_t> open_;
    std::size_t skipped_depth_ = 0;  ///< Inside a list of cells.
    std::size_t skipped_bytes_ = 0;
    std::size_t objects_ = 0;
};

void Document::read_json() { JsonReader(*this).read(); }

}  // namespace parlor::detail
