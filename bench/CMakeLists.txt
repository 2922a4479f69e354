parlor_find_package(pixman REQUIRED)
parlor_find_package(cairo REQUIRED)
parlor_find_package(SDL2Peers REQUIRED)
parlor_find_package(SndFile REQUIRED)
find_package(box2d REQUIRED)

add_subdirectory(games)
parlor_target_defaults(bench-games)

add_library(bench_features OBJECT
    features/asset_files.cpp features/collision.cpp features/drawables.cpp features/image_files.cpp features/jobs.cpp
    features/lights.cpp features/pictures.cpp features/programs.cpp features/shapes.cpp features/sound.cpp
    features/storage.cpp features/text.cpp features/tiles.cpp features/widgets.cpp features/worlds.cpp)
parlor_target_defaults(bench_features)
target_include_directories(bench_features PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_include_directories(bench_features SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_features PUBLIC
    PROGRAMS_FOLDER="${PROJECT_BINARY_DIR}/bin" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_features PUBLIC
    parlor::parlor box2d::box2d cairo::cairo fmt::fmt pugixml::pugixml SDL2::SDL2 SDL2Peers::SDL2Peers SndFile::sndfile WebP::webpdemux)

add_executable(bench
    duel.cpp feature.cpp main.cpp partner.cpp phones.cpp report.cpp results.cpp
    duels/bodies.cpp duels/chasers.cpp duels/contacts.cpp duels/entities.cpp duels/frame_copy.cpp duels/games.cpp
    duels/gl_triangles.cpp duels/lantern.cpp duels/post.cpp duels/smooth.cpp duels/space.cpp duels/voices.cpp
    scenes/chart.cpp scenes/gpu.cpp scenes/measure.cpp scenes/parlor_contender.cpp scenes/pixman_contender.cpp
    scenes/scenes.cpp scenes/sdl_contender.cpp scenes/sdl_gl_contender.cpp)
parlor_target_defaults(bench)
target_include_directories(bench PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(bench PRIVATE bench_features lantern_game hwy::hwy pixman::pixman)
add_dependencies(bench bench-games example-hello example-horde lantern parlor_command)

# Both sides compile to the same few instructions, which a Zen 3 runs 1.6 times as slowly if they cross a cache line.
set_source_files_properties(duels/entities.cpp PROPERTIES COMPILE_OPTIONS -falign-loops=64)

add_executable(bench-rollback duel.cpp report.cpp results.cpp rollback.cpp)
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
