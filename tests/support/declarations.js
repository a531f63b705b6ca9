// What the package's types promise, as text: every export, and a line for each field however deep.
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './files.js';

const isOurs = (symbol) => symbol.declarations?.some((node) => node.getSourceFile().fileName.includes('/dist/types/'));
const isPublic = ({ name, valueDeclaration }) =>
  !name.startsWith('#') &&
  !(
    valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier
  );
const byName = (a, b) => (a.name < b.name ? -1 : 1);

/** `entries` are .d.ts files, from the root. */
export function declarationsOf(entries) {
  const paths = entries.map((path) => join(root, path));
  const options = { strict: true, types: [], target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const exported = paths
    .flatMap((path) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))).sort(byName),
    )
    .map((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const isType = target.flags & ts.SymbolFlags.Type;
      return [isType ? checker.getDeclaredTypeOfSymbol(target) : checker.getTypeOfSymbol(target), symbol.name];
    });
  const names = new Map(exported);
  const lines = [];

  /** A type that is not exported has no name to rely on, so its fields are listed under the `path` of its first use. */
  function textOf(type, path, expand = false) {
    if (!expand && names.has(type)) return names.get(type);
    if (type.isUnion()) {
      const members = type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
      const texts = members.map((member) => textOf(member, path));
      return [...new Set(texts)].sort().join(' | ').replace('false | true', 'boolean');
    }
    if (checker.isTupleType(type))
      return `[${checker
        .getTypeArguments(type)
        .map((each) => textOf(each, path))
        .join(', ')}]`;
    if (['Array', 'ReadonlyArray', 'Promise', 'Iterable'].includes(type.symbol?.name))
      return `${type.symbol.name}<${textOf(checker.getTypeArguments(type)[0], path)}>`;
    const [call] = type.getCallSignatures();
    if (call) {
      const parameters = call.parameters.map((each) => {
        const mark = checker.isOptionalParameter(each.valueDeclaration) ? '?' : '';
        return textOf(checker.getTypeOfSymbol(each), `${path}()`) + mark;
      });
      return `(${parameters.join(', ')}) => ${textOf(call.getReturnType(), `${path}()`)}`;
    }
    const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
    const fields = isObject ? type.getProperties().filter((field) => isOurs(field) || !field.declarations?.length) : [];
    if (fields.length === 0) return checker.typeToString(type);
    if (!names.has(type)) names.set(type, `{${path}}`);
    for (const field of fields.filter(isPublic).sort(byName)) {
      const text = textOf(checker.getTypeOfSymbol(field), `${path}.${field.name}`);
      lines.push(`${path}.${field.name}${field.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${text}`);
    }
    return `{${path}}`;
  }

  for (const [type, name] of exported) lines.push(`${name} = ${textOf(type, name, true)}`);
  return `${[...new Set(lines)].sort().join('\n')}\n`;
}
