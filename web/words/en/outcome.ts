// The verdict's line, and what it leaves unchecked.
export const outcome = {
  'outcome.clean':
    'No fault found in the layout and values of {accessors} {accessors|accessor|accessors}. Shape, winding and flipped UVs are not checked. If it looks right elsewhere, try the common loader mistakes.',
  'outcome.empty': 'No fault found, but this file has no geometry to judge.',
  'outcome.unknown': 'Not all of it could be checked. {reason}',
  'outcome.perhaps': 'Perhaps: {cause}',
  'outcome.others': '{lead} {others|There is|There are} {others} more {others|cause|causes}.',
  'outcome.sender': 'The sender’s verdict on the whole file: {verdict}',
  'outcome.senderClean':
    'No fault was found in its layout and values. Only an excerpt is here, so that cannot be confirmed.',

  'UNCHECKED.extension': 'It requires the extension {name}, which is not decoded here.',
  'UNCHECKED.excerpt': 'This is an excerpt, and the rest of the file is not here.',
  'UNCHECKED.shape': 'Whether the shape is the one that was meant: its winding, its normals’ direction and its skin.',
  'UNCHECKED.meaning': 'What no check can see, such as a V that the writer flipped, or wrong axes or units.',
  'UNCHECKED.rest': 'Images, cameras, most of a material, and most rules of nodes and scenes.',
} as const;
