// Each way in which a file is wrong. A fault changes a plan, and returns the name of its variant, or
// nothing if it has no place there. `part(test)` picks one of the accessors that pass the test.
import { rowsIn, WIDTHS } from './scenes.js';
import { elementSize, TYPES } from './writer.js';

const isIndices = ({ role }) => role === 'indices';
const largest = ({ values, base = 0 }) => values.reduce((a, b) => Math.max(a, b)) + base;
const hasPlainType = (part) => part.stored === part.componentType && !part.retyped;
/** A type of another size would change the stride of the view's other accessors. */
const mayResize = (part) => hasPlainType(part) && (!part.vertex || part.view.woven || part.view.parts.length === 1);

function junk(random, length) {
  const kind = random.pick(['random', 'random', 'zeros', 'text']);
  const byte = () => ({ random: random.below(256), zeros: 0, text: 65 + random.below(26) })[kind];
  return Buffer.from(Array.from({ length }, byte));
}

/** The types in which a part's values could as well have been written. */
function otherTypes(part) {
  const fits = (type) => type !== part.componentType && largest(part) < (TYPES[type].max ?? 2 ** 32);
  if (isIndices(part)) return [5121, 5123, 5125].filter(fits);
  if (part.name.startsWith('JOINTS')) return [5121, 5123].filter(fits);
  return part.componentType === 5126 ? [5130] : [];
}

/** One component too many or too few is declared. */
function misshape(part, random) {
  const found = part(
    (each) =>
      /^(POSITION|NORMAL|TANGENT|TEXCOORD|COLOR)/.test(each.name) && mayResize(each) && each.componentType === 5126,
  );
  if (!found) return;
  found.retyped = true;
  const type = found.type === 'VEC3' ? random.pick(['VEC2', 'VEC4']) : 'VEC3';
  found.edits.push((accessor) => Object.assign(accessor, { type }));
  return `${found.type} as ${type}`;
}

function allDoubles({ parts }) {
  const floats = parts.filter((part) => part.componentType === 5126);
  if (floats.length === 0 || !floats.every(hasPlainType)) return;
  for (const part of floats) {
    Object.assign(part, { stored: 5130, retyped: true });
    part.edits.push((accessor) => Object.assign(accessor, { componentType: 5126 }));
  }
  return 'all 5130 as 5126';
}

export const FAULTS = {
  padding({ plan, random }) {
    if (plan.meshopt || plan.padding) return;
    const uneven = (view) => view.parts.reduce((sum, part) => sum + elementSize(part) * rowsIn(part), 0) % 4 !== 0;
    const narrow = plan.views.find((view) => view.parts[0].vertex && view.parts.some((part) => elementSize(part) % 4));
    if (narrow && random.chance(0.5)) {
      narrow.unpadded = true;
      return 'rows';
    }
    const first = plan.views.find((view) => !view.parts[0].vertex && uneven(view));
    if (!first) return;
    plan.views = [first, ...plan.views.filter((view) => view !== first)];
    plan.padding = random.pick(['none', 'none', 'unwritten']);
    return plan.padding;
  },

  stride({ part, random }) {
    const found = part((each) => each.vertex && rowsIn(each) > 1 && !each.view.restrided);
    if (!found) return;
    const { view } = found;
    const gapped = view.woven ? view.parts.length > 1 : elementSize(found) % 4 !== 0;
    const variant = random.pick(
      gapped ? ['missing', 'missing', 'zero', 'wrong', 'element'] : ['wrong', 'wrong', 'zero'],
    );
    const by = random.pick([-8, -4, 4, 4, 8, 12, 20]);
    view.restrided = true;
    view.edits.push((entry) => {
      const stride = entry.byteStride ?? elementSize(found);
      const wrong = stride + by >= 4 ? stride + by : stride + 4;
      entry.byteStride = { missing: undefined, zero: 0, wrong, element: (elementSize(view.parts[0]) + 3) & ~3 }[
        variant
      ];
    });
    return variant;
  },

  type({ part, random, plan }) {
    if (random.chance(0.15)) return misshape(part, random);
    if (random.chance(0.08)) return allDoubles(plan);
    const found = part((each) => mayResize(each) && (each.normalized || otherTypes(each).length > 0));
    if (!found) return;
    found.retyped = true;
    let declared = found.componentType;
    if (found.normalized) declared = random.pick([5126, found.componentType + (found.componentType < 5122 ? 2 : -2)]);
    else found.stored = random.pick(otherTypes(found));
    // A writer may work out the view's length from the type that it declares.
    const byDeclaration = found.view.parts.length === 1 && !plan.meshopt && random.chance(0.25);
    found.edits.push((accessor, view) => {
      accessor.componentType = declared;
      // Nothing but this flag says that positions are normalized.
      if (declared === 5126 && found.name !== 'POSITION') accessor.normalized = undefined;
      if (byDeclaration && !view.byteStride)
        view.byteLength = (view.byteLength / TYPES[found.stored].size) * TYPES[declared].size;
    });
    return `${found.stored} as ${declared}${byDeclaration ? ', length too' : ''}`;
  },

  notAllowed({ part, random }) {
    const options = (each) => {
      if (isIndices(each)) return [5124, 5126, ...[5120, 5122].filter((type) => largest(each) <= TYPES[type].max)];
      if (each.name.startsWith('JOINTS')) return [5125, 5126];
      return each.componentType === 5126 ? [5130] : [];
    };
    const found = part((each) => mayResize(each) && options(each).length > 0);
    if (!found) return;
    found.stored = random.pick(options(found));
    return String(found.stored);
  },

  count({ part, plan, random }) {
    const found = part((each) => !each.recounted);
    if (!found) return;
    const variant = random.pick(['components', 'bytes', 'more', 'fewer', ...(isIndices(found) ? ['triangles'] : [])]);
    const by = random.pick([1, 1, 2, 3, 7]) * (isIndices(found) ? 3 : 1);
    const wrong = (each) => {
      const rows = rowsIn(each);
      return {
        components: rows * WIDTHS[each.type],
        bytes: rows * elementSize(each),
        more: rows + by,
        fewer: rows - by,
        triangles: rows / 3,
      }[variant];
    };
    if (wrong(found) === rowsIn(found) || !(wrong(found) >= 1) || !Number.isInteger(wrong(found))) return;
    const byDeclaration = !plan.meshopt && !found.view.foreign && random.chance(0.2);
    const all = /components|bytes/.test(variant) && random.chance(0.3);
    for (const each of all ? plan.parts.filter(({ recounted }) => !recounted) : [found]) {
      each.recounted = true;
      each.edits.push((accessor, view) => {
        accessor.count = wrong(each);
        if (byDeclaration && each.view.parts.length === 1)
          view.byteLength = Math.round((view.byteLength / rowsIn(each)) * wrong(each));
      });
    }
    return `${variant}${all ? ', all' : ''}${byDeclaration ? ', length too' : ''}`;
  },

  restart({ part }) {
    const found = part((each) => isIndices(each) && hasPlainType(each) && !each.base && largest(each) === 255);
    if (!found) return;
    found.stored = 5121;
    return 'u8';
  },

  normalized({ part }) {
    const found = part((each) => each.normalized && each.name !== 'POSITION');
    found?.edits.push((accessor) => Object.assign(accessor, { normalized: undefined }));
    return found?.name;
  },

  offset({ part, plan, random }) {
    const found = part((each) => !each.view.moved);
    if (!found) return;
    const { view } = found;
    const by = random.pick([1, 2, 4, 4, 6, 8, 12, 12, 16, 24]);
    const variant = random.pick([
      'accessor',
      'foreign',
      'foreign',
      'buffer',
      ...(plan.meshopt ? [] : ['early', 'late', 'twice']),
      'dropped',
    ]);
    const first = plan.views[0] === view;
    if (variant === 'buffer') {
      if (plan.prefix) return;
      Object.assign(plan, { prefix: junk(random, by), prefixCounted: random.chance(0.5) });
    } else if (variant === 'foreign') {
      view.foreign = junk(random, by);
    } else if (variant === 'accessor') {
      found.edits.push((accessor) => Object.assign(accessor, { byteOffset: accessor.byteOffset + by }));
    } else if (variant === 'dropped') {
      if (view.parts[0] === found) return;
      found.edits.push((accessor) => Object.assign(accessor, { byteOffset: 0 }));
    } else if (variant === 'twice') {
      if (first) return;
      found.edits.push((accessor, entry) =>
        Object.assign(accessor, { byteOffset: accessor.byteOffset + entry.byteOffset }),
      );
    } else {
      if (first && variant === 'early') return;
      const shift = variant === 'early' ? -by : by;
      view.edits.push((entry) => Object.assign(entry, { byteOffset: Math.max(entry.byteOffset + shift, 0) }));
    }
    view.moved = true;
    return `${variant} ${by}`;
  },

  textMode({ plan, random }) {
    if (plan.textMode) return;
    plan.textMode = random.pick(['bin', 'bin', 'chunk', 'glb', 'views']);
    plan.indent = random.pick([0, 2]);
    return plan.textMode;
  },

  byteOrder({ part, plan, random }) {
    const found = part((each) => TYPES[each.stored].size > 1 && !each.big);
    if (!found) return;
    const all = random.chance(0.4);
    for (const each of all ? plan.parts : [found]) each.big = true;
    return all ? 'all' : 'one';
  },

  indexBase({ part, plan, random }) {
    const found = part((each) => isIndices(each) && !each.base);
    if (!found) return;
    const vertices = rowsIn(plan.parts[plan.json.meshes[0].primitives[found.primitive].attributes.POSITION]);
    const base = random.pick([1, 1, vertices, 2 + random.below(3000)]);
    if (
      largest(found) + base >=
      Math.min(...[found.stored, found.componentType].map((type) => TYPES[type].max ?? 2 ** 24))
    )
      return;
    found.base = base;
    return base === 1 ? 'one' : 'shared';
  },
};
