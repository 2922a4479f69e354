#include "rocks.hpp"

int main(int argc, char** argv) {
    rocks::Rocks game;
    return parlor::run({.title = "Rocks", .version = "1.0", .canvas = rocks::field, .args = {argc, argv}}, game);
}
