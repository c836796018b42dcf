import { inspect, type FieldInfo } from '../operations/fields.js';
import type { Operation } from '../operations/operation.js';

export interface Flag extends FieldInfo {
  /** Without the dashes. */
  name: string;
  field: string;
}

/** The flags that come from an operation's input schema. */
export function flagsOf({ input, jsonFlag }: Operation): Flag[] {
  const flags = Object.entries(input.entries)
    .map(([field, schema]) => ({
      ...inspect(schema),
      field,
      name: field.replace(/[A-Z]/g, '-$&').toLowerCase(),
    }))
    .filter(({ kind }) => kind !== 'objects');
  if (!jsonFlag) return flags;
  const description = `A JSON file, or - for standard input, with the ${jsonFlag.field ?? 'same names as the flags'}`;
  return [
    ...flags,
    { name: jsonFlag.name, field: jsonFlag.name, kind: 'text', required: false, description },
  ];
}
