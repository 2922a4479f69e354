parlor_module(files
    SOURCES
        default_mounts.cpp draft.cpp file_reader.cpp file_system.cpp folder.cpp listed_files.cpp memory.cpp names.cpp
        os.cpp overlay.cpp pack_reader.cpp pack_writer.cpp paths.cpp read.cpp save_text.cpp saves.cpp
    DESKTOP save_folder.cpp
    POSIX os_posix.cpp
    WINDOWS os_windows.cpp
    WEB os_posix.cpp save_storage_web.cpp
    USES core
    LINKS PkgConfig::parlor_libzip)
