# All but main() is a library, so that tests can play the game and look at its state.
add_library(snake_game STATIC garden.cpp screens.cpp snake.cpp)
target_link_libraries(snake_game PUBLIC parlor::parlor)
parlor_target_defaults(snake_game)

parlor_program(snake main.cpp)
target_link_libraries(snake PRIVATE snake_game parlor::rollback)
