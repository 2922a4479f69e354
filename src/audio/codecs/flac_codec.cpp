#include <FLAC/stream_decoder.h>

#include <cmath>
#include <cstdio>

#include "audio/codecs/codec.hpp"
#include "core/bytes.hpp"

namespace parlor::detail::audio {
namespace {

class FlacCodec final : public Codec {
public:
    FlacCodec(CodecInput& input, bool is_in_ogg) : input_(input) {
        if (!decoder_) throw std::bad_alloc();
        FLAC__stream_decoder_set_metadata_respond(decoder_.get(), FLAC__METADATA_TYPE_VORBIS_COMMENT);
        input.offset = 0;
        const auto start = is_in_ogg ? FLAC__stream_decoder_init_ogg_stream : FLAC__stream_decoder_init_stream;
        if (start(decoder_.get(), read, move, tell, length, is_at_end, take_frame, take_header, note_damage, this) !=
            FLAC__STREAM_DECODER_INIT_STATUS_OK)
            input.refuse("this program's libFLAC cannot read it; save it as a plain FLAC file");
        if (FLAC__stream_decoder_process_until_end_of_metadata(decoder_.get()) == 0 || channels == 0)
            input.refuse("it is damaged or cut short: its header cannot be read");
        format = "flac";
        is_lossy = false;
    }

    bool decode() override {
        const bool has_stepped = FLAC__stream_decoder_process_single(decoder_.get()) != 0;
        // Bytes that no frame follows are a tag, or else leave the file shorter than it declares.
        if (is_damaged_ && !samples.empty()) input_.refuse("it is damaged or cut short: a frame cannot be read");
        return has_stepped && (!samples.empty() ||
                               FLAC__stream_decoder_get_state(decoder_.get()) < FLAC__STREAM_DECODER_END_OF_STREAM);
    }

    bool seek(std::int64_t frame) override {
        const bool is_found = FLAC__stream_decoder_seek_absolute(decoder_.get(), frame) != 0;
        is_damaged_ = false;  // The search lands within frames.
        return is_found;
    }

private:
    using Library = const FLAC__StreamDecoder*;

    static FlacCodec& of(void* self) { return *static_cast<FlacCodec*>(self); }

    static FLAC__StreamDecoderReadStatus read(Library, FLAC__byte* bytes, std::size_t* count, void* self) {
        *count = of(self).input_.read(bytes, *count);
        return *count > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
    }

    static FLAC__StreamDecoderSeekStatus move(Library, FLAC__uint64 offset, void* self) {
        const bool has_moved = of(self).input_.seek(static_cast<std::int64_t>(offset), SEEK_SET) == 0;
        return has_moved ? FLAC__STREAM_DECODER_SEEK_STATUS_OK : FLAC__STREAM_DECODER_SEEK_STATUS_ERROR;
    }

    static FLAC__StreamDecoderTellStatus tell(Library, FLAC__uint64* offset, void* self) {
        *offset = of(self).input_.offset;
        return FLAC__STREAM_DECODER_TELL_STATUS_OK;
    }

    static FLAC__StreamDecoderLengthStatus length(Library, FLAC__uint64* size, void* self) {
        *size = of(self).input_.size;
        return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
    }

    static FLAC__bool is_at_end(Library, void* self) { return of(self).input_.offset < of(self).input_.size ? 0 : 1; }
    static void note_damage(Library, FLAC__StreamDecoderErrorStatus, void* self) { of(self).is_damaged_ = true; }

    static void take_header(Library, const FLAC__StreamMetadata* block, void* self) {
        if (block->type == FLAC__METADATA_TYPE_VORBIS_COMMENT) of(self).take_comments(block->data.vorbis_comment);
        if (block->type != FLAC__METADATA_TYPE_STREAMINFO || of(self).channels != 0) return;
        const FLAC__StreamMetadata_StreamInfo& info = block->data.stream_info;
        of(self).sample_rate = static_cast<int>(info.sample_rate);
        of(self).channels = static_cast<int>(info.channels);
        if (info.total_samples > 0) of(self).frames = info.total_samples;
    }

    void take_comments(const FLAC__StreamMetadata_VorbisComment& block) try {
        LoopTags tags;
        for (const auto& comment : std::span(block.comments, block.num_comments))
            tags.add(as_text({comment.entry, comment.length}), sample_rate);
        loop = tags.loop();
    } catch (...) {
        input_.fault = std::current_exception();
    }

    static FLAC__StreamDecoderWriteStatus take_frame(Library, const FLAC__Frame* frame,
                                                     const FLAC__int32* const* planes, void* self) try {
        FlacCodec& codec = of(self);
        // A second frame in one step follows the silence that the library puts in place of missing ones.
        if (static_cast<int>(frame->header.channels) != codec.channels || !codec.samples.empty())
            codec.input_.refuse("it is damaged: its frames do not fit together");
        const float scale = std::ldexp(1.0f, 1 - static_cast<int>(frame->header.bits_per_sample));
        for (std::size_t at = 0; at < frame->header.blocksize; ++at) {
            for (int channel = 0; channel < codec.channels; ++channel)
                codec.samples.push_back(static_cast<float>(planes[channel][at]) * scale);
        }
        return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
    } catch (...) {
        of(self).input_.fault = std::current_exception();
        return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    }

    CodecInput& input_;
    bool is_damaged_ = false;
    std::unique_ptr<FLAC__StreamDecoder, void (*)(FLAC__StreamDecoder*)> decoder_{FLAC__stream_decoder_new(),
                                                                                  FLAC__stream_decoder_delete};
};

}  // namespace

std::unique_ptr<Codec> open_flac(CodecInput& input) { return std::make_unique<FlacCodec>(input, false); }
std::unique_ptr<Codec> open_ogg_flac(CodecInput& input) { return std::make_unique<FlacCodec>(input, true); }

}  // namespace parlor::detail::audio
