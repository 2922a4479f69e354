#include "game.hpp"

int main(int argc, char** argv) {
    parlor::Config config = game::config();
    config.args = {argc, argv};
    return parlor::run<game::Sky>(config);
}
