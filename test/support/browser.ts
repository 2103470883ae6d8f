export const isChromium = navigator.userAgent.includes('Chrome/');

/**
 * `it` and `describe` for tests that other browsers skip, with the reason in their title:
 * `chromiumOnly('WebGL').it('draws', …)`. Headless Firefox has no WebGL, and only Chromium has the DevTools protocol.
 */
export function chromiumOnly(need: 'WebGL' | 'the DevTools protocol') {
  const marked = (define) => (title, body) =>
    (isChromium ? define : define.skip)(`${title} (Chromium alone: needs ${need})`, body);
  return { it: marked(it), describe: marked(describe) };
}
