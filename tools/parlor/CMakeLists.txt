# CLI11 and nlohmann-json compile slowly, so only main.cpp includes the one, and only inspect.cpp the other.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

parlor_program(parlor_command document.cpp inspect.cpp main.cpp render.cpp)
set_target_properties(parlor_command PROPERTIES OUTPUT_NAME parlor)
target_compile_definitions(parlor_command PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlor_command PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
