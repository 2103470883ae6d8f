// The mistakes in a profile that the rig can run with, and that would otherwise go unnoticed.
import { isArray, isObject, type Issue } from '../../../core/model/json.js';
import { inBrief, issueAt, say } from '../../../core/model/message.js';
import type { Size } from '../../../core/model/vector.js';
import type { CameraProfile } from '../../../formats/camera-profile.js';
import { ACTIONS } from './actions/index.js';
import type { Stage } from './compile.js';
import { Pose } from './points.js';
import type { Display } from './display.js';

export const HELD_SHAKE = 'The area holds the view still, so this shake is not seen. Turn on ignoreArea';

const NEVER_NEGATIVE = /^(amplitude|frequency|duration|delay|halfLife|resumeDelay|padding|factor|min|max|zoom)$/;

/**
 * The keys of an input that no keyboard sends.
 * @param codeFor Gives a code to write in place of a name that is none.
 */
export function keyIssues(input: unknown, path: string, codeFor: (name: string) => string | undefined): Issue[] {
  if (!isObject(input) || input.type !== 'keys') return [];
  return ['left', 'right', 'up', 'down'].flatMap((way) =>
    (isArray(input[way]) ? input[way] : []).flatMap((key, index) => {
      const code = typeof key === 'string' && codeFor(key);
      if (!code) return [];
      const message = say('There is no key {key}. Write a KeyboardEvent.code, such as "{code}"', {
        key: inBrief(key),
        code,
      });
      return issueAt(`${path}/${way}/${index}`, message);
    }),
  );
}

/** Every code is a word with a capital. Only the editor has the list of them. */
const sampleCodeFor = (name: string): string | undefined => (/^[A-Z]\w/.test(name) ? undefined : 'KeyA');

/** The editor has the schema for these. A game ships none. */
function negativeIssues(action: unknown, path: string): Issue[] {
  if (!isObject(action) || !ACTIONS.some(({ type }) => type === action.type)) return [];
  return Object.entries(action).flatMap(([key, value]) =>
    typeof value === 'number' && value < 0 && NEVER_NEGATIVE.test(key)
      ? issueAt(`${path}/${key}`, 'Write a number that is not negative')
      : [],
  );
}

/** Whether an area leaves a view no room to move in any direction. */
export function holdsStill(area: Display['area'], { width, height }: Size, { x, y, zoom }: Pose): boolean {
  const view = { width: width / zoom, height: height / zoom };
  const [first, second] = [-1, 1].map((side) => {
    const point = new Pose();
    point.set({ x, y });
    area?.type.confine(area.fields, point, view);
    point.set({ x: point.x + side / zoom, y: point.y + side / zoom });
    area?.type.confine(area.fields, point, view);
    return point;
  });
  return Math.hypot(first!.x - second!.x, first!.y - second!.y) * zoom < 0.01;
}

/** Tells the console of each mistake once, for a game that has no editor. */
export class Mistakes {
  readonly #told = new Set<string>();

  checkProfile({ units }: CameraProfile): void {
    (isArray(units) ? (units as unknown[]) : []).forEach((unit, index) => {
      if (!isObject(unit)) return;
      const path = `/units/${index}`;
      const actions = ['action', 'postAction'].flatMap((key) => negativeIssues(unit[key], `${path}/${key}`));
      for (const issue of [...keyIssues(unit.input, `${path}/input`, sampleCodeFor), ...actions]) this.#tell(issue);
    });
  }

  /** Call it when a shake starts. */
  checkShake({ unit, isPost }: Stage, { shake, area, viewport, steady }: Display): void {
    if (!shake?.ignoreArea && holdsStill(area, viewport, steady))
      this.#tell(issueAt(`/units/${unit}/${isPost ? 'postAction' : 'action'}`, HELD_SHAKE));
  }

  #tell({ path, message }: Issue): void {
    const text = String(say('Camera profile, {path}: {+message}.', { path, message }));
    if (!this.#told.has(text)) console.warn(text);
    this.#told.add(text);
  }
}
