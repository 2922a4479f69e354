parlor_module(testing SOURCES golden.cpp playtest.cpp sync_test.cpp USES core files input image engine scene)
