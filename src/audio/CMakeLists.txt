parlor_module(audio
    SOURCES
        audio.cpp decoder.cpp downmix.cpp ledger.cpp limiter.cpp mixer.cpp output.cpp playback.cpp recorder.cpp
        recording.cpp resampler.cpp sound.cpp sound_file.cpp speakers.cpp state.cpp stream.cpp synth.cpp tones.cpp
        tune.cpp unwrap.cpp voice.cpp wav_writer.cpp
    USES core files
    LINKS PkgConfig::parlor_sndfile Threads::Threads)
