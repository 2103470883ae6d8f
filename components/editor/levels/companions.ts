/** A file, and its path in what was dropped. */
export type DroppedFile = readonly [path: string, file: File];

/** The files that a user has dropped with a level, or on it: its tilesets, templates and pictures. */
export class Companions {
  /** Rises with each change. */
  revision = 0;
  #files = new Map<string, File>();
  #owner: string | undefined;

  get all(): DroppedFile[] {
    return [...this.#files];
  }

  /** The LDtk project among them. */
  get project(): File | undefined {
    return [...this.#files.values()].findLast(({ name }) => /\.ldtk$/i.test(name));
  }

  /** They stay while the same level is opened again, and go with it. */
  belongTo(level: string | undefined): void {
    if (level === this.#owner) return;
    this.#owner = level;
    this.#files = new Map();
    this.revision++;
  }

  add(files: readonly DroppedFile[]): void {
    for (const [path, file] of files) this.#files.set(path, file);
    this.revision++;
  }

  /** A drop does not tell where its files lay. Of those with the right name, the one with most folders in common wins. */
  find(path: string): File | undefined {
    const segmentsOf = (each: string): string[] => each.normalize().toLowerCase().split('/').reverse();
    const wanted = segmentsOf(path);
    let best: { shared: number; file: File } | undefined;
    for (const [own, file] of this.#files) {
      const differing = segmentsOf(own).findIndex((segment, index) => segment !== wanted[index]);
      const shared = differing < 0 ? own.split('/').length + 0.5 : differing;
      if (shared > 0 && shared >= (best?.shared ?? 0)) best = { shared, file };
    }
    return best?.file;
  }
}
