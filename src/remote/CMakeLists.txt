if(NOT PARLOR_CROSS_TARGET)
    find_package(Boost 1.81 CONFIG REQUIRED)
endif()

parlor_module(remote
    SOURCES inbox.cpp phone_hub.cpp phone_message.cpp phone_site.cpp phones.cpp qr_code.cpp ssdp.cpp
            tv_remotes.cpp tv_site.cpp url.cpp
    DESKTOP server.cpp
    WEB server_web.cpp
    USES core files input image gfx ui platform engine
    LINKS PkgConfig::parlor_libxxhash PkgConfig::parlor_pugixml PkgConfig::parlor_qrcodegencpp Threads::Threads)
# Only its headers are used, so a game that links the installed package does not need Boost.
target_include_directories(parlor_remote SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
parlor_embed(parlor_remote parlor_phone_page page)
target_compile_definitions(parlor_remote PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_link_libraries(parlor_remote PRIVATE mswsock ws2_32)
    # Asio includes windows.h, whose macros would leak into the others.
    set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
