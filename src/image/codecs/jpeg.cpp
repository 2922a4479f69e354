// clang-format off: jpeglib.h needs <cstdio> first, and jerror.h needs jpeglib.h.
#include <array>
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "image/codecs/codecs.hpp"
#include "image/codecs/error_jump.hpp"

namespace parlor::codecs {
namespace {

/// Each scan is a pass over all the pixels, and can be a few bytes long. Editors write about ten.
constexpr int most_scans = 100;
constexpr std::string_view exif_signature{"Exif\0\0", 6};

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

class JpegReader {
public:
    explicit JpegReader(Bytes bytes) : bytes_(bytes) {
        jpeg_.client_data = this;
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = [](j_common_ptr jpeg) { of(jpeg).jump_.leave(); };
        errors_.emit_message = [](j_common_ptr jpeg, int level) {
            if (level < 0 && !is_harmless(jpeg->err->msg_code)) of(jpeg).jump_.leave();
        };
        progress_.progress_monitor = [](j_common_ptr jpeg) {
            if (of(jpeg).jpeg_.input_scan_number > most_scans) of(jpeg).jump_.leave();
        };
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    /// Returns the size of the picture as it is stored.
    Size read_header() {
        const bool is_read = jump_.attempt([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, bytes_.data(), static_cast<unsigned long>(bytes_.size()));
            jpeg_set_marker_processor(&jpeg_, JPEG_APP0 + 1, read_exif);
            jpeg_read_header(&jpeg_, TRUE);
        });
        // Builds of libjpeg-turbo differ in which rare kinds they read, so all of those are refused.
        const bool is_lossless = is_read && !jpeg_.progressive_mode && jpeg_.Ss != 0;
        if (is_lossless || jpeg_.arith_code || errors_.msg_code == JERR_SOF_UNSUPPORTED)
            fail("uses lossless or arithmetic coding, which is not supported");
        // The frame header's faults come first, since the start of a large file is checked without the rest.
        if (!is_read && jpeg_.num_components == 0) refuse();
        const Size size = check_size(jpeg_.image_width, jpeg_.image_height);
        if (jpeg_.data_precision != 8) fail("has {} bits a channel, but only 8 are supported", jpeg_.data_precision);
        if (!is_read) refuse();
        return size;
    }

    Image read_pixels(Size size) {
        // Every block of 8x8 pixels takes at least one bit.
        check_data_size(jpeg_.src->bytes_in_buffer, size.w * size.h / 64 / 8, size);
        const bool is_cmyk = jpeg_.num_components == 4;
        jpeg_.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
        // The accurate integer method gives the same pixels with and without SIMD. Smoothing differs between versions.
        jpeg_.dct_method = JDCT_ISLOW;
        jpeg_.do_block_smoothing = FALSE;
        if (!jump_.attempt([&] { jpeg_start_decompress(&jpeg_); })) refuse();
        for (const jpeg_component_info& component : std::span(jpeg_.comp_info, jpeg_.num_components)) {
            if (component.quant_table == nullptr)
                fail("is damaged: no scan holds its component {}", component.component_id);
        }

        Image image(size.w, size.h);
        const bool is_read = jump_.attempt([&] {
            for (int y = 0; y < size.h; ++y) {
                auto* row = reinterpret_cast<JSAMPROW>(row_of(image, y).data());
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
            jpeg_finish_decompress(&jpeg_);
        });
        if (!is_read) refuse();
        if (!is_cmyk) return image;
        // Editors store the inks inverted, so that 255 is none. Black is in the place of alpha.
        for (Color& c : image.pixels())
            c = {multiply_channels(c.r, c.a), multiply_channels(c.g, c.a), multiply_channels(c.b, c.a)};
        return image;
    }

    std::uint32_t orientation = 0;  ///< As EXIF numbers them, or 0 if the header gives none.

private:
    static JpegReader& of(auto* jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }

    /// Whether a warning is about a quirk of some writers. After any other, libjpeg would make pixels up.
    static bool is_harmless(int warning) {
        return warning == JWRN_EXTRANEOUS_DATA || warning == JWRN_JFIF_MAJOR || warning == JWRN_ADOBE_XFORM ||
               warning == JWRN_NOT_SEQUENTIAL;
    }

    /// Reads an APP1 segment in place. `jpeg_save_markers` would take time in the square of their number.
    static boolean read_exif(j_decompress_ptr jpeg) {
        const Bytes rest(jpeg->src->next_input_byte, jpeg->src->bytes_in_buffer);
        const int length = std::max(rest.size() < 2 ? 0 : rest[0] << 8 | rest[1], 2);
        jpeg->src->skip_input_data(jpeg, length);  // It does not return if the file ends first.
        const Bytes segment = rest.subspan(2, length - 2);
        if (jpeg->input_scan_number == 0 && of(jpeg).orientation == 0 && has_text(segment, 0, exif_signature))
            of(jpeg).orientation = read_orientation(segment.subspan(exif_signature.size()));
        return TRUE;
    }

    [[noreturn]] void refuse() {
        if (jpeg_.input_scan_number > most_scans) fail("has more than {} scans", most_scans);
        if (errors_.msg_code == JWRN_JPEG_EOF) refuse_cut(bytes_);
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
        std::array<char, JMSG_LENGTH_MAX> cause{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), cause.data());
        fail("is damaged: {}", cause.data());
    }

    Bytes bytes_;
    ErrorJump jump_;
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    jpeg_decompress_struct jpeg_{};
};

}  // namespace

Size jpeg_size(Bytes bytes) {
    JpegReader reader(bytes);
    const Size size = reader.read_header();
    return reader.orientation >= 5 && reader.orientation <= 8 ? Size{size.h, size.w} : size;
}

Image decode_jpeg(Bytes bytes) {
    JpegReader reader(bytes);
    Image image = reader.read_pixels(reader.read_header());
    switch (reader.orientation) {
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

}  // namespace parlor::codecs
