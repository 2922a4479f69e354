parlor_module(remote
    SOURCES
        inbox.cpp
        http/static_files.cpp http/url.cpp
        phones/phone_hub.cpp phones/phone_message.cpp phones/phone_site.cpp phones/phones.cpp phones/qr_code.cpp
        relay/datagram_cipher.cpp relay/relay.cpp relay/relay_site.cpp relay/udp_routes.cpp
        tv/ssdp.cpp tv/tv_remotes.cpp tv/tv_site.cpp
    DESKTOP http/server.cpp
    WEB http/server_web.cpp
    USES core files input image gfx ui platform engine
    LINKS pugixml::pugixml xxHash::xxhash Threads::Threads
    DESKTOP_LINKS Boost::headers)
if(TARGET qrcodegen::qrcodegen)
    target_sources(parlor_remote PRIVATE phones/qr_encoder.cpp)
    target_link_libraries(parlor_remote PRIVATE qrcodegen::qrcodegen)
else()
    target_sources(parlor_remote PRIVATE phones/qr_encoder_missing.cpp)
endif()
if(TARGET OpenSSL::Crypto)
    target_compile_definitions(parlor_remote PRIVATE PARLOR_HAS_OPENSSL)
    target_link_libraries(parlor_remote PRIVATE OpenSSL::Crypto)
endif()
parlor_embed(parlor_remote parlor_phone_page page)
target_compile_definitions(parlor_remote PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_link_libraries(parlor_remote PRIVATE mswsock ws2_32)
    # Asio includes windows.h, whose macros would leak into the others.
    parlor_compile_alone(http/server.cpp)
endif()
