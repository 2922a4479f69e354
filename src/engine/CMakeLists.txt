parlor_module(engine
    SOURCES
        context.cpp context_json.cpp engine.cpp game_window.cpp run.cpp
        console/console.cpp console/standard_commands.cpp console/stats.cpp console/view.cpp
        dev/dev_folder.cpp
        devices/devices.cpp devices/open_host.cpp devices/overlays.cpp devices/window_tree.cpp
        inspector/game_outline.cpp inspector/inspector.cpp inspector/tree_view.cpp
        launch/autopilot.cpp launch/flags.cpp launch/launch.cpp launch/monkey.cpp launch/script.cpp
        launch/script_text.cpp
        loop/error_screen.cpp loop/loop.cpp loop/outputs.cpp loop/pacing.cpp loop/runtime.cpp loop/runtime_frames.cpp
        loop/trace_log.cpp
        replay/blocks.cpp replay/entries.cpp replay/flight_recorder.cpp replay/held_input.cpp replay/journal.cpp
        replay/keyframes.cpp replay/playback.cpp replay/redactor.cpp replay/replay.cpp replay/reveals.cpp replay/stream_history.cpp
        replay/viewer.cpp replay/viewer_bar.cpp replay/writer.cpp
        simulation/checksum.cpp simulation/simulation.cpp simulation/watches.cpp
        subsystems/assets.cpp subsystems/saves.cpp subsystems/sound.cpp subsystems/translations.cpp
        subsystems/window.cpp
    USES core files input image audio gfx text ui assets platform
    LINKS CLI11::CLI11 xxHash::xxhash ZLIB::ZLIB)
target_compile_definitions(parlor_engine PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
# clang 19 blames the caller of std::stable_sort for a deprecated call inside libstdc++ 12.
parlor_compile_options(parlor_engine PRIVATE -Wno-deprecated-declarations)
