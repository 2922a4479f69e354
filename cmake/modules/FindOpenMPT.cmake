include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(OpenMPT OpenMPT::libopenmpt libopenmpt/libopenmpt.h LIBRARY openmpt libopenmpt)
