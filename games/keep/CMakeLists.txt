# All but main() is a library, so that tests can play the game and look at its state.
add_library(keep_game STATIC
    art.cpp fixtures.cpp foe.cpp hero.cpp keep.cpp progress.cpp room.cpp screens.cpp sounds.cpp story.cpp)
target_link_libraries(keep_game PUBLIC parlor::parlor)
parlor_target_defaults(keep_game)
parlor_embed(keep_game keep_assets assets)

parlor_program(keep main.cpp)
target_link_libraries(keep PRIVATE keep_game parlor::rollback)
