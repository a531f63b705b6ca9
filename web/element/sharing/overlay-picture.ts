// Copies what lies over a view's canvas into a picture: labels, marks, keys and the heat map's scale.

/** What the overlays' style sheets set. An SVG that is drawn as an image has none of them. */
const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'paint-order',
  'opacity',
  'font',
  'text-anchor',
  'dominant-baseline',
];

async function imageOf(svg: SVGSVGElement, scale: number): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  for (const [i, element] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[i]?.style.setProperty(name, style.getPropertyValue(name));
  }
  const { width, height } = svg.getBoundingClientRect();
  const size = { viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale };
  for (const [name, value] of Object.entries(size)) copy.setAttribute(name, String(value));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** `root` is a viewport's, and `left` is where its picture starts. */
export async function drawOverlays(
  context: CanvasRenderingContext2D,
  root: ShadowRoot,
  left: number,
  { paper, ink }: { paper: string; ink: string },
): Promise<void> {
  const origin = root.host.getBoundingClientRect();
  const boxOf = (item: Element | Range): [number, number, number, number] => {
    const { x, y, width, height } = item.getBoundingClientRect();
    return [left + x - origin.x, y - origin.y, width, height];
  };
  const roots = [root, ...Array.from(root.children).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const all = <T extends Element>(selector: string) => roots.flatMap((each) => [...each.querySelectorAll<T>(selector)]);

  for (const chip of all('.key li, .scale')) {
    Object.assign(context, { fillStyle: paper }).fillRect(...boxOf(chip));
    const texts = document.createTreeWalker(chip, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const [x, y] = boxOf(range);
      const text = texts.currentNode.textContent?.replace(/\s+/g, ' ') ?? '';
      Object.assign(context, { font: getComputedStyle(chip).font, fillStyle: ink }).fillText(text, x, y + 1);
    }
  }
  for (const ramp of all('.scale span')) {
    const [x, y, width, height] = boxOf(ramp);
    const gradient = context.createLinearGradient(x, 0, x + width, 0);
    const stops = getComputedStyle(ramp).backgroundImage.match(/rgb\(.*?\)/g) ?? [];
    for (const [i, color] of stops.entries()) gradient.addColorStop(i / (stops.length - 1), color);
    Object.assign(context, { fillStyle: gradient }).fillRect(x, y, width, height);
  }
  for (const svg of all<SVGSVGElement>('svg:not(button svg)'))
    context.drawImage(await imageOf(svg, context.getTransform().a), ...boxOf(svg));
}
