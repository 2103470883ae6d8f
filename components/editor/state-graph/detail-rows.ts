// How the inspector shows a transition and a state in the graph's details. Keys count from the thing on show.
import { ANY_STATE } from '../../formats/animator-defaults.js';
import type { Transition } from '../../game/animator/model/transitions.js';
import type { RowOptions } from '../inspector/row-context.js';
import type { GraphContext } from './graph-context.js';
import { newCondition } from './model/graph-edits.js';
import { conditionInWords } from './words.js';

export type Rows = (key: string) => RowOptions | undefined;

export function transitionRows({ machine, texts, edits }: GraphContext, transition: Transition): Rows {
  const states = [...machine.states.keys()];
  const parameters = [...machine.parameters.keys()];
  const conditionFor = (name = ''): ReturnType<typeof newCondition> => newCondition(name, machine.parameters.get(name));

  const conditionRow = (index: number, field: string | undefined): RowOptions | undefined => {
    const condition = transition.when[index];
    if (!condition) return undefined;
    const path = `${edits.transitionPath(transition.index)}/when/${index}`;
    const { is, value } = machine.data.transitions![transition.index]!.when![index] ?? {};
    const type = machine.parameters.get(condition.parameter);
    const hasSwitch = type === 'flag' && is === '==' && typeof value === 'boolean';
    const chooseParameter: RowOptions['write'] = (store, name) => {
      if (machine.parameters.get(name as string) === type) store.set(`${path}/parameter`, name);
      else store.set(path, conditionFor(name as string));
    };
    const chooseComparison: RowOptions['write'] = (store, chosen) => {
      store.set(`${path}/is`, chosen);
      if (value === undefined) store.set(`${path}/value`, type === 'flag' ? true : 0);
    };
    if (field === 'parameter') return { options: parameters, write: chooseParameter };
    if (field === 'is') return { hidden: hasSwitch || (type === 'trigger' && !is), write: chooseComparison };
    if (field === 'value')
      return {
        hidden: value === undefined && (!is || type === 'trigger'),
        keepsType: typeof value === (type === 'flag' ? 'boolean' : 'number'),
      };
    return { title: conditionInWords(condition, machine, texts), summary: '', folded: false };
  };

  return (key) => {
    const [, name, index, field] = key.split('/');
    switch (name) {
      case 'from':
        return {
          keepsType: true,
          options: [{ value: ANY_STATE, label: texts.anyState }, ...states],
          newItem: states.find((state) => !transition.from.includes(state) && state !== transition.to),
        };
      case 'to':
        return { options: states };
      case 'during':
        return { options: [{ value: '', label: texts.none }, ...machine.rangesFor(transition)] };
      case 'when': {
        if (index !== undefined) return conditionRow(Number(index), field);
        const unused = parameters.find((parameter) => !transition.when.some((each) => each.parameter === parameter));
        return { label: texts.conditions, newItem: conditionFor(unused ?? parameters[0]) };
      }
    }
  };
}

/** The motion and the events are the timeline's to edit. */
export function stateRows({ machine, texts, stateEdits }: GraphContext, name: string): Rows {
  const { index, data } = machine.states.get(name)!;
  const rows: Record<string, RowOptions> = {
    '/name': { write: (_, typed) => stateEdits.renameState(index, String(typed).trim()) },
    '/motion': { hidden: true },
    '/events': { hidden: true },
    '/loop': { write: (_, loop) => stateEdits.retime(index, '/loop', loop) },
    '/next': {
      hidden: data.loop === true && !data.next,
      options: [{ value: '', label: texts.none }, ...machine.states.keys()],
    },
  };
  return (key) => rows[key];
}
