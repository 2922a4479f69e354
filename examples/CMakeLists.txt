# Each NAME.cpp becomes the program example-NAME.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    parlor_program(example-${name} ${source})
endforeach()
