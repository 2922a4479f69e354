parlor_module(platform
    SOURCES crash.cpp headless_host.cpp interrupt.cpp network.cpp process.cpp sdl_audio.cpp sdl_connection.cpp
            sdl_host.cpp sdl_input.cpp sdl_locale.cpp sdl_pads.cpp viewport.cpp
    USES core files input audio gfx
    LINKS PkgConfig::parlor_libxxhash PkgConfig::parlor_sdl2)
