parlor_module(platform
    SOURCES headless_host.cpp viewport.cpp window_device.cpp
    DESKTOP
        frame_scaler.cpp turns.cpp
        sdl/audio.cpp sdl/connection.cpp sdl/egl_reset.cpp sdl/embedding_x11.cpp sdl/gpu.cpp sdl/host.cpp sdl/input.cpp
        sdl/locale.cpp sdl/native_handle.cpp sdl/pads.cpp sdl/renderer_screen.cpp sdl/surface_screen.cpp
        sdl/window_device.cpp
        system/crash.cpp system/interrupt.cpp system/network.cpp system/process.cpp
    POSIX
        system/crash_posix.cpp system/memory_posix.cpp system/network_posix.cpp system/process_posix.cpp
        system/terminal_posix.cpp
    WINDOWS
        system/crash_windows.cpp system/memory_windows.cpp system/network_windows.cpp system/process_windows.cpp
        system/terminal_windows.cpp
    WEB
        gpu_web.cpp host_web.cpp window_device_web.cpp
        system/memory_web.cpp system/network.cpp system/network_posix.cpp system/system_web.cpp
        system/terminal_posix.cpp
    USES core files input image audio gfx
    DESKTOP_LINKS xxHash::xxhash SDL2::SDL2)
# Xlib's macros would leak into the others.
parlor_compile_alone(sdl/embedding_x11.cpp sdl/native_handle.cpp)
if(APPLE)
    target_sources(parlor_platform PRIVATE system/memory_macos.cpp)
elseif(UNIX AND NOT EMSCRIPTEN)
    target_sources(parlor_platform PRIVATE system/memory_linux.cpp)
elseif(WIN32)
    target_link_libraries(parlor_platform PRIVATE bcrypt crypt32 iphlpapi)
endif()

string(REPLACE libbacktrace.a include/backtrace.h backtrace_header "${parlor_libbacktrace}")
if(IS_ABSOLUTE "${backtrace_header}" AND EXISTS "${backtrace_header}")
    # It is an object file of its own, so that only a Debug build links it.
    target_sources(parlor_platform PRIVATE system/call_sites.cpp)
    parlor_compile_alone(system/call_sites.cpp)
    # That folder also has g++'s own headers, which clang must not see.
    target_compile_definitions(parlor_platform PRIVATE PARLOR_BACKTRACE_HEADER="${backtrace_header}")
    target_link_libraries(parlor_platform PRIVATE parlor::call_sites)
endif()
