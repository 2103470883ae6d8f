/** Chromium's File System Access API, which TypeScript's DOM types lack. */
type Picker = (options: { multiple: boolean }) => Promise<FileSystemFileHandle[]>;
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

const handles = new WeakMap<File, Promise<FileSystemHandle | null | undefined>>();

const folders = new WeakMap<File, FileSystemDirectoryEntry>();

/** A dropped folder comes as a file that cannot be read. */
export const folderOf = (file: File): FileSystemDirectoryEntry | undefined => folders.get(file);

/** What a picked or dropped file can be written back through, where the browser allows that. */
export async function handleOf(file: File): Promise<FileSystemFileHandle | undefined> {
  const handle = await handles.get(file);
  return handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined;
}

/** Asks the user for files. It gives none if they cancel. */
export async function pickFiles(accept: string, multiple = false): Promise<File[]> {
  const picking = (globalThis as { showOpenFilePicker?: Picker }).showOpenFilePicker?.({ multiple });
  // A frame of another origin may use only the plain picker.
  const picked = await picking?.catch((cause: Error) => (cause.name === 'AbortError' ? [] : undefined));
  if (picked) return Promise.all(picked.map(async (handle) => remember(await handle.getFile(), handle)));
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Call it during the `drop` event. */
export function droppedFiles({ items }: DataTransfer): File[] {
  return Array.from(items).flatMap((item: DroppedItem) => {
    const file = item.getAsFile();
    const entry = item.webkitGetAsEntry();
    if (file && entry?.isDirectory) folders.set(file, entry as FileSystemDirectoryEntry);
    return file ? remember(file, item.getAsFileSystemHandle?.()) : [];
  });
}

function remember(file: File, handle?: FileSystemHandle | Promise<FileSystemHandle | null>): File {
  handles.set(
    file,
    Promise.resolve(handle).catch(() => undefined),
  );
  return file;
}
