// All the test framework that these programs have, so that nothing outside this folder can change what they check.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <parlor/core.hpp>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace compat {

// Names of this namespace hide any that Parlor gains later.
using namespace parlor;
using Names = std::vector<std::string>;

inline std::filesystem::path data_folder, courier_program, parlor_program;
inline int failures = 0;

inline std::vector<std::pair<const char*, void (*)()>>& cases() {
    static std::vector<std::pair<const char*, void (*)()>> all;
    return all;
}

inline void check(bool holds, const char* file, int line, const char* text) {
    if (holds) return;
    ++failures;
    std::cerr << file << ':' << line << ": not so: " << text << '\n';
}

template <typename Call>
bool throws(Call call) {
    try {
        call();
    } catch (const Error&) {
        return true;
    }
    return false;
}

inline bool about(double a, double b, double margin = 1e-3) { return std::abs(a - b) <= margin; }
inline bool about(Vec2 a, Vec2 b, double margin = 1e-3) { return about(a.x, b.x, margin) && about(a.y, b.y, margin); }
inline bool about(Vec3 a, Vec3 b) { return about(a.xy(), b.xy()) && about(a.z, b.z); }
inline bool about(Color a, Color b, int margin = 1) {
    return about(a.r, b.r, margin) && about(a.g, b.g, margin) && about(a.b, b.b, margin) && about(a.a, b.a, margin);
}
inline bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
inline std::string text_of(const std::vector<std::uint8_t>& bytes) { return {bytes.begin(), bytes.end()}; }

inline constexpr Color red{255, 0, 0}, green{0, 255, 0}, blue{0, 0, 255}, white{255, 255, 255}, black{0, 0, 0};

}  // namespace compat

/// Each case runs in an empty working folder of its own.
#define CASE(name)                                                           \
    void name();                                                             \
    const bool name##_is_listed = (cases().emplace_back(#name, name), true); \
    void name()
#define CHECK(...) ::compat::check(static_cast<bool>(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)
#define THROWS(...) CHECK(::compat::throws([&] { static_cast<void>(__VA_ARGS__); }))
