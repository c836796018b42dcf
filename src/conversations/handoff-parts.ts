import { relativePath, isInside } from '../store/real-path.js';
import type { Check, Digest } from './digest.js';
import type { Part } from './fit-parts.js';

const todoMarks: Record<string, string> = { completed: '[x]', in_progress: '[~]' };
const outcomes = { passed: 'passed', failed: 'FAILED', unfinished: 'did not finish' };
/** An answer this short, such as "Now the tests.", says little without the one before. */
const shortAnswer = 400;

/** What a handoff holds, most important first. `uncommitted` has paths from `root`. */
export function partsOf(digest: Digest, root: string, uncommitted: Set<string>): Part[] {
  const [lastRequest, ...earlier] = digest.requests.toReversed();
  const first = digest.firstRequest === lastRequest ? undefined : digest.firstRequest;
  const instructions = digest.instructions.filter(
    (sentence) => !lastRequest?.slice(0, 500).includes(sentence),
  );
  const [lastAnswer, ...earlierAnswers] = digest.answers.toReversed();
  const todos = [...digest.todos.values()].filter(({ status }) => status !== 'deleted');
  const isDone = ({ status }: { status: string }): number => Number(status === 'completed');
  const files = [...digest.files]
    .reverse()
    .map((path) => (isInside(root, path) ? relativePath(root, path) : path));

  const quotes = (title: string, share: number, ...texts: (string | undefined)[]): Part => ({
    title,
    share,
    texts: texts.flatMap((text) => text || []),
    layout: 'quotes',
    isLatestFirst: true,
  });
  const list = (title: string, share: number, texts: string[]): Part => ({
    title,
    share,
    texts,
    layout: 'list',
  });
  const parts = [
    quotes("The user's last request", 1500, lastRequest),
    quotes(
      'The requests before it, oldest first',
      700,
      ...earlier.filter((text) => text !== first),
    ),
    quotes('The first request', 600, first),
    {
      ...list('Instructions that the user gave on the way', 700, instructions.toReversed()),
      isLatestFirst: true,
    },
    quotes(
      digest.isUnanswered
        ? "The agent's last words, from before that request"
        : "The agent's last words",
      1300,
      lastAnswer,
    ),
    quotes(
      'Its words before those',
      0,
      ...((lastAnswer?.length ?? 0) < shortAnswer ? earlierAnswers : []),
    ),
    list(
      'Its to-do list',
      500,
      todos
        .toSorted((a, b) => isDone(a) - isDone(b))
        .map(({ status, text }) => `${todoMarks[status] ?? '[ ]'} ${text}`),
    ),
    quotes('Its plan', 300, digest.plan),
    list(
      'Files that it edited, the latest first',
      3600,
      files.map((file) => (uncommitted.has(file) ? `${file} (uncommitted)` : file)),
    ),
    list('Its commits, the latest first', 200, digest.commits.toReversed()),
    list(
      'Its last tests and builds, the latest first',
      600,
      [...digest.checks.values()].reverse().map(describeCheck),
    ),
    quotes("The host's summary of the earlier part", 300, digest.summary),
  ];
  return parts.filter(({ texts }) => texts.length > 0);
}

function describeCheck({ line, outcome, failingLines, isStale }: Check): string {
  return [
    `${outcomes[outcome]}${isStale ? ', before later edits' : ''}: ${line}`,
    ...failingLines,
  ].join('\n    ');
}
