#include "screens.hpp"

int main(int argc, char** argv) {
    parlor::Config config = snake::config();
    config.args = {argc, argv};
    return parlor::run<snake::Title>(config);
}
