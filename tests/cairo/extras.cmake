parlor_find_package(cairo REQUIRED)
target_link_libraries(test-cairo PRIVATE cairo::cairo)
