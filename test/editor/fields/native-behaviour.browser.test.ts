import { expect } from 'chai';
import '../../../components/elements/type-select.js';
import '../../../components/elements/vector-field.js';
import { find, mount, part } from '../../support/page.js';
import { keyboard } from '../../support/user.js';

const forms = [
  ['a submit button', '<button name="go"></button>', ['go']],
  ['a disabled submit button', '<button disabled></button>', []],
  ['a disabled submit button before an enabled one', '<button disabled></button><button></button>', []],
  ['a submit button in a disabled fieldset', '<fieldset disabled><button></button></fieldset>', []],
  ['a submit button that cancels its click', '<button onclick="return false"></button>', []],
  ['an image button', '<input><input type="image" name="go" alt="Go">', ['go']],
  ['a submit button outside it', '<input></form><button form="f" name="go"></button>', ['go']],
  ['no submit button', '<input type="checkbox"><button type="button" disabled></button>', [undefined]],
  ['no submit button and a second text field', '<input>', []],
];

for (const tag of ['input', 'gz-number-field', 'gz-vector-field']) {
  describe(`Enter in <${tag}>`, () => {
    for (const [name, rest, submitters] of forms) {
      it(`${submitters.length > 0 ? 'submits' : 'does not submit'} a form with ${name}`, async () => {
        expect(await submittersAfter(`<${tag}></${tag}>${rest}`, tag, 'Enter')).to.eql(submitters);
      });
    }
  });
}

it('Enter in <gz-type-select> opens it and chooses, and submits nothing', async () => {
  const markup = '<gz-type-select><option>a</option></gz-type-select><button></button>';
  expect(await submittersAfter(markup, 'gz-type-select', 'Enter', 'Enter')).to.eql([]);
  expect(find(document.body, 'gz-type-select').value).to.equal('a');
});

async function submittersAfter(content, tag, ...keys) {
  const page = await mount(`<div><form id="f">${content}</form></div>`);
  const submitters = [];
  page.addEventListener('submit', (event) => {
    event.preventDefault();
    submitters.push(event.submitter?.name);
  });
  page.querySelector(tag).focus();
  await keyboard.press(...keys);
  return submitters;
}

describe('the arrow keys of <gz-number-field>', () => {
  for (const [limits, key, expected] of [
    ['min="1" step="2" max="6"', 'ArrowUp', [1, 3, 5, 5]],
    ['min="1" step="2" max="6" value="5"', 'ArrowDown', [3, 1, 1]],
    ['min="-3" step="2" max="4"', 'ArrowUp', [1, 3, 3]],
    ['min="0" step="0.1" max="0.3"', 'ArrowUp', [0.1, 0.2, 0.3, 0.3]],
    ['max="-2"', 'ArrowDown', [-2, -3]],
  ]) {
    it(`give ${expected.join(', ')} with ${limits}`, async () => {
      const field = await mount(`<gz-number-field ${limits}></gz-number-field>`);
      field.focus();
      const values = [];
      while (values.length < expected.length) {
        await keyboard.press(key);
        values.push(field.value);
      }
      expect(values).to.eql(expected);
    });
  }
});

it('shows the unit × before the number, away from where a clear button would be', async () => {
  const isBefore = async (unit) => {
    const field = await mount(`<gz-number-field value="2" unit="${unit}"></gz-number-field>`);
    return part(field, 'unit').getBoundingClientRect().left < part(field, 'input').getBoundingClientRect().left;
  };
  expect([await isBefore('×'), await isBefore('px')]).to.eql([true, false]);
});
