parlor_module(remote
    SOURCES inbox.cpp phone_hub.cpp phone_message.cpp phone_site.cpp phones.cpp qr_code.cpp ssdp.cpp
            tv_remotes.cpp tv_site.cpp url.cpp
    DESKTOP server.cpp
    WEB server_web.cpp
    USES core files input image gfx ui platform engine
    LINKS pugixml::pugixml xxHash::xxhash Threads::Threads
    DESKTOP_LINKS Boost::headers)
if(TARGET qrcodegen::qrcodegen)
    target_sources(parlor_remote PRIVATE qr_encoder.cpp)
    target_link_libraries(parlor_remote PRIVATE qrcodegen::qrcodegen)
else()
    target_sources(parlor_remote PRIVATE qr_encoder_missing.cpp)
endif()
parlor_embed(parlor_remote parlor_phone_page page)
target_compile_definitions(parlor_remote PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_link_libraries(parlor_remote PRIVATE mswsock ws2_32)
    # Asio includes windows.h, whose macros would leak into the others.
    parlor_compile_alone(server.cpp)
endif()
