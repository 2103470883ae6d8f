// The boxes and arrows that stand for a state machine, with their sizes but not yet their places.
import { ANY_STATE } from '../../../formats/animator-defaults.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { Transition } from '../../../game/animator/model/transitions.js';
import type { Machine } from './machine.js';

export const BOX_HEIGHT = 32;
export const LINE_HEIGHT = 16;
/** A label's padding above and below its lines, and the gap to the next label. With one line, it is 24 px high. */
const [LABEL_PADDING, LABEL_GAP] = [8, 2];

export interface Box extends Size {
  /** A state's name, or `ANY_STATE`. */
  readonly name: string;
  /** A `missing` box stands for a name that no state has, so that its arrows can still be seen and mended. */
  readonly kind: 'state' | 'any' | 'missing';
  /** The middle of the box, if it has been dragged. */
  readonly position?: Vec2;
}

export interface Label {
  readonly transition: Transition;
  readonly lines: readonly string[];
}

/** All the transitions from one box to another. With no labels it stands for a state's `next`. Its size is that of its labels. */
export interface Arrow extends Size {
  readonly from: string;
  readonly to: string;
  readonly labels: readonly Label[];
}

export interface Graph {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** The name of the box that the graph reads from. */
  readonly first: string | undefined;
}

export function graphOf(machine: Machine, anyStateName: string, wordsOf: (transition: Transition) => string[]): Graph {
  const boxes = new Map<string, Box>();
  const addBox = (name: string, kind: Box['kind'], position?: Vec2): void => {
    if (boxes.has(name)) return;
    const width = clamp(widthOf(kind === 'any' ? anyStateName : name) + 40, 72, 184);
    const isPlaced = Number.isFinite(position?.x) && Number.isFinite(position?.y);
    boxes.set(name, { name, kind, width, height: BOX_HEIGHT, position: isPlaced ? position : undefined });
  };
  addBox(ANY_STATE, 'any', machine.data.anyStatePosition);
  for (const [name, { data }] of machine.states) addBox(name, 'state', data.position);

  const links = new Map<string, { from: string; to: string; labels: Label[] }>();
  const labelsOf = (from: string, to: string): Label[] => {
    for (const name of [from, to]) addBox(name, 'missing');
    const key = JSON.stringify([from, to]);
    if (!links.has(key)) links.set(key, { from, to, labels: [] });
    return links.get(key)!.labels;
  };
  for (const transition of machine.transitions) {
    const label = { transition, lines: wordsOf(transition) };
    for (const from of new Set(transition.from.length > 0 ? transition.from : ['']))
      labelsOf(from, transition.to).push(label);
  }
  for (const name of machine.states.keys()) if (machine.nextOf(name)) labelsOf(name, machine.nextOf(name));

  const arrows = [...links.values()].map((link) => {
    const lines = link.labels.flatMap((label) => label.lines);
    const width = lines.reduce((widest, line) => Math.max(widest, Math.min(widthOf(line) + 12, 160)), 0);
    return { ...link, width, height: lines.length * LINE_HEIGHT + link.labels.length * (LABEL_PADDING + LABEL_GAP) };
  });
  const first = machine.states.has(machine.start) ? machine.start : [...machine.states.keys()][0];
  return { boxes: [...boxes.values()], arrows, first };
}

/** About how wide a text is. It goes in coarse steps, so that a small edit seldom moves the boxes. */
function widthOf(text: string): number {
  const pixels = [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 12 : 6.6), 0);
  return Math.ceil(pixels / 16) * 16;
}
