#include <memory>

#include "keep.hpp"

int main(int argc, char** argv) {
    parlor::Config config = keep::Keep::config();
    config.args = {argc, argv};
    return parlor::run(config, [] { return std::make_unique<keep::Keep>(); });
}
