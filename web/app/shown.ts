/** The file that the page's lens has open. */
export interface Shown {
  name: string;
  /** Where others can get it: not for a dropped file, nor for one that the command serves. */
  address?: string;
  /** Whether all of it came by a link. */
  linked: boolean;
}
