# Each NAME.cpp becomes the program example-NAME.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# The example embed is for X11 alone.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    parlor_find_package(X11)
endif()
if(NOT TARGET X11::X11)
    list(FILTER sources EXCLUDE REGEX "/embed\\.cpp$")
endif()
if(NOT PARLOR_HAS_PHYSICS)
    list(FILTER sources EXCLUDE REGEX "/(bodies|joints)\\.cpp$")
endif()
# What goes into the archive of each.
set(PARLOR_PROGRAM_FILES ${CMAKE_CURRENT_SOURCE_DIR}/assets)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    parlor_program(example-${name} ${source})
endforeach()
# These give `run` a factory, so they can have snapshots.
foreach(name bodies horde inventory joints models rewind terrain tiled vector_paths walker)
    if(TARGET example-${name})
        target_link_libraries(example-${name} PRIVATE parlor::rollback)
    endif()
endforeach()
if(TARGET example-embed)
    target_link_libraries(example-embed PRIVATE X11::X11)
endif()
parlor_embed(example-quiz quiz_page quiz_page)

# A link, so that --hot-reload sees the files that are edited.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/bin/assets SYMBOLIC RESULT link_error)
# Windows lets only some users make links.
if(link_error)
    file(COPY assets DESTINATION ${PROJECT_BINARY_DIR}/bin)
endif()
