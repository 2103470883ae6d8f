import type { HTMLAttributes, PublicProps } from 'vue';
import type { CustomElements, OwnProps } from './elements.js';

type Pascal<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name>;

/** Vue checks `@gz-error` against `onGzError`. The property `once` is no listener. */
type VueName<Name> = Name extends `on${infer Type extends keyof HTMLElementEventMap}` ? `on${Pascal<Type>}` : Name;

type Own<Tag extends keyof OwnProps> = { [Name in keyof OwnProps[Tag] as VueName<Name>]: OwnProps[Tag][Name] };

type Tags = {
  [Tag in keyof CustomElements]: new () => HTMLElementTagNameMap[Tag] & {
    $props: Own<Tag> & Omit<HTMLAttributes, keyof Own<Tag>> & PublicProps;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
