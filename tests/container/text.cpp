// URIs, encodings, kinds of file and the JSON tree.
#include "container/text.h"

#include "container/sniff.h"
#include "container/uri.h"
#include "support/expect.h"

namespace lens::test {
namespace {

using namespace std::string_literals;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

TEST(Uri, HasAKind) {
  using enum UriKind;
  const std::vector<std::pair<std::string, UriKind>> cases = {
      {"a.bin", relative},         {"a/b:c.bin", relative}, {"/a.bin", absolute},
      {"file:///a.bin", absolute}, {"C:\\a.bin", absolute}, {"DATA:,", data},
      {"data:abc", invalid},       {":a", invalid},         {"1a:b", invalid}};
  for (const auto& [uri, kind] : cases) EXPECT_EQ(uri_kind(uri), kind) << uri;
}

TEST(Uri, BecomesAPathWithOnlyLeadingParents) {
  const TextPairs cases = {{"a%20b.bin", "a b.bin"}, {"./a//b\\c.bin", "a/b/c.bin"},
                           {"a/../../b", "../b"},    {"a/%2e%2E/%2e%2e%2fb", "../b"},
                           {"../../b", "../../b"},   {"100%.bin", "100%.bin"},
                           {"a%2", "a%2"},           {"%C3%A7", "ç"},
                           {"%2541", "%41"},         {".//a/b", "a/b"},
                           {"a/..//b", "b"},         {"//a", "/a"}};
  for (const auto& [uri, path] : cases) EXPECT_EQ(uri_to_path(uri), path) << uri;
}

TEST(Uri, DecodesData) {
  // The first four are from RFC 4648.
  const TextPairs cases = {{";base64,", ""},
                           {";base64,Zg==", "f"},
                           {";base64,Zm8=", "fo"},
                           {";base64,Zm9vYmFy", "foobar"},
                           {"a/b;BASE64,Zm9v\r\nYg", "foob"},
                           {";base64,Zg%3D%3D", "f"},
                           {";base64,-_8", "\xFB\xFF"},
                           {",a%00b", "a\0b"s}};
  for (const auto& [uri, bytes] : cases) EXPECT_EQ(as_text(must(decode_data_uri("data:" + uri)).bytes()), bytes) << uri;
  for (const char* uri : {"data:;base64,Zg*", "data:;base64,Zg==Zg=="})
    EXPECT_EQ(outcome(decode_data_uri(uri)), "INVALID_URI.base64");
}

TEST(Text, BecomesUtf8) {
  const std::vector<std::array<std::string, 3>> cases = {{"{ç}", "{ç}", ""},
                                                         {"\xEF\xBB\xBF{}", "{}", "bom"},
                                                         {"{}\0\0"s, "{}", "nul"},
                                                         {"{\xE7}", "{ç}", "latin1"},
                                                         {"{\0}\0"s, "{}", "utf16"},
                                                         {"\xFE\xFF\0{\x20\xAC"s, "{€", "utf16"},
                                                         {"\xFF\xFE\x3D\xD8\x00\xDE"s, "\U0001F600", "utf16"},
                                                         {"\xFF\xFE{\0\x3D\xD8"s, "{", "utf16"}};
  for (const auto& [bytes, text, departure] : cases) {
    const Utf8 utf8 = must(to_utf8(bytes_in(bytes)));
    EXPECT_EQ(utf8.text, text);
    EXPECT_EQ(utf8.departure != nullptr ? utf8.departure : "", departure);
  }
}

TEST(Sniff, GoesByContent) {
  const TextPairs cases = {{"", "empty"},
                           {"glTF\2", "glb"},
                           {json(" {'asset':{}}"), "gltf"},
                           {json("{'name':1}"), "json"},
                           {"PK\3\4", "zip"},
                           {"<!DOCTYPE html>", "html"},
                           {"version https://git-lfs", "lfs"},
                           {"{\1\2\3", "binary"},
                           {"# a\nv 0 0 0", "obj"},
                           {"a.glb" + std::string(252, '\0') + "ustar  ", "archive"},
                           {json("{'asset':{},'name':'" + std::string(236, ' ') + "Mustard'}"), "gltf"}};
  for (const auto& [head, kind] : cases) EXPECT_EQ(sniff(bytes_in(head)), kind);
}

TEST(Container, OpensWhereverItIsCutOnceItsJsonIsWhole) {
  Writer file;
  file.floats({1, 2, 3}, "SCALAR");
  const std::string whole = file.glb();
  const std::size_t bin = whole.size() - 12;
  const std::size_t json_end = whole.rfind('}', bin - 9) + 1;
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    Host host(whole.substr(0, size));
    ASSERT_EQ(host.open().has_value(), size >= json_end) << size;
    if (size >= bin) EXPECT_EQ(must(host.read(0)).rows, static_cast<i64>(size - bin) / 4);
  }
}

TEST(JsonTree, KnowsValuesAndTheirPointers) {
  const auto tree = must(JsonTree::parse(json(R"({'a':1,'b/~':[true,{'c':'\u00e7'}],'a':2.5e1})")));
  const Json root = tree->root();
  EXPECT_EQ(root["a"].number(), 25);
  EXPECT_EQ(root["b/~"].size(), 2);
  Json second = root["b/~"].begin();
  ++second;
  EXPECT_EQ(second["c"].text(), "ç");
  EXPECT_EQ(second["c"].pointer(), "/b~1~0/1/c");
  EXPECT_FALSE(root["none"]["deeper"]);
  EXPECT_EQ(root["b/~"].dump(1000), json("[true,{'c':'ç'}]"));
}

TEST(JsonTree, SaysWhereTheTextIsWrong) {
  const auto broken = JsonTree::parse("[1,\n 2,]");
  ASSERT_EQ(outcome(broken), "INVALID_JSON");
  EXPECT_EQ(number_fact(*broken.error(), "line"), 2);
  EXPECT_EQ(number_fact(*broken.error(), "column"), 4);
  EXPECT_EQ(outcome(JsonTree::parse("[1,")), "INVALID_JSON.ended");
}

TEST(JsonTree, StopsAtItsDepthLimit) {
  const auto nested = [](std::size_t depth) {
    return outcome(JsonTree::parse(std::string(depth, '[') + std::string(depth, ']')));
  };
  EXPECT_EQ(nested(256), "ok");
  EXPECT_EQ(nested(257), "LIMIT_EXCEEDED.depth");
  EXPECT_EQ(nested(1'000'000), "LIMIT_EXCEEDED.depth");
}

}  // namespace
}  // namespace lens::test
