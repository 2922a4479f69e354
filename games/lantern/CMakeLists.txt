# All but main() is a library, so that tests can play the game and look at its state.
add_library(lantern_game STATIC
    fixtures.cpp flame.cpp foes.cpp hero.cpp hud.cpp lantern.cpp level.cpp menus.cpp party.cpp place.cpp progress.cpp
    screens.cpp settings.cpp snuffer.cpp sounds.cpp)
target_link_libraries(lantern_game PUBLIC parlor::parlor)
parlor_target_defaults(lantern_game)

parlor_add_game(lantern SOURCES main.cpp ASSETS assets LIBRARIES lantern_game parlor::online TITLE Lantern ICON icon.png)
parlor_target_defaults(lantern)
