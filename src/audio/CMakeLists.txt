parlor_module(audio
    SOURCES
        audio.cpp decoder.cpp downmix.cpp ledger.cpp limiter.cpp mixer.cpp output.cpp plain_codecs.cpp playback.cpp
        recorder.cpp recording.cpp resampler.cpp sound.cpp sound_file.cpp speakers.cpp state.cpp stream.cpp synth.cpp
        tones.cpp tune.cpp unwrap.cpp voice.cpp wav_writer.cpp
    DESKTOP sndfile_codec.cpp
    USES core files
    LINKS PkgConfig::parlor_stb Threads::Threads
    DESKTOP_LINKS PkgConfig::parlor_sndfile)
set_source_files_properties(plain_codecs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
