// Takes the place of qr_encoder.cpp in a build that did not find its library.
#include "core/fail.hpp"
#include "parlor/remote/qr_code.hpp"
#include "remote/phones/qr_encoder.hpp"

namespace parlor::remote {

bool can_encode_qr() { return false; }

Image qr_image(std::string_view /*text*/) {
    fail("this build of Parlor has no QR codes; install the library qrcodegen, and build Parlor again");
}

}  // namespace parlor::remote
