#include "excerpt/shared_verdict.h"

#include <cmath>

#include "excerpt/subset_json.h"
#include "excerpt/withheld.h"

namespace lens {
namespace {

/// Each accessor takes about a tenth of a link of 2,000 characters.
constexpr std::size_t kMostSharedAccessors = 4;
constexpr std::size_t kMostSharedCauses = 3;

/// Facts that quote a URI or the JSON's text.
constexpr std::string_view kQuotes[] = {"uri", "found", "near"};
/// Facts that can be an accessor's values or its bounds.
constexpr std::string_view kValues[] = {"value", "other", "declared", "actual"};

constexpr std::string_view kBuffers = "/buffers/";

/// NaN says nothing of a place, and nor does which component of a matrix is wrong.
bool gives_away_a_value(const Finding& finding, const Fact& fact) {
  const bool is_component = finding.code == Code::accessor_invalid_ibm && fact.name == "other";
  return std::ranges::contains(kValues, fact.name) && std::isfinite(fact.number) && !is_component;
}

class Redactor {
 public:
  explicit Redactor(Sources& sources)
      : document_(sources.document()), places_(accessors_of_places(document_)), withheld_(sources, places_, false) {}

  void redact(Finding& finding) {
    const bool names_a_file = finding.pointer.starts_with(kBuffers);
    const bool is_declaration = finding.pointer.starts_with("/accessors/") || finding.pointer.starts_with("/buffer");
    const bool quotes_values = name_of(finding.code).starts_with("ACCESSOR_") || finding.code == Code::lost_values;
    const bool hides_values = quotes_values && is_withheld(finding);
    const std::string property = finding.pointer.substr(finding.pointer.rfind('/') + 1);
    for (Fact& fact : finding.facts.list) {
      const bool quotes_json = fact.name == "value" && fact.is_text && finding.code != Code::unresolved_reference &&
                               (!is_declaration || is_name_for_index(property, fact.text));
      if (fact.name == "name" && names_a_file && finding.code != Code::undefined_property && fact.text != "GLB") {
        const std::string_view rest = std::string_view(finding.pointer).substr(kBuffers.size());
        const std::string buffer = "buffers[" + std::string(rest.substr(0, rest.find('/'))) + "]";
        fact.text = finding.facts.find("owner") != nullptr ? "…" : buffer;
      } else if (quotes_json || std::ranges::contains(kQuotes, fact.name) ||
                 (hides_values && gives_away_a_value(finding, fact))) {
        fact = {fact.name, 0, "…", true};
      }
    }
  }

 private:
  bool is_withheld(const Finding& finding) {
    if (!document_.accessors.has(finding.accessor)) return false;
    const Fact* row = finding.facts.find("row");
    return places_.contains(finding.accessor) ||
           withheld_.rows_of(finding.accessor, {})(row != nullptr ? static_cast<i64>(row->number) : 0);
  }

  const Document& document_;
  Kept places_;
  Withheld withheld_;
};

/// An excerpt holds too little of a buffer for these.
bool needs_whole_buffer(const PartialRule& fix) { return Rule{}.with(fix).storage != Storage{}; }

Diagnosis shortened(Diagnosis diagnosis, std::size_t accessors) {
  diagnosis.accessors.resize(std::min(diagnosis.accessors.size(), accessors));
  diagnosis.fixes.resize(std::min(diagnosis.fixes.size(), accessors));
  if (std::ranges::any_of(diagnosis.fixes, needs_whole_buffer)) diagnosis.fixes.clear();
  std::erase_if(diagnosis.rivals, needs_whole_buffer);
  return diagnosis;
}

}  // namespace

Result<Examined> verdict_to_share(Examination& examination, bool details, bool brief) {
  VerdictProgress all = LENS_TRY(examination.finish());
  Examined shared{std::move(all.verdict)};
  std::vector<Cause>& causes = shared.verdict.causes;
  causes.resize(std::min(causes.size(), brief ? 1 : kMostSharedCauses));
  // Each cause brings one accessor, and the rest of the room goes to the first that have more.
  std::size_t spare = brief ? 0 : kMostSharedAccessors - causes.size();
  for (Cause& cause : causes) {
    cause.explains.clear();
    if (cause.diagnosis < 0) continue;
    const Diagnosis& diagnosis =
        shared.diagnoses.emplace_back(shortened(all.diagnoses.data()[cause.diagnosis], 1 + spare));
    cause.diagnosis = static_cast<int>(shared.diagnoses.size()) - 1;
    spare -= diagnosis.accessors.size() - 1;
  }
  // A verdict that came in a link has been shared already, so there is nothing to hide.
  if (details || shared.verdict.from_sender) return shared;

  Redactor redactor(examination.sources());
  for (Cause& cause : causes) redactor.redact(cause.finding);
  for (Finding& finding : shared.verdict.not_checked) redactor.redact(finding);
  if (examination.sources().asset().store().waiting()) return pending();
  return shared;
}

}  // namespace lens
