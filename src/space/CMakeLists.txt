parlor_module(space
    SOURCES camera3d.cpp cards.cpp environment.cpp ground.cpp mesh.cpp mesh_builders.cpp mesh_drawing.cpp panorama.cpp
            space_view.cpp
    USES core files image gfx)
