/** A sheet's URL, and the name of a frame, slice or clip in it. The name is empty for the sheet's first clip. */
export interface SheetAddress {
  readonly url: string;
  readonly name: string;
}

/** Reads a `src` such as `hud.json#heart`. The URL of a plain picture gives nothing. */
export function sheetAddressOf(src: string): SheetAddress | undefined {
  // A name may hold "#" too: Aseprite calls a frame "hero #run 0".
  const [url, ...fragment] = src.split('#') as [string, ...string[]];
  const path = url.split('?')[0]!;
  if (/^data:image\/|\.(a?png|avif|gif|jpe?g|svg|webp)$/i.test(path)) return undefined;
  return fragment.length > 0 || /\.(json|xml|atlas)$/i.test(path) ? { url, name: fragment.join('#') } : undefined;
}
