// As much of Markdown as the manual's tests need.
#pragma once

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>

#include "support/support.hpp"

namespace parlor::test::manual {

struct Line {
    int number = 0;
    std::string text;
};
using Block = std::vector<Line>;

inline std::vector<Line> lines_of(const std::string& text) {
    std::vector<Line> lines;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);) lines.push_back({static_cast<int>(lines.size()) + 1, line});
    return lines;
}

inline std::string unindented(const std::string& text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

class Page {
public:
    std::string path;         ///< From the project's root.
    std::vector<Block> code;  ///< The blocks of C++.
    std::vector<Line> links;  ///< Their targets, those of pictures too.
    std::set<std::string> anchors;

    Page(std::string file, const std::string& text) : path(std::move(file)) {
        bool is_fenced = false;
        bool is_cpp = false;
        for (const Line& line : lines_of(text)) {
            const std::string start = unindented(line.text);
            if (start.starts_with("```") || start.starts_with("~~~")) {
                is_fenced = !is_fenced;
                is_cpp = is_fenced && std::set<std::string>{"cpp", "c++", "C++", "cxx"}.contains(start.substr(3));
                if (is_cpp) code.emplace_back();
            } else if (is_cpp) {
                code.back().push_back(line);
            } else if (!is_fenced) {
                if (line.text.starts_with('#')) add_anchor(line.text.substr(line.text.find(' ') + 1));
                add_links(line);
            }
        }
    }

private:
    /// As GitHub names a heading.
    void add_anchor(const std::string& heading) {
        std::string name;
        for (const unsigned char letter : heading) {
            if (letter == ' ') name += '-';
            if (std::isalnum(letter) || letter == '-' || letter == '_') name += static_cast<char>(std::tolower(letter));
        }
        std::string unique = name;
        for (int repeat = 1; !anchors.insert(unique).second; ++repeat) unique = name + '-' + std::to_string(repeat);
    }

    void add_links(const Line& line) {
        std::string prose;
        bool is_code = false;
        for (const char letter : line.text) {
            is_code = is_code != (letter == '`');
            if (!is_code) prose += letter;
        }
        for (const std::string opening : {"](", "]: ", "src=\"", "href=\""}) {
            for (auto at = prose.find(opening); at != std::string::npos; at = prose.find(opening, at)) {
                at += opening.size();
                links.push_back({line.number, prose.substr(at, prose.find_first_of(")\" ", at) - at)});
            }
        }
    }
};

/// The README, and then all of docs/.
inline std::vector<Page> pages() {
    std::set<std::string> paths{"README.md"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "docs")) {
        if (entry.path().extension() == ".md") paths.insert(entry.path().lexically_relative(source_dir()));
    }
    std::vector<Page> all;
    for (const std::string& path : paths) all.emplace_back(path, content_of(source_dir() / path));
    return all;
}

}  // namespace parlor::test::manual
