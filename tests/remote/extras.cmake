add_dependencies(test-remote example-quiz)

# This gives the linter the source that only a build with no QR library compiles.
add_library(qr_encoder_missing OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/src/remote/phones/qr_encoder_missing.cpp)
target_include_directories(qr_encoder_missing PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(qr_encoder_missing PRIVATE parlor::image parlor::ui fmt::fmt)
parlor_target_defaults(qr_encoder_missing)
