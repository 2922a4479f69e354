#include "courier.hpp"

int main(int argc, char** argv) {
    parlor::Config config = compat::Courier::config();
    config.args = {argc, argv};
    return parlor::run<compat::Courier>(config);
}
