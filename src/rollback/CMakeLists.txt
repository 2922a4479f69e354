parlor_module(rollback
    SOURCES
        arena.cpp arena_image.cpp audit.cpp console_rewind.cpp game_heap.cpp game_rollback.cpp new_and_delete.cpp
        player_rewind.cpp snapshots.cpp sync_test.cpp
    USES core audio gfx input platform engine
    LINKS xxHash::xxhash)

parlor_keep_symbol(parlor_rollback parlor_link_rollback)
