parlor_module(net
    SOURCES
        match/input_streams.cpp match/local_players.cpp match/match.cpp match/match_game.cpp match/match_network.cpp
        match/referee.cpp match/seats.cpp match/timeline.cpp match/typing_queue.cpp
        protocol/input_frame.cpp protocol/match_log.cpp protocol/messages.cpp
        session/lobby_screen.cpp session/match_banner.cpp session/session.cpp session/status_text.cpp
        simulated/simulated_match.cpp simulated/simulated_network.cpp
        transport/link.cpp transport/room.cpp
    DESKTOP transport/connection_desktop.cpp
    WEB transport/connection_web.cpp
    USES core files input image gfx text ui platform engine rollback remote
    LINKS xxHash::xxhash Threads::Threads
    DESKTOP_LINKS Boost::headers)
target_compile_definitions(parlor_net PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
# Boost.Beast is slow to compile, and on Windows its macros would leak into the others.
parlor_compile_alone(transport/connection_desktop.cpp)
if(TARGET OpenSSL::SSL)
    target_compile_definitions(parlor_net PRIVATE PARLOR_HAS_OPENSSL)
    target_link_libraries(parlor_net PRIVATE OpenSSL::SSL)
endif()
if(WIN32)
    target_link_libraries(parlor_net PRIVATE mswsock ws2_32)
endif()

# A game that links this gets the online flags.
add_library(parlor_online INTERFACE)
add_library(parlor::online ALIAS parlor_online)
set_target_properties(parlor_online PROPERTIES EXPORT_NAME online)
target_link_libraries(parlor_online INTERFACE parlor::net)
parlor_keep_symbol(parlor_online parlor_link_online)
