#include <algorithm>
#include <cstring>
#include <pugixml.hpp>

#include "assets/formats/document.hpp"
#include "core/fail.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::detail {

/// Parses the document's text in place, so that keys and values are slices of it.
class XmlReader {
public:
    explicit XmlReader(Document& document) : document_(document), text_(document.text_) {}

    void read() {
        for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos; ++at) {
            breaks_.push_back(static_cast<std::uint32_t>(at));
        }
        check_objects();
        const std::size_t last_tag = text_.rfind('<');
        // A line break in an attribute stays one, as it does in Tiled's text objects.
        constexpr unsigned options = pugi::parse_cdata | pugi::parse_escapes | pugi::parse_ws_pcdata_single;
        pugi::xml_document xml;
        const auto result =
            xml.load_buffer_inplace(document_.bytes_.data(), text_.size() + 1, options, pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (!result) {
            const auto offset = static_cast<std::size_t>(result.offset);
            const bool is_cut = offset + 1 >= text_.size() || offset > last_tag + 2;
            fail("{}:{}: the XML is {}: {}", document_.name_, line_at(offset), is_cut ? "cut short" : "damaged",
                 ascii_lower(result.description()));
        }
        add_element(xml.document_element(), 1);
    }

private:
    using Kind = Document::Kind;

    /// The library cannot stop part of the way, so they are counted first. Those in tile sets are only shapes.
    void check_objects() const {
        constexpr std::string_view tag = "<object ";
        constexpr std::size_t longest_tag = 1024;
        if (text_.size() / tag.size() <= document_.most_objects_) return;
        std::size_t count = 0;
        for (std::size_t at = 0; (at = text_.find('<', at)) != std::string_view::npos; ++at) {
            const std::string_view rest = text_.substr(at, longest_tag);
            if (rest.starts_with("<tile ") && !rest.substr(0, rest.find('>')).ends_with('/')) {
                at = text_.find("</tile>", at);
                if (at == std::string_view::npos) return;
            }
            if (rest.starts_with(tag) && ++count > document_.most_objects_) document_.refuse_objects(line_at(at));
        }
    }

    std::uint32_t line_at(std::size_t offset) const {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(breaks_, offset) - breaks_.begin() + 1);
    }

    Document::Slice slice_of(const char* text) const {
        if (*text == '\0') return {};
        return {static_cast<std::uint32_t>(text - text_.data()), static_cast<std::uint32_t>(std::strlen(text))};
    }

    void add(Kind kind, const char* key, const char* value, std::uint32_t parent_line) {
        const Document::Slice name = slice_of(key);
        const Document::Slice content = slice_of(value);
        const std::uint32_t start = std::max(name.start, content.start);
        const auto end = static_cast<std::uint32_t>(document_.entries_.size() + 1);
        document_.entries_.push_back({kind, std::max(line_at(start), parent_line), end, name, content});
    }

    void add_element(pugi::xml_node element, std::size_t depth) {
        const std::size_t index = document_.entries_.size();
        add(Kind::record, element.name(), "", 1);
        const std::uint32_t line = document_.entries_.back().line;
        if (depth > Document::max_depth) document_.refuse_depth(line);
        for (const pugi::xml_attribute attribute : element.attributes()) {
            add(Kind::text, attribute.name(), attribute.value(), line);
        }
        for (const pugi::xml_node child : element.children()) {
            child.type() == pugi::node_element ? add_element(child, depth + 1)
                                               : add(Kind::text, "", child.value(), line);
        }
        document_.entries_[index].end = static_cast<std::uint32_t>(document_.entries_.size());
    }

    Document& document_;
    std::string_view text_;
    std::vector<std::uint32_t> breaks_;
};

void Document::read_xml() { XmlReader(*this).read(); }

}  // namespace parlor::detail
