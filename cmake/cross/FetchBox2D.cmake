# Unpacks Debian's source package of Box2D into the user's cache, once, and prints where it is:
#
#     cmake -P FetchBox2D.cmake
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/Apt.cmake")

parlor_cache_folder(cache box2d)
file(LOCK "${cache}" DIRECTORY)
if(NOT EXISTS "${cache}/box2d-2.4.1")
    set(work "${cache}/work")
    set(apt_folder "${work}/apt")
    parlor_apt_get(release "${work}/download" Sources box2d source --only-source --tar-only)
    file(GLOB archive "${work}/download/*.tar.*")
    file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${work}")
    if(NOT EXISTS "${work}/box2d-2.4.1")
        message(FATAL_ERROR "This system's archives have ${release}, which is another version.")
    endif()
    file(RENAME "${work}/box2d-2.4.1" "${cache}/box2d-2.4.1")
    file(REMOVE_RECURSE "${work}")
endif()
message(STATUS "Box2D's source is in ${cache}/box2d-2.4.1")
