import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { z } from 'zod';
import '../components/elements/document.js';
import '../components/elements/inspector.js';
import '../components/elements/toolbar.js';
import { streetGame } from './street-game.js';

export default { title: 'Editors/Document' };

const slider = (min: number, max: number) => z.number().min(min).max(max).meta({ 'x-widget': 'slider' });
const point = z.object({ x: z.number(), y: z.number() });
const tint = z.int().meta({ 'x-widget': 'color' });

/** Only these fields of the game's objects are read. */
const streetSchema = z.object({
  hero: z.object({
    position: point,
    angle: z.number().meta({ 'x-widget': 'angle' }),
    alpha: slider(0, 1),
    tint,
  }),
  guard: z
    .object({
      speed: slider(0, 300).meta({ 'x-unit': 'px/s' }),
      hop: slider(0, 40).meta({ 'x-unit': 'px' }),
      left: z.number().meta({ title: 'Turns At Left' }),
      right: z.number().meta({ title: 'Turns At Right' }),
      x: z.number().meta({ title: 'Is Now At', readOnly: true }),
    })
    .refine(({ left, right }) => left < right, { path: ['right'], message: 'Must be right of the other end' }),
  crates: z.array(z.object({ x: z.number().default(320), y: z.number().default(200) })),
});

let game: ReturnType<typeof streetGame> | undefined;

/** Runs the game in an element while that is on the page, and points the document around it at the game's objects. */
async function play(screen?: Element) {
  const { app, objects, addCrate } = await (game ??= streetGame());
  if (!screen) return app.stop();
  screen.append(app.canvas);
  app.start();
  Object.assign(screen.closest('gz-document')!, {
    liveObject: objects,
    liveOptions: { watch: true, create: addCrate, destroy: (_path, crate) => crate.destroy() },
  });
}

/** Each edit goes into the running game's own pixi sprites. `watch` shows where the guard is, with no undo step. */
export const TuneARunningGame = {
  render: () =>
    html`<gz-document
      .schema=${streetSchema}
      style="display: grid; grid-template: auto 1fr / minmax(0, 640px) 340px; align-items: start; gap: 8px"
    >
      <gz-toolbar></gz-toolbar>
      <gz-inspector style="grid-area: 1 / 2 / 3"></gz-inspector>
      <div ${ref(play)}></div>
    </gz-document>`,
};

const file = `{
  // Tuned against the first boss.
  "id": 1234567890123456789,
  "jump": { "height": 96.0, "coyoteTime": 0.10 }, // floaty
  "drops": [
    "potion", // always
    "key",
  ],
}`;

function showText({ currentTarget }: Event) {
  const page = currentTarget as HTMLElementTagNameMap['gz-document'];
  page.querySelector('pre')!.textContent = page.store.serialize();
}

/** An edit changes only its own characters. Reload the page with changes unsaved, and they are offered back. */
export const FileThatKeepsItsLayout = {
  render: () =>
    html`<gz-document
      src=${`data:application/json,${encodeURIComponent(file)}`}
      persist="layout-story"
      style="display: grid; grid-template-columns: 380px minmax(0, 600px); align-items: start; gap: 8px"
      @input=${showText}
      @change=${showText}
    >
      <gz-toolbar style="grid-column: 1 / -1"></gz-toolbar>
      <gz-inspector></gz-inspector>
      <pre style="margin: 0; padding: 12px; overflow: auto; background: #0d0f14; color: #cfd6e4">${file}</pre>
    </gz-document>`,
};
