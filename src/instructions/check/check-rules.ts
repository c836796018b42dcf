import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readKnowledge } from '../../history/knowledge.js';
import { outline, type Outline } from '../../history/outline.js';
import { messageOf } from '../../errors.js';
import { historyFile, type Project } from '../../store/project.js';
import { readHistory } from '../../store/read-history.js';
import { wordSet } from '../../text/words/word-set.js';
import { configFile } from '../../hosts/layout.js';
import { checkInstructions } from './check-instructions.js';
import type { RuleFinding } from './finding.js';
import { readMemories } from './read-memories.js';
import { repeatedRules } from './repeated-rules.js';
import { candidateFinding, duplicateFindings } from './report-rules.js';
import { rulesIn, type Rule } from './rules-in.js';
import { suspiciousText } from './suspicious-text.js';
import { memoryTooLong } from './too-long.js';
import { memoryEntries, unshared } from './unshared-memories.js';

export interface Layer {
  layer: 'instructions' | 'history' | 'auto-memory' | 'role-memory' | 'guards';
  path: string;
  bytes: number;
}

/** Every file of every layer, and what is amiss in them or between them. */
export async function checkRules(
  project: Project,
): Promise<{ layers: Layer[]; findings: RuleFinding[] }> {
  const instructions = await checkInstructions(project);
  const { memories, findings: unreadable } = await readMemories(project.root);
  const { path, history, findings: historyFaults } = readSharedHistory(project);
  const knowledge = readKnowledge(history).map(({ text, line }): Rule => ({
    path,
    line,
    text,
    words: wordSet(text),
  }));
  const shared = [...instructions.sources.flatMap(rulesIn), ...knowledge];
  const entries = memoryEntries(memories);
  const repeats = repeatedRules([...shared, ...entries]);
  const candidates = await unshared(
    project,
    history,
    entries.filter((entry) => !repeats.has(entry)),
    shared,
  );

  const guardBytes = statSync(join(project.root, configFile), { throwIfNoEntry: false })?.size;
  return {
    layers: [
      ...instructions.sources.map(({ path, bytes }): Layer => ({
        layer: 'instructions',
        path,
        bytes,
      })),
      ...(history.bytes.length > 0
        ? [{ layer: 'history', path, bytes: history.bytes.length } as const]
        : []),
      ...memories.map(({ layer, path, bytes }) => ({ layer, path, bytes })),
      ...(guardBytes === undefined
        ? []
        : [{ layer: 'guards', path: configFile, bytes: guardBytes } as const]),
    ],
    findings: [
      ...instructions.findings,
      ...historyFaults,
      ...unreadable,
      ...memories.flatMap(memoryTooLong),
      ...[...instructions.sources, ...memories].flatMap(suspiciousText),
      ...(await duplicateFindings(repeats)),
      ...(await Promise.all(candidates.map(candidateFinding))),
    ],
  };
}

/** A history that cannot be read leaves the other layers to be checked. */
function readSharedHistory(project: Project): {
  path: string;
  history: Outline;
  findings: RuleFinding[];
} {
  const file = historyFile(project);
  try {
    return { path: file.name, history: readHistory(file), findings: [] };
  } catch (error) {
    const message = messageOf(error).replace(`${file.name} `, '');
    return {
      path: file.name,
      history: outline(Buffer.alloc(0)),
      findings: [{ kind: 'unreadable', path: file.name, message }],
    };
  }
}
