add_dependencies(test-examples programs)
