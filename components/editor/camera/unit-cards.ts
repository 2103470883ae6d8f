// How the inspector shows a profile's units.
import type { EditorDocument } from '../document/model/editor-document.js';
import { variantLabel } from '../document/schema/labels.js';
import { writeChanges } from '../document/model/write-changes.js';
import { translationOf } from '../../core/language.js';
import { isArray, type Json } from '../../core/model/json.js';
import { childOf, parentPointer } from '../../core/model/pointer.js';
import { readVector } from '../../game/camera/model/fields.js';
import type { Customize } from '../inspector/row-context.js';
import { strings } from './strings.js';

const NEW_UNIT = { name: '', enabled: true, input: null, action: null, postAction: null };

const CHOICE = /\/units\/\d+\/(input|action|postAction)$/;
const TARGETS = /\/(action|postAction)\/targets$/;
const BINDING = /\/input\/(left|right|up|down)$/;

const textsIn = (list: Json | undefined): string | undefined =>
  isArray(list) && typeof list[0] === 'string' ? list.join(', ') : undefined;

function sizeText(room: Json | undefined, language: string): string | undefined {
  const size = readVector(childOf(room, 'size'));
  return size && `${size.x.toLocaleString(language)} × ${size.y.toLocaleString(language)}`;
}

export function unitTitle(unit: unknown, index: number, language: string): string {
  const name = childOf(unit, 'name');
  return typeof name === 'string' && name ? name : strings(language).unit(index + 1);
}

/** One line, such as "Wheel → Zoom, 0.15 s, then Move to". */
function summaryOf(store: EditorDocument, path: string, unit: Json | undefined, language: string): string {
  const texts = strings(language);
  const field = (key: string, name: string): Json | undefined => childOf(childOf(unit, key), name);
  const typeLabel = (key: string): string => {
    const union = store.schemas.at(store.value, `${path}/${key}`).polymorphic;
    const variant = union?.variantOf(childOf(unit, key));
    const type = field(key, 'type');
    if (typeof type !== 'string') return key === 'input' ? texts.noInput : texts.noAction;
    return union && variant ? variantLabel(variant, union.variants, translationOf(language)) : type;
  };
  const action = (key: string): string => {
    const [duration, target] = [field(key, 'duration'), field(key, 'target')];
    if (field(key, 'type') === 'follow' && typeof target === 'string') return `${typeLabel(key)} ${target}`;
    const isTimed = typeof duration === 'number' && duration > 0;
    return isTimed ? `${typeLabel(key)}, ${texts.seconds(duration.toLocaleString(language))}` : typeLabel(key);
  };

  const [button, name] = [field('input', 'button'), field('input', 'name')];
  let input = typeLabel('input');
  if (button === 'right' || button === 'middle') input = texts.withButton(button, input);
  if (['call', 'action'].includes(field('input', 'type') as string) && typeof name === 'string' && name)
    input += ` ${name}`;
  const post = childOf(unit, 'postAction') ? `, ${texts.then(action('postAction'))}` : '';
  return `${input} → ${action('action')}${post}`;
}

/**
 * Writes a unit's input or action, so that the unit works at once. A `call` input with no name is named after the action.
 * A new shake ignores the area, since a room as large as the view would hold it still.
 */
function choose(store: EditorDocument, path: string, choice: Json): void {
  const isNewShake = childOf(choice, 'type') === 'shake' && store.get(`${path}/type`) !== 'shake';
  writeChanges(store, path, choice);
  if (isNewShake) store.set(`${path}/ignoreArea`, true);
  const unit = parentPointer(path);
  const action = store.get(`${unit}/action/type`);
  const isUnnamed = store.get(`${unit}/input/type`) === 'call' && !store.get(`${unit}/input/name`);
  if (isUnnamed && typeof action === 'string') store.set(`${unit}/input/name`, action);
}

export function unitCards(
  store: EditorDocument,
  profilePath: string,
  language: string,
  nextRoom: () => Json,
): Customize {
  const units = `${profilePath}/units`;
  const rooms = `${profilePath}/area/rooms`;
  return (path, value) => {
    if (path === units) return { newItem: NEW_UNIT, folded: false };
    if (path === `${profilePath}/area/points` || BINDING.test(path)) return { folded: true, summary: textsIn(value) };
    if (path === rooms) return { newItem: nextRoom(), folded: false };
    if (parentPointer(path) === rooms) return { summary: sizeText(value, language), folded: true };
    if (TARGETS.test(path)) return { summary: textsIn(value) ?? strings(language).allTargets };
    if (CHOICE.test(path)) return { write: (document, choice) => choose(document, path, choice) };
    if (parentPointer(path) !== units) return undefined;
    const index = Number(path.slice(units.length + 1));
    return {
      title: unitTitle(value, index, language),
      summary: summaryOf(store, path, value, language),
      switchKey: 'enabled',
      folded: true,
    };
  };
}
