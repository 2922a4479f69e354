# Picks a compiler that can build sequences, unless CXX, CMAKE_CXX_COMPILER or a toolchain file has named one.
# g++ before 13 frees values twice inside co_await, so Parlor refuses sequences there. Include this before project().
block()
    if(NOT CMAKE_CXX_COMPILER AND NOT CMAKE_TOOLCHAIN_FILE AND "$ENV{CXX}$ENV{CMAKE_TOOLCHAIN_FILE}" STREQUAL "")
        execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C c++ -v ERROR_VARIABLE version OUTPUT_QUIET)
        if(version MATCHES "\ngcc version ([0-9]+)" AND CMAKE_MATCH_1 LESS 13)
            find_program(sound_compiler NAMES clang++-19 g++-14 g++-13 clang++ NO_CACHE)
        endif()
        if(sound_compiler)
            set(CMAKE_CXX_COMPILER "${sound_compiler}" CACHE FILEPATH "The C++ compiler")
        endif()
    endif()
endblock()
