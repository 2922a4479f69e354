# It includes a whole example, with that one's global names.
parlor_compile_alone(scene/walker_test.cpp)
