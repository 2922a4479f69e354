# The toolchain of the preset "windows": clang, with the headers and libraries of MinGW-w64.
# Debian 12's own MinGW compiler is g++ 12, which cannot build sequences.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++)
set(CMAKE_CXX_COMPILER_TARGET x86_64-w64-mingw32)

# Of MinGW's two C++ libraries, only the one with posix threads has std::thread, and clang might pick the other.
execute_process(COMMAND x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++.a
                OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT CMAKE_CXX_COMPILER OR NOT EXISTS "${library}")
    message(FATAL_ERROR "The Windows build needs clang, lld and MinGW-w64. On Debian 12, this installs them:\n"
                        "  sudo apt install clang-19 lld-19 g++-mingw-w64-x86-64-posix dpkg-dev")
endif()
cmake_path(GET library PARENT_PATH folder)
# That library was built with emulated thread-local storage.
set(CMAKE_CXX_FLAGS_INIT
    "-femulated-tls -nostdinc++ -isystem ${folder}/include/c++ -isystem ${folder}/include/c++/x86_64-w64-mingw32")
# MinGW's headers and clang's both define this function, unless MinGW's are told that it is there.
string(APPEND CMAKE_CXX_FLAGS_INIT " -D__INTRINSIC_DEFINED___cpuidex")
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld -pthread -L${folder}")
endforeach()
