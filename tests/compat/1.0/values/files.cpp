#include <parlor/files.hpp>

#include "../check.hpp"

namespace compat {

class ZeroReader : public FileReader {
public:
    std::uint64_t size() const override { return 1000; }
    std::size_t read(std::uint64_t, std::span<std::uint8_t> bytes) override {
        std::ranges::fill(bytes, 0);
        return bytes.size();
    }
};

class OneFile : public FileSystem {
public:
    std::string describe(std::string_view path) const override { return "own:" + std::string(path); }

private:
    std::uint64_t stamp_of(const std::string& path) const override { return path == "one" ? 7 : 0; }
    Names names_in(const std::string& folder) const override { return folder.empty() ? Names{"one"} : Names{}; }
    std::vector<std::uint8_t> content_of(const std::string&, std::size_t) const override { return {'1'}; }
    std::unique_ptr<FileReader> reader_of(const std::string&) const override { return std::make_unique<ZeroReader>(); }
};

CASE(files_on_disk) {
    write_file("a.txt", "hello");
    write_file("b.txt", read_file("a.txt", default_max_file_size));
    CHECK(text_of(read_file("b.txt")) == "hello" && to_utf8("b.txt") == "b.txt");
    THROWS(read_file("a.txt", 4));
    const std::unique_ptr<FileReader> reader = open_file("a.txt");
    std::array<std::uint8_t, 4> bytes{};
    CHECK(reader->size() == 5 && reader->read(3, bytes) == 2 && bytes[1] == 'o');
    CHECK(open_folder(".")->list() == Names{"a.txt", "b.txt"} && !files_beside_program()->exists("a.txt"));
}

CASE(mounts) {
    static const MemoryFile lasting[]{{.path = "a.txt", .content = "under"}, {"sub/b.txt", "x\r\ny"}};
    const SharedFiles files = overlay({memory_files({{"a.txt", "over"}, {".hidden", ""}}, "mod"),
                                       embedded_files(lasting, "game"), std::make_shared<OneFile>()});
    CHECK(text_of(files->read("a.txt")) == "over" && files->read_text("sub\\b.txt") == "x\ny");
    CHECK(files->walk() == Names{"a.txt", "one", "sub/b.txt"} && files->list("sub") == Names{"b.txt"});
    CHECK(files->stamp("none") == 0 && files->exists("one") && files->read_text("one", 1) == "1");
    CHECK(OneFile().open("one")->size() == 1000 && OneFile().describe("one") == "own:one");
    THROWS(files->read("A.txt"));
    THROWS(files->read("a.txt", 1));
    CHECK(open_pack(make_pack(*memory_files(lasting)), "made")->list() == Names{"a.txt", "sub/"});
    CHECK(clean_path("a//./b/../c") == "a/c" && path_beside("maps/a.tmx", "../art/b.png") == "art/b.png");
    THROWS(clean_path("../a"));
}

}  // namespace compat
