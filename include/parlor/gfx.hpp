#pragma once

#include "parlor/gfx/atlas.hpp"
#include "parlor/gfx/brush.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/gfx/color_matrix.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/gfx/post.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/gfx/shader.hpp"
#include "parlor/gfx/texture.hpp"
#include "parlor/gfx/vector_path.hpp"
