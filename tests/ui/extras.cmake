add_dependencies(test-ui example-ui parlor_command)
