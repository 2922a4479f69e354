parlor_module(collision
    SOURCES
        broad_phase.cpp collider_store.cpp collision_world.cpp contact_finder.cpp grid.cpp hull.cpp meeting.cpp
        mover.cpp mover_probes.cpp pair_list.cpp queries.cpp search.cpp sized_grids.cpp
    USES core)
