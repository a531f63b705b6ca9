// What makes an extract good, judged without the code that made it.
import { io, oracleInput, validate } from './oracles.js';
import { loadInThree } from './three.js';

const errorsIn = async (bytes) => (await validate(bytes)).issues.messages.filter(({ severity }) => severity === 0);

/** The codes of the validator's errors about an extract. */
export const errorCodes = async (bytes) => [...new Set((await errorsIn(bytes)).map(({ code }) => code))];

/** Rejects unless glTF-Transform and three.js both load it. three.js has no images or meshopt in Node. */
export async function loadElsewhere(bytes) {
  const input = await oracleInput(bytes);
  const document = await io.readJSON(input);
  const isPlain = !input.json.images && !input.json.extensionsRequired?.some((name) => name.endsWith('compression'));
  return { document, three: isPlain ? await loadInThree(bytes) : undefined };
}

const textOf = (drawn) =>
  JSON.stringify(
    drawn.map(({ mode, positions, normals, texcoords, indices }) => [
      mode,
      ...[positions, normals, texcoords, indices].map((values) => values?.join()),
    ]),
  );

/** Whether the overrides change the geometry of a model, or else the values of an accessor that they name. */
export async function changes(model, { overrides, pose }) {
  const wrong = await model.geometry({ overrides, ...pose }).catch(() => []);
  if (textOf(wrong) !== textOf(await model.geometry(pose))) return true;
  for (const [index, { uses }] of (await model.inspect()).accessors.entries()) {
    for (const { accessor, semantic, as } of overrides) {
      if (accessor !== index && !uses.some((use) => use.semantic === semantic)) continue;
      if ((await model.compare(index, { as })).firstDifference >= 0) return true;
    }
  }
  // These choose how a texture is applied, which geometry() does not give.
  return (
    overrides.some(({ as }) => 'texCoord' in as || 'textureTransform' in as) &&
    (await model.inspect()).materials[0]?.textured
  );
}
