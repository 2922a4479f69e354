// Loading and saving images, beside SDL_image, which uses the same libraries for the compressed formats.
#include <SDL_image.h>
#include <webp/encode.h>

#include <memory>

#include "support/made_files.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

using WriteImage = void (*)(Image& image, const std::filesystem::path& path);

std::shared_ptr<SDL_Surface> surface_of(Image& image) {
    return {SDL_CreateRGBSurfaceWithFormatFrom(image.pixels().data(), image.width(), image.height(), 32,
                                               4 * image.width(), SDL_PIXELFORMAT_RGBA32),
            SDL_FreeSurface};
}

void write_png(Image& image, const std::filesystem::path& path) { IMG_SavePNG(surface_of(image).get(), path.c_str()); }
void write_jpeg(Image& image, const std::filesystem::path& path) {
    IMG_SaveJPG(surface_of(image).get(), path.c_str(), 90);
}
void write_bmp(Image& image, const std::filesystem::path& path) { SDL_SaveBMP(surface_of(image).get(), path.c_str()); }
void write_gif(Image& image, const std::filesystem::path& path) { GifWriter(path).add(image, 1); }

void write_webp(Image& image, const std::filesystem::path& path) {
    std::uint8_t* bytes = nullptr;
    const std::size_t size =
        WebPEncodeRGBA(&image.pixels()[0].r, image.width(), image.height(), 4 * image.width(), 85, &bytes);
    write_file(path, std::span(bytes, size));
    WebPFree(bytes);
}

void write_tga(Image& image, const std::filesystem::path& path) {
    const std::string header = test::made::words(2, {0, 2, 0, 0, 0, 0, image.width(), image.height(), 0x2820});
    write_file(path,
               header + std::string(reinterpret_cast<const char*>(image.pixels().data()), image.pixels().size_bytes()));
}

std::filesystem::path image_file(const std::string& extension, WriteImage write, int kilopixels) {
    std::filesystem::path path = scratch_path(std::to_string(kilopixels) + "." + extension);
    Image image = artwork(size_of_kilopixels(kilopixels), extension != "png");
    if (!exists(path)) write(image, path);
    return path;
}

/// Both sides end with RGBA pixels.
Feature image_format_row(const std::string& extension, WriteImage write) {
    const auto ours = [=](int size) {
        return Job{[path = image_file(extension, write, size)] { keep(Image::load(path)); }};
    };
    const auto theirs = [=](int size) {
        return Job{[path = image_file(extension, write, size)] {
            SDL_Surface* loaded = IMG_Load(path.c_str());
            if (loaded == nullptr) throw Error(IMG_GetError());
            if (loaded->format->format != SDL_PIXELFORMAT_RGBA32)
                SDL_FreeSurface(SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0));
            SDL_FreeSurface(loaded);
        }};
    };
    return {"load-" + extension, "kilopixels", 4, 230, ours, "SDL_image", theirs, within(1.2)};
}

JobOfSize saving_image(const std::string& name, WriteImage write) {
    return [=](int kilopixels) {
        return Job{
            [=, image = artwork(size_of_kilopixels(kilopixels))]() mutable { write(image, scratch_path(name)); }};
    };
}

}  // namespace

Features image_file_features() {
    const JobOfSize saving_with_sdl = saving_image("sdl.png", write_png);
    return {
        image_format_row("png", write_png),
        image_format_row("jpg", write_jpeg),
        image_format_row("webp", write_webp),
        image_format_row("gif", write_gif),
        image_format_row("bmp", write_bmp),
        image_format_row("tga", write_tga),
        {"save-png", "kilopixels", 4, 58,
         saving_image("saved.png", [](Image& image, const std::filesystem::path& path) { image.save(path); }),
         "SDL_image", saving_with_sdl, within(1.2)},
        {"save-gif", "kilopixels", 4, 58, saving_image("saved.gif", write_gif), "SDL_image, for a PNG file",
         saving_with_sdl},
    };
}

}  // namespace bench
