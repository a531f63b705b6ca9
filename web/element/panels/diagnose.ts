import { nothing } from 'lit';
import type { Opened } from '../opened.js';
import { define, Part } from '../part.js';

export default class DiagnosePanel extends Part {
  static override topics = ['verdict'];

  protected show(_opened: Opened): unknown {
    return nothing;
  }
}

define('lens-diagnose', DiagnosePanel);
