#pragma once

#include "parlor/tiles/autotile.hpp"
#include "parlor/tiles/layer_options.hpp"
#include "parlor/tiles/paths.hpp"
#include "parlor/tiles/properties.hpp"
#include "parlor/tiles/tile.hpp"
#include "parlor/tiles/tile_layer.hpp"
#include "parlor/tiles/tile_layer_list.hpp"
#include "parlor/tiles/tile_map.hpp"
#include "parlor/tiles/tile_set.hpp"
