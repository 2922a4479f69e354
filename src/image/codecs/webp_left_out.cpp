// parlor_add_game compiles this into a game that has no WebP file, and the linker then leaves out the real decoder.
namespace parlor::codecs {

struct AnimationDecoder;
const AnimationDecoder* webp_decoder() { return nullptr; }

}  // namespace parlor::codecs
