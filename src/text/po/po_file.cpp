#include "text/po/po_file.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "text/po/mo_file.hpp"

namespace parlor::detail {
namespace {

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

auto key_of(const PoEntry& entry) { return std::pair<std::string_view, std::string_view>(entry.context, entry.source); }

/// Reads the entries as they are written, the header among them.
class PoReader {
public:
    explicit PoReader(std::string_view name) : name_(name) {}

    std::vector<PoEntry> read(std::string_view text) {
        while (!text.empty()) {
            ++line_;
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            read_line(without_blanks(line));
        }
        finish_entry();
        return std::move(entries_);
    }

private:
    /// What the entry has had last.
    enum class Stage { nothing, context, source, plural, forms };

    void read_line(std::string_view line) {
        if (line.starts_with('#')) return read_comment(line);
        if (line.empty()) return;
        const std::string_view keyword = line.substr(0, line.find('"'));
        if (!keyword.empty()) start_field(without_blanks(keyword));
        if (field_ == nullptr) refuse("this text follows no msgid or msgstr");
        std::string_view rest = line.substr(keyword.size());
        do {
            read_string(rest);
            rest = without_blanks(rest);
        } while (!rest.empty() && !rest.starts_with('#'));
    }

    void read_comment(std::string_view line) {
        if (stage_ == Stage::forms) finish_entry();
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.is_fuzzy = true;
        // An obsolete entry takes the flags above it along.
        if (line.starts_with("#~") && stage_ == Stage::nothing) entry_ = {};
    }

    void start_field(std::string_view keyword) {
        const bool starts_entry = keyword == "msgctxt" || (keyword == "msgid" && stage_ != Stage::context);
        if (starts_entry) {
            finish_entry();
            entry_.line = line_;
        }
        if (keyword == "msgctxt") return enter(Stage::context, entry_.context);
        if (keyword == "msgid") return enter(Stage::source, entry_.source);
        if (keyword == "msgid_plural" && stage_ == Stage::source) return enter(Stage::plural, entry_.plural.emplace());
        if (!keyword.starts_with("msg"))
            refuse(fmt::format("\"{}\" is not a keyword of a .po file", printable(keyword)));

        std::string wanted = entry_.plural ? fmt::format("msgstr[{}]", entry_.forms.size()) : "msgstr";
        if (stage_ < Stage::source || (stage_ == Stage::forms && !entry_.plural)) wanted = "msgid";
        if (keyword != wanted) refuse(fmt::format("it has {} where {} should be", printable(keyword), wanted));
        enter(Stage::forms, entry_.forms.emplace_back());
    }

    void enter(Stage stage, std::string& field) {
        stage_ = stage;
        field_ = &field;
    }

    void finish_entry() {
        if (stage_ == Stage::nothing) return;
        if (stage_ != Stage::forms) fail("{}:{}: this entry has no msgstr", name_, entry_.line);
        entries_.push_back(std::exchange(entry_, {}));
        stage_ = Stage::nothing;
        field_ = nullptr;
    }

    void read_string(std::string_view& rest) {
        if (!rest.starts_with('"'))
            refuse("its text must be in straight double quotes, and one inside it written as \\\"");
        for (rest.remove_prefix(1); !rest.starts_with('"');) {
            if (rest.empty() || rest == "\\") refuse("the quotes are not closed; each line needs its own pair");
            const char next = rest.front();
            rest.remove_prefix(1);
            *field_ += next == '\\' ? read_escape(rest) : next;
        }
        rest.remove_prefix(1);
    }

    char read_escape(std::string_view& rest) const {
        constexpr std::string_view letters = "ntr\"\\'?abfv";
        constexpr std::string_view meanings = "\n\t\r\"\\'?\a\b\f\v";
        if (const std::size_t found = letters.find(rest.front()); found != std::string_view::npos) {
            rest.remove_prefix(1);
            return meanings[found];
        }
        const bool is_hex = rest.starts_with('x');
        std::uint8_t code = 0;
        const auto [end, error] = std::from_chars(
            rest.data() + (is_hex ? 1 : 0), rest.data() + std::min<std::size_t>(rest.size(), 3), code, is_hex ? 16 : 8);
        if (error != std::errc())
            refuse(fmt::format("\\{} is no escape; write a backslash as \\\\",
                               printable(rest.substr(0, first_character(rest).length))));
        rest.remove_prefix(end - rest.data());
        return static_cast<char>(code);
    }

    [[noreturn]] void refuse(std::string_view cause) const { fail("{}:{}: {}", name_, line_, cause); }

    std::string_view name_;
    int line_ = 0;
    std::vector<PoEntry> entries_;
    PoEntry entry_;
    Stage stage_ = Stage::nothing;
    std::string* field_ = nullptr;  ///< That further lines of text add to.
};

/// The key is in lower case, with its colon.
std::string_view header_field(std::string_view header, std::string_view key) {
    const std::size_t start = ('\n' + ascii_lower(header)).find('\n' + std::string(key));
    if (start == std::string::npos) return {};
    const std::string_view rest = header.substr(start + key.size());
    return without_blanks(rest.substr(0, rest.find('\n')));
}

void convert_to_utf8(PoFile& file, const std::string& content_type, bool has_mark) {
    const bool is_latin1 = !has_mark && (content_type.ends_with("=iso-8859-1") || content_type.ends_with("=latin1"));
    for (PoEntry& entry : file.entries) {
        const auto convert = [&](std::string& text) {
            if (is_latin1) text = from_latin1(text);
            if (is_utf8(text)) return;
            if (!file.is_compiled) fail("{}: this entry is not in UTF-8; save the file as that", file.place_of(entry));
            fail(
                "{}: it is not in UTF-8 or Latin-1; convert its .po file with msgconv -t UTF-8, and compile that again",
                file.name);
        };
        convert(entry.context);
        convert(entry.source);
        if (entry.plural) convert(*entry.plural);
        std::ranges::for_each(entry.forms, convert);
    }
}

void apply_header(PoFile& file, const PoEntry& header) {
    const std::string_view text = header.forms.front();
    file.language = header_field(text, "language:");
    // A template has INTEGER or a blank there, for translators to replace.
    const std::string_view rule = header_field(text, "plural-forms:");
    try {
        const bool is_blank = rule.find("INTEGER") != std::string_view::npos || rule.starts_with("nplurals=;");
        if (!rule.empty() && !is_blank) file.rule = PluralRule(rule);
    } catch (const Error& error) {
        fail("{}: {}", file.place_of(header), error.what());
    }
}

}  // namespace

bool PoEntry::is_translated() const { return !is_fuzzy && std::ranges::none_of(forms, &std::string::empty); }

PoFile PoFile::parse(std::string_view bytes, std::string_view name) {
    if (bytes.size() > max_bytes) fail("{}: it is larger than {} bytes", name, max_bytes);
    PoFile file{.name = std::string(name),
                .is_compiled = has_mo_signature(bytes) || ascii_lower(name).ends_with(".mo")};
    file.entries = file.is_compiled ? read_mo_entries(bytes, name) : PoReader(name).read(decode_text(bytes));
    std::ranges::sort(file.entries, {}, [](const PoEntry& entry) { return std::pair(key_of(entry), entry.line); });
    if (const auto twin = std::ranges::adjacent_find(file.entries, {}, key_of); twin != file.entries.end()) {
        if (file.is_compiled) fail("{}: it is damaged: \"{}\" is in it twice", name, printable(twin->source));
        fail("{}:{}: \"{}\" is already on line {}; remove one, or give it a msgctxt", name, twin[1].line,
             printable(twin->source), twin->line);
    }

    PoEntry header{.forms = {""}};
    if (file.find("", "") != nullptr) {
        header = std::move(file.entries.front());
        file.entries.erase(file.entries.begin());
    }
    convert_to_utf8(file, ascii_lower(header_field(header.forms.front(), "content-type:")), has_byte_order_mark(bytes));
    apply_header(file, header);
    // Some languages have a form for fractions alone, which translators leave empty.
    for (PoEntry& entry : file.entries) {
        for (int form = 1; entry.plural && form < std::ssize(entry.forms); ++form) {
            if (entry.forms[form].empty() && !file.rule.gives(form)) entry.forms[form] = entry.forms[form - 1];
        }
    }
    return file;
}

std::string PoFile::place_of(const PoEntry& entry) const {
    return is_compiled ? name : fmt::format("{}:{}", name, entry.line);
}

const PoEntry* PoFile::find(std::string_view context, std::string_view source) const {
    const auto found = std::ranges::lower_bound(entries, std::pair(context, source), {}, key_of);
    return found != entries.end() && key_of(*found) == std::pair(context, source) ? &*found : nullptr;
}

}  // namespace parlor::detail
