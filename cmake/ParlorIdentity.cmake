# What a player sees of a game outside its window: its title, its version and its icon.
include("${CMAKE_CURRENT_LIST_DIR}/ParlorEmbed.cmake")

# parlor_json_text(OUT TEXT) gives TEXT as a JSON string, with its quotes.
function(parlor_json_text out text)
    string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" text "${text}")
    string(REGEX REPLACE "[\t\r\n]" " " text "${text}")
    set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# parlor_icon_side(OUT FILE) gives an icon's width in pixels, and fails unless it is a square PNG image.
function(parlor_icon_side out file)
    if(NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
        message(FATAL_ERROR "parlor_add_game: there is no ICON ${file}")
    endif()
    file(READ "${file}" start LIMIT 24 HEX)
    if(NOT start MATCHES "^89504e470d0a1a0a........49484452(........)(........)$")
        message(FATAL_ERROR "parlor_add_game: the ICON ${file} is not a PNG image; save it as one")
    endif()
    math(EXPR width "0x${CMAKE_MATCH_1}")
    math(EXPR height "0x${CMAKE_MATCH_2}")
    if(NOT width EQUAL height OR width GREATER 1024)
        message(FATAL_ERROR "parlor_add_game: the ICON ${file} is ${width}x${height}; make it square, and at most 1024 "
                            "pixels wide. 256 suits every system")
    endif()
    set(${out} ${width} PARENT_SCOPE)
endfunction()

# parlor_set_identity(NAME TITLE ICON) notes those for a program's archive. ICON may be empty.
function(parlor_set_identity name title icon)
    set_property(TARGET ${name} PROPERTY PARLOR_TITLE "${title}")
    if(icon STREQUAL "")
        return()
    endif()
    get_filename_component(icon "${icon}" ABSOLUTE)
    parlor_icon_side(side "${icon}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon}")
    set_property(TARGET ${name} PROPERTY PARLOR_ICON "${icon}")
    # On Windows and the web, the window takes the icon of the program or of the page.
    if(WIN32 OR EMSCRIPTEN)
        return()
    endif()
    cmake_path(GET icon PARENT_PATH folder)
    cmake_path(GET icon FILENAME file)
    parlor_embed(${name} parlor_icon "${folder}" "${file}")
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}_embedded/use_parlor_icon.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT [=[
#include <parlor/engine/game_window.hpp>

#include "parlor_icon.hpp"

[[maybe_unused]] static const bool has_icon = (parlor::detail::program_icon = &parlor_icon) != nullptr;
]=])
    target_sources(${name} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# parlor_identity_of(NAME) sets `game_title`, and `icon` and `icon_side`, which are empty if the program has no icon.
macro(parlor_identity_of name)
    get_property(game_title TARGET ${name} PROPERTY PARLOR_TITLE)
    get_property(icon TARGET ${name} PROPERTY PARLOR_ICON)
    if("${game_title}" STREQUAL "")
        set(game_title ${name})
    endif()
    set(icon_side "")
    if(NOT "${icon}" STREQUAL "")
        parlor_icon_side(icon_side "${icon}")
    endif()
endmacro()
