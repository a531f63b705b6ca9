import { nothing } from 'lit';
import type { Opened } from '../opened.js';
import { define, Part } from '../part.js';

export default class TangentsPanel extends Part {
  static override topics = ['tangents'];

  protected show(_opened: Opened): unknown {
    return nothing;
  }
}

define('lens-tangents', TangentsPanel);
