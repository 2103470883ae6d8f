import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../core/controls/widgets.js';
import type { CanvasHost } from './canvas-host.js';
import { arrangeSelected } from './input/canvas-commands.js';

const RIGHT = { x: 1, y: 0 };
const DOWN = { x: 0, y: 1 };

const COMMANDS = [
  { name: 'alignLeft', how: 'start', toward: RIGHT, icon: 'M3 2.5v11M5.5 6H13M5.5 10h4' },
  { name: 'alignCenter', how: 'middle', toward: RIGHT, icon: 'M8 2.5v11M3.5 6h9M5.5 10h5' },
  { name: 'alignRight', how: 'end', toward: RIGHT, icon: 'M13 2.5v11M3 6h7.5M6.5 10h4' },
  { name: 'alignTop', how: 'start', toward: DOWN, icon: 'M2.5 3h11M6 5.5V13M10 5.5v4' },
  { name: 'alignMiddle', how: 'middle', toward: DOWN, icon: 'M2.5 8h11M6 3.5v9M10 5.5v5' },
  { name: 'alignBottom', how: 'end', toward: DOWN, icon: 'M2.5 13h11M6 3v7.5M10 6.5v4' },
  { name: 'spreadAcross', how: 'spread', toward: RIGHT, icon: 'M3 3v10M13 3v10M8 5.5v5' },
  { name: 'spreadDown', how: 'spread', toward: DOWN, icon: 'M3 3h10M3 13h10M5.5 8h5' },
] as const;

/** The buttons that line up two or more selected handles, and spread three or more. */
export function arrangeTools(host: CanvasHost, count: number): TemplateResult | typeof nothing {
  if (count < 2) return nothing;
  const text = host.text();
  const buttons = COMMANDS.map(({ name, how, toward, icon }) =>
    button({
      label: text[name],
      icon,
      iconOnly: true,
      disabled: how === 'spread' && count < 3,
      press: () => arrangeSelected(host, how, toward, text[name]),
    }),
  );
  return html`<div part="arrange" class="group" role="group" aria-label=${text.arrange}>${buttons}</div>`;
}
