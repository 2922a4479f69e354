include(${CMAKE_CURRENT_LIST_DIR}/ParlorDependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ParlorEmbed.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ParlorGame.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/parlor-targets.cmake)
