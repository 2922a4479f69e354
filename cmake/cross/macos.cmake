# The toolchain of `./dev verify macos`, which only compiles: zig's clang, for macOS on Arm.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_CXX_COMPILER "$ENV{PARLOR_ZIG}" c++ -target aarch64-macos.13.3)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_INSTALL_NAME_TOOL true)
