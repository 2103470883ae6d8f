// What happens to a level's files when a user drops them: the level becomes the document, and the rest go with it.
import { readJson } from '../../core/load/load-json.js';
import type { Json } from '../../core/model/json.js';
import { fault, say } from '../../core/model/message.js';
import { childOf } from '../../core/model/pointer.js';
import { folderOf } from '../document/files/file-dialogs.js';
import type { DocumentSession } from '../document/files/session.js';
import type { DroppedFile } from './companions.js';
import { levelLinkOf } from './level-link.js';
import { levelKindOf } from './model/recognise.js';

const COMPANION = /\.(png|jpe?g|gif|webp|bmp|svg|avif|tsx|tsj|tx|tj)$/i;

/** Keeps a drop of the wrong folder from taking minutes. */
const MAX_FILES = 10_000;

const named = (files: readonly DroppedFile[], pattern: RegExp): File[] =>
  files.filter(([path]) => pattern.test(path)).map(([, file]) => file);

const contentOf = (file: File): Promise<Json | undefined> =>
  /\.json$/i.test(file.name) ? readJson(file).catch(() => undefined) : Promise.resolve(undefined);

/** @returns False if the files have nothing to do with a level, or are one plain file to open. */
export async function openLevelFiles(
  session: DocumentSession,
  given: readonly File[],
  open: (file: File) => Promise<boolean>,
): Promise<boolean> {
  const link = levelLinkOf(session.store);
  const { companions } = link;
  const { value } = session.store;
  const kind = levelKindOf(value);
  if (!kind && given.length === 1 && !folderOf(given[0]!)) return false;

  const files = await withFolders(given);
  const isOnLevelFile = kind === 'ldtk' && childOf(value, 'layerInstances') !== undefined;
  const lacksProject = isOnLevelFile && !session.state.url && !companions.project;
  let level = await levelAmong(given.map((file) => [file.name, file]));
  if (!kind) level ??= await levelAmong(files.filter(([path]) => /\.(tmj|ldtk)$/i.test(path)));
  if (lacksProject && /\.ldtk$/i.test(level?.name ?? '')) level = undefined;
  else if (!level && !(kind && (await areCompanions(given)))) return false;

  // A level of an LDtk project goes on using the project that was open, and its pictures.
  const inherited = kind === 'ldtk' && /\.ldtkl$/i.test(level?.name ?? '') ? companions.all : undefined;
  const { name = '', text } = session.state;
  if (inherited && !isOnLevelFile && text) inherited.push([name, new File([text], name)]);
  if (level && !(await open(level))) return true;
  // The document's new file comes first, since its companions start empty.
  void link.sync()?.catch(() => undefined);
  companions.add([...(inherited ?? []), ...files]);
  session.listeners.emit();
  return true;
}

/** One level file goes before its project. A TMX map is opened to be refused. */
async function levelAmong(files: readonly DroppedFile[]): Promise<File | undefined> {
  const contents = await Promise.all(files.map(([, file]) => contentOf(file)));
  const wholes = files.filter(([path], index) => /\.(tmj|ldtk)$/i.test(path) || levelKindOf(contents[index]));
  const parts = named(files, /\.ldtkl$/i);
  const levels = parts.length === 1 || wholes.length === 0 ? parts : wholes.map(([, file]) => file);
  if (levels.length < 2) return levels[0] ?? named(files, /\.tmx$/i)[0];
  throw fault(Error, say('These are {count} levels. Drop one, with the files that it uses.', { count: levels.length }));
}

async function areCompanions(files: readonly File[]): Promise<boolean> {
  const isCompanion = async (file: File): Promise<boolean> =>
    folderOf(file) !== undefined ||
    COMPANION.test(file.name) ||
    ['tileset', 'template'].includes(childOf(await contentOf(file), 'type') as string);
  return (await Promise.all(files.map(isCompanion))).includes(true);
}

async function withFolders(given: readonly File[]): Promise<DroppedFile[]> {
  const files = given.filter((file) => !folderOf(file)).map((file): DroppedFile => [file.name, file]);
  const entries: FileSystemEntry[] = given.flatMap((file) => folderOf(file) ?? []);
  for (const entry of entries) {
    if (entries.length > MAX_FILES)
      throw fault(RangeError, say('The folder has more than {limit} files.', { limit: MAX_FILES }));
    if (entry.isFile) {
      files.push([
        entry.fullPath.slice(1),
        await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
      ]);
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A reader gives its entries in batches, and then an empty one.
    const next = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
    for (let batch = await next(); batch.length > 0; batch = await next())
      entries.push(...batch.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules'));
  }
  return files;
}
