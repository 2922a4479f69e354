parlor_module(audio
    SOURCES
        audio.cpp decoder.cpp downmix.cpp flac_codec.cpp ledger.cpp limiter.cpp loop_points.cpp mixer.cpp ogg_codecs.cpp
        output.cpp playback.cpp recorder.cpp resampler.cpp sound.cpp sound_file.cpp speakers.cpp state.cpp
        stream.cpp synth.cpp tones.cpp tracker.cpp tracker_layout.cpp tune.cpp voice.cpp wav_codec.cpp wav_writer.cpp
    DESKTOP mp3_codec.cpp
    WEB mp3_codec_web.cpp
    USES core files
    LINKS FLAC::FLAC Ogg::ogg OpusFile::opusfile Threads::Threads Vorbis::vorbisfile
    DESKTOP_LINKS MPG123::libmpg123)

parlor_compile_alone(tracker_codec.cpp tracker_codec_left_out.cpp)
if(TARGET OpenMPT::libopenmpt)
    target_sources(parlor_audio PRIVATE tracker_codec.cpp)
    target_link_libraries(parlor_audio PRIVATE OpenMPT::libopenmpt)
    if(WIN32)
        target_link_libraries(parlor_audio PRIVATE ole32 rpcrt4)
    endif()
    target_compile_definitions(parlor_audio PRIVATE PARLOR_HAS_OPENMPT)
else()
    target_sources(parlor_audio PRIVATE tracker_codec_left_out.cpp)
endif()
