parlor_module(core SOURCES color.cpp geometry.cpp math.cpp random.cpp suggest.cpp)
