parlor_module(collision
    SOURCES
        collider_store.cpp collision_world.cpp contact_finder.cpp grid.cpp hull.cpp mover.cpp mover_probes.cpp
        narrow_phase.cpp queries.cpp search.cpp
        broad_phase/broad_phase.cpp broad_phase/pair_list.cpp broad_phase/sized_grids.cpp
    USES core)
