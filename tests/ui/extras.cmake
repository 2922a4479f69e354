add_dependencies(test-ui example-inventory example-ui parlor_command)
# It holds an example, whose names must not meet those of the other tests.
parlor_compile_alone(ui/inventory_test.cpp)
