parlor_module(engine
    SOURCES
        autopilot.cpp checksum.cpp context.cpp context_assets.cpp context_audio.cpp context_data.cpp context_text.cpp
        engine.cpp error_screen.cpp flags.cpp launch.cpp loop.cpp monkey.cpp open_host.cpp outputs.cpp overlays.cpp
        pacing.cpp runtime.cpp runtime_frames.cpp script.cpp script_text.cpp window_tree.cpp
        console/console.cpp console/standard_commands.cpp console/stats.cpp console/view.cpp
        replay/blocks.cpp replay/entries.cpp replay/flight_recorder.cpp replay/held_input.cpp replay/journal.cpp
        replay/playback.cpp replay/recorded_saves.cpp replay/redactor.cpp replay/replay.cpp replay/reveals.cpp
        replay/viewer.cpp replay/viewer_bar.cpp replay/watches.cpp replay/writer.cpp
    USES core files input image audio gfx text ui assets platform
    LINKS CLI11::CLI11 xxHash::xxhash ZLIB::ZLIB)
target_compile_definitions(parlor_engine PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
# clang 19 blames the caller of std::stable_sort for a deprecated call inside libstdc++ 12.
parlor_compile_options(parlor_engine PRIVATE -Wno-deprecated-declarations)
