// The verdict's line, and what it leaves unchecked.
export const outcome = {
  'outcome.clean':
    'No fault found in {accessors} {accessors|accessor|accessors} or the shape that they make. No check can see flipped UVs, axes or units. If it looks right elsewhere, try the common loader mistakes.',
  'outcome.noted':
    'No fault found in {accessors} {accessors|accessor|accessors}, though no check can see flipped UVs, axes or units. A note: {note}',
  'outcome.empty': 'No fault found, but this file has no geometry to judge.',
  'outcome.unknown': 'Not all of it could be checked. {reason}',
  'outcome.perhaps': 'Perhaps: {cause}',
  'outcome.others': '{lead} {others|There is|There are} {others} more {others|cause|causes}.',
  'outcome.sender': 'The sender’s verdict on the whole file: {verdict}',
  'outcome.senderClean':
    'No fault was found in its layout and values. Only an excerpt is here, so that cannot be confirmed.',

  'UNCHECKED.extension': 'It requires the extension {name}, which is not decoded here.',
  'UNCHECKED.excerpt': 'This is an excerpt, and the rest of the file is not here.',
  'UNCHECKED.draft': 'It uses a later version of glTF or GLB, so it is not diagnosed or repaired by the rules of 2.0.',
  'UNCHECKED.rest': 'Images, cameras, most of a material, and the shape in any pose but the rest pose.',
  'UNCHECKED.meaning': 'What no check can see, such as a V that the writer flipped, or wrong axes or units.',
} as const;
