export const statuses = ['candidate', 'confirmed', 'applied'] as const;
export type Status = (typeof statuses)[number];

/** A flaw in the skill's rules that has been noted. */
export interface Candidate {
  name: string;
  occurrences: number;
  status: Status;
  line: number;
}

export const textFields = ['symptom', 'impact', 'suggestion'] as const;

export type Note = Partial<Record<'name' | (typeof textFields)[number], string>> & {
  related?: string[];
  status?: Status;
};

/** In the order they are written. */
export const labels = {
  symptom: '现象',
  impact: '影响',
  occurrences: '出现次数',
  related: '相关历史',
  suggestion: '建议修改',
  status: '状态',
} as const;

export const statusWords: Record<Status, string> = {
  candidate: '候选',
  confirmed: '已确认',
  applied: '已应用',
};
