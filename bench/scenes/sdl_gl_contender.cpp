// SDL's OpenGL renderer, batched by hand: one atlas, and the whole frame in one call of SDL_RenderGeometry.
#include <SDL.h>

#include <algorithm>
#include <array>

#include "scenes/contender.hpp"

namespace bench {

using namespace parlor;

namespace {

class SdlGlContender final : public Contender {
public:
    explicit SdlGlContender(const Scene& scene) : scene_(scene) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        window_ = SDL_CreateWindow("", 0, 0, frame_size.w, frame_size.h, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
        renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_ACCELERATED);
        SDL_RendererInfo info{};
        if (SDL_GetRendererInfo(renderer_, &info) != 0 || info.name != std::string_view("opengl"))
            throw Error(std::string("SDL has no OpenGL renderer here: ") + SDL_GetError());
        finish_ = reinterpret_cast<void (*)()>(SDL_GL_GetProcAddress("glFinish"));
        SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_ADD);
        if (!scene.images.empty()) make_atlas(scene.images);
    }
    SdlGlContender(const SdlGlContender&) = delete;
    SdlGlContender& operator=(const SdlGlContender&) = delete;

    ~SdlGlContender() override {
        SDL_DestroyRenderer(renderer_);
        SDL_DestroyWindow(window_);
    }

    void draw(int frame) override {
        const std::span<const Item> items = scene_.frames[frame];
        SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, 255);
        SDL_RenderClear(renderer_);
        vertices_.clear();
        for (const Item& item : items) add_quad(item);
        for (int first = static_cast<int>(indices_.size() / 6 * 4); first < std::ssize(vertices_); first += 4) {
            for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
        }
        SDL_RenderGeometry(renderer_, atlas_, vertices_.data(), static_cast<int>(vertices_.size()), indices_.data(),
                           static_cast<int>(6 * items.size()));
        SDL_RenderFlush(renderer_);
    }

    void finish() override { finish_(); }

    Image picture() const override {
        Image image(frame_size.w, frame_size.h);
        SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), frame_size.w * 4);
        return image;
    }

private:
    /// The images, which are all of one size, in a column.
    void make_atlas(const std::vector<Image>& images) {
        sprite_size_ = images.front().size();
        sprite_count_ = static_cast<float>(images.size());
        std::vector<Color> pixels;
        for (const Image& image : images) pixels.insert(pixels.end(), image.pixels().begin(), image.pixels().end());
        // The format that its renderer lists first, and is fastest with.
        for (Color& pixel : pixels) std::swap(pixel.r, pixel.b);
        atlas_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC, sprite_size_.w,
                                   sprite_size_.h * static_cast<int>(images.size()));
        SDL_UpdateTexture(atlas_, nullptr, pixels.data(), sprite_size_.w * 4);
        SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
    }

    void add_quad(const Item& item) {
        const Vec2 size = (scene_.kind == Kind::spark ? Size{spark_size, spark_size} : sprite_size_).to_vec2();
        const bool is_turned = scene_.kind == Kind::turned;
        const Vec2 turn = is_turned ? Vec2::from_angle(item.angle) * item.scale : Vec2{1, 0};
        const Vec2 across = turn * size.x;
        const Vec2 down = turn.perpendicular() * size.y;
        const Vec2 start = is_turned ? item.position - (across + down) / 2 : Vec2(item.position);
        for (const Vec2 at : std::array<Vec2, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}) {
            const Vec2 position = start + across * at.x + down * at.y;
            vertices_.push_back({{position.x, position.y},
                                 {item.color.r, item.color.g, item.color.b, item.color.a},
                                 {at.x, (static_cast<float>(item.image) + at.y) / sprite_count_}});
        }
    }

    const Scene& scene_;
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* atlas_ = nullptr;  ///< The renderer owns it.
    Size sprite_size_{};
    float sprite_count_ = 1;
    void (*finish_)() = nullptr;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace

std::unique_ptr<Contender> make_sdl_gl(const Scene& scene) { return std::make_unique<SdlGlContender>(scene); }

}  // namespace bench
