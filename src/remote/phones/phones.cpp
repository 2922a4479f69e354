#include "parlor/remote/phones.hpp"

#include "core/fail.hpp"
#include "core/strings/json_text.hpp"
#include "files/mounts/shared_mount.hpp"
#include "input/input_state.hpp"
#include "parlor/core/math.hpp"
#include "platform/system/network.hpp"
#include "remote/http/url.hpp"
#include "remote/listener.hpp"
#include "remote/phones/own_phones.hpp"
#include "remote/phones/phone_site.hpp"

namespace parlor::remote {
namespace {

using detail::PhoneCommand;

constexpr std::size_t key_bytes = 10;

void check_options(const PhoneOptions& options) {
    if (options.max_phones < 1 || options.max_phones > Input::max_players)
        fail("PhoneOptions::max_phones is {}; it must be from 1 to {}", options.max_phones, Input::max_players);
    if (!(options.hold_time >= 0)) fail("PhoneOptions::hold_time is {}; it must be at least 0", options.hold_time);
    if (options.page && !options.page->exists("index.html"))
        fail("PhoneOptions::page: there is no {}", options.page->describe("index.html"));
}

void carry_out(const PhoneCommand& command, int phone, PhoneHub& hub) {
    switch (command.kind) {
    case PhoneCommand::Kind::set_color: return hub.set_color(phone, command.text);
    case PhoneCommand::Kind::prompt: return hub.prompt(phone, command.text);
    case PhoneCommand::Kind::send: return hub.send(phone, command.text);
    case PhoneCommand::Kind::dismiss: return hub.remove(phone, CloseCode::dismissed);
    }
}

}  // namespace

/// The subsystem behind Phones: it knows their players, and sends the hub what the game has said.
class PhoneListener final : public Listener {
public:
    PhoneListener(Context& context, int own_number, const PhoneOptions& options, bool is_of_game = true)
        : Listener(detail::services_of(context), own_number),
          input_(services.device_input()),
          options_(options),
          is_of_game_(is_of_game) {
        check_options(options);
        options_.page = detail::files_for_devices(options.page);
        const auto start = [&] { return listen(options.port, random_hex(key_bytes)); };
        if (is_of_game) {
            open("phones", start);
        } else {
            url = start();
        }
    }

    /// Puts a command for a player's phones in the outbox. `call` is the game's, for errors.
    void tell(const char* call, int player, PhoneCommand::Kind kind, const std::string& text = "") {
        services.guard().check(call);
        if (player != Phones::everyone) check_player(player);
        services.emit(PhoneCommand{number, player, kind, text});
    }

    void deliver(const detail::DeviceEffect& effect) override {
        if (const auto* shake = std::get_if<detail::RumblePlayer>(&effect)) {
            const Rumble& rumble = shake->rumble;
            const int milliseconds = rumble.low + rumble.high > 0 ? math::round_to_int(rumble.seconds * 1000) : 0;
            for (const int phone : phones_of(shake->player))
                add_job([phone, milliseconds](PhoneHub& hub) { hub.vibrate(phone, milliseconds); });
        }
        if (const auto* command = std::get_if<PhoneCommand>(&effect);
            command != nullptr && (command->listener == number || !is_of_game_)) {
            for (const int phone : phones_of(command->player))
                add_job([copy = *command, phone](PhoneHub& hub) { carry_out(copy, phone, hub); });
        }
        Listener::deliver(effect);
    }

    void after_input() override {
        if (!is_listening()) return;
        bool is_news = false;
        for (const Event& event : input_.events) {
            const auto* change = std::get_if<RemoteEvent>(&event);
            if (change == nullptr || !change->address.empty()) continue;
            is_news = true;
            if (change->presence == RemoteEvent::Presence::here && !input_.player_of(event))
                add_job([phone = change->remote](PhoneHub& hub) { hub.remove(phone, CloseCode::full); });
        }
        const int edition = input_.bindings.edition();
        if (std::exchange(edition_, edition) != edition || is_news) send_welcomes(is_news);
        send_jobs();
    }

    /// The phones that were playing come back by themselves, since the link is the same.
    void on_take_over() override try {
        if (is_to_reopen()) listen(port_in(url), url.substr(url.rfind('=') + 1));
    } catch (const Error& error) {
        warn("phones cannot join again: {}", error.what());
    }

    /// What the game has said in its last tick, or in `shutdown`, still leaves.
    void close() override {
        send_jobs();
        Listener::close();
    }

    Phones phones{*this};

private:
    using Job = std::function<void(PhoneHub&)>;

    /// Starts the server, and returns the phones' link.
    std::string listen(int port, const std::string& key) {
        server = std::make_unique<Server>(options_.address, port, "phones");
        auto own =
            std::make_unique<PhoneSite>(PhoneHub(server->sockets(), inbox, options_.max_phones, options_.hold_time),
                                        key, port_in(server->url()), options_.page);
        hub_ = &own->hub;
        site = std::move(own);
        server->start(*site);
        return fmt::format("{}?key={}", server->url(), key);
    }

    /// Returns the numbers of a player's phones, of those that are at this machine.
    std::vector<int> phones_of(int player) const {
        std::vector<int> numbers;
        for (const Roster::Member& device : input_.roster.members()) {
            if (device.kind == Roster::Kind::phone &&
                (player == Phones::everyone || device.player == services.local_index_of(player)))
                numbers.push_back(device.id.number);
        }
        return numbers;
    }

    void add_job(Job job) {
        if (is_listening()) jobs_.push_back(std::move(job));
    }

    /// Hands a tick's jobs to the server's thread together.
    void send_jobs() {
        if (jobs_.empty()) return;
        server->post([hub = hub_, jobs = std::exchange(jobs_, {})] {
            for (const Job& job : jobs) job(*hub);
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

    const InputState& input_;
    PhoneOptions options_;
    bool is_of_game_;  ///< Otherwise it is one machine's own, and its phones get what the game says to any.
    PhoneHub* hub_ = nullptr;
    std::vector<Job> jobs_;
    int edition_ = 0;  ///< Of the bindings that the phones have the labels of.
};

const std::string& Phones::url() const { return listener_.url; }
int Phones::port() const { return port_in(url()); }

void Phones::set_color(int player, Color color) {
    const std::string css = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    listener_.tell("Phones::set_color", player, PhoneCommand::Kind::set_color, css);
}

void Phones::prompt(int player, std::string_view question) {
    if (question.size() > max_message_bytes)
        fail("Phones::prompt: the question has {} bytes; the limit is {}", question.size(), max_message_bytes);
    listener_.tell("Phones::prompt", player, PhoneCommand::Kind::prompt, std::string(question));
}

void Phones::send(int player, const Json& value) {
    std::string text;
    try {
        text = to_json_text(value);
    } catch (const Error& error) {
        fail("Phones::send: {}", error.what());
    }
    if (text.size() > max_message_bytes)
        fail("Phones::send: the value has {} bytes; the limit is {}", text.size(), max_message_bytes);
    listener_.tell("Phones::send", player, PhoneCommand::Kind::send, text);
}

void Phones::dismiss(int player) { listener_.tell("Phones::dismiss", player, PhoneCommand::Kind::dismiss); }

void Phones::close() { listener_.request_close("Phones::close"); }

std::string open_own_phones(Context& context, const PhoneOptions& options) {
    detail::SubsystemList& subsystems = detail::services_of(context).subsystems("open_own_phones");
    return subsystems.add<PhoneListener>(context, subsystems.size(), options, false).url;
}

Phones& open_phones(Context& ctx, const PhoneOptions& options) {
    return add_listener<PhoneListener>(ctx, "open_phones", options).phones;
}

}  // namespace parlor::remote
