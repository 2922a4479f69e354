#include "keep.hpp"

int main(int argc, char** argv) {
    parlor::Config config = keep::Keep::config();
    config.args = {argc, argv};
    return parlor::run<keep::Keep>(config);
}
