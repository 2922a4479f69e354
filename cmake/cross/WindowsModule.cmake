# parlor_windows_module(TARGET file...) adds a module's sources for Windows, and what MinGW needs.
function(parlor_windows_module target)
    # The macros of windows.h would leak into the others.
    foreach(source IN LISTS ARGN)
        target_sources(${target} PRIVATE ${source})
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
    # Every game builds the engine for itself, and never changes it.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE WIN32_LEAN_AND_MEAN)
    # g++ keeps AVX registers on a stack that Windows aligns to only 16 bytes.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>
                           PUBLIC -Wa,-mbig-obj)
    # The C++ runtime goes into the program, and its stack is as large as on Linux.
    target_link_options(${target} INTERFACE -static LINKER:--stack,8388608)
endfunction()
