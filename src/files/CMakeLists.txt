parlor_module(files SOURCES read.cpp write.cpp os.cpp USES core)
