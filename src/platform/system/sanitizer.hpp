// Defines PARLOR_ASAN in a build with AddressSanitizer, which g++ and clang announce in different ways.
#pragma once

#if defined(__SANITIZE_ADDRESS__)
#define PARLOR_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define PARLOR_ASAN
#endif
#endif
