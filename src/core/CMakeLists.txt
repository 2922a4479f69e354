parlor_module(core
    SOURCES
        color.cpp draw_guard.cpp easing.cpp geometry.cpp json_text.cpp letter_grid.cpp lifetime.cpp log.cpp math.cpp
        numbers.cpp random.cpp sized_object.cpp suggest.cpp utf8.cpp
    LINKS FastFloat::fast_float utf8cpp::utf8cpp utf8proc::utf8proc)
target_link_libraries(parlor_core PUBLIC nlohmann_json::nlohmann_json)
