# SDL's headers without its compile flags, which would not match the precompiled header's.
target_include_directories(test-platform SYSTEM PRIVATE ${parlor_sdl2_INCLUDE_DIRS})
