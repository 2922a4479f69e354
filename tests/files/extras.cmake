parlor_embed(test-files test_files ${PROJECT_SOURCE_DIR}/tests/assets/data)
