// The Node half of test/support/user.ts: it drives the browser's real input devices.

const devTools = new WeakMap();

const commands = {
  mouse: (page, method, ...parameters) => page.mouse[method](...parameters),
  keyboard: (page, method, ...parameters) => page.keyboard[method](...parameters),
  screenshot: (page, clip) => page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false }),
  /** A chord's keys come in one message from the page. */
  async inTurn(page, ...payloads) {
    for (const [device, ...parameters] of payloads) await commands[device](page, ...parameters);
  },
  settings: () => ({ SEED: process.env.SEED, RUNS: process.env.RUNS }),
  pixelRatio: (page, deviceScaleFactor) => page.setViewport({ ...page.viewport(), deviceScaleFactor }),
  async devTools(page, method, parameters) {
    if (!devTools.has(page)) devTools.set(page, page.createCDPSession());
    return (await devTools.get(page)).send(method, parameters);
  },
  /** Lifts the finger without waiting for the page to answer, which on a busy machine would make a long press. */
  tap(page, point) {
    const send = (type, touchPoints) => commands.devTools(page, 'Input.dispatchTouchEvent', { type, touchPoints });
    return Promise.all([send('touchStart', [point]), send('touchEnd', [])]);
  },
};

export const userPlugin = {
  name: 'user',
  async executeCommand({ command, payload, session }) {
    if (command !== 'user') return undefined;
    const [device, ...parameters] = payload;
    return { result: await commands[device](session.browser.getPage(session.id), ...parameters) };
  },
};
