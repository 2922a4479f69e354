# All but main() is a library, so that tests can play the game and look at its state.
add_library(topple_game STATIC
    arenas.cpp art.cpp bot.cpp display_menu.cpp field.cpp lobby.cpp lobby_drawing.cpp menus.cpp piece.cpp piece_kinds.cpp
    platforms.cpp results.cpp round.cpp round_hud.cpp scenery.cpp settings.cpp sounds.cpp title.cpp topple.cpp
    tower.cpp tower_drawing.cpp tricks.cpp)
target_link_libraries(topple_game PUBLIC parlor::parlor)
parlor_target_defaults(topple_game)

parlor_program(topple main.cpp)
target_link_libraries(topple PRIVATE topple_game parlor::online)
