#include "audio/unwrap.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace parlor::detail::audio {
namespace {

constexpr std::size_t id3v2_header_bytes = 10;
constexpr std::size_t id3v1_bytes = 128;
constexpr std::size_t max_padding = 1 << 16;
constexpr std::size_t ogg_header_bytes = 27;
constexpr std::size_t max_ogg_page = 65307;

/// Some stretches of a file, as one.
class Excerpts final : public FileReader {
public:
    explicit Excerpts(std::unique_ptr<FileReader> file) : file_(std::move(file)) {}

    void add(std::uint64_t offset, std::uint64_t count) {
        if (pieces_.empty() || pieces_.back().offset + size_ - pieces_.back().start != offset)
            pieces_.push_back({size_, offset});
        size_ += count;
    }

    std::uint64_t size() const override { return size_; }

    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) override {
        std::size_t done = 0;
        while (done < bytes.size() && offset + done < size_) {
            const std::uint64_t at = offset + done;
            const auto next = std::ranges::upper_bound(pieces_, at, {}, &Piece::start);
            const std::uint64_t rest = (next == pieces_.end() ? size_ : next->start) - at;
            const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(rest, bytes.size() - done));
            const std::size_t count = file_->read(next[-1].offset + at - next[-1].start, bytes.subspan(done, wanted));
            done += count;
            if (count < wanted) break;
        }
        return done;
    }

private:
    struct Piece {
        std::uint64_t start;   ///< In the whole.
        std::uint64_t offset;  ///< In the file.
    };

    std::unique_ptr<FileReader> file_;
    std::vector<Piece> pieces_;
    std::uint64_t size_ = 0;
};

std::string bytes_at(FileReader& file, std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(file.read(offset, {reinterpret_cast<std::uint8_t*>(bytes.data()), count}));
    return bytes;
}

std::uint64_t start_of_sound(FileReader& file) {
    std::uint64_t start = 0;
    for (int tags = 0; tags < 4; ++tags) {
        const std::string header = bytes_at(file, start, id3v2_header_bytes);
        if (header.size() < id3v2_header_bytes || !header.starts_with("ID3")) break;
        std::uint64_t size = 0;
        for (const char seven_bits : header.substr(6)) size = size << 7 | (seven_bits & 0x7f);
        const bool has_footer = (header[5] & 0x10) != 0;
        start += size + id3v2_header_bytes * (has_footer ? 2 : 1);
    }
    const std::size_t padding = bytes_at(file, start, max_padding).find_first_not_of('\0');
    return std::min(start + (padding != std::string::npos ? padding : 0), file.size());
}

struct OggPage {
    std::uint64_t size = 0;  ///< 0 if there is no page there.
    std::string stream{};
    bool is_first = false;  ///< Of its stream.
    bool starts_sound = false;
};

OggPage ogg_page_at(FileReader& file, std::uint64_t offset) {
    const std::string bytes = bytes_at(file, offset, ogg_header_bytes + 255 + 8);
    if (bytes.size() < ogg_header_bytes || !bytes.starts_with("OggS")) return {};
    const std::size_t body = std::min(ogg_header_bytes + (bytes[ogg_header_bytes - 1] & 0xff), bytes.size());
    OggPage page{body, bytes.substr(14, 4), (bytes[5] & 2) != 0};
    for (std::size_t at = ogg_header_bytes; at < body; ++at) page.size += bytes[at] & 0xff;
    page.starts_sound = bytes.substr(body).starts_with("\1vorbis") || bytes.substr(body).starts_with("OpusHead");
    return page;
}

/// Keeps the pages of the first stream that is sound.
void pick_ogg_pages(FileReader& file, std::uint64_t offset, std::uint64_t end, Excerpts& sound) {
    std::string stream;
    for (OggPage page; offset < end && (page = ogg_page_at(file, offset)).size > 0; offset += page.size) {
        if (stream.empty() && page.starts_sound) stream = page.stream;
        if (page.stream == stream) sound.add(offset, page.size);
    }
}

bool ends_in_another_stream(FileReader& file, std::uint64_t end, const OggPage& first) {
    const std::uint64_t from = end - std::min<std::uint64_t>(end, max_ogg_page);
    const std::size_t found = bytes_at(file, from, max_ogg_page).rfind("OggS");
    const OggPage last = found != std::string::npos ? ogg_page_at(file, from + found) : OggPage{};
    return last.size > 0 && from + found + last.size == end && last.stream != first.stream;
}

}  // namespace

std::unique_ptr<FileReader> unwrap_sound(std::unique_ptr<FileReader> file, const std::string& name) {
    FileReader& whole = *file;
    auto sound = std::make_unique<Excerpts>(std::move(file));
    const std::uint64_t start = start_of_sound(whole);
    std::uint64_t end = whole.size();
    const OggPage first = ogg_page_at(whole, start);
    if (first.size > 0) {
        if (end - start > id3v1_bytes && bytes_at(whole, end - id3v1_bytes, 3) == "TAG") end -= id3v1_bytes;
        if (ogg_page_at(whole, start + first.size).is_first) {
            pick_ogg_pages(whole, start, end, *sound);
            return sound;
        }
        if (ends_in_another_stream(whole, end, first))
            fail("{}: it is several Ogg files, one after another; save it again as one", name);
    }
    sound->add(start, end - start);
    return sound;
}

}  // namespace parlor::detail::audio
