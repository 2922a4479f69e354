# All but main() is a library, so that tests can play the game and look at its state.
add_library(rocks_game STATIC
    art.cpp backdrop.cpp effects.cpp high_score.cpp lobby.cpp play.cpp play_hud.cpp rocks.cpp screens.cpp ship.cpp
    sounds.cpp things.cpp)
target_link_libraries(rocks_game PUBLIC parlor::parlor)
parlor_target_defaults(rocks_game)

parlor_program(rocks main.cpp)
target_link_libraries(rocks PRIVATE rocks_game parlor::online)
