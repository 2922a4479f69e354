include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(tinygltf tinygltf::tinygltf tiny_gltf.h LIBRARY tinygltf)
