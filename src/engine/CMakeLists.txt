parlor_module(engine
    SOURCES autopilot.cpp context.cpp engine.cpp error_screen.cpp flags.cpp launch.cpp loop.cpp monkey.cpp outputs.cpp
            pacing.cpp runtime.cpp script.cpp script_text.cpp
    USES core files input image gfx text platform
    LINKS PkgConfig::parlor_libutf8proc PkgConfig::parlor_libxxhash)
