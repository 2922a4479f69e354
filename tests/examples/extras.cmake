file(GLOB starter_game_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/starter/src/*.cpp)
add_executable(starter-game ${starter_game_sources})
# The linter has these sources from tests/project.
set_target_properties(starter-game PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(starter-game PRIVATE GAME_VERSION="0")
target_link_libraries(starter-game PRIVATE parlor::parlor)

add_dependencies(test-examples programs starter-game)
