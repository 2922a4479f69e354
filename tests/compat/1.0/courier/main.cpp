#include "courier.hpp"

int main(int argc, char** argv) {
    compat::Courier game(std::cout);
    parlor::Config config = game.config();
    config.args = {argc, argv};
    return parlor::run(config, game);
}
