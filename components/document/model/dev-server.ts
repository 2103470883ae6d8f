/** The name, for `Symbol.for`, under which the script of `gizmokit/vite` offers a {@link DevServer} on `globalThis`. */
export const DEV_SERVER_KEY = 'gizmokit/dev-server@1';

export interface DevServer {
  /** Writes the file behind a URL, if it still holds `expected`. If it does not, it gives what the file holds. */
  write(url: string, text: string, expected: string): Promise<string | undefined>;
}
