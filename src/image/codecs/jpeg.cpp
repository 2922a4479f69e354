#include "image/codecs/codecs.hpp"
#include "image/codecs/jpeg_tables.hpp"

namespace parlor::codecs {
namespace {

constexpr int baseline_frame = 0xc0;
constexpr int progressive_frame = 0xc2;
constexpr int huffman_tables = 0xc4;
constexpr int last_frame_kind = 0xcf;
constexpr int first_restart = 0xd0;
constexpr int start_of_image = 0xd8;
constexpr int end_of_image = 0xd9;
constexpr int start_of_scan = 0xda;
constexpr int quantization_tables = 0xdb;
constexpr int restart_interval = 0xdd;
constexpr int exif_segment = 0xe1;

constexpr std::string_view exif_signature{"Exif\0\0", 6};

struct Survey {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::uint64_t scan_size = 0;
    JpegTables tables{};
    std::uint32_t orientation = 0;  ///< As EXIF numbers them, or 0 if the file gives none.
    /// The file without the stray bytes that some writers leave between segments, and stb refuses.
    std::vector<std::uint8_t> tidied{0xff, start_of_image};
};

/// Metadata is often damaged by editors, and the picture is none the worse: so a fault here gives 0.
std::uint32_t read_orientation(Bytes tiff) {
    constexpr std::uint32_t orientation_tag = 0x112;
    const auto number = [&](std::uint64_t at, int size) -> std::uint32_t {
        if (at + size > tiff.size()) return 0;
        Reader reader(tiff.subspan(static_cast<std::size_t>(at)));
        return has_text(tiff, 0, "II") ? reader.little_endian(size) : reader.big_endian(size);
    };
    const std::uint64_t directory = number(4, 4);
    const std::uint64_t end = std::min<std::uint64_t>(directory + 2 + 12 * number(directory, 2), tiff.size());
    for (std::uint64_t entry = directory + 2; entry < end; entry += 12) {
        if (number(entry, 2) == orientation_tag) return number(entry + 8, 2);
    }
    return 0;
}

void read_frame(int marker, Bytes segment, Survey& survey) {
    if (marker > progressive_frame) fail("uses lossless or arithmetic coding, which is not supported");
    if (segment.size() < 5) fail("is damaged: its frame header is too short");
    if (survey.width != 0) fail("is damaged: it has two frame headers");
    Reader reader(segment);
    if (const int bits = reader.byte(); bits != 8) fail("has {} bits a channel, but only 8 are supported", bits);
    survey.height = reader.big_endian(2);
    survey.width = reader.big_endian(2);
    check_size(survey.width, survey.height);
    const Size size{static_cast<int>(survey.width), static_cast<int>(survey.height)};
    survey.tables.start_frame(size, reader.rest(), marker == progressive_frame);
}

struct Marker {
    int kind = 0;
    std::int64_t restarts = 0;  ///< On the way to it.
};

/// Passes over coded data and padding, to the next marker that ends the image or starts a segment.
Marker next_marker(Reader& reader) {
    for (std::int64_t restarts = 0;;) {
        const Bytes rest = reader.rest();
        reader.take(std::find(rest.begin(), rest.end(), 0xff) - rest.begin());
        int kind = reader.byte();
        while (kind == 0xff) kind = reader.byte();
        if (kind > 1 && (kind < first_restart || kind > start_of_image)) return {kind, restarts};
        if (kind >= first_restart && kind < start_of_image) ++restarts;
    }
}

/// Walks every segment, since a thumbnail has an end marker too, and a cut file may hold only that one.
Survey survey_of(Bytes bytes) {
    Survey survey;
    Reader reader(bytes);
    for (bool in_scan = false;;) {
        const std::uint8_t* start = reader.rest().data();
        const auto [marker, restarts] = next_marker(reader);
        const std::uint8_t* after_marker = reader.rest().data();
        if (in_scan) {
            survey.scan_size += after_marker - 2 - start;
            survey.tables.end_scan(restarts);
        }
        survey.tidied.insert(survey.tidied.end(), in_scan ? start : after_marker - 2, after_marker);
        if (marker == end_of_image) return survey;

        const std::uint32_t length = reader.big_endian(2);
        if (length < 2) fail("is damaged: the segment at byte {} has no length", reader.position() - 4);
        const Bytes segment = reader.take(length - 2);
        survey.tidied.insert(survey.tidied.end(), after_marker, reader.rest().data());
        if (marker == huffman_tables) {
            survey.tables.define_codes(segment);
        } else if (marker == quantization_tables) {
            survey.tables.define_quantizers(segment);
        } else if (marker == restart_interval) {
            survey.tables.define_restart_interval(segment);
        } else if (marker == start_of_scan && survey.width != 0) {
            survey.tables.start_scan(segment);
        } else if (marker >= baseline_frame && marker <= last_frame_kind) {
            read_frame(marker, segment, survey);
        } else if (marker == exif_segment && survey.orientation == 0 && has_text(segment, 0, exif_signature)) {
            survey.orientation = read_orientation(segment.subspan(exif_signature.size()));
        }
        in_scan = marker == start_of_scan;
    }
}

Image upright(Image image, std::uint32_t orientation) {
    switch (orientation) {
    case 2: return image.flipped_x();
    case 3: return image.turned(2);
    case 4: return image.flipped_y();
    case 5: return image.turned(1).flipped_x();
    case 6: return image.turned(1);
    case 7: return image.turned(1).flipped_y();
    case 8: return image.turned(3);
    default: return image;
    }
}

}  // namespace

Size jpeg_size(Bytes bytes) {
    const Survey survey = survey_of(bytes);
    const bool is_on_its_side = survey.orientation >= 5 && survey.orientation <= 8;
    return is_on_its_side ? check_size(survey.height, survey.width) : check_size(survey.width, survey.height);
}

Image decode_jpeg(Bytes bytes) {
    const Survey survey = survey_of(bytes);
    if (survey.width == 0) fail("is damaged: it has no frame header");
    // Every block of 8x8 pixels takes at least one bit.
    if (survey.scan_size * 8 * 64 < static_cast<std::uint64_t>(survey.width * survey.height)) {
        refuse_too_little_data(survey.scan_size, survey.width, survey.height);
    }
    survey.tables.end_image();
    return upright(decode_with_stb(survey.tidied), survey.orientation);
}

}  // namespace parlor::codecs
