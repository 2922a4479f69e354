parlor_module(tiles
    SOURCES ascii.cpp autotile.cpp drawing.cpp tile_layer.cpp tile_map.cpp tile_set.cpp
    USES core collision gfx fx)
