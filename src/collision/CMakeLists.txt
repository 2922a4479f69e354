parlor_module(collision
    SOURCES
        collider_store.cpp collision_world.cpp contact_finder.cpp contact_list.cpp contact_list_reader.cpp grid.cpp
        narrow_phase.cpp queries.cpp search.cpp
        broad_phase/broad_phase.cpp broad_phase/pair_list.cpp broad_phase/sized_grids.cpp
        mover/mover.cpp mover/mover_probes.cpp mover/surroundings.cpp
        shapes/collision_shape.cpp shapes/convex_pair.cpp shapes/convex_parts.cpp shapes/convex_split.cpp
        shapes/hull.cpp
    USES core)
# Only a game that reads the list of contacts links this file.
parlor_compile_alone(contact_list_reader.cpp)
