#include "support/limits.hpp"

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "files/saves/save_meter.hpp"
#include "parlor/files.hpp"

namespace parlor::test {
namespace {

constexpr std::int64_t gibibyte = 1 << 30;

Json wrapped(Json inside, int depth) {
    for (int level = 0; level < depth; ++level) {
        Json outer = Json::array();
        outer.push_back(std::move(inside));
        inside = std::move(outer);
    }
    return inside;
}

TEST(Limits, ASavesNameAndNesting) {
    const TempDir dir;
    Saves saves(dir.path());
    expect_limit(128, "128 bytes", [&](int size) {
        // The second makes a backup, whose name is longer.
        for (const int value : {1, 2}) saves.write({std::string(size, 'n')}, value);
        EXPECT_EQ(saves.read({std::string(size, 'n')}), Json(2));
    });
    expect_limit(200, "200 levels", [&](int depth) { saves.write({"deep"}, wrapped(1, depth)); });
    EXPECT_EQ(Saves(dir.path()).read({"deep"}), wrapped(1, 200));
}

TEST(SlowLimits, ASavesSize) {
    const TempDir dir;
    Saves saves(dir.path());
    const auto text = [](int size) { return Json(std::string(size - 2, 'a')); };
    expect_limit(64 * mebibyte, "the limit is 67108864", [&](int size) { saves.write({"text"}, text(size)); });
    EXPECT_TRUE(Saves(dir.path()).read({"text"}) == text(64 * mebibyte));

    // Indenting would make this one far larger.
    const Json deep = wrapped(std::vector<int>(2 * mebibyte), 199);
    saves.write({"deep"}, deep);
    EXPECT_TRUE(Saves(dir.path()).read({"deep"}) == deep);
}

TEST(Limits, ASaveIsMeasuredWithoutWhatAnEditorAdds) {
    const std::string data = R"({"a/b":["\" // ,",[1,2]],"é":{}})";
    const std::string edited = "// {{{\r\n{ \"data\" : /* * ] **/ " +
                               std::string(R"({ "a/b": ["\" // ,", [1, 2]], "é": { } })") + ",\n\t\"version\": 1 }";
    std::string utf16 = "\xff\xfe";
    for (const char c : edited) {
        if (c != '\xc3') utf16 += {c == '\xa9' ? '\xe9' : c, '\0'};
    }
    for (const std::string& text : {edited, utf16}) {
        SaveMeter meter;
        for (std::size_t at = 0; at < text.size(); at += 2) meter.add(as_bytes(text.substr(at, 2)));
        EXPECT_EQ(meter.largest_value(), data.size());
        EXPECT_EQ(meter.deepest(), 4);
    }
}

TEST(Limits, ASaveThatIsTooLargeIsRefusedAndThenKept) {
    const TempDir dir;
    sparse_file(dir, "big.json", 256 * mebibyte + 1);
    Saves saves(dir.path());
    EXPECT_THAT(error_of([&] { saves.read({"big"}); }),
                HasSubstr("big.json: the save is too large; the limit is 67108864"));
    EXPECT_THAT(errors_of([&] { saves.write({"big"}, 1); }), HasSubstr("kept as big.json.unread-1"));
    EXPECT_EQ(std::filesystem::file_size(dir / "big.json.unread-1"), 256U * mebibyte + 1);
    EXPECT_EQ(saves.read({"big"}), Json(1));
}

TEST(SlowLimits, AFileThatIsReadWhole) {
    const TempDir dir;
    expect_limit(gibibyte, "big: the file is too large; the limit is",
                 [&](std::int64_t size) { EXPECT_EQ(std::ssize(read_file(sparse_file(dir, "big", size))), size); });
    EXPECT_THAT(error_of([&] { open_folder(dir.path())->read("big"); }), HasSubstr("big: the file is too large"));
    EXPECT_THAT(error_of([&] { make_pack(*open_folder(dir.path())); }), HasSubstr("big: the file is too large"));
}

TEST(SlowLimits, APack) {
    const TempDir dir;
    sparse_file(dir, "a", gibibyte);
    sparse_file(dir, "b", gibibyte);
    expect_limit(0, "at most 2 GiB", [&](int more) {
        sparse_file(dir, "c", more);
        EXPECT_EQ(std::ssize(open_pack(make_pack(*open_folder(dir.path())), "p")->read("b")), gibibyte);
    });
}

}  // namespace
}  // namespace parlor::test
