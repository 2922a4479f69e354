#include "parlor/remote/qr_code.hpp"

#include <algorithm>
#include <cmath>

#include "parlor/gfx/renderer.hpp"
#include "parlor/ui/theme.hpp"
#include "remote/phones/qr_encoder.hpp"

namespace parlor::remote {
namespace {

constexpr float usual_square = 3;

/// How a build that has no QR codes shows the text instead, for players to type.
TextOptions plain_text_options(const Theme& theme, Vec2 room) {
    return {.color = theme.text, .scale = theme.text_scale, .wrap_width = std::max(room.x, 1.0f)};
}

}  // namespace

QrCode::QrCode(std::string_view content) : text(content) {}

Vec2 QrCode::measure(Vec2 room) {
    if (!can_encode_qr()) return theme().font.measure(text, plain_text_options(theme(), room));
    if (text != encoded_) {
        code_ = text.empty() ? Image() : qr_image(text);
        encoded_ = text;
    }
    const auto squares = static_cast<float>(code_.width());
    float side = squares * usual_square;
    if (size.x > 0 || size.y > 0) side = size.x > 0 ? room.x : room.y;
    return {side, side};
}

void QrCode::paint(Renderer& r) const {
    if (!can_encode_qr())
        theme().font.draw(r, text, content().position(), plain_text_options(theme(), content().size()));
    if (code_.width() == 0) return;
    const auto squares = static_cast<float>(code_.width());
    const float square = std::max(std::floor(std::min(content().w, content().h) / squares), 1.0f);
    const Vec2 corner = Vec2i::floor(content().center() - Vec2{squares, squares} * square / 2);
    r.fill_rect({corner.x, corner.y, squares * square, squares * square}, Color::white);
    for (int y = 0; y < code_.height(); ++y) {
        for (int x = 0; x < code_.width(); ++x) {
            const Vec2 at = corner + Vec2(Vec2i{x, y}) * square;
            if (code_.get(x, y) == Color::black) r.fill_rect({at.x, at.y, square, square}, Color::black);
        }
    }
}

}  // namespace parlor::remote
