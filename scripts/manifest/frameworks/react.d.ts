import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { CustomElements, OwnProps } from './elements.js';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type Tags = {
  [Tag in keyof CustomElements]: OwnProps[Tag] & Omit<Common<HTMLElementTagNameMap[Tag]>, keyof OwnProps[Tag]>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
