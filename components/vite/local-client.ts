import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';

/** Where proxies and tunnels list the addresses that they forward for, besides the standard `Forwarded`. */
const CLIENT_HEADERS = ['x-forwarded-for', 'x-real-ip', 'x-client-ip', 'cf-connecting-ip', 'true-client-ip'];

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/**
 * Whether a request comes from the machine that the server runs on. A proxy or a tunnel connects from this machine for
 * a client that may be anywhere. So the client that it names, and the address of the page, must be local too.
 */
export function isLocalClient({ socket, headers }: IncomingMessage): boolean {
  const { remoteAddress, localAddress, localPort } = socket;
  if (!remoteAddress) return false;
  const listed = (header: string): string[] => headers[header]?.toString().split(',') ?? [];
  const forwarded = (key: string): string[] =>
    [...(headers.forwarded ?? '').matchAll(new RegExp(`\\b${key}="?([^;,"]*)`, 'gi'))].map((match) => match[1]!);
  const clients = [...CLIENT_HEADERS.flatMap(listed), ...forwarded('for')];
  const hosts = [...['host', ':authority', 'x-forwarded-host'].flatMap(listed), ...forwarded('host')];
  if (headers.origin) hosts.push(URL.parse(headers.origin)?.host ?? '');

  // Under `vite --host`, a browser on this machine may use the server's network address, and then connects from it.
  const ownHost =
    remoteAddress === localAddress ? urlOf(`${urlOf(localAddress)?.hostname}:${localPort}`)?.host : undefined;
  const isOwn = (host: string): boolean => ownHost !== undefined && urlOf(host)?.host === ownHost;
  return (
    (isLoopback(remoteAddress) || remoteAddress === localAddress) &&
    clients.every(isLoopback) &&
    hosts.every((host) => isLoopback(host) || isOwn(host))
  );
}

/** Reads a name or an address, with or without a port. */
function urlOf(host: string): URL | null {
  // A server that listens on IPv6 sees an IPv4 address with this prefix.
  const plain = host.trim().replace(/^::ffff:(?=\d+\.)/i, '');
  return URL.parse(`http://${isIPv6(plain) ? `[${plain}]` : plain}`);
}

function isLoopback(host: string): boolean {
  const name = urlOf(host)?.hostname ?? '';
  if (name.startsWith('[')) return LOOPBACK.check(name.slice(1, -1), 'ipv6');
  return /(^|\.)localhost$/.test(name) || LOOPBACK.check(name);
}
