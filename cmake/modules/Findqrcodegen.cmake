include("${CMAKE_CURRENT_LIST_DIR}/ParlorFindLibrary.cmake")
parlor_find_library(qrcodegen qrcodegen::qrcodegen qrcodegen.hpp FOLDER qrcodegen
                    LIBRARY qrcodegencpp nayuki-qr-code-generator)
