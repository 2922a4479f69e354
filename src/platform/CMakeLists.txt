parlor_module(platform
    SOURCES headless_host.cpp viewport.cpp
    DESKTOP crash.cpp egl_reset.cpp embedding_x11.cpp interrupt.cpp network.cpp renderer_screen.cpp sdl_audio.cpp
            sdl_connection.cpp sdl_gpu.cpp sdl_host.cpp sdl_input.cpp sdl_locale.cpp sdl_pads.cpp turns.cpp
    POSIX crash_posix.cpp network_posix.cpp process_posix.cpp terminal_posix.cpp
    WINDOWS crash_windows.cpp network_windows.cpp process_windows.cpp terminal_windows.cpp
    WEB host_web.cpp network.cpp network_posix.cpp system_web.cpp terminal_posix.cpp
    USES core files input audio gfx
    DESKTOP_LINKS xxHash::xxhash SDL2::SDL2)
# Xlib's macros would leak into the others.
parlor_compile_alone(embedding_x11.cpp)
if(WIN32)
    target_link_libraries(parlor_platform PRIVATE bcrypt iphlpapi)
endif()
