parlor_module(tiles
    SOURCES
        ascii.cpp autotile.cpp drawing.cpp flow_field.cpp grid.cpp layer_geometry.cpp path_grid.cpp pictures.cpp
        pieces.cpp properties.cpp tile_layer.cpp tile_layer_list.cpp tile_map.cpp tile_set.cpp
    USES core collision gfx fx)
