add_dependencies(test-physics example-bodies example-walker)
