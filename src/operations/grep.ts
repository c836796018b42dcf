import * as v from 'valibot';
import { printedId } from '../history/directory.js';
import { formatHeading } from '../history/heading.js';
import { headingOf, type Block } from '../history/outline.js';
import { describeAddress } from '../recall/describe.js';
import { ripgrep, type MatchedLine } from '../recall/ripgrep.js';
import { historyFile } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';
import { requiredText } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Run ripgrep over the history, grouped by record',
  example: "rrr grep 'RenderDoc|RDC|场景重建'",
  input: v.strictObject({ pattern: requiredText('A regular expression. Case is ignored') }),
  positionals: ['pattern'],

  async run({ pattern }, { project }) {
    const file = historyFile(project);
    const history = readHistory(file);
    const matched = history.bytes.length > 0 ? await ripgrep(pattern, file.path) : [];

    const records = new Set(history.records);
    const blocks = [...history.knowledge, ...history.records, ...history.others].sort(
      (a, b) => a.start - b.start,
    );
    const byRecord = new Map<Block, MatchedLine[]>();
    const elsewhere: MatchedLine[] = [];
    let next = 0;
    for (const match of matched) {
      while ((blocks[next]?.line ?? Infinity) <= match.line) next++;
      const block = blocks[next - 1];
      if (block && records.has(block)) byRecord.set(block, [...(byRecord.get(block) ?? []), match]);
      else elsewhere.push(match);
    }
    const hits = [...byRecord].map(([block, matches]) => {
      const heading = headingOf(history, block);
      return {
        id: printedId(history, heading),
        heading: formatHeading(heading),
        line: block.line,
        matches,
      };
    });
    return { file: file.name, hits, elsewhere, warnings: historyProblems(file, history) };
  },

  render({ file, hits, elsewhere }) {
    const lines = (matches: MatchedLine[]): string[] =>
      matches.map(({ line, text }) => `  ${line}: ${text}`);
    const groups = hits.map((hit) => [
      describeAddress(file, hit),
      ...lines(hit.matches.filter(({ line }) => line !== hit.line)),
    ]);
    if (elsewhere.length > 0)
      groups.unshift(elsewhere.map(({ line, text }) => `${file}:${line}  ${text}`));
    return (
      groups.map((group) => group.join('\n')).join('\n\n') ||
      'No match. `rrr search` also finds other forms of a word.'
    );
  },

  fellShort: ({ hits, elsewhere }) => hits.length + elsewhere.length === 0,
});
