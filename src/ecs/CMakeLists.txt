parlor_module(ecs
    SOURCES archetype.cpp boxes.cpp command_queue.cpp entity_table.cpp names.cpp storage.cpp terms.cpp world.cpp
    USES core)
