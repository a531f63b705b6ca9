import { nothing } from 'lit';
import type { Opened } from '../opened.js';
import { define, Part } from '../part.js';

export default class Verdict extends Part {
  static override topics = ['verdict'];

  protected show(_opened: Opened): unknown {
    return nothing;
  }
}

define('lens-verdict', Verdict);
