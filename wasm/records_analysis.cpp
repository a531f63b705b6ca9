#include "analysis/account.h"
#include "analysis/mistakes.h"
#include "model.h"
#include "wire.h"

namespace lens::wire {

void register_analysis() {
  using emscripten::register_optional;
  using emscripten::register_type;

  register_type<std::vector<Share>>("Share[]");
  register_type<std::vector<Symptom>>("Symptom[]");
  register_optional<RuleInUse>();
  register_optional<Comparison>();
  register_optional<Account>();
  register_optional<ByteWindow>();
  register_optional<Anatomy>();
  register_optional<SharedRows>();
  register_optional<CheckProgress>();
  register_optional<std::vector<Symptom>>();

  Record<Comparison>("Comparison")
      .field<&Comparison::declared_rows>("declaredRows")
      .field<&Comparison::your_rows>("yourRows")
      .field<&Comparison::changed>("changed")
      .field<&Comparison::extra>("extra")
      .field<&Comparison::absent>("absent")
      .field<&Comparison::not_finite>("notFinite")
      .field<&Comparison::out_of_range>("outOfRange")
      .field<&Comparison::first_difference>("firstDifference")
      .field<&Comparison::displacement>("displacement")
      .field<&Comparison::displacement_row>("displacementRow");
  Record<RuleInUse>("RuleInUse")
      .field<&RuleInUse::rule>("rule")
      .field<&RuleInUse::kind>("kind")
      .field<&RuleInUse::base>("base")
      .field<&RuleInUse::start>("start")
      .field<&RuleInUse::components>("components")
      .field<&RuleInUse::columns>("columns")
      .field<&RuleInUse::column_stride>("columnStride")
      .field<&RuleInUse::element_size>("elementSize")
      .field<&RuleInUse::refusals>("refusals");
  Record<Share>("Share").field<&Share::owner>("owner").field<&Share::share>("share");
  Record<Account>("Account")
      .field<&Account::as>("as")
      .field<&Account::declared>("declared")
      .field<&Account::yours>("yours")
      .field<&Account::declared_primitive>("declaredPrimitive")
      .field<&Account::your_primitive>("yourPrimitive")
      .field<&Account::comparison>("comparison")
      .field<&Account::shares>("shares")
      .field<&Account::sentences>("sentences");
  Record<AccountRequest>("AccountRequest")
      .field<&AccountRequest::overrides>("overrides")
      .field<&AccountRequest::accessor>("accessor")
      .field<&AccountRequest::mesh>("mesh")
      .field<&AccountRequest::primitive>("primitive");
  Record<Brackets>("Brackets")
      .field<&Brackets::rows>("rows")
      .field<&Brackets::components>("components")
      .field<&Brackets::start>("start")
      .field<&Brackets::stride>("stride");
  Record<ByteWindow>("ByteWindow")
      .field<&ByteWindow::kind>("kind")
      .field<&ByteWindow::reach>("reach")
      .field<&ByteWindow::view>("view")
      .field<&ByteWindow::first>("first")
      .field<&ByteWindow::bytes>("bytes")
      .field<&ByteWindow::owners>("owners")
      .field<&ByteWindow::declared>("declared")
      .field<&ByteWindow::yours>("yours");
  Record<Anatomy>("Anatomy")
      .field<&Anatomy::present>("present")
      .field<&Anatomy::replaced>("replaced")
      .field<&Anatomy::address>("address")
      .field<&Anatomy::bytes>("bytes")
      .field<&Anatomy::bits>("bits")
      .field<&Anatomy::exponent_bits>("exponentBits")
      .field<&Anatomy::exponent>("exponent")
      .field<&Anatomy::significand>("significand")
      .field<&Anatomy::raw>("raw")
      .field<&Anatomy::divisor>("divisor")
      .field<&Anatomy::value>("value");
  Record<SharedRows>("RowWindow")
      .field<&SharedRows::declared>("declared")
      .field<&SharedRows::yours>("yours")
      .field<&SharedRows::states>("states");
  Record<Symptom>("Symptom")
      .field<&Symptom::id>("id")
      .field<&Symptom::overrides>("overrides")
      .field<&Symptom::accessor>("accessor");
  Record<CheckProgress>("CheckProgress")
      .field<&CheckProgress::done>("done")
      .field<&CheckProgress::total>("total")
      .field<&CheckProgress::findings>("findings");
}

}  // namespace lens::wire
