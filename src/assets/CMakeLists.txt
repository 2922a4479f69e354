parlor_module(assets
    SOURCES
        assets.cpp hashed_files.cpp import_cache.cpp load_queue.cpp loader.cpp pixel_tally.cpp store.cpp
        store_unloading.cpp texture_cache.cpp watcher.cpp
        aseprite/blend.cpp aseprite/flatten.cpp aseprite/read.cpp aseprite/user_data.cpp
        atlas/description.cpp atlas/pages.cpp atlas/read_json.cpp atlas/read_libgdx.cpp atlas/read_starling.cpp
        atlas/unpack.cpp
        bmfont/charset.cpp bmfont/packed_pages.cpp bmfont/pages.cpp bmfont/read.cpp bmfont/read_binary.cpp
        formats/csv.cpp formats/document.cpp formats/document_json.cpp formats/document_xml.cpp formats/inflate.cpp
        kinds/background_assets.cpp kinds/catalog_assets.cpp kinds/font_assets.cpp kinds/level_assets.cpp
        kinds/model_assets.cpp kinds/shader_assets.cpp kinds/sound_assets.cpp kinds/sprite_assets.cpp
        ldtk/definitions.cpp ldtk/fields.cpp ldtk/level_reader.cpp ldtk/project.cpp
        levels/builder.cpp levels/import.cpp levels/level.cpp levels/object_shape.cpp levels/tile_rules.cpp
        levels/tile_shapes.cpp
        models/clip_mesh.cpp models/gltf.cpp models/gltf_file.cpp models/gltf_pose.cpp models/import.cpp models/obj.cpp
        models/triangulate.cpp
        sheets/animated_image.cpp sheets/sheet_layout.cpp sheets/sheet_maker.cpp sheets/sprite_sheet.cpp
        tiled/cells.cpp tiled/map.cpp tiled/name_pattern.cpp tiled/objects.cpp tiled/properties.cpp tiled/settings.cpp
        tiled/shapes.cpp tiled/tile_sets.cpp tiled/world.cpp
    USES core files image audio gfx text fx tiles space ui
    LINKS parlor::input xxHash::xxhash zstd::libzstd pugixml::pugixml ZLIB::ZLIB Threads::Threads Boost::headers)
# Boost.Regex is slow to compile, and seldom changes.
parlor_compile_alone(tiled/name_pattern.cpp)
