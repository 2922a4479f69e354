#include <png.h>

#include <array>
#include <cstring>
#include <memory>

#include "image/codecs/codecs.hpp"
#include "image/codecs/error_jump.hpp"

namespace parlor {
namespace {

constexpr std::uint64_t best_deflate_ratio = 1032;

class PngReader {
public:
    explicit PngReader(codecs::Bytes bytes) : bytes_(bytes), rest_(bytes) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Image read(Size size) {
        Image image;
        const bool is_read = jump_.attempt([&] {
            png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
            info_ = png_create_info_struct(png_);
            if (info_ == nullptr) throw std::bad_alloc();
            png_set_read_fn(png_, nullptr, on_read);
            // Chunks that do not decide the pixels are skipped, whatever their size, so that their faults do no harm.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_set_chunk_malloc_max(png_, 0);
#ifdef PNG_IGNORE_ADLER32
            // Each chunk's CRC covers the same bytes.
            png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
            png_read_info(png_, info_);
            codecs::check_data_size(rest_.size(),
                                    std::uint64_t{png_get_rowbytes(png_, info_)} * size.h / best_deflate_ratio, size);

            png_set_expand(png_);
            png_set_strip_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
            const int passes = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
            image = Image(size.w, size.h);
            for (int row = 0; row < passes * size.h; ++row)
                png_read_row(png_, reinterpret_cast<png_bytep>(codecs::row_of(image, row % size.h).data()), nullptr);
        });
        // libpng reads on past the last row, where a fault loses nothing unless it shows that the rows were damaged.
        const bool has_all_rows = png_get_current_pass_number(png_) == 7 ||
                                  png_get_current_row_number(png_) == static_cast<png_uint_32>(size.h);
        if (is_read || (has_all_rows && std::string_view(cause_.data()) != "IDAT: CRC error")) return image;
        if (cause_[0] == 0) codecs::refuse_cut(bytes_);
        fail("is damaged: {}", cause_.data());
    }

private:
    static PngReader& of(png_structp png) { return *static_cast<PngReader*>(png_get_error_ptr(png)); }

    static void on_error(png_structp png, const char* message) {
        std::strncpy(of(png).cause_.data(), message, of(png).cause_.size() - 1);
        of(png).jump_.leave();
    }

    /// libpng only warns when it drops damaged transparency, though that changes the picture.
    static void on_warning(png_structp png, const char* message) {
        if (std::string_view(message) == "tRNS: CRC error") on_error(png, message);
    }

    static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
        codecs::Bytes& rest = of(png).rest_;
        if (count > rest.size()) of(png).jump_.leave();
        std::copy_n(rest.begin(), count, bytes);
        rest = rest.subspan(count);
        // A data chunk that the file's end cuts short is given its real length, so that what is there is decoded.
        const bool is_data_header =
            (png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0 && codecs::has_text({bytes, count}, 4, "IDAT");
        if (is_data_header && png_get_uint_32(bytes) > rest.size())
            png_save_uint_32(bytes, static_cast<png_uint_32>(rest.size()));
    }

    codecs::Bytes bytes_;
    codecs::Bytes rest_;
    codecs::ErrorJump jump_;
    std::array<char, 256> cause_{};  ///< Empty if the file has ended too soon.
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
};

}  // namespace

Size codecs::png_size(Bytes bytes) {
    Reader reader(bytes);
    if (as_text(reader.take(8)) != "\x89PNG\r\n\x1a\n")
        fail("is damaged: its line endings were changed, as if it were text");
    const Bytes start = reader.take(8);
    if (has_text(start, 4, "CgBI")) fail("is in Apple's own variant of the format; use the original file");
    if (!has_text(start, 4, "IHDR")) fail("is damaged: it does not start with a header");
    const std::uint32_t width = reader.big_endian(4);
    return check_size(width, reader.big_endian(4));
}

Image codecs::decode_png(Bytes bytes) { return PngReader(bytes).read(png_size(bytes)); }

std::vector<std::uint8_t> Image::to_png() const {
    if (empty()) fail("cannot make a PNG of a {}x{} image, which has no pixels", size_.w, size_.h);
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = size_.w;
    png.height = size_.h;
    png.format = PNG_FORMAT_RGBA;
    // A frame is then saved several times as fast, in a file about a sixth larger.
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    const auto file = std::make_unique_for_overwrite<std::uint8_t[]>(size);
    if (png_image_write_to_memory(&png, file.get(), &size, 0, pixels_.data(), 0, nullptr) == 0)
        fail("cannot make a PNG: {}", png.message);
    return {file.get(), file.get() + size};
}

}  // namespace parlor
