import type { IncomingMessage, ServerResponse } from 'node:http';
import { decodeText } from '../core/load/model/decode-text.js';
import { parseJson } from '../core/load/model/json-text.js';
import { checkSize } from '../core/load/model/limits.js';
import { messageOf, type Wording } from '../core/model/message.js';
import { isLocalClient } from './local-client.js';
import { reasonOf, Refusal } from './refusal.js';
import { hashOf, type SourceTree } from './source-tree.js';

interface EndpointOptions {
  readonly base: string;
  readonly allowRemote: boolean;
  isAllowedHost(host: string | undefined): boolean;
  /** The path of the file's URL, still encoded. */
  pathOf(request: IncomingMessage): string;
}

interface Answer {
  readonly status: number;
  readonly text: string;
  readonly etag?: string;
  readonly reason?: Wording;
}

/**
 * Serves a project's files. GET gives a file with its ETag. PUT replaces it if `If-Match` names that
 * ETag, and otherwise gives it with the status 412.
 */
export function fileEndpoint(
  tree: SourceTree,
  options: EndpointOptions,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    const { status, text, etag, reason } = await answer(request, tree, options).catch((cause): Answer => ({
      status: cause instanceof Refusal ? cause.status : 500,
      text: messageOf(cause),
      reason: reasonOf(cause),
    }));
    // The editors ask for JSON, which keeps the id and the values by which they translate a refusal.
    const asJson = reason && request.headers.accept === 'application/json';
    const type = asJson ? 'application/json' : 'text/plain; charset=utf-8';
    const headers = { 'content-type': type, 'x-content-type-options': 'nosniff' };
    response
      .writeHead(status, { ...headers, ...(etag && { etag }) })
      .end(asJson ? JSON.stringify({ text, reason }) : text);
  };
}

async function answer(
  request: IncomingMessage,
  tree: SourceTree,
  { base, allowRemote, isAllowedHost, pathOf }: EndpointOptions,
): Promise<Answer> {
  if (!isAllowedHost(request.headers.host)) throw new Refusal(403, 'This host is not in "server.allowedHosts".');
  if (!isSameOrigin(request)) throw new Refusal(403, 'Only a page of this dev server may save.');
  if (request.method !== 'GET' && request.method !== 'PUT') throw new Refusal(405, 'Use GET or PUT.');
  if (request.method === 'PUT' && !allowRemote && !isLocalClient(request)) {
    throw new Refusal(
      403,
      "Only a browser on the dev server's machine may save. Open the page at localhost, or set allowRemote: true in gizmokit().",
    );
  }
  const path = refusingWith(400, () => decodeURIComponent(pathOf(request)));
  // Vite keeps `base` as it stands in a URL.
  const folder = decodeURI(base);
  const file = tree.find(path.startsWith(folder) ? path.slice(folder.length - 1) : path);
  const text = request.method === 'PUT' ? await readJsonText(request) : undefined;

  // Nothing is awaited from here on, so no other save comes between the comparison and the write.
  const held = refusingWith(409, () => tree.read(file));
  const etag = `"${hashOf(held)}"`;
  if (text === undefined) return { status: 200, text: held, etag };
  if (request.headers['if-match'] !== etag) return { status: 412, text: held, etag };
  tree.write(file, text);
  return { status: 204, text: '' };
}

function isSameOrigin({ method, headers }: IncomingMessage): boolean {
  // A browser's own word, which also holds behind a proxy. It sends it only to HTTPS and to localhost.
  if (headers['sec-fetch-site']) return headers['sec-fetch-site'] === 'same-origin';
  if (!headers.origin) return method === 'GET';
  return URL.parse(headers.origin)?.host === (headers.host ?? headers[':authority'] ?? '');
}

async function readJsonText(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  refusingWith(413, () => checkSize(Number(request.headers['content-length'])));
  // The connection has to outlive a refusal, in order to carry it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    refusingWith(413, () => checkSize((size += chunk.length)));
    chunks.push(chunk);
  }
  return refusingWith(400, () => {
    const text = decodeText(Buffer.concat(chunks));
    parseJson(text);
    return text;
  });
}

function refusingWith<Result>(status: number, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Refusal(status, reasonOf(cause));
  }
}
