pkg_check_modules(bench_pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
find_package(box2d REQUIRED)

add_executable(bench
    gl_triangles.cpp gpu.cpp main.cpp measure.cpp parlor_contender.cpp phones.cpp pixman_contender.cpp report.cpp scenes.cpp
    sdl_contender.cpp sdl_gl_contender.cpp
    duel.cpp duels/chasers.cpp duels/contacts.cpp duels/entities.cpp duels/post.cpp duels/space.cpp duels/tile_map.cpp duels/voices.cpp)
parlor_target_defaults(bench)
# Its OpenGL peer borrows the engine's table of functions.
target_include_directories(bench PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench PRIVATE
    parlor::parlor box2d::box2d PkgConfig::bench_pixman PkgConfig::parlor_fmt PkgConfig::parlor_sdl2)
