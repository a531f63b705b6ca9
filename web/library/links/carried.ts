// What a link takes off the machine, in sentences, for the page and the command alike.
import type { Wording } from '../../words/wording.js';
import type { Contents } from '../contents.js';
import { accessorName, HEADER, ownerName } from '../names.js';
import type { LinkReport } from './linking.js';

function dataIn(words: Wording, contents: Contents, report: LinkReport): string[] {
  const list = (items: string[]) => new Intl.ListFormat(words.lang).format(items);
  const { address = '', files, excerpt } = report;
  if (files) {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const names = list(files.map(({ path }) => path));
    return [words.say(contents.excerpt ? 'carried.received' : 'carried.file', { names, size })];
  }
  if (!excerpt) return [words.say(address.startsWith('example:') ? 'carried.example' : 'carried.address', { address })];

  const {
    accessors,
    neighbours,
    pose,
    strays,
    withheld,
    details,
    showsPlaces,
    standIn,
    overridesLeftOut,
    modelKeys,
    ...facts
  } = excerpt;
  const name = (owner: number) => (owner >= 0 ? accessorName(contents, owner) : ownerName(words, contents, owner, -1));
  const others = strays.filter(({ owner }) => !accessors.includes(owner));
  return [
    // Of an excerpt that was received, the count of elements would include those that it lacks.
    words.say(facts.allElements > 0 && !contents.excerpt ? 'carried.excerpt' : 'carried.rows', {
      ...facts,
      noun: `corners${facts.corners}`,
      names: list(accessors.map(name)),
    }),
    words.say('carried.json'),
    neighbours.length > 0 && words.say('carried.neighbours', { names: list(neighbours.map(name)) }),
    pose !== undefined && words.say('carried.pose', pose),
    others.length > 0 &&
      words.say('carried.strays', {
        bytes: others.reduce((sum, { bytes }) => sum + bytes, 0),
        names: list(others.map(({ owner }) => name(owner))),
      }),
    others.some(({ owner }) => owner === HEADER) && words.say('carried.header'),
    showsPlaces && words.say('carried.places'),
    words.say(details ? 'carried.details' : showsPlaces ? 'carried.noNames' : 'carried.noDetails'),
    withheld.length > 0 &&
      words.say('carried.withheld', { names: list(withheld.map((kind) => words.say(`withheld.${kind}`))) }),
    standIn && words.say(pose ? 'carried.standIns' : 'carried.standIn'),
    overridesLeftOut > 0 && words.say('carried.narrowed', { overrides: overridesLeftOut }),
    modelKeys.length > 0 && words.say('carried.unposed', { keys: list(modelKeys) }),
  ].filter((sentence) => sentence !== false);
}

/** Every list is given in full. Needs the topic "share". */
export function carriedBy(words: Wording, contents: Contents, report: LinkReport): string[] {
  return [...dataIn(words, contents, report), ...(report.printed ? [words.say('carried.printed')] : [])];
}
