import { loadTextFile, readTextFile } from '../../core/load/load-json.js';
import { parseJson } from '../../core/load/model/json-text.js';
import type { Json } from '../../core/model/json.js';
import { fault, from, wordingOf } from '../../core/model/message.js';
import { loadImage } from '../../stage/load-image.js';
import type { DocumentSession } from '../document/files/session.js';
import type { Companions } from './companions.js';
import { isUrl, type FileReader } from './model/level-files.js';
import { readTiledXml } from './model/tiled/xml.js';

const parse = (text: string): Json => (text.trimStart().startsWith('<') ? readTiledXml(text) : parseJson(text));

/** Reads the files that a level names: from those that the user dropped with it, or else from beside its URL. */
export function fileReaderFor(session: DocumentSession, companions: Companions): FileReader {
  const urlOf = (path: string): string => {
    // A path is a file's name, in which # and % are ordinary letters.
    const reference = isUrl(path) ? path : path.split('/').map(encodeURIComponent).join('/');
    const url = URL.parse(reference, session.state.url ?? document.baseURI)?.href ?? reference;
    if (!session.remoteOrigins.allows(url)) throw fault(Error, from(path, 'It is on another site.'));
    return url;
  };
  /** A dropped level has no folder to look in, so its files are looked for beside the page. */
  const withRemedy = async <Value>(path: string, work: () => Promise<Value>): Promise<Value> => {
    try {
      return await work();
    } catch (cause) {
      if (session.state.url || !session.state.isFromUser || companions.find(path)) throw cause;
      throw fault(Error, from(path, 'Drop this file here too.'), { cause });
    }
  };
  return {
    data: (path) =>
      withRemedy(path, async () => {
        const file = companions.find(path);
        const loading = file ? readTextFile(file, parse) : loadTextFile(urlOf(path), parse);
        // The message names the file as the level does, and not by its whole URL.
        return loading.catch(({ cause }: Error) => Promise.reject(fault(Error, from(path, wordingOf(cause)))));
      }),
    picture: (path) =>
      withRemedy(path, async () => {
        const file = companions.find(path);
        if (!file) return loadImage(urlOf(path), path);
        const url = URL.createObjectURL(file);
        return loadImage(url, path).finally(() => URL.revokeObjectURL(url));
      }),
  };
}
