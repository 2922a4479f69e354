#include "support/limits.hpp"

#include "parlor/files.hpp"
#include "remote/limits.hpp"
#include "remote/party.hpp"

namespace parlor::test {
namespace {

using Limits = Party;

TEST_F(Limits, HowManyPhonesMayJoin) {
    expect_range(1, 64, "max_phones", [&](int count) { open({.max_phones = count}).close(); });
}

TEST_F(Limits, AMessageToAPhone) {
    open();
    // As text, a string has two quotes.
    expect_limit(65536, "the limit is 65536", [&](int size) { phones->send(0, std::string(size - 2, 'a')); });
}

TEST_F(Limits, AFileOfThePage) {
    const TempDir dir;
    sparse_file(dir, "index.html", 16 * mebibyte);
    const int port = open({.page = open_folder(dir.path())}).port();
    const auto fetch = [&] {
        return Connection(port).request("GET", "/" + phones->url().substr(phones->url().find('?')));
    };
    EXPECT_EQ(fetch().body.size(), 16 * mebibyte);
    sparse_file(dir, "index.html", 16 * mebibyte + 1);
    EXPECT_EQ(fetch().status, 500);
}

/// A connection spends these by the real clock, so they are tried apart from one.
TEST_F(Limits, TheBudgetsOfMessagesAndBytes) {
    const auto expect_budget = [](remote::RateLimit budget, double burst, double per_second) {
        EXPECT_FALSE(budget.allows(9, burst + 1));
        EXPECT_TRUE(budget.allows(9, burst));
        EXPECT_FALSE(budget.allows(10, per_second + 1));
        EXPECT_TRUE(budget.allows(10, per_second));
    };
    expect_budget(remote::message_rate, 750, 500);
    expect_budget(remote::byte_rate, mebibyte, 512 << 10);
}

TEST_F(Limits, AQrCode) {
    expect_limit(2953, "at most 2953 bytes",
                 [](int size) { EXPECT_EQ(remote::qr_image(std::string(size, 'a')).width(), 177 + 2 * 4); });
}

}  // namespace
}  // namespace parlor::test
