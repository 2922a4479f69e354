include(FindPackageHandleStandardArgs)

# parlor_find_library(PACKAGE TARGET HEADER [FOLDER folder] [LIBRARY name...] [NEEDS library...]) is the body of a find
# module, for a library that has no usable CMake package on some system. It defines TARGET if it finds the HEADER,
# which may be in a FOLDER of the include path, a LIBRARY by one of those names, and the libraries that this one NEEDS.
function(parlor_find_library package target header)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "FOLDER" "LIBRARY;NEEDS")
    find_path(${package}_INCLUDE_DIR ${header} PATH_SUFFIXES ${arg_FOLDER})
    set(library_variables "")
    if(arg_LIBRARY)
        find_library(${package}_LIBRARY NAMES ${arg_LIBRARY})
        list(APPEND library_variables ${package}_LIBRARY)
    endif()
    foreach(need IN LISTS arg_NEEDS)
        find_library(${package}_${need}_LIBRARY NAMES ${need} lib${need})
        list(APPEND library_variables ${package}_${need}_LIBRARY)
    endforeach()
    find_package_handle_standard_args(${package} REQUIRED_VARS ${library_variables} ${package}_INCLUDE_DIR)
    set(${package}_FOUND ${${package}_FOUND} PARENT_SCOPE)

    if(${package}_FOUND AND NOT TARGET ${target})
        add_library(${target} INTERFACE IMPORTED GLOBAL)
        target_include_directories(${target} INTERFACE "${${package}_INCLUDE_DIR}")
        foreach(variable IN LISTS library_variables)
            target_link_libraries(${target} INTERFACE "${${variable}}")
        endforeach()
    endif()
endfunction()
