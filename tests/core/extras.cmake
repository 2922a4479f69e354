# Its conversions must not reach the other tests.
parlor_compile_alone(core/own_json_test.cpp)
