#include "analysis/account.h"
#include "wire.h"

namespace lens::wire {

void register_account() {
  using emscripten::register_optional;
  using emscripten::register_type;

  register_type<std::vector<Share>>("Share[]");
  register_optional<RuleInUse>();
  register_optional<Comparison>();
  register_optional<Account>();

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
      .field<&Account::rows_kept>("rowsKept")
      .field<&Account::sentences>("sentences")
      .field<&Account::paint>("paint");
  Record<AccountRequest>("AccountRequest")
      .field<&AccountRequest::overrides>("overrides")
      .field<&AccountRequest::accessor>("accessor")
      .field<&AccountRequest::mesh>("mesh")
      .field<&AccountRequest::primitive>("primitive")
      .field<&AccountRequest::semantic>("semantic");
}

}  // namespace lens::wire
