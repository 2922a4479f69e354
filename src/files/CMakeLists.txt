parlor_module(files SOURCES draft.cpp names.cpp os.cpp read.cpp save_folder.cpp saves.cpp USES core)
