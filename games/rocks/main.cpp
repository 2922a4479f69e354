#include <memory>

#include "rocks.hpp"

int main(int argc, char** argv) {
    parlor::Config config = rocks::Rocks::config();
    config.args = {argc, argv};
    return parlor::run(config, [] { return std::make_unique<rocks::Rocks>(); });
}
