// The little of pngjs that the normal maps need. It comes without types.
declare module 'pngjs' {
  export class PNG {
    static sync: { write(png: PNG, options: { colorType: number }): Uint8Array };
    data: Uint8Array;
    constructor(size: { width: number; height: number });
  }
}
