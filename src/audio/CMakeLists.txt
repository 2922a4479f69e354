parlor_module(audio
    SOURCES
        audio.cpp ledger.cpp playback.cpp recorder.cpp sound.cpp state.cpp voice.cpp
        codecs/decoder.cpp codecs/downmix.cpp codecs/flac_codec.cpp codecs/loop_points.cpp codecs/ogg_codecs.cpp
        codecs/sound_file.cpp codecs/tracker.cpp codecs/tracker_layout.cpp codecs/wav_codec.cpp codecs/wav_writer.cpp
        mixing/bus_filter.cpp mixing/ducker.cpp mixing/limiter.cpp mixing/mixer.cpp mixing/output.cpp
        mixing/resampler.cpp mixing/speakers.cpp mixing/stream.cpp
        synth/synth.cpp synth/tones.cpp synth/tune.cpp
    DESKTOP codecs/mp3_codec.cpp
    WEB codecs/mp3_codec_web.cpp
    USES core files
    LINKS FLAC::FLAC Ogg::ogg OpusFile::opusfile Threads::Threads Vorbis::vorbisfile
    DESKTOP_LINKS MPG123::libmpg123)

parlor_compile_alone(codecs/tracker_codec.cpp codecs/tracker_codec_left_out.cpp)
if(TARGET OpenMPT::libopenmpt)
    target_sources(parlor_audio PRIVATE codecs/tracker_codec.cpp)
    target_link_libraries(parlor_audio PRIVATE OpenMPT::libopenmpt)
    if(WIN32)
        target_link_libraries(parlor_audio PRIVATE ole32 rpcrt4)
    endif()
    target_compile_definitions(parlor_audio PRIVATE PARLOR_HAS_OPENMPT)
else()
    target_sources(parlor_audio PRIVATE codecs/tracker_codec_left_out.cpp)
endif()
