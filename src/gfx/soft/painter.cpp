#include "gfx/painter.hpp"

#include <algorithm>
#include <thread>

#include "gfx/soft/rasterizer.hpp"

namespace parlor::detail {
namespace {

constexpr unsigned most_automatic_threads = 8;

RasterizerOptions rasterizer_options(const GraphicsOptions& options) {
    const auto automatic =
        static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1u, most_automatic_threads));
    const std::vector<Kernel> kernels = supported_kernels();
    return {.kernel = options.simd == Simd::best ? kernels.front() : kernels.back(),
            .threads = options.threads == 0 ? automatic : options.threads};
}

class SoftwarePainter final : public Painter {
public:
    explicit SoftwarePainter(const RasterizerOptions& options) : rasterizer_(options), driver_(options.kernel.name) {}

    Backend backend() const override { return Backend::software; }
    std::string_view driver() const override { return driver_; }

    int execute(const DrawList& list, TextureData& target) override {
        rasterizer_.execute(list, target.pixels);
        return 0;
    }

private:
    Rasterizer rasterizer_;
    std::string_view driver_;
};

}  // namespace

std::unique_ptr<Painter> make_software_painter(const GraphicsOptions& options) {
    return std::make_unique<SoftwarePainter>(rasterizer_options(options));
}

}  // namespace parlor::detail
