if(NOT PARLOR_HAS_PHYSICS)
    return()
endif()

parlor_module(physics
    SOURCES
        checks.cpp contact_rules.cpp mass.cpp physics_world.cpp pieces.cpp seams.cpp solver_body.cpp solver_joint.cpp
        tile_fixtures.cpp
        box2d/library.cpp
    USES core collision)

# box2d/library.cpp includes this list of Box2D's sources. Parlor has settings and a timer of its own.
file(GLOB sources RELATIVE ${PARLOR_BOX2D_FOLDER}/src ${PARLOR_BOX2D_FOLDER}/src/*/*.cpp)
list(FILTER sources EXCLUDE REGEX "/b2_(rope|settings|timer)\\.cpp$")
list(TRANSFORM sources REPLACE ".+" "#include <\\0>\n")
string(CONCAT includes ${sources})
file(CONFIGURE OUTPUT generated/box2d_sources.inc CONTENT "${includes}")
parlor_compile_alone(box2d/library.cpp)
# The warnings of that file are Box2D's.
set_source_files_properties(box2d/library.cpp PROPERTIES COMPILE_OPTIONS -w)
# The solver runs a tenth slower if the compiler packs its pairs of floats into vectors.
parlor_compile_options(parlor_physics PRIVATE -fno-tree-slp-vectorize)
target_include_directories(parlor_physics PRIVATE box2d)
target_include_directories(parlor_physics SYSTEM BEFORE PRIVATE
    ${PARLOR_BOX2D_FOLDER}/include ${PARLOR_BOX2D_FOLDER}/src ${CMAKE_CURRENT_BINARY_DIR}/generated)
