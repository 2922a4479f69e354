parlor_module(tiles
    SOURCES
        ascii.cpp autotile.cpp drawing.cpp grid.cpp layer_geometry.cpp pictures.cpp pieces.cpp properties.cpp
        tile_layer.cpp tile_map.cpp tile_set.cpp
    USES core collision gfx fx)
