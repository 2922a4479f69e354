parlor_find_package(pixman REQUIRED)
parlor_find_package(cairo REQUIRED)
find_package(box2d REQUIRED)

add_executable(bench
    chart.cpp duel.cpp gl_triangles.cpp gpu.cpp main.cpp measure.cpp parlor_contender.cpp phones.cpp
    pixman_contender.cpp report.cpp scenes.cpp sdl_contender.cpp sdl_gl_contender.cpp
    duels/bodies.cpp duels/chasers.cpp duels/contacts.cpp duels/entities.cpp duels/frame_copy.cpp duels/lantern.cpp
    duels/post.cpp duels/scaling.cpp duels/smooth.cpp duels/space.cpp duels/tile_map.cpp duels/voices.cpp)
parlor_target_defaults(bench)
# Its OpenGL peer borrows the engine's table of functions.
target_include_directories(bench PRIVATE . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/games)
target_compile_definitions(bench PRIVATE LANTERN_FOLDER="${PROJECT_SOURCE_DIR}/games/lantern")
target_link_libraries(bench PRIVATE
    parlor::parlor lantern_game box2d::box2d cairo::cairo fmt::fmt hwy::hwy pixman::pixman SDL2::SDL2)

# Both sides compile to the same few instructions, which a Zen 3 runs 1.6 times as slowly if they cross a cache line.
set_source_files_properties(duels/entities.cpp PROPERTIES COMPILE_OPTIONS -falign-loops=64)

add_executable(bench-rollback duel.cpp report.cpp rollback.cpp)
parlor_target_defaults(bench-rollback)
target_include_directories(bench-rollback PRIVATE . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/games)
target_compile_definitions(bench-rollback PRIVATE GAMES_FOLDER="${PROJECT_SOURCE_DIR}/games")
target_link_libraries(bench-rollback PRIVATE
    parlor::parlor parlor::rollback keep_game lantern_game rocks_game snake_game topple_game fmt::fmt hwy::hwy)

add_executable(bench-online online.cpp)
parlor_target_defaults(bench-online)
target_include_directories(bench-online PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/games)
target_include_directories(bench-online SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench-online PRIVATE GAMES_FOLDER="${PROJECT_SOURCE_DIR}/games")
target_link_libraries(bench-online PRIVATE parlor::parlor parlor::online lantern_game rocks_game topple_game fmt::fmt)
