#include "verdict/carried.h"

#include <algorithm>
#include <cmath>

#include "base/words.h"

namespace lens {
namespace {

/// Of any list, since a link cannot be trusted.
constexpr i64 kMostItems = 64;

/// The index of `word`, or `words.size()`.
std::size_t index_of(std::span<const char* const> words, std::string_view word) {
  return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

void write_rule(JsonWriter& out, const PartialRule& rule) {
  out.open('{');
  for (const Key key : kKeys) {
    const KeyInfo& info = info_of(key);
    const auto value = rule[key];
    if (!value) continue;
    out.key(info.name);
    info.kind == KeyInfo::Kind::word ? out.text(info.words.data()[*value]) : out.integer(*value);
  }
  out.close('}');
}

void write_rules(JsonWriter& out, const char* name, const std::vector<PartialRule>& rules) {
  if (rules.empty()) return;
  out.key(name).open('[');
  for (const PartialRule& rule : rules) write_rule(out, rule);
  out.close(']');
}

void write_members(JsonWriter& out, const Finding& finding) {
  out.key("code").text(name_of(finding.code)).key("pointer").text(finding.pointer);
  out.key("accessor").integer(finding.accessor);
  if (finding.count != 1) out.key("count").integer(finding.count);
  out.key("facts").open('{');
  for (const Fact& fact : finding.facts.list) {
    out.quoted_key(fact.name);
    if (fact.is_text) {
      out.text(fact.text);
    } else if (std::isfinite(fact.number)) {
      out.number(fact.number);
    } else {
      out.text(std::isnan(fact.number) ? "NaN" : std::string(fact.number < 0 ? "-" : "") + "Infinity");
    }
  }
  out.close('}');
}

i64 integer_in(Json json, i64 least, i64 most) {
  const auto lowest = static_cast<double>(least);
  return static_cast<i64>(std::clamp(json.number(lowest), lowest, static_cast<double>(most)));
}

std::vector<PartialRule> rules_in(Json list) {
  std::vector<PartialRule> rules;
  for (const Json json : list) {
    if (std::ssize(rules) == kMostItems) break;
    PartialRule& rule = rules.emplace_back();
    for (const Key key : kKeys) {
      const KeyInfo& info = info_of(key);
      const Json value = json[info.name];
      const i64 number = info.kind == KeyInfo::Kind::word ? static_cast<i64>(index_of(info.words, value.text()))
                                                          : integer_in(value, -kMaxInteger, kMaxInteger);
      if (value && info.scope() == KeyScope::accessor) std::ignore = rule.set(key, number);
    }
  }
  return rules;
}

Finding finding_in(Json json) {
  Finding finding(code_named(json["code"].text()).value_or(Code::excerpt_damaged), json["pointer"].text());
  finding.accessor = static_cast<int>(integer_in(json["accessor"], -1, kMaxObjects));
  finding.count = integer_in(json["count"], 1, kMaxInteger);
  for (const Json fact : json["facts"]) {
    if (std::ssize(finding.facts.list) == kMostItems) break;
    const std::string name(fact.key());
    finding.facts.add(
        {fact.is(Json::Kind::string) ? Arg(name.c_str(), fact.text()) : Arg(name.c_str(), fact.number())});
  }
  return finding;
}

/// An accessor's index in the excerpt, or -1.
int local_index(const Asset& asset, double number) {
  int index = 0;
  for (const Json original : asset.excerpt()->original_accessors()) {
    if (original.number(-1) == number) return asset.document().accessors.has(index) ? index : -1;
    ++index;
  }
  return -1;
}

/// Nothing unless the excerpt has all of its accessors.
std::optional<Diagnosis> diagnosis_in(const Asset& asset, Json json, const Cause& cause) {
  Diagnosis diagnosis{.kind = cause.kind == "transport" ? "unreadable" : cause.kind,
                      .confidence = std::clamp(json["confidence"].number(), 0.0, 1.0),
                      .rivals = rules_in(json["rivals"]),
                      .fixes = rules_in(json["fixes"]),
                      .cause = cause.finding,
                      .evidence = {{Code::evidence, "", {{"case", "sender"}}}},
                      .obstacle = from_word<Obstacle>(json["obstacle"].text()).value_or(Obstacle::no_fix)};
  if (json["accessors"].size() > kMostItems) return {};
  for (const Json number : json["accessors"]) {
    diagnosis.numbers.push_back(number.number());
    diagnosis.accessors.push_back(local_index(asset, number.number(-1)));
  }
  if (diagnosis.accessors.empty() || std::ranges::contains(diagnosis.accessors, -1)) return {};
  diagnosis.accessor = diagnosis.accessors[0];
  if (diagnosis.fixes.size() != diagnosis.accessors.size()) diagnosis.fixes.clear();
  if (!diagnosis.fixes.empty()) diagnosis.fix = diagnosis.fixes[0];
  return diagnosis;
}

}  // namespace

void write_carried(JsonWriter& out, const Examined& examined, std::span<const double> numbers) {
  const Verdict& verdict = examined.verdict;
  out.open('{').key("outcome").text(word_of(verdict.outcome));
  const Fact* first = verdict.not_checked[0].facts.find("case");
  if (verdict.outcome == Outcome::unknown && (first == nullptr || first->text != "excerpt")) {
    write_members(out.key("unread").open('{'), verdict.not_checked[0]);
    out.close('}');
  }
  if (!verdict.causes.empty()) out.key("count").integer(verdict.all_causes).key("causes").open('[');
  for (const Cause& cause : verdict.causes) {
    write_members(out.open('{').key("kind").text(cause.kind), cause.finding);
    if (!cause.certain) out.key("certain").flag(false);
    if (cause.diagnosis >= 0) {
      const Diagnosis& diagnosis = examined.diagnoses.data()[cause.diagnosis];
      out.key("obstacle").text(word_of(diagnosis.obstacle));
      out.key("confidence").number(std::round(100 * diagnosis.confidence) / 100).key("accessors").open('[');
      for (const int accessor : diagnosis.accessors)
        out.number(accessor < std::ssize(numbers) ? numbers.data()[accessor] : accessor);
      write_rules(out.close(']'), "fixes", diagnosis.fixes);
      write_rules(out, "rivals", diagnosis.rivals);
    }
    out.close('}');
  }
  if (!verdict.causes.empty()) out.close(']');
  out.close('}');
}

std::optional<Examined> read_carried(const Asset& asset) {
  const Json json = asset.excerpt()->verdict();
  const auto outcome = from_word<Outcome>(json["outcome"].text());
  if (!outcome) return {};
  Examined carried{verdict_of(asset, {}, {}, json["unread"] ? fail(finding_in(json["unread"])).error() : nullptr)};
  Verdict& verdict = carried.verdict;
  verdict.from_sender = true;
  for (const Json item : json["causes"]) {
    if (std::ssize(verdict.causes) == kMostItems) break;
    Cause& cause = verdict.causes.emplace_back(std::string(item["kind"].text().substr(0, 40)), finding_in(item));
    cause.accessor = local_index(asset, cause.finding.accessor);
    cause.certain = item["certain"].number(1) != 0;
    if (auto diagnosis = diagnosis_in(asset, item, cause)) {
      cause.diagnosis = static_cast<int>(carried.diagnoses.size());
      carried.diagnoses.push_back(std::move(*diagnosis));
    }
  }
  if (!verdict.causes.empty()) verdict.outcome = std::max(*outcome, Outcome::suspect);
  verdict.all_causes = integer_in(json["count"], std::ssize(verdict.causes), kMaxInteger);
  return carried;
}

}  // namespace lens
