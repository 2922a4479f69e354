add_dependencies(test-testing parlor_command)
