import type { HTMLAttributes } from 'svelte/elements';
import type { CustomElements, OwnProps } from './elements.js';

type Tags = {
  [Tag in keyof CustomElements]: OwnProps[Tag] & Omit<HTMLAttributes<HTMLElementTagNameMap[Tag]>, keyof OwnProps[Tag]>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
