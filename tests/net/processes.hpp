// What the tests of real programs on loopback share.
#pragma once

#include "support/loopback.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {

using Words = std::vector<std::string>;

/// Returns the rest of the first line that a program prints after some text.
inline std::string line_after(Process& process, const std::string& text) {
    EXPECT_TRUE(process.prints(text) && process.prints("\n")) << process.err();
    const std::string rest = process.out().substr(process.out().find(text) + text.size());
    return rest.substr(0, rest.find('\n'));
}

inline int port_of(const std::string& url) { return std::stoi(url.substr(url.rfind(':') + 1)); }

struct RelayProcess : Process {
    explicit RelayProcess(const Words& more = {}) : Process(with(more)), url("ws" + line_after(*this, "ws")) {}

    static Words with(Words more) {
        more.insert(more.begin(), {program("parlor"), "relay", "--listen", "127.0.0.1:0"});
        return more;
    }
    std::string health() const { return Connection(port_of(url)).request("GET", "/health").body; }

    std::string url;
};

class Processes : public ::testing::Test {
protected:
    std::unique_ptr<Process> launch(const std::string& name, const Words& flags) {
        Words words{"env",
                    "SSL_CERT_FILE=" + (dir / "cert.pem").string(),
                    "XDG_DATA_HOME=" + (dir / "data").string(),
                    program("rocks"),
                    "--headless",
                    "--monkey",
                    "--checksums",
                    dir / name};
        words.insert(words.end(), flags.begin(), flags.end());
        return std::make_unique<Process>(words);
    }

    void expect_a_whole_match(Words hosting) {
        hosting.insert(hosting.end(), {"--players", "2", "--frames", "90"});
        const auto host = launch("host", hosting);
        const auto guest = launch("guest", {"--join", line_after(*host, "Join: "), "--frames", "90", "--seed", "2"});
        EXPECT_EQ(guest->wait(), 0) << guest->err();
        EXPECT_EQ(host->wait(), 0) << host->err();
        EXPECT_EQ(std::ranges::count(content_of(dir / "host"), '\n'), 90);
        EXPECT_EQ(content_of(dir / "host"), content_of(dir / "guest"));
    }

    TempDir dir;
};

}  // namespace parlor::test
