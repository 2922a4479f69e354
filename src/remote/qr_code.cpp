#include "parlor/remote/qr_code.hpp"

#include <algorithm>
#include <cmath>
#include <qrcodegen/qrcodegen.hpp>

#include "core/fail.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor::remote {
namespace {

constexpr int quiet_squares = 4;
constexpr float usual_square = 3;
constexpr std::size_t max_qr_bytes = 2953;

}  // namespace

Image qr_image(std::string_view text) {
    if (text.size() > max_qr_bytes) fail("a QR code holds at most {} bytes, not {}", max_qr_bytes, text.size());
    // A screen is not scratched or folded, so larger squares are worth more than error correction.
    const auto code = qrcodegen::QrCode::encodeBinary({text.begin(), text.end()}, qrcodegen::QrCode::Ecc::LOW);
    const int side = code.getSize() + 2 * quiet_squares;
    return Image::generate(side, side, [&](int x, int y) {
        return code.getModule(x - quiet_squares, y - quiet_squares) ? Color::black : Color::white;
    });
}

QrCode::QrCode(std::string_view content) : text(content) {}

Vec2 QrCode::measure(Vec2 room) {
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
