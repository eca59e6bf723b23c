interface ImportMetaEnv {
  /** Where the site is published. Links point there when the page itself runs on loopback or from a file. */
  readonly REGROUP_PUBLIC_URL?: string;
}
