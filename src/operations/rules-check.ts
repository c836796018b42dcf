import * as v from 'valibot';
import { describeFault } from '../instructions/chain/rule-file.js';
import { checkRules } from '../instructions/check/check-rules.js';
import { columns } from '../text/columns.js';
import { count } from '../text/count.js';
import { oneLine } from '../text/one-line.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary:
    'List every layer of rules and memory, and report what is hidden, broken, too long or said twice',
  example: 'rrr rules check',
  input: v.strictObject({}),

  run: (_input, { project }) => checkRules(project),

  render({ layers, findings }) {
    const rows = layers.map(({ layer, path, bytes }) => [layer, String(bytes), oneLine(path)]);
    const promote = findings.some(({ kind }) => kind === 'candidate')
      ? ' To share a candidate with both hosts and the team, ask the agent to archive it, or use `rrr rules note`.'
      : '';
    return [
      rows.length > 0
        ? columns([['Layer', 'Bytes', 'Path'], ...rows])
        : 'There are no rules or memories here.',
      columns(findings.map((finding) => [finding.kind, oneLine(describeFault(finding))])),
      findings.length > 0 ? `${count(findings.length, 'finding')}.${promote}` : 'No findings.',
    ]
      .filter(Boolean)
      .join('\n\n');
  },

  fellShort: ({ findings }) => findings.length > 0,
});
