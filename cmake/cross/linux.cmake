# The toolchain of the static libraries for Linux: the system's own compilers.
set(CMAKE_C_COMPILER cc)
set(CMAKE_CXX_COMPILER c++)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
