parlor_module(rollback
    SOURCES
        arena.cpp arena_image.cpp audit.cpp console_rewind.cpp game_heap.cpp game_rollback.cpp new_and_delete.cpp
        player_rewind.cpp snapshots.cpp sync_test.cpp
    USES core audio gfx input platform engine
    LINKS xxHash::xxhash)

# Nothing calls the module by name, so the linker must be told to take it.
if(CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC" OR CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC")
    target_link_options(parlor_rollback INTERFACE LINKER:/INCLUDE:parlor_link_rollback)
elseif(APPLE)
    target_link_options(parlor_rollback INTERFACE LINKER:-u,_parlor_link_rollback)
else()
    target_link_options(parlor_rollback INTERFACE LINKER:--undefined=parlor_link_rollback)
endif()
