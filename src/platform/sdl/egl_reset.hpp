#pragma once

namespace parlor {

/// Makes a context like `context`, which must be current, but one that reports a reset of the GPU. SDL 2 asks GLX and
/// WGL for that, but not EGL. Returns null if `context` is not EGL's, or if the driver refuses.
void* create_egl_context_with_reset_notice(void* context, bool is_es, int minor_version);

}  // namespace parlor
