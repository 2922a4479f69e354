#include "remote/tv/ssdp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "core/strings/utf8.hpp"

namespace parlor::remote {
namespace {

using Fields = std::initializer_list<std::pair<const char*, std::string>>;

/// Without what XML cannot hold.
std::string xml_safe(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.is_valid() && !character.is_control()) safe += text.substr(0, character.length);
        text.remove_prefix(character.length);
    }
    return safe;
}

void add_fields(pugi::xml_node parent, Fields fields) {
    for (const auto& [name, text] : fields) parent.append_child(name).text() = xml_safe(text).c_str();
}

std::string xml_text(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace

std::string answer_search(std::string_view datagram, const TvIdentity& tv) {
    // People write these by hand, with any spacing, queued case and line ends.
    std::string search = ascii_lower(datagram) + '\n';
    std::erase_if(search, [](char c) { return c == ' ' || c == '\t' || c == '\r'; });
    const auto has = [&](const char* line) { return search.find(line) != std::string::npos; };
    if (!search.starts_with("m-search*http/1.") || !(has("\nst:roku:ecp\n") || has("\nst:ssdp:all\n"))) return {};
    return fmt::format(
        "HTTP/1.1 200 OK\r\nCache-Control: max-age=300\r\nST: roku:ecp\r\nUSN: uuid:roku:ecp:{}\r\nExt: \r\n"
        "Server: Parlor UPnP/1.0 Roku-ECP\r\nLOCATION: {}\r\n\r\n",
        tv.serial, tv.url);
}

std::string device_description(const TvIdentity& tv) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("root");
    root.append_attribute("xmlns") = "urn:schemas-upnp-org:device-1-0";
    add_fields(root.append_child("specVersion"), {{"major", "1"}, {"minor", "0"}});
    add_fields(root.append_child("device"), {{"deviceType", "urn:roku-com:device:player:1-0"},
                                             {"friendlyName", tv.name},
                                             {"manufacturer", "Parlor"},
                                             {"modelName", "Parlor"},
                                             {"serialNumber", tv.serial},
                                             {"UDN", "uuid:roku:ecp:" + tv.serial}});
    return xml_text(document);
}

std::string device_info(const TvIdentity& tv) {
    pugi::xml_document document;
    add_fields(document.append_child("device-info"), {{"udn", tv.serial},
                                                      {"serial-number", tv.serial},
                                                      {"device-id", tv.serial},
                                                      {"vendor-name", "Parlor"},
                                                      {"model-name", "Parlor"},
                                                      {"model-number", "1"},
                                                      {"is-tv", "false"},
                                                      {"is-stick", "false"},
                                                      {"friendly-device-name", tv.name},
                                                      {"default-device-name", tv.name},
                                                      {"user-device-name", tv.name},
                                                      {"software-version", PARLOR_VERSION},
                                                      {"software-build", "0"},
                                                      {"power-mode", "PowerOn"}});
    return xml_text(document);
}

std::string app_list(const char* root, const TvIdentity& tv) {
    pugi::xml_document document;
    pugi::xml_node app = document.append_child(root).append_child("app");
    app.append_attribute("id") = tv_app_id;
    app.append_attribute("type") = "appl";
    app.append_attribute("version") = PARLOR_VERSION;
    app.text() = xml_safe(tv.name).c_str();
    return xml_text(document);
}

}  // namespace parlor::remote
