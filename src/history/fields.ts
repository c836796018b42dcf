/**
 * How a field is read, written, amended and merged.
 * - `text`: one line of inline Markdown.
 * - `list`: plain items, set off by `、`.
 * - `link`: the heading of another record, one to a line.
 * - `change`: what the record once said or took out of the knowledge, one to a line.
 */
export type FieldKind = 'text' | 'list' | 'link' | 'change';

/**
 * A record's fields, in the order in which their lines are written. Code that treats each field in
 * its own way declares a `Record<Field, …>`, so that the compiler names it when a row is added.
 */
export const recordFields = {
  keywords: { label: '关键词', kind: 'list' },
  problem: { label: '核心问题', kind: 'text' },
  conclusion: { label: '结论与决策', kind: 'text' },
  output: { label: '实际产出', kind: 'text' },
  verified: { label: '验证', kind: 'text' },
  locations: { label: '涉及位置', kind: 'list' },
  remaining: { label: '遗留事项', kind: 'text' },
  supersededBy: { label: '已被替代', kind: 'link' },
  closedBy: { label: '已完成', kind: 'link' },
  corrections: { label: '更正前', kind: 'change' },
  knowledgeChanges: { label: '认知变更', kind: 'change' },
} as const satisfies Record<string, { label: string; kind: FieldKind }>;

export type Field = keyof typeof recordFields;

type FieldOfKind<Kind extends FieldKind> = {
  [Name in Field]: (typeof recordFields)[Name]['kind'] extends Kind ? Name : never;
}[Field];

export type TextField = FieldOfKind<'text'>;
export type ListField = FieldOfKind<'list'>;
export type LinkField = FieldOfKind<'link'>;
export type ChangeField = FieldOfKind<'change'>;
/** The fields that a caller gives. The program writes the others. */
export type ContentField = TextField | ListField;

export const fieldNames = Object.keys(recordFields) as Field[];

/** Whether a name, such as a slot's, is that of a field of this kind. */
export function isOfKind<Kind extends FieldKind>(
  name: string | undefined,
  kind: Kind,
): name is FieldOfKind<Kind> {
  return name !== undefined && name in recordFields && recordFields[name as Field].kind === kind;
}

export const textFields = fieldNames.filter((field) => isOfKind(field, 'text'));
export const listFields = fieldNames.filter((field) => isOfKind(field, 'list'));
export const linkFields = fieldNames.filter((field) => isOfKind(field, 'link'));
export const changeFields = fieldNames.filter((field) => isOfKind(field, 'change'));
export const contentFields = fieldNames.filter(
  (field) => isOfKind(field, 'text') || isOfKind(field, 'list'),
);

/** An object with one value for each of these fields. */
export function byField<Name extends Field, Value>(
  names: Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  const values = {} as Record<Name, Value>;
  for (const name of names) values[name] = valueOf(name);
  return values;
}

/** What a line can start with: a field's label, or that of the short form's problem and conclusion. */
export type Label = Field | 'short';

export const labels: Record<Label, string> = {
  ...byField(fieldNames, (field) => recordFields[field].label),
  short: '核心问题与结论',
};

/** The order of a record's lines. */
export const lineOrder = fieldNames.flatMap((field): Label[] =>
  field === 'problem' ? ['short', field] : [field],
);
