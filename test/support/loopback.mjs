import { once } from 'node:events';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** A port that the system picks. Two runners that start together would both find the default one free. */
export async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The runner's server takes a `hostname` of 127.0.0.1 to mean every interface. This moves it to that address alone. */
export const loopbackPlugin = {
  name: 'loopback',
  async serverStart({ server }) {
    const { port } = server.address();
    await once(server.close(), 'close');
    await once(server.listen(port, LOOPBACK), 'listening');
  },
};
