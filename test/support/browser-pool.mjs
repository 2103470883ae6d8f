// Real input needs its page to be in front, so files that run at the same time each get a browser of their own.

/** A launcher for web-test-runner that lends each file one of up to `size` launchers, which `create` makes on demand. */
export function browserPool(name, size, create) {
  const [all, idle] = [[], []];
  const lent = new Map();
  let settings;

  function add() {
    const launcher = create();
    launcher.initialize(...settings);
    all.push(launcher);
    return launcher;
  }

  return {
    name,
    type: 'puppeteer',
    concurrency: size,
    initialize: async (...given) => void (settings = given),
    startSession(id, url) {
      lent.set(id, idle.pop() ?? add());
      return lent.get(id).startSession(id, url);
    },
    async stopSession(id) {
      const launcher = lent.get(id);
      const result = await launcher.stopSession(id);
      lent.delete(id);
      idle.push(launcher);
      return result;
    },
    isActive: (id) => lent.get(id)?.isActive(id) ?? false,
    getPage: (id) => lent.get(id).getPage(id),
    getBrowserUrl: (id) => lent.get(id).getBrowserUrl(id),
    stop: () => Promise.all(all.map((launcher) => launcher.stop())),
  };
}
