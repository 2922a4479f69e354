#include <chrono>
#include <thread>

#include "platform/host.hpp"

namespace parlor {
namespace {

using Seconds = std::chrono::duration<double>;

class HeadlessHost final : public Host {
public:
    HeadlessHost(std::shared_ptr<Gpu> device, Size size) : gpu_(std::move(device)), window_(size) {}

    std::shared_ptr<Gpu> gpu() const override { return gpu_; }
    void poll(std::vector<Event>&) override {}
    void present(const Frame&, Size /*canvas*/) override {}
    DisplayStatus display() const override { return {}; }
    void set_fullscreen(bool) override {}
    WindowDevice& window() override { return window_; }
    void wait(double seconds) override { sleep(seconds); }
    void wake() override {}

private:
    std::shared_ptr<Gpu> gpu_;
    WindowDevice window_;
};

}  // namespace

double Host::now() const { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }
void Host::sleep(double seconds) { std::this_thread::sleep_for(Seconds(seconds)); }

std::unique_ptr<Host> open_headless(std::shared_ptr<Gpu> gpu, Size window) {
    return std::make_unique<HeadlessHost>(std::move(gpu), window);
}

}  // namespace parlor
