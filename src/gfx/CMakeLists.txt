parlor_module(gfx
    SOURCES
        camera2d.cpp color_matrix.cpp compositor.cpp graphics.cpp post_chain.cpp shading.cpp surface.cpp
        visible_hull.cpp
        gl/blends.cpp gl/edge_page.cpp gl/facet_quads.cpp gl/glsl.cpp gl/gpu.cpp gl/outlines.cpp gl/painter.cpp
        gl/presenter.cpp gl/programs.cpp gl/quads.cpp gl/session.cpp gl/textures.cpp
        paths/brushes.cpp paths/flatten.cpp paths/stroker.cpp paths/vector_path.cpp
        recording/depth_sorter.cpp recording/draw_digest.cpp recording/draw_list.cpp recording/path.cpp recording/perspective.cpp
        recording/recorder.cpp recording/renderer_effects.cpp recording/renderer_lines.cpp recording/renderer_paths.cpp
        recording/renderer_scopes.cpp recording/renderer_shapes.cpp recording/renderer_sprites.cpp
        recording/renderer_triangles.cpp recording/texture_reads.cpp
        resources/atlas.cpp resources/derived_pictures.cpp resources/resource_history.cpp resources/shader_store.cpp resources/texture_data.cpp
        resources/texture_store.cpp resources/uniform_block.cpp
        soft/bins.cpp soft/effects.cpp soft/painter.cpp soft/rasterizer.cpp soft/reference.cpp
        soft/shader_inputs.cpp soft/spans.cpp soft/thread_pool.cpp
        soft/kernels/kernels.cpp
    USES core image
    LINKS hwy::hwy xxHash::xxhash Threads::Threads)
# Highway includes it again for each processor.
parlor_compile_alone(soft/kernels/kernels.cpp)
