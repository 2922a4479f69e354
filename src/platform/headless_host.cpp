#include <chrono>
#include <thread>

#include "platform/host.hpp"

namespace parlor {
namespace {

using Seconds = std::chrono::duration<double>;

class HeadlessHost final : public Host {
public:
    void poll(std::vector<Event>&) override {}
    void present(const Frame&, Size /*canvas*/) override {}
    DisplayStatus display() const override { return {}; }
    void set_fullscreen(bool) override {}
    void wait(double) override {}
    void wake() override {}
};

}  // namespace

double Host::now() const { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }
void Host::sleep(double seconds) { std::this_thread::sleep_for(Seconds(seconds)); }

std::unique_ptr<Host> open_headless() { return std::make_unique<HeadlessHost>(); }

}  // namespace parlor
