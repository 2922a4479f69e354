#pragma once

#include <parlor/image.hpp>
#include <span>

#include "scenes/measure.hpp"

namespace bench {

/// Bars for how many times as fast as the faster peer Parlor was, in each scene.
parlor::Image chart_of(std::span<const Result> results);

}  // namespace bench
