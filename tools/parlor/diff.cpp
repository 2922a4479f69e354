#include "parlor/core/error.hpp"
#include "parlor/image/image.hpp"
#include "parlor/testing/golden.hpp"
#include "subcommands.hpp"

namespace parlor::command {

std::string diff(const DiffOptions& options) {
    const Image expected = Image::load(options.expected);
    const Image actual = Image::load(options.actual);
    const testing::Comparison comparison = testing::compare(expected, actual, options.actual, options.compare);
    if (!comparison) throw Error(comparison.message);
    return comparison.message;
}

}  // namespace parlor::command
