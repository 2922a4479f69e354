// parlor_add_game compiles this into a game that has no GIF file, and the linker then leaves out the real decoder.
namespace parlor::codecs {

struct AnimationDecoder;
const AnimationDecoder* gif_decoder() { return nullptr; }

}  // namespace parlor::codecs
