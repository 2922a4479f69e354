pkg_check_modules(bench_pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)

add_executable(bench main.cpp measure.cpp parlor_contender.cpp pixman_contender.cpp report.cpp scenes.cpp sdl_contender.cpp)
parlor_target_defaults(bench)
target_link_libraries(bench PRIVATE parlor::gfx PkgConfig::bench_pixman PkgConfig::parlor_fmt PkgConfig::parlor_sdl2)
