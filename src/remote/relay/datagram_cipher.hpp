#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::remote::relay {

/// One end of the UDP route between a client and its relay. A packet has the route's number and a counter, of four
/// bytes each, and then its payload under ChaCha20-Poly1305.
class DatagramCipher {
public:
    static constexpr std::size_t key_size = 32;
    enum class End : std::uint8_t { client, relay };

    struct Opened {
        std::string payload;
        bool is_newest = false;
    };

    /// Returns whether this build has the library. If not, `seal` and `open` give nothing.
    static bool is_available();
    /// Returns the route that a packet claims to be of.
    static std::optional<std::uint32_t> route_of(std::string_view packet);

    DatagramCipher(End end, std::uint32_t route, std::string key);
    DatagramCipher(const DatagramCipher&) = delete;
    DatagramCipher& operator=(const DatagramCipher&) = delete;
    ~DatagramCipher();

    /// Returns nothing once the counter has run out, which takes years.
    std::optional<std::string> seal(std::string_view payload);
    /// Returns nothing for a packet that is forged, repeated or very late.
    std::optional<Opened> open(std::string_view packet);

private:
    struct Library;

    End end_;
    std::uint32_t route_;
    std::string key_;
    std::unique_ptr<Library> library_;
    std::uint32_t sent_ = 0;
    std::uint32_t newest_ = 0;
    std::bitset<64> seen_;  ///< A bit for each counter, back from the newest.
};

/// These two write and read a number with its low bytes first.
inline void append_number(std::string& bytes, std::uint32_t number, int size) {
    for (int place = 0; place < size; ++place) bytes += static_cast<char>(number >> (8 * place));
}
inline std::uint32_t number_in(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t place = 0; place < bytes.size(); ++place)
        number |= std::uint32_t{static_cast<std::uint8_t>(bytes[place])} << (8 * place);
    return number;
}

}  // namespace parlor::remote::relay
