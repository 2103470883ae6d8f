import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { decodeText } from '../core/load/model/decode-text.js';
import { parseJson } from '../core/load/model/json-text.js';
import { isObject, type Json } from '../core/model/json.js';
import { fault, from, say, wordingOf } from '../core/model/message.js';
import { isTweakName, keyOfTweak } from '../tweak/model/tweak-call.js';
import { isFile, isInside, nameFrom, realPathOf } from './paths.js';
import { isProjectFile } from './project-files.js';
import { Refusal } from './refusal.js';

const FOLDER = 'tweaks';
const ENDING = '.json';

/** `tweaks/` in Vite's root: the one folder in which the plugin creates files. */
export class TweakFolder {
  readonly #path: string;

  constructor(root: string) {
    this.#path = join(realPathOf(root), FOLDER);
  }

  /** Whether a path, whose file need not exist, is that of a tweak. */
  holds(path: string): boolean {
    const file = realPathOf(path);
    return isInside(this.#path, file) && isTweakFile(nameFrom(this.#path, file));
  }

  /** Where a file such as `player.json` is, or is to be. It throws a `Refusal` if that is no place for a tweak. */
  find(fileName: string): string {
    const existing = this.#fileNames().find((each) => keyOfTweak(each) === keyOfTweak(fileName));
    const name = `${FOLDER}/${fileName}`;
    if (isProjectFile(fileName) && isTweakName(fileName))
      throw new Refusal(
        403,
        say("{name} belongs to the project's tools or is a dot file, so no editor may save it.", { name }),
      );
    const file = isTweakFile(fileName) && join(this.#path, existing ?? fileName);
    if (!file || !this.holds(file)) throw new Refusal(403, say('{name} leads out of the folder of tweaks.', { name }));
    return realPathOf(file);
  }

  /** Every file, with its data, by the key of its tweak. An error names the file. */
  read(): Map<string, { file: string; data: Json }> {
    const tweaks = new Map<string, { file: string; data: Json }>();
    for (const fileName of this.#fileNames()) {
      const [key, file] = [keyOfTweak(fileName.slice(0, -ENDING.length)), this.find(fileName)];
      try {
        if (tweaks.has(key)) throw new Error('Another file has the same name in other letter case. Keep only one.');
        const data = parseJson(decodeText(readFileSync(file)));
        if (!isObject(data)) throw new Error("A tweak's file must hold an object.");
        tweaks.set(key, { file, data });
      } catch (cause) {
        throw fault(Error, from(`${FOLDER}/${fileName}`, wordingOf(cause)));
      }
    }
    return tweaks;
  }

  #fileNames(): string[] {
    if (!existsSync(this.#path) || isFile(this.#path)) return [];
    const names = readdirSync(this.#path, { recursive: true, encoding: 'utf8' }).map((name) =>
      name.replaceAll(sep, '/'),
    );
    return names.filter((name) => isTweakFile(name) && isFile(join(this.#path, name))).sort();
  }
}

function isTweakFile(name: string): boolean {
  return name.endsWith(ENDING) && isTweakName(name) && !isProjectFile(name);
}
