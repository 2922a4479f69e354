# The scalable default font is a table of outlines, which tools/font_table makes from DejaVu Sans as the engine is built.
find_file(PARLOR_DEJAVU_SANS DejaVuSans.ttf
    PATHS "$ENV{CONDA_PREFIX}/fonts" /usr/share/fonts "$ENV{HOME}/Library/Fonts" "$ENV{WINDIR}/Fonts"
    PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The file of DejaVu Sans 2.37, from which the scalable default font is made")

# parlor_add_font_table(TARGET) adds the table's source file to a target.
function(parlor_add_font_table target)
    if(NOT PARLOR_DEJAVU_SANS)
        message(FATAL_ERROR "Parlor's scalable font is made from DejaVu Sans 2.37, which is not installed. Install "
                            "fonts-dejavu-core (Debian) or font-ttf-dejavu (conda-forge), or set "
                            "PARLOR_DEJAVU_SANS to the path of DejaVuSans.ttf.")
    endif()
    set(source "${PROJECT_SOURCE_DIR}/tools/font_table")
    set(folder "${PROJECT_BINARY_DIR}/tools/font_table")
    if(CMAKE_CROSSCOMPILING)
        set(program "${folder}/parlor_font_table")
        add_custom_command(OUTPUT "${program}"
            COMMAND ${CMAKE_COMMAND} -E env --unset=CXX --unset=CXXFLAGS --unset=LDFLAGS --unset=CMAKE_TOOLCHAIN_FILE
                    ${CMAKE_COMMAND} --log-level=ERROR -G "${CMAKE_GENERATOR}" -S "${source}" -B "${folder}"
            COMMAND ${CMAKE_COMMAND} --build "${folder}"
            DEPENDS "${source}/main.cpp"
            COMMENT "Building parlor_font_table for this machine"
            VERBATIM)
    else()
        set(program parlor_font_table)
        add_subdirectory("${source}" "${folder}")
    endif()

    set(table "${CMAKE_CURRENT_BINARY_DIR}/font_table.cpp")
    add_custom_command(OUTPUT "${table}"
        COMMAND "${program}" "${PARLOR_DEJAVU_SANS}" "${table}"
        DEPENDS "${program}" "${PARLOR_DEJAVU_SANS}"
        COMMENT "Embedding DejaVu Sans"
        VERBATIM)
    target_sources(${target} PRIVATE "${table}")
    parlor_compile_alone("${table}")
endfunction()
