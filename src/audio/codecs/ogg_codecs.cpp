#define OV_EXCLUDE_STATIC_CALLBACKS
#include <ogg/ogg.h>
#include <opusfile.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>

#include "audio/codecs/codec.hpp"

namespace parlor::detail::audio {
namespace {

constexpr std::string_view joined_ogg = "it is several Ogg files, one after another; save it again as one";

CodecInput& input_of(void* handle) { return *static_cast<CodecInput*>(handle); }
int seek_ogg(void* from, ogg_int64_t distance, int origin) { return input_of(from).seek(distance, origin); }

/// Takes libvorbis's comments or opusfile's, whose fields have the same names.
template <typename Comments>
LoopPoints loop_in(const Comments& comments, int sample_rate) {
    LoopTags tags;
    for (int at = 0; at < comments.comments; ++at)
        tags.add({comments.user_comments[at], static_cast<std::size_t>(comments.comment_lengths[at])}, sample_rate);
    return tags.loop();
}

class VorbisCodec final : public Codec {
public:
    ~VorbisCodec() override { ov_clear(&file_); }

    /// Returns false if the file holds no Vorbis that can be read.
    bool open(CodecInput& input) {
        const auto read = [](void* bytes, auto /*size*/, auto count, void* from) {
            return input_of(from).read(bytes, count);
        };
        const auto tell = [](void* from) { return static_cast<long>(input_of(from).offset); };
        if (ov_open_callbacks(&input, &file_, nullptr, 0, {read, seek_ogg, nullptr, tell}) != 0) return false;
        if (ov_streams(&file_) > 1) input.refuse(joined_ogg);
        format = "vorbis";
        sample_rate = static_cast<int>(ov_info(&file_, 0)->rate);
        channels = ov_info(&file_, 0)->channels;
        frames = std::max<std::int64_t>(ov_pcm_total(&file_, 0), 0);
        loop = loop_in(*ov_comment(&file_, 0), sample_rate);
        // Without this seek, the library skips a sound of one page that follows a cover picture.
        return ov_pcm_seek(&file_, 0) == 0;
    }

    bool decode() override {
        float** planes = nullptr;
        const long count = ov_read_float(&file_, &planes, 4096, nullptr);
        for (long frame = 0; frame < count; ++frame) {
            for (int channel = 0; channel < channels; ++channel) samples.push_back(planes[channel][frame]);
        }
        furthest_ = std::max(furthest_, position_ += std::max(count, 0L));
        if (ov_pcm_tell(&file_) != position_) has_true_positions_ = false;
        return count > 0 || count == OV_HOLE;
    }

    /// A seek trusts the positions that pages state, which cutters get wrong. So it stays well within those checked.
    bool can_seek(std::int64_t frame) const override { return has_true_positions_ && frame + 65536 < furthest_; }
    bool seek(std::int64_t frame) override { return ov_pcm_seek(&file_, position_ = frame) == 0; }

private:
    OggVorbis_File file_{};
    std::int64_t position_ = 0;
    std::int64_t furthest_ = 0;
    bool has_true_positions_ = true;
};

class OpusCodec final : public Codec {
public:
    /// Returns false if the file holds no Opus that can be read.
    bool open(CodecInput& input) {
        const auto read = [](void* from, unsigned char* bytes, int count) {
            return static_cast<int>(input_of(from).read(bytes, count));
        };
        const auto tell = [](void* from) -> opus_int64 { return input_of(from).offset; };
        const OpusFileCallbacks callbacks{read, seek_ogg, tell, nullptr};
        input.offset = 0;
        file_.reset(op_open_callbacks(&input, &callbacks, nullptr, 0, nullptr));
        if (!file_) return false;
        if (op_link_count(file_.get()) > 1) input.refuse(joined_ogg);
        // Loop points count frames at the lowest of Opus's rates that holds the original. The library decodes at
        // 48 kHz, where there is nothing above the original's band, so every `stride_`th frame is the same sound.
        const opus_uint32 original_rate = op_head(file_.get(), 0)->input_sample_rate;
        for (const int stride : {2, 3, 4, 6}) {
            if (original_rate > 0 && original_rate <= 48000U / stride) stride_ = stride;
        }
        format = "opus";
        sample_rate = 48000 / stride_;
        channels = op_channel_count(file_.get(), 0);
        frames = std::max<std::int64_t>(op_pcm_total(file_.get(), 0), 0) / stride_;
        // Every position in an Opus file counts samples at 48 kHz.
        const LoopPoints tagged = loop_in(*op_tags(file_.get(), 0), 48000);
        loop = {tagged.start / stride_, tagged.end / stride_};
        return true;
    }

    bool decode() override {
        std::vector<float> packet(960 * static_cast<std::size_t>(channels));
        const int count = op_read_float(file_.get(), packet.data(), static_cast<int>(packet.size()), nullptr);
        for (const float* frame = packet.data(); frame - packet.data() < count * channels; frame += channels)
            if (decoded_++ % stride_ == 0) samples.insert(samples.end(), frame, frame + channels);
        return count > 0 || count == OP_HOLE;
    }

private:
    std::unique_ptr<OggOpusFile, void (*)(OggOpusFile*)> file_{nullptr, op_free};
    int stride_ = 1;
    std::int64_t decoded_ = 0;
};

struct OggEnding {
    bool is_cut = false;   ///< The libraries would take the last whole page of such a file for its end.
    std::string serial{};  ///< The four bytes that name the stream of the last whole page.
};

constexpr std::size_t ogg_serial_offset = 14;

OggEnding ending_of(CodecInput input) {
    constexpr std::int64_t longest_page = 65307;
    const std::string tail = input.read_at(std::max<std::int64_t>(input.size - longest_page, 0), longest_page);
    ogg_sync_state sync{};
    char* buffer = ogg_sync_buffer(&sync, longest_page);
    if (buffer == nullptr) throw std::bad_alloc();
    ogg_sync_wrote(&sync, static_cast<long>(tail.copy(buffer, tail.size())));
    OggEnding ending;
    ogg_page page{};
    while (const long size = ogg_sync_pageseek(&sync, &page)) {
        if (size > 0) ending.serial.assign(page.header + ogg_serial_offset, page.header + ogg_serial_offset + 4);
    }
    ending.is_cut = std::string_view(tail).substr(sync.returned).starts_with("OggS");
    ogg_sync_clear(&sync);
    return ending;
}

}  // namespace

std::unique_ptr<Codec> open_ogg(CodecInput& input) {
    const OggEnding ending = ending_of(input);
    if (ending.is_cut) input.refuse("it is damaged or cut short: its last page is not whole");
    // The first page holds one short packet, which follows 28 bytes of header and names the codec.
    if (const std::string start = CodecInput(input).read_at(0, 33); start.ends_with("\177FLAC") && start.size() == 33) {
        if (!ending.serial.empty() && ending.serial != start.substr(ogg_serial_offset, 4)) input.refuse(joined_ogg);
        return open_ogg_flac(input);
    }
    if (auto vorbis = std::make_unique<VorbisCodec>(); vorbis->open(input)) return vorbis;
    if (auto opus = std::make_unique<OpusCodec>(); opus->open(input)) return opus;
    input.refuse("it is damaged, or holds no Vorbis, FLAC, or Opus of up to 8 channels");
}

}  // namespace parlor::detail::audio
