# It includes a whole example, with that one's global names.
set_source_files_properties(scene/walker_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
