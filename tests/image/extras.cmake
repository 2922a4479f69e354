target_link_libraries(test-image PRIVATE GIF::GIF)
