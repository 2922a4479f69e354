// Text, beside SDL_ttf, which lays it out with the same libraries and draws it on a surface.
#include <SDL_ttf.h>

#include <memory>

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

using Surface = std::shared_ptr<SDL_Surface>;

/// What the texts of a row say.
enum class Wording {
    steady,    ///< The same in each frame.
    changing,  ///< Something new in each frame, as scores and timers do.
};

std::string label_of(int index, Wording wording, int frame) {
    return "Goblin no. " + std::to_string(wording == Wording::steady ? index : index + 100'000 * (frame % 1000));
}

Font sans(Graphics& gfx, float size = 16) { return Font::from_bytes(gfx, read_file(sans_font_file), {.size = size}); }
Font usual_sans(Graphics& gfx) { return sans(gfx); }

JobOfSize writing(Font (*font_of)(Graphics&), Wording wording, const TextOptions& options = {},
                  bool is_smooth = false) {
    return [=](int count) {
        return drawing(
            [&](Graphics& gfx) -> Draw {
                return [=, font = font_of(gfx), spots = spots_in(count), frame = 0](Renderer& r) mutable {
                    ++frame;
                    for (int i = 0; i < count; ++i) font.draw(r, label_of(i, wording, frame), spots[i].at, options);
                };
            },
            is_smooth);
    };
}

Job drawing_layouts(int count) {
    return drawing([&](Graphics& gfx) -> Draw {
        const Font font = sans(gfx);
        std::vector<TextLayout> layouts;
        layouts.reserve(count);
        for (int i = 0; i < count; ++i) layouts.emplace_back(font, label_of(i, Wording::steady, 0));
        return [layouts, spots = spots_in(count)](Renderer& r) {
            for (std::size_t i = 0; i < spots.size(); ++i) layouts[i].draw(r, spots[i].at);
        };
    });
}

std::shared_ptr<TTF_Font> sdl_font() {
    TTF_Init();
    return {TTF_OpenFont(sans_font_file, 16), TTF_CloseFont};
}

Surface owned(SDL_Surface* surface) { return {surface, SDL_FreeSurface}; }

/// A steady text is made into a surface once, as a careful user of SDL_ttf would.
JobOfSize writing_with_sdl(Wording wording) {
    return [=](int count) -> Job {
        const Surface screen = owned(SDL_CreateRGBSurfaceWithFormat(0, hd.w, hd.h, 32, SDL_PIXELFORMAT_ARGB8888));
        return {
            [=, font = sdl_font(), spots = spots_in(count), made = std::vector<Surface>(count), frame = 0]() mutable {
                ++frame;
                SDL_FillRect(screen.get(), nullptr, 0xff14182e);
                for (int i = 0; i < count; ++i) {
                    if (!made[i] || wording == Wording::changing)
                        made[i] = owned(TTF_RenderUTF8_Blended(font.get(), label_of(i, wording, frame).c_str(),
                                                               {255, 255, 255, 255}));
                    SDL_Rect place{static_cast<int>(spots[i].at.x), static_cast<int>(spots[i].at.y), 0, 0};
                    SDL_BlitSurface(made[i].get(), nullptr, screen.get(), &place);
                }
            }};
    };
}

std::string prose(int words, std::span<const std::string_view> vocabulary) {
    Random random(1);
    std::string text;
    for (int i = 0; i < words; ++i)
        text.append(vocabulary[random.integer(0, static_cast<int>(vocabulary.size()) - 1)]) += ' ';
    return text;
}

constexpr std::array<std::string_view, 6> latin_words{"the", "lantern", "of", "a", "keeper’s", "staircase,"};
constexpr std::array<std::string_view, 5> mixed_words{"مصباح", "الحارس", "מנורה", "42", "lamp"};

/// The text takes two widths in turn, so that it is laid out each time.
JobOfSize wrapping(std::span<const std::string_view> vocabulary) {
    return [=](int words) -> Job {
        const auto gfx = std::make_shared<Graphics>();
        return {[gfx, font = sans(*gfx), text = prose(words, vocabulary), turn = 0]() mutable {
            keep(TextLayout(font, text, {.wrap_width = static_cast<float>(300 + ++turn % 100)}));
        }};
    };
}

/// SDL_ttf cannot wrap without drawing, so it only measures the text as one line.
JobOfSize measuring_with_sdl(std::span<const std::string_view> vocabulary) {
    return [=](int words) -> Job {
        return {[font = sdl_font(), text = prose(words, vocabulary)] {
            Size size;
            keep(TTF_SizeUTF8(font.get(), text.c_str(), &size.w, &size.h));
        }};
    };
}

}  // namespace

Features text_features() {
    using enum Wording;
    const auto large_sans = [](Graphics& gfx) { return sans(gfx, 28); };
    const auto scalable = [](Graphics& gfx) { return Font::scalable(gfx); };
    constexpr TextOptions outlined{.outline = Color::black};
    return {
        {"text-steady", "texts", 10, 500, writing(usual_sans, steady), "SDL_ttf", writing_with_sdl(steady), as_fast(2)},
        {"text-changing", "texts", 10, 500, writing(usual_sans, changing), "SDL_ttf", writing_with_sdl(changing),
         as_fast(2)},
        {"text-layouts", "texts", 10, 500, drawing_layouts, "SDL_ttf", writing_with_sdl(steady), as_fast(2)},
        {"text-smooth", "texts", 10, 500, writing(scalable, steady, {}, true), "SDL_ttf", writing_with_sdl(steady),
         as_fast(2)},
        {"text-builtin", "texts", 10, 500, writing(Font::builtin, changing), "SDL_ttf", writing_with_sdl(changing),
         as_fast(2)},
        {"text-outlined", "texts", 10, 500, writing(Font::builtin, steady, outlined), "no outline",
         writing(Font::builtin, steady), within(4)},
        {"text-fading", "texts", 10, 500,
         writing(usual_sans, steady, {.color = Color::white.faded(0.5f), .outline = Color::black}), "opaque text",
         writing(usual_sans, steady, outlined), within(4)},
        {"text-scaled", "texts", 10, 200, writing(usual_sans, steady, {.scale = 1.75f, .outline = Color::black}),
         "a font of that size", writing(large_sans, steady, outlined), within(2)},
        {"text-wrapped", "words", 20, 1000, wrapping(latin_words), "SDL_ttf, on one line",
         measuring_with_sdl(latin_words)},
        {"text-bidi", "words", 20, 1000, wrapping(mixed_words), "SDL_ttf, on one line",
         measuring_with_sdl(mixed_words)},
    };
}

}  // namespace bench
