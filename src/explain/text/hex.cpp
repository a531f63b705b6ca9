// Bytes in hex: xxd, hexdump, od, debuggers, C arrays, Node's Buffer and Python's bytes.
#include <algorithm>
#include <cmath>

#include "accessor/kernel.h"
#include "accessor/values.h"
#include "explain/text/tokens.h"

namespace lens::explain {
namespace {

constexpr std::size_t kLeastBytes = 4;

std::uint64_t hex_value(std::string_view digits) {
  std::uint64_t value = 0;
  for (const char c : digits)
    value = value * 16 + static_cast<std::uint64_t>(is_digit(c) ? c - '0' : (c | 32) - 'a' + 10);
  return value;
}

/// b'\x00\x00\x80?', in which printable bytes stand for themselves.
Dump python_bytes(std::string_view text) {
  Dump dump;
  const auto escape = text.find("\\x");
  if (escape == std::string_view::npos) return dump;
  const auto open = std::min(text.substr(0, escape).find("b'"), text.substr(0, escape).find("b\""));
  const bool quoted = open != std::string_view::npos;
  for (std::size_t i = quoted ? open + 2 : escape; i < text.size() && dump.bytes.size() < kMaxNumbers; ++i) {
    char c = text[i];
    if (quoted ? c == text[open + 1] : c != '\\') break;
    if (c == '\\' && i + 3 < text.size() && text[i + 1] == 'x') {
      c = static_cast<char>(hex_value(text.substr(i + 2, 2)));
      i += 3;
    } else if (c == '\\' && i + 1 < text.size()) {
      const auto known = std::string_view("ntr").find(text[++i]);
      c = known == std::string_view::npos ? text[i] : "\n\t\r"[known];
    }
    dump.bytes.push_back(static_cast<std::byte>(c));
  }
  return dump;
}

struct HexLine {
  std::vector<std::string_view> groups;  ///< of equal length, but for the last
  std::optional<std::uint64_t> address;
  bool colon = false;    ///< after the address, as in xxd
  bool repeats = false;  ///< hexdump's "*"
};

struct HexWord {
  std::string_view digits;  ///< empty if it is not hex
  std::size_t begin = 0, end = 0;
};

std::vector<HexWord> hex_words(std::string_view line) {
  std::vector<HexWord> words;
  const auto inside = [&](std::size_t i) {
    return i < line.size() && (is_letter(line[i]) || is_digit(line[i]) || line[i] == '.');
  };
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!inside(i)) continue;
    HexWord word{.begin = i};
    while (inside(i)) ++i;
    word.end = i;
    word.digits = line.substr(word.begin, i - word.begin);
    if (word.digits.starts_with("0x")) word.digits.remove_prefix(2);
    if (!std::ranges::all_of(word.digits, is_hex)) word.digits = {};
    words.push_back(word);
  }
  return words;
}

/// The longest series of like groups in a line.
HexLine hex_line(std::string_view line) {
  HexLine best{.repeats = line == "*"};
  if (const auto bar = line.find("  |"); bar != std::string_view::npos) line = line.substr(0, bar);
  const std::vector<HexWord> words = hex_words(line);
  std::size_t most = 0;
  for (std::size_t from = 0, to = 1; from < words.size(); from = to++) {
    const std::size_t length = words[from].digits.size();
    const bool labels = words[from].end < line.size() && (line[words[from].end] == ':' || line[words[from].end] == ']');
    if (length == 0 || length % 2 != 0 || labels) continue;
    const bool addressed = from == 1 && words[0].digits.size() >= 4 && line[words[1].begin - 1] == ' ';
    // Two spaces start the column of text, unless they only halve the line.
    const auto adjoins = [&](std::size_t i) {
      const std::size_t spaces = words[i].begin - words[i - 1].end;
      // Dates and times change their separator as they go.
      if (line[words[i - 1].end] != line[words[from].end]) return false;
      return !addressed || spaces == 1 || (spaces <= 3 && (i - from) % 4 == 0 && (i - from) * length < 32) ||
             line[words[i - 1].end] != ' ';
    };
    while (to < words.size() && words[to].digits.size() == length && adjoins(to)) ++to;
    if (addressed && to < words.size() && words[to].digits.size() == 2 && length == 4 && adjoins(to)) ++to;
    const bool is_address = from == 0 && to == 1 && length <= 16 && words.size() > 1 && !words[1].digits.empty();
    if (is_address || (to - from) * length <= most) continue;
    most = (to - from) * length;
    best.groups.clear();
    for (std::size_t i = from; i < to; ++i) best.groups.push_back(words[i].digits);
    if (!addressed) continue;
    best.address = hex_value(words[0].digits);
    best.colon = line[words[0].end] == ':';
    break;
  }
  return best;
}

/// The longest series of lines whose groups are alike.
std::vector<HexLine> hex_block(std::string_view text) {
  std::vector<HexLine> best;
  std::vector<HexLine> block;
  std::size_t most = 0;
  std::size_t digits = 0;
  const auto close = [&] {
    if (digits > most) best = std::move(block);
    most = std::max(most, std::exchange(digits, 0));
    block.clear();
  };
  while (!text.empty() && digits < 2 * kMaxNumbers) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    HexLine line = hex_line(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (line.repeats && !block.empty()) block.back().repeats = true;
    if (line.groups.empty()) continue;
    if (!block.empty()) {
      const std::size_t length = block[0].groups[0].size();
      const bool alike = line.groups[0].size() == length || (length > 16 && block.back().groups[0].size() == length);
      const bool heading = block.size() == 1 && block[0].groups.size() < line.groups.size();
      if (!alike || heading || line.address.has_value() != block[0].address.has_value()) close();
    }
    for (const std::string_view group : line.groups) digits += group.size();
    block.push_back(std::move(line));
  }
  close();
  return best;
}

Dump dump_of(const std::vector<HexLine>& lines, bool words) {
  Dump dump;
  std::vector<std::byte>& bytes = dump.bytes;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::size_t start = bytes.size();
    for (const std::string_view group : lines[index].groups) {
      for (std::size_t i = 0; i < group.size(); i += 2)
        bytes.push_back(static_cast<std::byte>(hex_value(group.substr(words ? group.size() - 2 - i : i, 2))));
    }
    const std::size_t length = bytes.size() - start;
    // A dump has 16 bytes in a line whatever the rows are.
    if (index == 0 && lines.size() > 2 && !lines[0].address && length % 8 != 0) dump.line = static_cast<int>(length);
    if (!lines[index].repeats || index + 1 == lines.size()) continue;
    const std::uint64_t distance = lines[index + 1].address.value_or(0) - lines[index].address.value_or(0);
    if (distance > kMaxNumbers || bytes.size() > kMaxNumbers) break;
    while (bytes.size() - start < distance) bytes.push_back(std::byte{bytes[bytes.size() - length]});
  }
  bytes.resize(std::min(bytes.size(), kMaxNumbers));
  return dump;
}

}  // namespace

std::vector<Dump> read_dumps(std::string_view text) {
  if (Dump escaped = python_bytes(text); escaped.bytes.size() >= kLeastBytes) return {std::move(escaped)};
  const std::string plain = simplified(text);
  const std::vector<HexLine> lines = hex_block(plain);
  std::size_t groups = 0;
  std::size_t telling = 0;
  std::size_t digits = 0;
  bool letters = false;
  for (const HexLine& line : lines) {
    for (const std::string_view group : line.groups) {
      ++groups;
      digits += group.size();
      const bool lettered = group.find_first_of("abcdef") != std::string_view::npos;
      if (group[0] == '0' || lettered) ++telling;
      letters |= lettered;
    }
  }
  // Dates and the fractions after decimal commas look like hex too, but they stand among other numbers.
  const bool addressed = !lines.empty() && lines[0].address && groups > lines.size();
  const auto all_digits = static_cast<std::size_t>(std::ranges::count_if(plain, is_digit));
  const bool alone = groups > 3 * lines.size() || digits * 5 > all_digits * 4 || all_digits > 2 * kMaxNumbers;
  const bool fractions = plain.contains("0,0") && !plain.contains("0x") && !addressed;
  if (digits < 2 * kLeastBytes || fractions ||
      (!addressed && (!alone || digits * 4 < std::min(all_digits, kMaxNumbers))))
    return {};

  std::vector<Dump> dumps{dump_of(lines, false)};
  const std::size_t length = lines[0].groups[0].size();
  // xxd keeps the order of the bytes; hexdump and %08x print little-endian words.
  if (length > 2 && length <= 16) dumps.push_back(dump_of(lines, true));
  const bool prefixed = plain.contains("0x");
  for (Dump& dump : dumps) {
    const bool swapped = &dump != dumps.data();
    const bool in_order = dumps.size() == 1 || (lines[0].colon && length == 4);
    const bool likely = telling * 4 >= groups || (letters && length == 2);
    dump.certain = !prefixed && likely && (letters || addressed);
    dump.cost = likely || prefixed ? 0 : 12;
    if (swapped == in_order) dump.cost += addressed && length == 4 ? 24 : 6;
  }
  return dumps;
}

Transcript transcribe(const Dump& dump, const Format& format) {
  const Format scalar{format.component_type, Type::scalar, format.normalized};
  const int size = scalar.component_size();
  Transcript made{.width = dump.line % size == 0 ? dump.line / size : 0, .cost = dump.cost, .decoded_as = scalar};
  const i64 count = std::ssize(dump.bytes) / size;
  auto values = Values::make(exact_type(scalar), count);
  if (!values) return made;
  decode_rows(dump.bytes, {scalar, false, size, count}, values->type, values->data<std::byte>());
  for (i64 at = 0; at < count; ++at) {
    const double value = (*values)[at];
    Kind kind = std::isinf(value) ? Kind::infinite : Kind::finite;
    if (std::isnan(value)) kind = Kind::nan;
    made.figures.push_back({.kind = kind, .value = value, .at = at});
  }
  weigh(made.figures, made.width);
  return made;
}

}  // namespace lens::explain
