#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "scenes/contender.hpp"

namespace bench {

using namespace parlor;

namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype([](SDL_Surface* surface) { SDL_FreeSurface(surface); })>;
using SoftwareRenderer = std::unique_ptr<SDL_Renderer, decltype([](SDL_Renderer* r) { SDL_DestroyRenderer(r); })>;

class SdlContender final : public Peer {
public:
    explicit SdlContender(const Scene& scene)
        : scene_(scene),
          kind_(scene.kind),
          frame_(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), frame_size.w, frame_size.h, 32, pitch,
                                                    SDL_PIXELFORMAT_XRGB8888)),
          renderer_(SDL_CreateSoftwareRenderer(frame_.get())) {
        SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_ADD);
        for (const Image& image : scene.images) {
            surfaces_.push_back(convert(image));
            if (kind_ == Kind::turned)
                textures_.push_back(SDL_CreateTextureFromSurface(renderer_.get(), surfaces_.back().get()));
        }
    }

    void draw(int frame) override {
        const std::span<const Item> items = scene_.frames[frame];
        clear();
        for (std::size_t i = 0; i < scene_.clips.size(); ++i) {
            const SDL_Rect clip{scene_.clips[i].x, scene_.clips[i].y, scene_.clips[i].w, scene_.clips[i].h};
            SDL_SetClipRect(frame_.get(), &clip);
            draw_items(scene_.share(items, i));
        }
        SDL_RenderFlush(renderer_.get());
    }

private:
    void draw_items(std::span<const Item> items) {
        for (const Item& item : items) {
            SDL_Rect area{item.position.x, item.position.y, spark_size, spark_size};
            switch (kind_) {
            case Kind::tinted:
                SDL_SetSurfaceColorMod(surfaces_[item.image].get(), item.color.r, item.color.g, item.color.b);
                SDL_SetSurfaceAlphaMod(surfaces_[item.image].get(), item.color.a);
                [[fallthrough]];
            case Kind::cutout: SDL_BlitSurface(surfaces_[item.image].get(), nullptr, frame_.get(), &area); break;
            case Kind::turned: draw_turned(item); break;
            case Kind::spark:
                SDL_SetRenderDrawColor(renderer_.get(), item.color.r, item.color.g, item.color.b, 255);
                SDL_RenderFillRect(renderer_.get(), &area);
                break;
            }
        }
    }

    /// SDL_FillRect is slower: it writes past the cache, from which the blits then have to fetch the frame back.
    void clear() {
        std::fill_n(pixels.data(), frame_size.w, argb(background));
        for (std::size_t y = 1; y < frame_size.h; ++y) std::memcpy(&pixels[y * frame_size.w], pixels.data(), pitch);
    }

    /// A cutout has the frame's own format, and a run-length encoded colour key unless it is opaque.
    Surface convert(const Image& image) const {
        const std::uint32_t format = kind_ == Kind::cutout ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888;
        Surface surface(SDL_CreateRGBSurfaceWithFormat(0, image.width(), image.height(), 32, format));
        std::ranges::transform(image.pixels(), static_cast<std::uint32_t*>(surface->pixels), argb);
        if (kind_ == Kind::cutout && std::ranges::count(image.pixels(), Color::transparent) > 0) {
            SDL_SetColorKey(surface.get(), SDL_TRUE, argb(Color::transparent));
            SDL_SetSurfaceRLE(surface.get(), SDL_TRUE);
        }
        return surface;
    }

    void draw_turned(const Item& item) {
        const float half = static_cast<float>(surfaces_[item.image]->w) * item.scale / 2;
        const Vec2 across = Vec2::from_angle(item.angle) * half;
        const auto corner = [&](float u, float v) {
            const Vec2 p = item.position + across * (2 * u - 1) + across.perpendicular() * (2 * v - 1);
            // SDL cuts corners down to whole pixels; adding a half rounds them.
            return SDL_Vertex{{p.x + 0.5f, p.y + 0.5f}, {255, 255, 255, 255}, {u, v}};
        };
        const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
        constexpr std::array indices{0, 1, 2, 0, 2, 3};
        SDL_RenderGeometry(renderer_.get(), textures_[item.image], corners.data(), 4, indices.data(), 6);
    }

    const Scene& scene_;
    Kind kind_;
    Surface frame_;
    SoftwareRenderer renderer_;
    std::vector<Surface> surfaces_;
    std::vector<SDL_Texture*> textures_;  ///< The renderer owns them.
};

}  // namespace

std::unique_ptr<Contender> make_sdl(const Scene& scene) { return std::make_unique<SdlContender>(scene); }

}  // namespace bench
