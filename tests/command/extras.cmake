add_dependencies(test-command parlor_command)
