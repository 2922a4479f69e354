#pragma once

#include <map>

#include "parlor/files/file_system.hpp"

namespace parlor {

/// A FileSystem whose files are numbered, all known from the start, and never change.
/// It must be owned by a shared pointer, of which each of its readers keeps a copy.
class ListedFiles : public FileSystem, public std::enable_shared_from_this<ListedFiles> {
public:
    std::string describe(std::string_view path) const final;

protected:
    explicit ListedFiles(std::string_view name) : name_(name) {}

    /// Throws if the path leads outside the root. Of two with one path, the later counts.
    void add(std::string_view path, std::size_t number);

private:
    virtual std::vector<std::uint8_t> content_at(std::size_t number, const std::string& name,
                                                 std::size_t max_size) const = 0;
    virtual std::unique_ptr<FileReader> reader_at(std::size_t number, const std::string& name) const = 0;

    std::uint64_t stamp_of(const std::string& path) const final { return numbers_.contains(path) ? 1 : 0; }
    std::vector<std::string> names_in(const std::string& folder) const final;
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const final;
    std::unique_ptr<FileReader> reader_of(const std::string& path) const final;

    std::string name_;
    std::map<std::string, std::size_t> numbers_;
};

}  // namespace parlor
