import { expect } from 'chai';
import '../../../components/elements/type-select.js';
import { find, findAll, mount, part, until } from '../../support/page.js';
import { keyboard, mouse, realFrame } from '../../support/user.js';

describe("a dropdown's long list", () => {
  async function open(value) {
    const select = await mount('<gz-type-select label="Kind" style="width: 80px; float: right"></gz-type-select>');
    const description = 'Words that would wrap in a narrow list, and not in a wide one';
    const options = Array.from({ length: 80 }, (_, index) => ({ value: `kind ${index}`, description }));
    await Object.assign(select, { options, value }).updateComplete;
    await mouse.click(part(select, 'box'));
    await until(() => find(select, '[role=option]') && !part(select, 'popup').style.opacity);
    return { select, list: find(select, '[role=listbox]') };
  }
  const showsActive = (select, list) => {
    const [option, box] = [part(select, 'option-active'), list].map((each) => each.getBoundingClientRect());
    return option.top >= box.top - 1 && option.bottom <= box.bottom + 1;
  };

  it('opens at the chosen option, follows the keys, and keeps its width', async () => {
    const { select, list } = await open('kind 60');
    const width = list.offsetWidth;
    expect(showsActive(select, list)).to.equal(true);
    await keyboard.press('Home');
    await until(() => list.scrollTop === 0);
    expect(list.offsetWidth).to.equal(width);
  });

  it('stays where the user scrolled it, under the pointer and through a render', async () => {
    const { select, list } = await open('kind 0');
    list.scrollTop = findAll(select, '[role=option]')[0].offsetHeight * 20.5;
    const { scrollTop } = list;
    select.requestUpdate();
    dispatchEvent(new Event('resize'));
    await realFrame();
    const { left, top } = list.getBoundingClientRect();
    await mouse.move({ x: left + 20, y: top + 3 });
    await until(() => part(select, 'option-active').ariaLabel === 'kind 20');
    expect(list.scrollTop).to.equal(scrollTop);
  });
});
