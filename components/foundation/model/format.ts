import { isObject } from './json.js';

/** Refuses, by name, data of another format or a newer version. Data that states neither is taken to be current. */
export function checkFormat(data: unknown, format: string, version: number): void {
  if (!isObject(data)) throw new TypeError(`A ${format} must be an object, not ${JSON.stringify(data)?.slice(0, 40)}.`);
  if (data.format !== undefined && data.format !== format) {
    throw new TypeError(`The format is ${JSON.stringify(data.format)}, not "${format}".`);
  }
  if (Number(data.version) > version) {
    throw new RangeError(
      `This ${format} is version ${data.version}, and this Gizmokit reads up to version ${version}.`,
    );
  }
}
