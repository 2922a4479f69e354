parlor_module(collision
    SOURCES
        broad_phase.cpp collider_store.cpp collision_world.cpp contact_finder.cpp grid.cpp hull.cpp mover.cpp
        mover_probes.cpp queries.cpp search.cpp
    USES core)
