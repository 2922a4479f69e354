#pragma once

namespace parlor::remote {

/// Whether this build has the library that `qr_image` needs.
bool can_encode_qr();

}  // namespace parlor::remote
