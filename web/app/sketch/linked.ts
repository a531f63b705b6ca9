// The text of a sketch, from a link that carries one.
import { SKETCH_FILE } from '../../library/view.js';

export async function sketchIn(link: string): Promise<string | undefined> {
  const { head, data } = await (await import('../../library/links/format.js')).decodeLink(link);
  return head.files?.length === 1 && head.files[0]?.[0] === SKETCH_FILE ? new TextDecoder().decode(data) : undefined;
}
