# parlor_windows_module(TARGET file...) adds a module's sources for Windows, and what that system needs.
function(parlor_windows_module target)
    if(ARGN)
        target_sources(${target} PRIVATE ${ARGN})
        # The macros of windows.h would leak into the others.
        parlor_compile_alone(${ARGN})
    endif()
    # The last of these silences a warning of clang's about a header that SDL includes.
    target_compile_definitions(${target} PRIVATE
        NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED _CRT_SECURE_NO_WARNINGS _CLANG_DISABLE_CRT_DEPRECATION_WARNINGS)
    # A program's stack is as large as on Linux.
    if(NOT MINGW)
        target_link_options(${target} INTERFACE LINKER:/STACK:8388608)
        return()
    endif()
    # mpg123 is built with an off_t of 64 bits.
    target_compile_definitions(${target} PRIVATE _FILE_OFFSET_BITS=64)
    # g++ keeps AVX registers on a stack that Windows aligns to only 16 bytes.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>
                           PUBLIC -Wa,-mbig-obj)
    # The C++ runtime goes into the program.
    target_link_options(${target} INTERFACE -static LINKER:--gc-sections LINKER:--stack,8388608)
endfunction()
