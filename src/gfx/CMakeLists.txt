parlor_module(gfx
    SOURCES
        atlas.cpp camera2d.cpp draw_list.cpp graphics.cpp path.cpp recorder.cpp renderer_lines.cpp renderer_scopes.cpp
        renderer_shapes.cpp renderer_sprites.cpp shading.cpp surface.cpp texture_data.cpp texture_store.cpp
        soft/kernels.cpp soft/rasterizer.cpp soft/reference.cpp soft/spans.cpp soft/thread_pool.cpp
    USES core image
    LINKS PkgConfig::parlor_libhwy PkgConfig::parlor_libxxhash Threads::Threads)
# Highway includes it again for each processor.
set_source_files_properties(soft/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
