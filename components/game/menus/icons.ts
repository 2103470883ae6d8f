import { html } from 'lit';

/** Points to the start of the line. */
export const chevron = html`<svg class="chevron" viewBox="0 0 16 16" aria-hidden="true">
  <path d="M10.5 2.5 5 8l5.5 5.5" />
</svg>`;
