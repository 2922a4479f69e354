#include "text/po/mo_file.hpp"

#include "core/fail.hpp"

namespace parlor::detail {
namespace {

constexpr std::string_view big_endian_mo = "\x95\x04\x12\xde";
constexpr std::string_view little_endian_mo = "\xde\x12\x04\x95";

/// A header of 32-bit words leads to two tables, of source texts and of translations. Each row is a size and an offset.
class MoReader {
public:
    MoReader(std::string_view bytes, std::string_view name) : bytes_(bytes), name_(name) {}

    std::vector<PoEntry> read() const {
        if (!has_mo_signature(bytes_)) fail("{}: it is not a gettext .mo file", name_);
        if (const std::uint64_t revision = word_at(4) >> 16; revision > 1)
            fail("{}: it is a .mo file of revision {}, which is not known", name_, revision);
        const std::uint64_t count = word_at(8);
        const auto source = [&](std::uint64_t index) { return text_of(word_at(12) + 8 * index); };
        const auto translation = [&](std::uint64_t index) { return text_of(word_at(16) + 8 * index); };
        if (count > bytes_.size() / 8) refuse_as_cut();
        if (count > max_mo_entries) fail("{}: it has {} entries; the limit is {}", name_, count, max_mo_entries);

        // Rows can share their text, so a small file could otherwise take any amount of memory.
        std::uint64_t total = 0;
        for (std::uint64_t index = 0; index < count; ++index) total += source(index).size() + translation(index).size();
        if (total > 2 * std::uint64_t{bytes_.size()}) fail("{}: it is damaged: its texts overlap", name_);

        std::vector<PoEntry> entries;
        entries.reserve(static_cast<std::size_t>(count));
        for (std::uint64_t index = 0; index < count; ++index)
            entries.push_back(entry_of(source(index), translation(index)));
        return entries;
    }

private:
    /// Byte 4 ends a context, and zeros stand between plural forms.
    PoEntry entry_of(std::string_view source, std::string_view translation) const {
        PoEntry entry;
        if (const std::size_t end = source.find('\0'); end != std::string_view::npos) {
            entry.plural = source.substr(end + 1);
            source = source.substr(0, end);
        }
        if (const std::size_t end = source.find('\4'); end != std::string_view::npos) {
            entry.context = source.substr(0, end);
            source.remove_prefix(end + 1);
        }
        entry.source = source;
        for (std::size_t at = 0; at <= translation.size(); at += entry.forms.back().size() + 1) {
            if (std::ssize(entry.forms) == (entry.plural ? PluralRule::max_forms : 1))
                fail("{}: it is damaged: an entry has too many forms", name_);
            entry.forms.emplace_back(translation.substr(at, translation.find('\0', at) - at));
        }
        return entry;
    }

    std::string_view piece(std::uint64_t offset, std::uint64_t size) const {
        if (offset + size > bytes_.size()) refuse_as_cut();
        return bytes_.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
    }

    std::uint64_t word_at(std::uint64_t offset) const {
        const std::string_view word = piece(offset, 4);
        const bool is_big_endian = bytes_.front() == big_endian_mo.front();
        std::uint64_t value = 0;
        for (std::size_t at = 0; at < 4; ++at)
            value = value << 8 | static_cast<std::uint8_t>(word[is_big_endian ? at : 3 - at]);
        return value;
    }

    std::string_view text_of(std::uint64_t row) const { return piece(word_at(row + 4), word_at(row)); }

    [[noreturn]] void refuse_as_cut() const {
        fail("{}: it is damaged or cut short: it refers to more than its {} bytes", name_, bytes_.size());
    }

    std::string_view bytes_;
    std::string_view name_;
};

}  // namespace

bool has_mo_signature(std::string_view bytes) {
    return bytes.starts_with(big_endian_mo) || bytes.starts_with(little_endian_mo);
}

std::vector<PoEntry> read_mo_entries(std::string_view bytes, std::string_view name) {
    return MoReader(bytes, name).read();
}

}  // namespace parlor::detail
