parlor_module(gfx
    SOURCES
        atlas.cpp camera2d.cpp color_matrix.cpp compositor.cpp depth_sorter.cpp draw_list.cpp graphics.cpp path.cpp
        perspective.cpp post_chain.cpp recorder.cpp renderer_effects.cpp renderer_lines.cpp renderer_scopes.cpp
        renderer_shapes.cpp renderer_sprites.cpp shader_store.cpp shading.cpp surface.cpp texture_data.cpp
        texture_store.cpp uniform_block.cpp
        gl/blends.cpp gl/facet_quads.cpp gl/glsl.cpp gl/gpu.cpp gl/outlines.cpp gl/painter.cpp gl/presenter.cpp
        gl/programs.cpp gl/quads.cpp gl/session.cpp gl/textures.cpp
        soft/bins.cpp soft/effects.cpp soft/kernels.cpp soft/painter.cpp soft/rasterizer.cpp soft/reference.cpp
        soft/shader_inputs.cpp soft/spans.cpp soft/thread_pool.cpp
    USES core image
    LINKS hwy::hwy xxHash::xxhash Threads::Threads)
# Highway includes it again for each processor.
parlor_compile_alone(soft/kernels.cpp)
