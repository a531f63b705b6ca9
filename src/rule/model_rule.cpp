#include "rule/model_rule.h"

namespace lens {
namespace {

#ifdef LENS_SMALL
constexpr bool kHasMistakes = false;
#else
constexpr bool kHasMistakes = true;
#endif

}  // namespace

bool ModelRule::has(Setting setting) const { return kHasMistakes && keys_[setting.key] == setting.value; }

i64 ModelRule::operator[](Key key) const { return kHasMistakes ? keys_[key].value_or(0) : 0; }

}  // namespace lens
