parlor_module(files
    SOURCES
        default_mounts.cpp draft.cpp file_reader.cpp file_system.cpp folder.cpp large_files.cpp listed_files.cpp
        memory.cpp names.cpp os.cpp overlay.cpp pack_reader.cpp pack_writer.cpp paths.cpp read.cpp save_folder.cpp
        save_meter.cpp save_text.cpp saves.cpp
    DESKTOP save_files_disk.cpp
    POSIX os_posix.cpp
    WINDOWS os_windows.cpp
    WEB os_posix.cpp save_files_web.cpp
    USES core
    LINKS xxHash::xxhash libzip::zip)
if(APPLE)
    target_sources(parlor_files PRIVATE os_macos.cpp)
    target_link_libraries(parlor_files PRIVATE iconv)
elseif(NOT WIN32)
    target_sources(parlor_files PRIVATE os_linux.cpp)
endif()
