/** Registers a tag unless it is taken, so that a second copy of the kit on a page does not throw. */
export function define(tag: keyof HTMLElementTagNameMap, element: CustomElementConstructor): void {
  // In Node, Lit supplies a stand-in registry.
  if (!customElements.get(tag)) customElements.define(tag, element);
}
