parlor_module(core
    SOURCES
        color.cpp easing.cpp fail.cpp geometry.cpp json.cpp log.cpp math.cpp profiler.cpp random.cpp
        transform_math.cpp
        ownership/draw_guard.cpp ownership/lifetime.cpp ownership/sides.cpp ownership/simulation_references.cpp
        ownership/sized_object.cpp ownership/snapshot_obstacle.cpp ownership/table_directory.cpp
        strings/json_text.cpp strings/letter_grid.cpp strings/numbers.cpp strings/suggest.cpp strings/utf8.cpp
        strings/class_name.cpp strings/words.cpp
    LINKS FastFloat::fast_float utf8cpp::utf8cpp utf8proc::utf8proc)
target_link_libraries(parlor_core PUBLIC nlohmann_json::nlohmann_json)
