# SDL's headers without its compile flags, which would not match the precompiled header's.
target_include_directories(test-platform SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
