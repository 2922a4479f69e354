add_dependencies(test-assets example-aseprite)
