#include "parlor/remote/phones.hpp"

#include "core/fail.hpp"
#include "core/json_text.hpp"
#include "input/input_state.hpp"
#include "parlor/core/math.hpp"
#include "platform/network.hpp"
#include "remote/door.hpp"
#include "remote/phone_site.hpp"
#include "remote/url.hpp"

namespace parlor::remote {
namespace {

constexpr std::size_t key_bytes = 10;

void check_options(const PhoneOptions& options) {
    if (options.max_phones < 1 || options.max_phones > Input::max_players)
        fail("PhoneOptions::max_phones is {}; it must be from 1 to {}", options.max_phones, Input::max_players);
    if (!(options.hold_time >= 0)) fail("PhoneOptions::hold_time is {}; it must be at least 0", options.hold_time);
    if (options.page && !options.page->exists("index.html"))
        fail("PhoneOptions::page: there is no {}", options.page->describe("index.html"));
}

}  // namespace

/// The game's side of the phones: it knows their players, and sends the hub what the game has said.
class PhoneListener final : public Door {
public:
    using Order = std::function<void(PhoneHub&, int phone)>;

    PhoneListener(Context& context, const PhoneOptions& options) : Door(context) {
        check_options(options);
        open("phones", [&] {
            server = std::make_unique<Server>(options.address, options.port, "phones");
            const std::string key = random_hex(key_bytes);
            auto own =
                std::make_unique<PhoneSite>(PhoneHub(server->sockets(), inbox, options.max_phones, options.hold_time),
                                            key, port_in(server->url()), options.page);
            hub_ = &own->hub;
            site = std::move(own);
            server->start(*site);
            return fmt::format("{}?key={}", server->url(), key);
        });
    }

    /// What the game said in `shutdown` still leaves.
    ~PhoneListener() override { send_orders(); }

    void give(std::string_view call, int player, const Order& order) {
        state.check_may_change(call);
        if (player != Phones::everyone) check_player(player);
        for (const Roster::Member& device : input_.roster.members()) {
            if (device.kind == Roster::Kind::phone && (player == Phones::everyone || device.player == player))
                add_order(device.id.number, order);
        }
    }

    void rumble(int phone, const Rumble& rumble) override {
        const int milliseconds = rumble.low + rumble.high > 0 ? math::round_to_int(rumble.seconds * 1000) : 0;
        add_order(phone, [milliseconds](PhoneHub& hub, int number) { hub.vibrate(number, milliseconds); });
    }

    void finish_tick() override {
        if (!is_open()) return;
        bool is_news = false;
        for (const Event& event : input_.events) {
            const auto* change = std::get_if<RemoteEvent>(&event);
            if (change == nullptr || !change->address.empty()) continue;
            is_news = true;
            if (change->presence == RemoteEvent::Presence::here && !input_.player_of(event))
                add_order(change->remote, [](PhoneHub& hub, int number) { hub.remove(number, CloseCode::full); });
        }
        const int edition = input_.bindings.edition();
        if (std::exchange(edition_, edition) != edition || is_news) send_welcomes(is_news);
        send_orders();
    }

    void close() override {
        send_orders();
        Door::close();
    }

    Phones phones{*this};

private:
    void add_order(int phone, Order order) {
        if (is_open()) orders_.emplace_back(phone, std::move(order));
    }

    void send_orders() {
        if (orders_.empty()) return;
        server->post([hub = hub_, orders = std::exchange(orders_, {})] {
            for (const auto& [phone, order] : orders) order(*hub, phone);
        });
    }

    void send_welcomes(bool is_news) {
        std::vector<std::pair<int, Welcome>> welcomes;
        for (const Roster::Member& device : input_.roster.members()) {
            if (device.kind != Roster::Kind::phone || device.is_away) continue;
            welcomes.emplace_back(device.id.number,
                                  Welcome{device.player, 0, input_.bindings.remote_labels(device.player)});
        }
        for (auto& [phone, welcome] : welcomes) welcome.connected_count = static_cast<int>(welcomes.size());
        server->post([hub = hub_, all = std::move(welcomes), is_news] {
            for (const auto& [phone, welcome] : all) hub->welcome(phone, welcome, is_news);
        });
    }

    const InputState& input_ = InputState::of(state.input);
    PhoneHub* hub_ = nullptr;
    std::vector<std::pair<int, Order>> orders_;
    int edition_ = 0;  ///< Of the bindings that the phones have the labels of.
};

const std::string& Phones::url() const { return listener_.url; }
int Phones::port() const { return port_in(url()); }

void Phones::set_color(int player, Color color) {
    const std::string css = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    listener_.give("Phones::set_color", player, [css](PhoneHub& hub, int phone) { hub.set_color(phone, css); });
}

void Phones::prompt(int player, std::string_view question) {
    if (question.size() > max_message_bytes)
        fail("Phones::prompt: the question has {} bytes; the limit is {}", question.size(), max_message_bytes);
    listener_.give("Phones::prompt", player,
                   [text = std::string(question)](PhoneHub& hub, int phone) { hub.prompt(phone, text); });
}

void Phones::send(int player, const Json& value) {
    std::shared_ptr<const std::string> text;
    try {
        text = std::make_shared<const std::string>(to_json_text(value));
    } catch (const Error& error) {
        fail("Phones::send: {}", error.what());
    }
    if (text->size() > max_message_bytes)
        fail("Phones::send: the value has {} bytes; the limit is {}", text->size(), max_message_bytes);
    listener_.give("Phones::send", player, [text](PhoneHub& hub, int phone) { hub.send(phone, *text); });
}

void Phones::dismiss(int player) {
    listener_.give("Phones::dismiss", player,
                   [](PhoneHub& hub, int phone) { hub.remove(phone, CloseCode::dismissed); });
}

void Phones::close() {
    listener_.state.check_may_change("Phones::close");
    listener_.close();
}

Phones& open_phones(Context& ctx, const PhoneOptions& options) {
    return add_door<PhoneListener>(ctx, "open_phones", options).phones;
}

}  // namespace parlor::remote
