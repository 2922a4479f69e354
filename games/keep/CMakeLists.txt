# All but main() is a library, so that tests can play the game and look at its state.
add_library(keep_game STATIC
    art.cpp fixtures.cpp foe.cpp hero.cpp keep.cpp progress.cpp room.cpp screens.cpp sounds.cpp story.cpp)
target_link_libraries(keep_game PUBLIC parlor::parlor)
parlor_target_defaults(keep_game)
parlor_embed(keep_game keep_assets assets)
# In a file that is included, g++ warns wrongly of the linkage of a coroutine's lambdas.
set_source_files_properties(foe.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

parlor_program(keep main.cpp)
target_link_libraries(keep PRIVATE keep_game)
