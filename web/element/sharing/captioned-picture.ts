// The views as they are on the screen, with what they show written under them.
import { LensError } from '../../library/error.js';
import { overrideName } from '../../library/names.js';
import { loadWords } from '../../words/index.js';
import { CAPTION_TOPICS, captionOf } from '../caption.js';
import type { Lens } from '../state/lens.js';
import type { OpenModel } from '../state/open-model.js';
import { drawOverlays } from './overlay-picture.js';

const MARGIN = 20;
const GAP = 2;
const MOST_LINES = 4;
const COLORS = {
  light: { paper: '#fff', stage: '#e9ecf1', ink: '#1b2029', soft: '#545d6c', yours: '#b03f08' },
  dark: { paper: '#14171c', stage: '#20242c', ink: '#e7eaf0', soft: '#a6aebc', yours: '#ffa56b' },
};

interface Line {
  text: string;
  font: string;
  color: string;
}

function wrapped(context: CanvasRenderingContext2D, { text, font, color }: Line, width: number): Line[] {
  context.font = font;
  const lines = [''];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (lines.at(-1) && context.measureText(longer).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  if (lines.length > MOST_LINES) lines.splice(MOST_LINES - 1, lines.length, `${lines[MOST_LINES - 1]} …`);
  return lines.filter(Boolean).map((line) => ({ text: line, font, color }));
}

/** `views` are the element's viewports. The file's name is left out, as it is from an excerpt. */
export async function captionedPicture(file: OpenModel, lens: Lens, views: HTMLElement[]): Promise<Blob> {
  // Without the explanation panel, nothing has asked for these.
  await loadWords(lens.words.lang, CAPTION_TOPICS);
  const shown = views
    .filter(({ hidden }) => !hidden)
    .map(({ shadowRoot }) => ({
      canvas: shadowRoot?.querySelector('canvas') as HTMLCanvasElement,
      title: shadowRoot?.querySelector('h2'),
      note: shadowRoot?.querySelector('.notes p:not(.scale)')?.textContent ?? '',
      root: shadowRoot as ShadowRoot,
    }));
  const [first] = shown;
  if (!first?.canvas.width || !first.canvas.height) throw new LensError('INVALID_ARGUMENT', { case: 'noViews' });
  // The views keep their own pixels.
  const { clientWidth: width, clientHeight: height } = first.canvas;
  const scale = first.canvas.width / width;
  const whole = shown.length * (width + GAP) - GAP;
  const colors = COLORS[lens.dark ? 'dark' : 'light'];
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { sentence, figures } = captionOf(lens, file);
  const overrides = file.state.overrides.map((override) => overrideName(lens.words, file.contents, override));
  const caption = [
    { text: overrides.join('; '), font: '600 15px ui-monospace, monospace', color: colors.yours },
    { text: sentence, font: '18px system-ui, sans-serif', color: colors.ink },
    {
      text: [figures, 'Accessor Lens'].filter(Boolean).join(' · '),
      font: '14px system-ui, sans-serif',
      color: colors.soft,
    },
  ].flatMap((line) => wrapped(context, line, whole - 2 * MARGIN));

  Object.assign(canvas, { width: whole * scale, height: (height + 2 * MARGIN + 26 * caption.length) * scale });
  context.scale(scale, scale);
  context.textBaseline = 'top';
  const fill = (color: string, ...box: [number, number, number, number]) =>
    Object.assign(context, { fillStyle: color }).fillRect(...box);
  const write = ({ text, font, color }: Line, x: number, y: number, room: number) =>
    Object.assign(context, { font, fillStyle: color }).fillText(text, x, y, room);
  /** With its own background, since a wrong reading can cover the whole view. */
  const label = (line: Line, x: number, y: number) => {
    const length = Math.min(Object.assign(context, { font: line.font }).measureText(line.text).width, width - 40);
    fill(colors.paper, x + 12, y - 5, length + 16, 25);
    write(line, x + 20, y, length);
  };

  fill(colors.paper, 0, 0, whole, canvas.height);
  for (const [i, view] of shown.entries()) {
    const x = i * (width + GAP);
    fill(colors.stage, x, 0, width, height);
    context.drawImage(view.canvas, x, 0, width, height);
    await drawOverlays(context, view.root, x, colors);
    const isScaled = view.root.querySelector('.scale') !== null;
    const color = view.title?.classList.contains('yours') ? colors.yours : colors.ink;
    if (view.title?.offsetParent)
      label({ text: view.title.textContent ?? '', font: '600 15px system-ui, sans-serif', color }, x, 17);
    const note = wrapped(
      context,
      { text: view.note, font: '13px system-ui, sans-serif', color: colors.ink },
      width - 40,
    );
    for (const [n, line] of note.entries()) label(line, x, height - 8 - 25 * (note.length - n + Number(isScaled)));
  }
  for (const [n, line] of caption.entries()) write(line, MARGIN, height + MARGIN + 26 * n, whole - 2 * MARGIN);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new LensError('OUT_OF_MEMORY', { case: 'plain' })))),
  );
}
