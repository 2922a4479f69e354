# CLI11 and nlohmann-json compile slowly, so only main.cpp includes the one, and only inspect*.cpp the other.
find_package(CLI11 REQUIRED)

parlor_program(parlor_command check.cpp diff.cpp disk_around.cpp document.cpp file_kinds.cpp inspect.cpp
    inspect_assets.cpp inspect_ui.cpp main.cpp models.cpp pack.cpp render.cpp shrink.cpp trial.cpp)
set_target_properties(parlor_command PROPERTIES OUTPUT_NAME parlor)
target_compile_definitions(parlor_command PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
# It takes replays and files apart, which games cannot.
target_include_directories(parlor_command PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(parlor_command PRIVATE CLI11::CLI11 PkgConfig::parlor_fmt)
