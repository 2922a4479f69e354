#include "remote/relay/datagram_cipher.hpp"

#ifdef PARLOR_HAS_OPENSSL
#include <openssl/evp.h>
#endif

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace parlor::remote::relay {
namespace {

constexpr std::size_t header_size = 8;
constexpr std::size_t tag_size = 16;

}  // namespace

#ifdef PARLOR_HAS_OPENSSL
struct DatagramCipher::Library {
    /// Encrypts or decrypts a packet in place. Returns false if it is forged.
    bool run(bool seals, const std::string& key, End sender, std::string& packet) const {
        const std::span bytes(reinterpret_cast<unsigned char*>(packet.data()), packet.size());
        const std::span payload = bytes.subspan(header_size, bytes.size() - header_size - tag_size);
        unsigned char* const tag = bytes.last(tag_size).data();
        // The header and the direction are the nonce, so they are authenticated too, and no nonce comes twice.
        std::array<unsigned char, 12> nonce{};
        std::ranges::copy(bytes.first(header_size), nonce.begin());
        nonce.back() = static_cast<unsigned char>(sender);

        EVP_CIPHER_CTX* const own = context.get();
        int size = 0;
        return EVP_CipherInit_ex(own, nullptr, nullptr, reinterpret_cast<const unsigned char*>(key.data()),
                                 nonce.data(), seals ? 1 : 0) == 1 &&
               (seals || EVP_CIPHER_CTX_ctrl(own, EVP_CTRL_AEAD_SET_TAG, tag_size, tag) == 1) &&
               EVP_CipherUpdate(own, payload.data(), &size, payload.data(), static_cast<int>(payload.size())) == 1 &&
               EVP_CipherFinal_ex(own, tag, &size) == 1 &&
               (!seals || EVP_CIPHER_CTX_ctrl(own, EVP_CTRL_AEAD_GET_TAG, tag_size, tag) == 1);
    }

    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context{EVP_CIPHER_CTX_new(),
                                                                                  &EVP_CIPHER_CTX_free};
    const bool is_ready =
        context && EVP_CipherInit_ex(context.get(), EVP_chacha20_poly1305(), nullptr, nullptr, nullptr, 1) == 1;
};

bool DatagramCipher::is_available() { return true; }
#else
struct DatagramCipher::Library {
    static bool run(bool /*seals*/, const std::string& /*key*/, End /*sender*/, std::string& /*packet*/) {
        return false;
    }

    const bool is_ready = false;
};

bool DatagramCipher::is_available() { return false; }
#endif

DatagramCipher::DatagramCipher(End end, std::uint32_t route, std::string key)
    : end_(end), route_(route), key_(std::move(key)), library_(std::make_unique<Library>()) {
    key_.resize(key_size);
}

DatagramCipher::~DatagramCipher() = default;

std::optional<std::uint32_t> DatagramCipher::route_of(std::string_view packet) {
    if (packet.size() < header_size + tag_size) return std::nullopt;
    return number_in(packet.substr(0, 4));
}

std::optional<std::string> DatagramCipher::seal(std::string_view payload) {
    if (!library_->is_ready || sent_ == UINT32_MAX) return std::nullopt;
    std::string packet;
    append_number(packet, route_, 4);
    append_number(packet, ++sent_, 4);
    packet.append(payload).append(tag_size, '\0');
    return library_->run(true, key_, end_, packet) ? std::optional(std::move(packet)) : std::nullopt;
}

std::optional<DatagramCipher::Opened> DatagramCipher::open(std::string_view packet) {
    if (!library_->is_ready || route_of(packet) != route_) return std::nullopt;
    const std::uint32_t counter = number_in(packet.substr(4, 4));
    const bool is_newest = counter > newest_;
    if (!is_newest && (newest_ - counter >= seen_.size() || seen_[newest_ - counter])) return std::nullopt;
    std::string bytes(packet);
    if (!library_->run(false, key_, end_ == End::relay ? End::client : End::relay, bytes)) return std::nullopt;
    if (is_newest) seen_ <<= counter - std::exchange(newest_, counter);
    seen_.set(newest_ - counter);
    return Opened{bytes.substr(header_size, bytes.size() - header_size - tag_size), is_newest};
}

}  // namespace parlor::remote::relay
