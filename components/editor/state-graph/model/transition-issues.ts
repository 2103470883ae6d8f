import { ANY_STATE } from '../../../formats/animator-defaults.js';
import type { AnimatorData } from '../../../formats/animator.js';
import { isObject, type Issue } from '../../../core/model/json.js';
import { issueAt, say, type Wording } from '../../../core/model/message.js';
import { listOf } from '../../../game/animator/model/motion.js';
import { Machine } from './machine.js';

/** Finds the names in `start` and `transitions` that do not exist. Paths start at the animator. Wrong types are left to the schema. */
export function transitionIssues(value: unknown): Issue[] {
  if (!isObject(value) || (!value.start && !value.transitions)) return [];
  const machine = new Machine(value as unknown as AnimatorData);
  const issues: Issue[] = [];
  const checkState = (path: string, name: unknown): void => {
    if (typeof name !== 'string' || machine.states.has(name)) return;
    issues.push(issueAt(path, say('There is no state "{name}".', { name })));
  };
  if (machine.start) checkState('/start', machine.start);
  for (const transition of machine.transitions) {
    const path = `/transitions/${transition.index}`;
    const report = (field: string, message: Wording): void => void issues.push(issueAt(`${path}/${field}`, message));
    const { from, to, when } = machine.data.transitions![transition.index] ?? {};
    [from].flat().forEach((name, index) => {
      if (name !== ANY_STATE) checkState(Array.isArray(from) ? `${path}/from/${index}` : `${path}/from`, name);
    });
    checkState(`${path}/to`, to);
    listOf(when).forEach((condition, index) => {
      const name = condition?.parameter;
      if (typeof name !== 'string') return;
      const type = machine.parameters.get(name);
      if (!type) report(`when/${index}/parameter`, say('There is no parameter "{name}".', { name }));
      if (type === 'trigger' && condition.is)
        report(`when/${index}/is`, 'A trigger cannot be compared, so this is ignored.');
    });
    const { during: name } = transition;
    if (name && !machine.rangesFor(transition).includes(name)) {
      report('during', say('No state that it leaves has a range "{name}".', { name }));
    }
  }
  return issues;
}
