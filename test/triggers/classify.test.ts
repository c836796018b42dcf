import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classify } from '../../src/triggers/classify.js';

const examples = {
  retrieve: [
    'which queue library did we end up picking',
    'I feel like we have solved this deadlock already',
    'let us continue the docs overhaul from last session',
    'what do your notes say about the deploy order',
    'rmind me why we pinned urllib3',
    'look in `.Codex/对话历史.md` for the proxy settings',
    '/session-log when did we last touch billing',
    '当时为啥把超时设成 8 秒',
    '把昨天的进度接上',
    '对话历史里订单接口是怎么定的',
    '看看历史，别重复踩坑',
    '之前有處理過類似的亂碼嗎',
    '$rrr-context-history 找一下证书的记录',
    '回顾下这一季讨论过的取舍',
    'did I mention this quirk before',
    'continue the cleanup from my other session',
    'read the handover notes first',
    '翻翻历史里提没提过这张表',
    'find our rationale behind the monorepo',
    '回到昨天停的地方',
    'tell me the last thing we worked on',
    'have you recorded anything on the CDN',
    'is that covered by prior research?',
    '以前说好的 commit 规范是哪套',
    'how far along were we on search',
    'codex 没做完的你来',
    '上周的超时又出现了',
    '队列我们选了哪种',
  ],
  'explicit-archive': [
    'write down what we figured out before I forget',
    'stick this in long-term memory: deploys need two approvals',
    'can we get this decision archived',
    "don't forget to record today's findings",
    "don't log the dead ends, just record the decision",
    'archvie this sesion',
    'the entry you just saved has the wrong path, fix it',
    'run $session-log',
    '/session-log include the benchmark numbers',
    '别忘了把这个记进历史',
    '会话快断了，赶紧存一下',
    '记录：线上禁止用 keys 命令',
    '帮我 archive 一下这个 session',
    '請把目前的進度保存起來',
    'the latest history entry gives the wrong date, please amend',
    'we need a note of these findings',
    'put that in our long-term memory',
    '把目前的结论交给下一个会话',
    'mind noting the root cause for next time',
    'add a gotcha: the seed is not idempotent',
    'write a handoff for the night shift',
    'note what worked here',
    '这轮排查记录一下',
    '这个结论 record 一下',
  ],
  maintain: [
    'the history file is getting huge, dedupe it',
    'make sure no api keys ended up in the history file',
    'our old records contradict each other, reconcile them',
    '/session-log tidy',
    '给对话历史瘦瘦身',
    '检查下项目历史有没有前后不一致的地方',
    '/rrr-context-history 去重',
    '历史记录文档里废话太多，精简下',
    'update the project knowledge using all the past records',
    '项目历史的标题写法统一一下',
    '项目认知推倒重建吧',
    '对话历史 dedupe 下',
    '历史精简一下',
    '项目历史做下查重',
    '项目认知整体过一下',
    'the project knowledge lags, bring it all up to date',
  ],
  'auto-archive': [
    'that did it, thanks',
    'so it was the DNS cache all along. resolved',
    "alright I'm heading to bed",
    'decision made: we stay on REST',
    '压测达标，可以收了',
    '不弄了 明天继续',
    '終於修好了，感謝',
    'decided then. tabs it is',
    'slow going but it works now, cheers',
    'sorry, gotta stop there',
    "the milestone's complete",
    '过程曲折，但终于跑通了',
    'case 全 pass 了',
    '这份是最终版了',
    'time for me to turn in',
    'glad that outage is behind us',
    '该走了，回头聊',
    '这一摊完活',
    'I have to sleep',
  ],
  none: [
    '',
    'thanks',
    'squash the history into one commit',
    'add search history to the command palette',
    'write a migration to archive orders older than a year',
    'the app should remember where the user left off',
    'log the response body when status is 500',
    'save the session to a file when the process exits',
    "it works but it's slow",
    'fixed the typo, try again',
    "that didn't fix it",
    'how does $session-log work',
    '/session-log 怎么用',
    'open docs/session-log/index.md',
    '把订单表归档一下',
    '记录一下接口耗时',
    '实现对话历史的持久化',
    'git 提交记录整理一下',
    '别整理历史了，先修这个报错',
    '测试过了再提交',
    '自动归档是怎么触发的？',
    'list previous sessions on the account screen',
    'save the session before the redirect fires',
    'I need a record of what each customer paid',
    'recall dropped after the retrain',
    '先保存绘图上下文',
    '对话历史是怎么运作的',
    'remember that ids are strings, so use strict equality',
    '登录写完了，换注册',
    '我晚点再存档',
    '每 5 分钟保存一下进度',
    'keep at most 20 items in the history',
    '把返回值记录下来',
    '流水按年归档',
    '让模型记住上面的设定',
    'log the outcome in the job output',
    '每个回调都记录下来',
  ],
};

describe.each(Object.entries(examples))('%s', (mode, prompts) => {
  test.each(prompts)('%j', (prompt) => {
    expect(classify(prompt)).toMatchObject({
      mode,
      writes: mode !== 'none' && mode !== 'retrieve',
      optOut: false,
    });
  });
});

test('names the words that decided the mode', () => {
  expect(classify('Could you please archive this conversation?').cues).toEqual([
    'archive this conversation',
  ]);
  expect(classify('/session-log 去重').cues).toEqual(['/session-log', '去重']);
  expect(classify('sort the list by name').cues).toEqual([]);
});

describe('asking not to record', () => {
  test.each([
    'no need to save this',
    'Don’t put this in the history',
    'off the record: is this slow?',
    '这段别存档',
    '这个不要记到历史里',
  ])('%j opts out', (prompt) => {
    expect(classify(prompt)).toMatchObject({ mode: 'none', writes: false, optOut: true });
  });

  test('outweighs a sign-off, but not a look back', () => {
    expect(classify("done for today, don't record this")).toMatchObject({
      mode: 'none',
      optOut: true,
    });
    expect(classify('不用记录，上次说到哪了')).toMatchObject({ mode: 'retrieve', optOut: true });
  });

  test.each(["don't log the password", '密码不要记录到日志'])('%j is about the code', (prompt) => {
    expect(classify(prompt).optOut).toBe(false);
  });
});

describe('words that the user did not say', () => {
  const request = 'archive this session';

  test.each([
    `label the button "${request}"`,
    `label the button “${request}”`,
    `grep for \`${request}\``,
    `explain\n\`\`\`\n${request}\n\`\`\``,
    `explain\r\n> ${request}\r\n`,
    `explain\n<output>\n${request}\n</output>`,
    `translate to French: ${request}`,
    `explain\n\`\`\`\n${`${request}\n`.repeat(5000)}\`\`\``,
  ])('case %# triggers nothing', (prompt) => {
    expect(classify(prompt).mode).toBe('none');
  });

  test('a request before or after a long paste still counts', () => {
    const paste = `\`\`\`\n${'at handler (server.js:10)\n'.repeat(40_000)}\`\`\``;
    expect(classify(`${request}\n${paste}`).mode).toBe('explicit-archive');
    expect(classify(`${paste}\nhave we seen this before?`).mode).toBe('retrieve');
  });
});

test('case, a byte order mark and surrounding space change nothing', () => {
  for (const [mode, prompts] of Object.entries(examples)) {
    for (const prompt of prompts)
      expect(classify(`\uFEFF  ${prompt.toUpperCase()}\r\n`).mode, prompt).toBe(mode);
  }
});

test('any text gets an answer that does not depend on the prompt before it', () => {
  const pieces = fc.constantFrom(
    ...Object.values(examples).flat(),
    '"',
    '`',
    '```',
    '\n',
    '，',
    '?',
  );
  const prompts = fc
    .array(fc.oneof(pieces, fc.string({ unit: 'binary' })))
    .map((parts) => parts.join(' '));
  fc.assert(
    fc.property(prompts, prompts, (prompt, other) => {
      const first = classify(prompt);
      classify(other);
      expect(classify(prompt)).toEqual(first);
    }),
    { seed: 1, numRuns: 200 },
  );
});
