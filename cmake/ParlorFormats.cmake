# Leaves the libraries of the formats that a game does not use out of its program.
#
# Each of these formats has its decoder in an object file of its own, behind one function. A game that lacks the format
# defines that function itself, by including the source named here, so the linker takes neither decoder nor library.
set(parlor_optional_formats gif tracker webp)
set(parlor_left_out_gif image/codecs/gif_left_out.cpp)
set(parlor_left_out_tracker audio/codecs/tracker_codec_left_out.cpp)
set(parlor_left_out_webp image/codecs/webp_left_out.cpp)

# parlor_format_of(OUT FILE) gives the optional format that a file needs, or nothing.
function(parlor_format_of out file)
    string(TOLOWER "${file}" name)
    # A picture that was saved from the web often has another format's extension.
    file(READ "${file}" start LIMIT 12 HEX)
    set(format "")
    if(start MATCHES "^47494638")
        set(format gif)
    elseif(start MATCHES "^52494646........57454250")
        set(format webp)
    elseif(name MATCHES "\\.(mod|xm|s3m|it)$|/mod\\.[^/]*$")
        set(format tracker)
    endif()
    set(${out} "${format}" PARENT_SCOPE)
endfunction()

# parlor_write_left_out(SOURCE KEPT FOLDER path...) writes the source that leaves out each format which is neither in
# the list KEPT nor among those files of the FOLDER. A source that would not change is not touched.
function(parlor_write_left_out source kept folder)
    set(left_out ${parlor_optional_formats})
    list(REMOVE_ITEM left_out "" ${kept})
    foreach(path IN LISTS ARGN)
        parlor_format_of(format "${folder}/${path}")
        list(REMOVE_ITEM left_out "${format}")
    endforeach()
    get_filename_component(engine "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src" ABSOLUTE)
    set(text "// Made by parlor_add_game: the formats that this game is built without.\n")
    foreach(format IN LISTS left_out)
        string(APPEND text "#include \"${engine}/${parlor_left_out_${format}}\"\n")
    endforeach()
    file(WRITE "${source}.draft" "${text}")
    file(COPY_FILE "${source}.draft" "${source}" ONLY_IF_DIFFERENT)
    file(REMOVE "${source}.draft")
endfunction()
