#pragma once

#include <string>
#include <string_view>

#include "parlor/image/image.hpp"
#include "parlor/ui/widget.hpp"

namespace parlor::remote {

/// Black on white, a pixel to each square, with the margin of four that scanners need. Throws beyond 2,953 bytes.
Image qr_image(std::string_view text);

/// Shows `text` as a QR code. Its squares are whole canvas units: 3 wide, or as large as fits inside `size`.
class QrCode : public Widget {
public:
    explicit QrCode(std::string_view content = "");

    std::string text;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;

private:
    std::string encoded_;
    Image code_;
};

}  // namespace parlor::remote
