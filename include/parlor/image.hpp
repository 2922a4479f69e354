#pragma once

#include "parlor/image/ascii_palette.hpp"
#include "parlor/image/atlas_builder.hpp"
#include "parlor/image/gif_writer.hpp"
#include "parlor/image/image.hpp"
#include "parlor/image/image_format.hpp"
#include "parlor/image/noise.hpp"
#include "parlor/image/origin.hpp"
