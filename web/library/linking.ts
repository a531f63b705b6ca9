export interface LinkOptions {
  base?: string;
}

export interface LinkReport {
  link: string;
}
