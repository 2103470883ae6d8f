/** The element with this id in the same tree as `from`, or else in the document. */
export function elementNamed(id: string, from: Element): HTMLElement | null {
  return (from.getRootNode() as Partial<Document>).getElementById?.(id) ?? document.getElementById(id);
}
