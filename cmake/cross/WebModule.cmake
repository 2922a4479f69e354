# parlor_web_module(TARGET file...) adds a module's sources for the web, and what Emscripten needs.
function(parlor_web_module target)
    if(ARGN)
        target_sources(${target} PRIVATE ${ARGN})
        # The linter takes these one at a time, and cannot read the precompiled header of Emscripten's clang.
        parlor_compile_alone(${ARGN})
        set_source_files_properties(${ARGN} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    # With -fwasm-exceptions, handing the loop to the browser would destroy the locals of main.
    target_compile_options(${target} PUBLIC -fexceptions -msimd128 PRIVATE -Qunused-arguments)
    # From -O2 on, emcc runs a wasm-opt that must be of its own version. The archive runs whichever there is.
    target_link_options(${target} INTERFACE -O1 -fexceptions -lembind -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sEXCEPTION_STACK_TRACES
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=callMain,stackSave,stackRestore,ENV,FS,GL,HEAPF32)
endfunction()
