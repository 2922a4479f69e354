add_dependencies(test-remote example-quiz)
