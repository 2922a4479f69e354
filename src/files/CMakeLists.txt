parlor_module(files
    SOURCES
        draft.cpp file_reader.cpp file_system.cpp large_files.cpp names.cpp paths.cpp read.cpp
        mounts/default_mounts.cpp mounts/folder.cpp mounts/listed_files.cpp mounts/memory.cpp mounts/overlay.cpp
        mounts/pack_reader.cpp mounts/pack_writer.cpp mounts/shared_mount.cpp
        os/os.cpp
        saves/background_writes.cpp saves/save_folder.cpp saves/save_meter.cpp saves/save_text.cpp saves/saves.cpp
    DESKTOP saves/save_files_disk.cpp
    POSIX os/os_posix.cpp
    WINDOWS os/os_windows.cpp
    WEB os/os_posix.cpp saves/save_files_web.cpp
    USES core
    LINKS xxHash::xxhash libzip::zip Threads::Threads)
if(APPLE)
    target_sources(parlor_files PRIVATE os/os_macos.cpp)
    target_link_libraries(parlor_files PRIVATE iconv)
elseif(NOT WIN32)
    target_sources(parlor_files PRIVATE os/os_linux.cpp)
endif()
