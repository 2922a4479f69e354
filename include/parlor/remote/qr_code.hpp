#pragma once

#include <string>
#include <string_view>

#include "parlor/image/image.hpp"
#include "parlor/ui/widget.hpp"

namespace parlor::remote {

/// Returns the text's QR code in black on white, with one pixel for each square, and the margin of four squares that
/// scanners need. Throws if the text is over 2,953 bytes.
Image qr_image(std::string_view text);

/// A widget that shows `text` as a QR code. Its squares are 3 canvas units wide, or the largest whole number of units
/// that fits inside `size`.
class QrCode : public Widget {
public:
    explicit QrCode(std::string_view content = "");

    std::string text;  ///< The text that the code holds, such as a URL.

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;

private:
    std::string encoded_;
    Image code_;
};

}  // namespace parlor::remote
