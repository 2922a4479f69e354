#pragma once

#include <nlohmann/json.hpp>

#include "support/loopback.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {

/// Headless Chromium as a phone with a touch screen, driven through its DevTools protocol. It can reach only 127.0.0.1.
class Browser {
public:
    Browser() : chromium_(command()) {
        std::string address;
        eventually([&] {
            address =
                std::filesystem::exists(dir_ / "DevToolsActivePort") ? content_of(dir_ / "DevToolsActivePort") : "";
            return address.find("/devtools") != std::string::npos || !chromium_.running();
        });
        if (address.empty()) throw std::runtime_error("Chromium did not start; is it installed? " + chromium_.err());
        socket_.emplace(std::stoi(address), address.substr(address.find("/devtools")));
        const Json target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
        session_ = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"];
        call("Emulation.setTouchEmulationEnabled", {{"enabled", true}, {"maxTouchPoints", 5}});
        call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
        set_screen({390, 760});
    }

    ~Browser() {
        // Its helpers must be done with the folder before that goes.
        socket_->say(R"({"id": 0, "method": "Browser.close"})");
        chromium_.wait();
    }

    Json call(const std::string& method, const Json& parameters = Json::object()) {
        Json message{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
        if (!session_.empty()) message["sessionId"] = session_;
        socket_->say(message.dump());
        while (const std::optional<std::string> text = socket_->hear(Connection::patience_ms)) {
            const Json reply = Json::parse(*text);
            if (reply.value("id", 0) != last_id_) continue;
            if (reply.contains("error")) throw std::runtime_error(method + " failed: " + reply["error"].dump());
            return reply["result"];
        }
        throw std::runtime_error("Chromium did not answer " + method);
    }

    void open(const std::string& url) { call("Page.navigate", {{"url", url}}); }
    void set_screen(Size size) {
        call("Emulation.setDeviceMetricsOverride",
             {{"width", size.w}, {"height", size.h}, {"deviceScaleFactor", 1}, {"mobile", true}});
    }

    /// Null if it throws, or the page is being replaced.
    Json value_of(const std::string& script) try {
        return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})["result"]["value"];
    } catch (const std::runtime_error&) {
        return nullptr;
    }

    Json text_of(const std::string& selector) { return value_of(element(selector) + ".textContent"); }
    Rect box_of(const std::string& selector) {
        const Json box = value_of(element(selector) + ".getBoundingClientRect().toJSON()");
        return {box.at("x"), box.at("y"), box.at("width"), box.at("height")};
    }

    /// `type` is touchStart or touchMove, with all the fingers that are down; or touchEnd or touchCancel, with those
    /// that lift, or none for all.
    void touch(const std::string& type, const std::map<int, Vec2>& fingers = {}) {
        Json points = Json::array();
        for (const auto& [id, at] : fingers) points.push_back({{"id", id}, {"x", at.x}, {"y", at.y}});
        call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
    }

    void tap(const std::string& selector) {
        touch("touchStart", {{0, box_of(selector).center()}});
        touch("touchEnd");
    }

private:
    static std::string element(const std::string& selector) {
        return "document.querySelector(" + Json(selector).dump() + ")";
    }

    std::vector<std::string> command() const {
        std::vector<std::string> words{"env",
                                       "HOME=" + dir_.path().string(),
                                       "DBUS_SESSION_BUS_ADDRESS=disabled:",
                                       "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
                                       "chromium",
                                       "--headless",
                                       "--disable-gpu",
                                       "--no-first-run",
                                       "--disable-background-networking",
                                       "--disable-component-update",
                                       "--disable-sync",
                                       "--disable-quic",
                                       "--disable-features=MediaRouter",
                                       "--no-proxy-server",
                                       "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                       "--remote-debugging-port=0",
                                       "--user-data-dir=" + dir_.path().string()};
        // It will not start as root otherwise.
        if (geteuid() == 0) words.emplace_back("--no-sandbox");
        return words;
    }

    TempDir dir_;
    Process chromium_;
    std::optional<WebSocket> socket_;
    std::string session_;
    int last_id_ = 0;
};

}  // namespace parlor::test
