string(REPLACE ";" " " module_order "${PARLOR_MODULES}")
file(CONFIGURE OUTPUT project.txt CONTENT "${CMAKE_CXX_COMPILER}\n${module_order}\n")
add_dependencies(test-project programs)

# This gives the linter the starter's sources. The tutorial's test builds them, as a user would.
file(GLOB starter_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/starter/*/*.cpp)
add_library(starter_sources OBJECT EXCLUDE_FROM_ALL ${starter_sources})
set_target_properties(starter_sources PROPERTIES UNITY_BUILD OFF)
target_include_directories(starter_sources PRIVATE ${PROJECT_SOURCE_DIR}/starter/src)
target_compile_definitions(starter_sources PRIVATE GAME_VERSION="0")
target_link_libraries(starter_sources PRIVATE parlor::parlor)
parlor_target_defaults(starter_sources)
