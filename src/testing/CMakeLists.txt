parlor_module(testing SOURCES golden.cpp playtest.cpp USES core files input image engine)
