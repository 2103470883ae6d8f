import { isObject } from './json.js';
import { inBrief } from './message.js';

/** Refuses, by name, data of another format or a newer version. Data that states neither is taken to be current. */
export function checkFormat(data: unknown, format: string, version: number): void {
  if (!isObject(data)) throw new TypeError(`A ${format} must be an object, not ${inBrief(data)}.`);
  if (data.format !== undefined && data.format !== format) {
    throw new TypeError(`The format is ${inBrief(data.format)}, not "${format}".`);
  }
  if (typeof data.version !== 'object' && Number(data.version) > version) {
    throw new RangeError(
      `This ${format} is version ${data.version}, and this Gizmokit reads up to version ${version}.`,
    );
  }
}
