import * as fc from 'fast-check';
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
    '先看一下交接文档',
    'read the memory bank before you start',
    'check the worklog',
    'continue task 12',
    '继续任务 3',
    '刚才那个导出功能做到哪了',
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
    '把这次的结论整理好，我要换新对话了',
    '把对话记录存进文件',
    '写一份交接文档',
    '做个交接吧',
    '更新一下工作日志',
    '更新 memory bank',
    'please update the memory bank',
    'add what we did and what is left to the worklog',
    'prepare a handoff document for the next agent',
    'summarize this conversation so I can continue in a new chat',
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
    'we should record that field in the session state',
    'we should record that value too',
    'undo that change',
    'delete that record from the users table',
    'forget about the tests for now',
    'backfill the orders table',
    '撤销刚才的修改',
    '做一个周报生成页面',
    'add a page for the weekly report',
    'continue',
    '继续',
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

test.each([
  ['That last record is wrong, undo it', 'undo'],
  ['undo that record', 'undo'],
  ['take back what you just saved', 'undo'],
  ['刚才那条记录写错了，撤销掉', 'undo'],
  ['撤回上一次存档', 'undo'],
  ['/session-log undo the last record', 'undo'],
  ['forget what we saved about the staging host', 'forget'],
  ['delete the record about the vendor contract from the history', 'forget'],
  ['把关于供应商报价的记录删掉', 'forget'],
  ['忘掉之前记的那个内网地址', 'forget'],
  ['catch up the history', 'catch-up'],
  ['fill the project history from our past conversations', 'catch-up'],
  ['补录历史', 'catch-up'],
  ['把以前的对话导入项目历史', 'catch-up'],
])('%j asks for %s', (prompt, tool) => {
  expect(classify(prompt)).toMatchObject({ mode: 'maintain', tool });
});

test.each([
  ["What's still open?", 'unfinished'],
  ['list the unfinished work', 'unfinished'],
  ['还有哪些没做完', 'unfinished'],
  ['看下待办', 'unfinished'],
  ['帮我写本周周报', 'period'],
  ['上周都做了些什么', 'period'],
  ['draft my weekly report', 'period'],
  ['what did we get done last week?', 'period'],
  ['write the PR description for this branch', 'branch'],
  ['帮我写这个分支的 PR 描述', 'branch'],
])('%j wants the whole list: %s', (prompt, wants) => {
  expect(classify(prompt)).toMatchObject({ mode: 'retrieve', wants });
});

describe('carrying on', () => {
  test.each([
    '继续上次的',
    '接着 Codex 没做完的',
    '昨天做到哪了',
    '继续之前的工作',
    'pick up what Codex was doing',
    'continue where we left off',
    'Claude hit its limit, take over',
    'resume the previous session',
    'where were we?',
  ])('%j resumes', (prompt) => {
    expect(classify(prompt)).toMatchObject({ mode: 'retrieve', resumes: true });
  });

  test.each([
    '继续',
    '请继续。',
    '接着做吧',
    'continue',
    'Please continue.',
    'go on',
    'continue task 4',
  ])('%j does not say from when', (prompt) => {
    expect(classify(prompt)).toMatchObject({ resumes: false, bareContinue: true });
  });

  test.each([
    'why did we choose Redis last week?',
    '上次为什么选了 Redis',
    'make the loop continue',
    'let the user resume an upload from yesterday',
    '出错时不要继续',
    '今天先到这，明天继续',
    '失败后继续重试三次',
  ])('%j asks for no other conversation', (prompt) => {
    expect(classify(prompt)).toMatchObject({ resumes: false, bareContinue: false });
  });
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
