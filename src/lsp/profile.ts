/** Where a server runs. */
export interface Site {
  /** The folder that it is shown: the root, or the copy. */
  folder: string;
  /** A private folder outside the project, which goes when the server does. */
  scratch: string;
  /** The files that it is told of, relative to `folder`. */
  paths: string[];
}

/** What a server is given when it starts. */
export interface Launch {
  /** Added to its command. */
  args?: string[];
  env?: Record<string, string>;
  initializationOptions?: Record<string, unknown>;
  /** The answers to `workspace/configuration`, by section. */
  settings?: Record<string, unknown>;
  /** Files to write into the scratch folder first, by name. */
  files?: Record<string, string>;
}

/** How to run one language server so that it is safe and its answers are whole. */
export interface Profile {
  command: string[];
  /** The protocol's id for each of our languages that it serves. */
  languages: Record<string, string>;
  /** Ids that go by the extension instead. */
  extensions?: Record<string, string>;
  /** How to install it. */
  install: string;
  /** Files that say how the project is built. The server starts afresh when one changes. */
  manifests?: RegExp;
  /**
   * Set for a server that obeys files which can name programs, or writes beside the source. It sees
   * a copy of the sources and manifests alone, and of these files where they lie by a manifest.
   */
  copy?: {
    companions: string[];
    /** False for a manifest that would lead the server out of the copy. It is left out. */
    admits?(path: string, text: string): Promise<boolean>;
  };
  /**
   * How it shows that it has loaded the project: by holding its answers back until then, by a
   * quiescent `experimental/serverStatus`, or by ending the progress that it is sure to report.
   * With `quiet` nothing is known, so we wait until it has reported no work for a while.
   */
  ready: "holds-answers" | "status" | "progress" | "quiet";
  /** Whether it overlooks files outside its own idea of the project, unless they are open. */
  needsOpenFiles?: boolean;
  /** Why its lists can never be called exact. */
  caveat?: string;
  /** Finds what it needs besides its program, or returns undefined if that is missing. */
  locate?(program: string, find: (program: string) => string | undefined): string | undefined;
  launch?(site: Site, located: string | undefined): Launch;
}
