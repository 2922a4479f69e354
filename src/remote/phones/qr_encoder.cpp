#include "remote/phones/qr_encoder.hpp"

#include <qrcodegen.hpp>

#include "core/fail.hpp"
#include "parlor/remote/qr_code.hpp"

namespace parlor::remote {

bool can_encode_qr() { return true; }

Image qr_image(std::string_view text) {
    constexpr int quiet_squares = 4;
    constexpr std::size_t max_bytes = 2953;
    if (text.size() > max_bytes) fail("a QR code holds at most {} bytes, not {}", max_bytes, text.size());
    // A screen is not scratched or folded, so larger squares are worth more than error correction.
    const auto code = qrcodegen::QrCode::encodeBinary({text.begin(), text.end()}, qrcodegen::QrCode::Ecc::LOW);
    const int side = code.getSize() + 2 * quiet_squares;
    return Image::generate(side, side, [&](int x, int y) {
        return code.getModule(x - quiet_squares, y - quiet_squares) ? Color::black : Color::white;
    });
}

}  // namespace parlor::remote
