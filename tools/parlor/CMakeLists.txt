parlor_program(parlor_command check.cpp dev.cpp dev_game.cpp dev_project.cpp diff.cpp disk_around.cpp
    document.cpp file_kinds.cpp inspect.cpp
    inspect_assets.cpp inspect_pictures.cpp inspect_ui.cpp main.cpp models.cpp new.cpp pack.cpp project_names.cpp
    relay.cpp render.cpp shrink.cpp translations.cpp trial.cpp warning_groups.cpp)
set_target_properties(parlor_command PROPERTIES OUTPUT_NAME parlor)
target_compile_definitions(parlor_command PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
# It takes replays and files apart, which games cannot.
target_include_directories(parlor_command PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(parlor_command PRIVATE CLI11::CLI11 fmt::fmt utf8proc::utf8proc
    xxHash::xxhash)

# By name, so that a build that someone has made in that folder stays out.
parlor_embed(parlor_command starter_files ${PROJECT_SOURCE_DIR}/starter
    .gitignore CMakeLists.txt CMakePresets.json README.md icon.png src/game.cpp src/game.hpp src/main.cpp tests/game_test.cpp
    tests/golden/flight.png assets/balloon.png assets/chime.tune assets/hills.png assets/sky.png assets/star.png
    assets/storm.png assets/theme.tune compiler.cmake web.cmake windows.cmake)
if(WIN32)
    parlor_windows_program(parlor_command)
endif()
# The projects that it starts find the engine in this build folder, and may link any of its libraries.
add_dependencies(parlor_command engine)
