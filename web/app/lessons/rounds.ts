// Dealing a round of the game, by the pictures themselves: two mistakes can read different bytes and look alike.

export interface Pixels {
  data: ArrayLike<number>;
}

/** Of the pixels on which either picture has anything, this share must differ. */
const LEAST_DIFFERENCE = 0.12;
/** The picture that is asked about must cover this share of its view. */
const LEAST_COVER = 0.02;
/** Two pixels differ if a channel does by more than this, of 255. Less passes for a change of shading. */
const CHANNEL_SLACK = 24;
const ANSWERS = 4;

const coverOf = ({ data }: Pixels) =>
  Array.from(data).filter((alpha, i) => i % 4 === 3 && alpha > 0).length / (data.length / 4);

function lookAlike({ data: a }: Pixels, { data: b }: Pixels): boolean {
  let [drawn, differing] = [0, 0];
  for (let i = 0; i < a.length; i += 4) {
    if (a[i + 3] || b[i + 3]) drawn++;
    if ([0, 1, 2, 3].some((c) => Math.abs((a[i + c] ?? 0) - (b[i + c] ?? 0)) > CHANNEL_SLACK)) differing++;
  }
  return differing <= Math.max(LEAST_DIFFERENCE * drawn, (LEAST_COVER * a.length) / 4);
}

function shuffled<T>(items: T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** A mistake with a visible picture, one that is not in `seen` if there is any, among answers that all look different. */
export function deal<T extends { id: string; picture: Pixels; isAskable?: boolean }>(
  candidates: T[],
  healthy: Pixels,
  seen: string[],
  random = Math.random,
): { asked: T; answers: T[] } | undefined {
  const broken = shuffled(candidates, random).filter(({ picture }) => !lookAlike(picture, healthy));
  const visible = broken.filter(({ picture, isAskable = true }) => isAskable && coverOf(picture) >= LEAST_COVER);
  const asked = visible.find(({ id }) => !seen.includes(id)) ?? visible[0];
  if (!asked) return undefined;
  const answers = [asked];
  for (const other of broken)
    if (answers.length < ANSWERS && !answers.some(({ picture }) => lookAlike(picture, other.picture)))
      answers.push(other);
  return { asked, answers: shuffled(answers, random) };
}
