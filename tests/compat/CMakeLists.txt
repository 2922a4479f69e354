# Each release's folder is frozen; docs/compatibility.md says why. How it is built, which is here, may change.
set(releases 1.0)
set(libraries_1.0 parlor::parlor)
if(PARLOR_HAS_PHYSICS)
    list(APPEND releases 2.0)
    set(libraries_2.0 parlor::parlor parlor::online)
endif()

foreach(release IN LISTS releases)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${release})
    set(prefix compat-${release})
    add_test(NAME compat.${release}.frozen
             COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -P ${CMAKE_CURRENT_SOURCE_DIR}/frozen.cmake)

    # Each folder of sources is a program. One with no main of its own is a list of cases.
    file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*/*.cpp)
    list(TRANSFORM programs REPLACE "/.*" "")
    list(REMOVE_DUPLICATES programs)
    foreach(program IN LISTS programs)
        set(target ${prefix}-${program})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/${program}/*.cpp)
        add_executable(${target} ${sources})
        add_dependencies(tests ${target})
        # g++ takes a coroutine in a unity build for one in a header, and warns of its lambdas.
        target_compile_options(${target} PRIVATE -Wall -Wextra -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
        target_link_libraries(${target} PRIVATE ${libraries_${release}})
        if(NOT EXISTS ${folder}/${program}/main.cpp)
            target_sources(${target} PRIVATE 1.0/run_cases.cpp)
            add_test(NAME compat.${release}.${program}
                     COMMAND ${target} ${folder}/data ${CMAKE_CURRENT_BINARY_DIR}/scratch/${target}
                             $<TARGET_FILE:${prefix}-courier> $<TARGET_FILE:parlor_command>)
        endif()
    endforeach()
    add_dependencies(${prefix}-commands ${prefix}-courier parlor_command)
endforeach()

get_directory_property(compat_tests TESTS)
set_tests_properties(${compat_tests} PROPERTIES LABELS compat TIMEOUT 300)
# Without that optional library, the one case that needs it must be the only one to fail.
if(NOT TARGET qrcodegen::qrcodegen)
    set_tests_properties(compat.1.0.playing PROPERTIES
        PASS_REGULAR_EXPRESSION "qr_codes threw: this build of Parlor has no QR codes.* cases, 1 failures")
endif()
