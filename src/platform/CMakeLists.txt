parlor_module(platform
    SOURCES headless_host.cpp interrupt.cpp sdl_connection.cpp sdl_host.cpp sdl_input.cpp sdl_pads.cpp viewport.cpp
    USES core input gfx
    LINKS PkgConfig::parlor_sdl2)
