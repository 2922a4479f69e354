parlor_module(audio
    SOURCES
        audio.cpp decoder.cpp downmix.cpp flac_codec.cpp ledger.cpp limiter.cpp mixer.cpp ogg_codecs.cpp output.cpp
        playback.cpp recorder.cpp resampler.cpp sound.cpp sound_file.cpp speakers.cpp state.cpp
        stream.cpp synth.cpp tones.cpp tune.cpp voice.cpp wav_codec.cpp wav_writer.cpp
    DESKTOP mp3_codec.cpp
    WEB mp3_codec_web.cpp
    USES core files
    LINKS FLAC::FLAC Ogg::ogg OpusFile::opusfile Threads::Threads Vorbis::vorbisfile
    DESKTOP_LINKS MPG123::libmpg123)
