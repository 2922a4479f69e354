string(REPLACE ";" " " module_order "${PARLOR_MODULES}")
file(CONFIGURE OUTPUT project.txt CONTENT "${CMAKE_CXX_COMPILER}\n${module_order}\n")
add_dependencies(test-project programs)
