// What can go wrong with a share link, an excerpt or a saved report.
export const links = {
  LINK_CUT_SHORT:
    'This link was cut short: {have} of its {expected} characters arrived. Chat programs do that to long links. Ask for it again as a text file, or for a shorter one.',
  'LINK_CUT_SHORT.start': 'This link was cut short near its start. Ask for it again.',
  LINK_DAMAGED: 'This link is damaged: some of its characters were changed or lost on the way. Ask for it again.',
  'LINK_DAMAGED.contents': 'This link is damaged: it arrived whole, but what is in it is not a model and a view.',
  LINK_NEWER:
    'This link is from a newer version of Accessor Lens (format {version}; this one reads up to {known}). Open it at its own address, or update.',
  'LINK_NEWER.rule':
    'This link is from a newer version of Accessor Lens: this one does not know its rule for {key}. Open it at its own address, or update.',
  LINK_TOO_LARGE: 'This link inflates past the limit of {limit:bytes}, so it was not opened.',
  LINK_TOO_LONG: 'The shortest link to this needs {needed} characters, and {maxLength} were allowed.',
  'LINK_TOO_LONG.inflated': 'A link can carry {limit:bytes}, and this needs {size} bytes.',
  LINK_NOT_FETCHED: 'The link names a file on another host, which was not fetched: {url}',
  'LINK_NOT_FETCHED.redirect': '{from} redirects to another host, from which it was not fetched: {url}',
  'LINK_NOT_FETCHED.hidden': '{from} redirects, and the browser does not say where, so it was not fetched.',
  LINK_CHANGED: 'The file at {host} has changed since this link was made, so this may not be what its sender saw.',
  'LINK_CHANGED.example': 'This example has changed since the link was made, so this may not be what its sender saw.',
  'INVALID_ARGUMENT.base': 'A base must be an http(s) address, such as https://example.org/lens/; it is "{value}".',
  'INVALID_ARGUMENT.carry': 'carry must be "address", "data", "file" or "excerpt"; it is "{value}".',
  'INVALID_ARGUMENT.noAddress': 'This model was not opened from an address, so a link must carry its data.',
  'INVALID_ARGUMENT.noViews': 'The views are not shown, so there is no picture to save.',
  REPORT_NEWER:
    'This report is from a newer version of Accessor Lens (format {version}; this one reads up to {known}). Update, or open the model in it by itself.',
  REPORT_DAMAGED: '{name} is damaged, so the saved view cannot be restored. Open the model beside it by itself.',
  EXCERPT_DAMAGED: 'This excerpt is damaged: {at} does not fit the bytes that it carries.',
  NOT_FOR_AN_EXCERPT:
    'An excerpt cannot carry overrun, bufferOffset or textMode, which {at} has on. Turn them off, allow a link long enough for the whole file, or save a ZIP.',
  NOT_IN_EXCERPT: 'This excerpt does not carry the bytes of {at}.',
} as const;
