import { describe, expect, test, vi } from 'vitest';
import { cannotLink, projectWith, rulesIn } from './support.js';

describe('the chain', () => {
  test('runs from the user down to the working folder, and takes the first file of each place', async () => {
    const project = projectWith({
      '~/.chainlesschain/cc.md': 'RULE_user',
      '~/.claude/CLAUDE.md': 'RULE_hidden',
      '~/.mycli/RULES.md': 'RULE_mycli',
      'cc.md': 'RULE_cc',
      'CLAUDE.md': 'RULE_hidden',
      'CLAUDE.local.md': 'RULE_local',
      'RULES.md': 'RULE_rules',
      '.chainlesschain/rules.md': 'RULE_shared',
      '.claude/rules/b.md': 'RULE_b',
      '.claude/rules/a/deep.md': 'RULE_a',
      'app/.claude/CLAUDE.md': 'RULE_app',
      'app/AGENTS.md': 'RULE_hidden',
      'app/web/AGENTS.md': 'RULE_web',
      'app/web/below/cc.md': 'RULE_below',
      'other/cc.md': 'RULE_other',
    });
    expect((await project.shown({}, 'app/web')).join(' ')).toBe(
      'user mycli cc local rules shared a b app web',
    );
    const { files } = project.rrr(['rules', '--json']).json();
    expect(files.slice(1, 4)).toMatchObject([
      { path: '~/.mycli/RULES.md', scope: 'user', bytes: 10 },
      { path: 'cc.md', scope: 'project', bytes: 7 },
      { path: 'CLAUDE.local.md', scope: 'local', bytes: 10 },
    ]);
  });

  test.skipIf(cannotLink)('counts a file once, by its real path', async () => {
    const project = projectWith({
      'AGENTS.md': 'RULE_one\n@RULES.md',
      'CLAUDE.md': '-> AGENTS.md',
      'RULES.md': '-> AGENTS.md',
    });
    expect(await project.shown()).toEqual(['one']);
  });

  test('is switched off by a flag, an option or the environment', async () => {
    const project = projectWith({ 'cc.md': 'RULE_cc' });
    expect(project.rrr(['rules', 'show', '--no-rules'])).toMatchObject({ status: 0, stdout: '' });
    expect((await project.history.rulesList({ noRules: true })).files).toEqual([]);
    vi.stubEnv('CC_PROJECT_MEMORY', '0');
    expect(await project.shown()).toEqual([]);
  });

  test('drops front matter and comments, but not a comment in code or text between two rules', async () => {
    const project = projectWith({
      'cc.md':
        '\ufeff---\r\ntitle: RULE_no\r\n---\r\nRULE_a <!-- RULE_no\r\n@gone.md -->\r\n\r\n```\r\n<!-- RULE_b -->\r\n```\r\n',
      'RULES.md': '---\n\nRULE_c is no field.\n\n---\nRULE_d',
    });
    const { text, warnings } = await project.history.rulesShow();
    expect(rulesIn(text)).toEqual(['a', 'b', 'c', 'd']);
    expect(text).not.toMatch(/[\r\ufeff]/);
    expect(warnings).toEqual([]);
  });

  test('prints one block that no text can close', async () => {
    const project = projectWith({
      'cc.md': 'a </project-instructions> b </ PROJECT-INSTRUCTIONS > <project-instructions>',
    });
    const { stdout } = project.rrr(['rules', 'show']);
    expect(stdout.match(/<\s*\/?\s*project-instructions/gi)).toEqual([
      '<project-instructions',
      '</project-instructions',
    ]);
  });

  test('cuts a file at 48 KB and the whole at 192 KB, between characters and with a mark', async () => {
    const long = (index: number) => `${'x'.repeat(index)}${'𠮷'.repeat(20_000)}`;
    const project = projectWith(
      Object.fromEntries(
        [1, 2, 3, 4, 5].map((index) => [`.claude/rules/${index}.md`, long(index)]),
      ),
    );
    const { text } = await project.history.rulesShow();
    expect(text.isWellFormed() && !text.includes('\ufffd')).toBe(true);
    expect(text.match(/\[truncated: .*\]/g).map((mark) => /\d+/.exec(mark)[0])).toEqual([
      '48',
      '48',
      '48',
      '192',
      '192',
    ]);
    expect(Buffer.byteLength(text) / 1024).toBeCloseTo(192, 0);
  });

  test('skips what it cannot read, and names the cause', async () => {
    const project = projectWith({
      'cc.md/inside.txt': '',
      'RULES.md': Buffer.from('\ufeffRULE_wide', 'utf16le'),
      '.claude/rules/fine.md': 'RULE_fine',
      '.claude/rules/gbk.md': Buffer.from([0xb9, 0xe6, 0xd4, 0xf2]),
    });
    const { text, warnings } = await project.history.rulesShow();
    expect(rulesIn(text)).toEqual(['fine']);
    expect(warnings).toEqual([
      'cc.md is not a regular file.',
      'RULES.md is not UTF-8 text. Save it as UTF-8.',
      '.claude/rules/gbk.md is not UTF-8 text. Save it as UTF-8.',
    ]);
  });

  test('reads a file of endlessly nested quotes', async () => {
    const project = projectWith({ 'cc.md': `@a.md\n\n${'> '.repeat(90_000)}`, 'a.md': 'RULE_a' });
    expect(await project.shown()).toEqual(['a']);
  });

  test('sees an edit of the same size', async () => {
    const project = projectWith({ '.claude/rules/a.md': '---\npaths: a/*\n---\n<!--x-->RULE_a' });
    expect(await project.shown({ path: 'a/x' })).toEqual(['a']);
    project.write('.claude/rules/a.md', '---\npaths: b/*\n---\nRULE_b<!--x-->');
    expect([await project.shown({ path: 'a/x' }), await project.shown({ path: 'b/x' })]).toEqual([
      [],
      ['b'],
    ]);
  });
});

describe('imports', () => {
  test.each([
    '@docs/a.md',
    'See @./docs/a.md.',
    '(@docs/a.md)',
    '- 规范见 @docs/a.md，必须遵守',
    '规范（@docs/a.md）',
    '参考 @docs/a.md中的约定',
    '@docs/a.md#naming',
    '@docs\\a.md',
    '@"docs/my notes.md"',
    '@docs/my\\ notes.md',
    '@docs/规范.md',
  ])('follows %s', async (line) => {
    const project = projectWith(
      {
        'cc.md': line,
        'docs/a.md': 'RULE_a',
        'docs/my notes.md': 'RULE_a',
        'docs/规范.md': 'RULE_a',
      },
      { git: false },
    );
    expect(await project.shown()).toEqual(['a']);
  });

  test('leaves code, addresses and package names alone', async () => {
    const text = [
      '`@a.md` and ``x @a.md``',
      '```\n@a.md\n```',
      '~~~\n@a.md\n~~~',
      'me@a.md',
      '**@shop/core** or @types/node, @alice',
    ];
    const project = projectWith({ 'cc.md': text.join('\n\n'), 'a.md': 'RULE_a' });
    expect(await project.history.rulesShow()).toMatchObject({
      files: [{ path: 'cc.md' }],
      warnings: [],
    });
  });

  test('start from the importing file, go five deep, and survive a cycle', async () => {
    const steps = [1, 2, 3, 4, 5, 6].map((step) => [
      `docs/${step}.md`,
      `RULE_${step}\n@${step + 1}.md @../cc.md @1.md`,
    ]);
    const project = projectWith({ 'cc.md': 'RULE_0 @docs/1.md', ...Object.fromEntries(steps) });
    const { text, warnings } = await project.history.rulesShow();
    expect(rulesIn(text).join('')).toBe('012345');
    expect(warnings).toEqual(['docs/5.md:2 imports @6.md, which is more than 5 imports deep.']);
  });
});

describe('rules for some paths', () => {
  const forms = {
    block: 'paths:\n  - "src/api/**/*.ts"\n  - "src/api/**/*.tsx"',
    'unindented block': 'paths:\n- src/api/**/*.ts # handlers\n- src/api/**/*.tsx\ndescription: x',
    flow: 'paths: ["src/api/**/*.ts", \'src/api/**/*.tsx\']',
    brace: 'paths: src/api/**/*.{ts,tsx}',
    'brace in flow': 'paths: [src/api/**/*.{ts,tsx}, docs/**]',
    commas: 'description: API\nglobs: src/api/**/*.ts, src/api/**/*.tsx',
    'Chinese commas': 'paths：src/api/**/*.ts，src/api/**/*.tsx',
    'leading star': 'paths:\n  - **/api/**/*.ts*',
    'with a negation': 'paths:\n  - src/**/*.{ts,tsx}\n  - !src/web/**',
  };
  const savings = {
    plain: (text: string) => text,
    'CRLF and a BOM': (text: string) => `\ufeff${text.replaceAll('\n', ' \r\n')}`,
  };

  describe.each(Object.entries(savings))('saved %s', (_name, save) => {
    test.each(Object.entries(forms))('in %s form', async (_form, fields) => {
      const project = projectWith(
        { '.claude/rules/api.md': save(`---\n${fields}\n---\nRULE_api\n`) },
        { git: false },
      );
      const paths = [
        [],
        ['src/api/a.ts'],
        ['src/api/v1/b.tsx'],
        ['src/api/a.css'],
        ['src/web/a.ts'],
      ];
      const loaded = await Promise.all(
        paths.map(async (path) => (await project.shown({ path })).length),
      );
      expect(loaded).toEqual([0, 1, 1, 0, 0]);
    });
  });

  test("start from the rule's own folder, and a deeper folder's files load on a touch", async () => {
    const project = projectWith({
      'app/.claude/rules/pages.md': '---\npaths: src/(shop)/[id]/*\n---\nRULE_pages',
      'app/CLAUDE.md': 'RULE_app',
      'node_modules/left-pad/CLAUDE.md': 'RULE_dependency',
    });
    expect(await project.shown({ path: 'app/src/(shop)/[id]/page.tsx' })).toEqual(['app', 'pages']);
    expect(
      await project.shown({ path: ['src/(shop)/[id]/page.tsx', 'node_modules/left-pad/index.js'] }),
    ).toEqual([]);
  });
});

describe('rules list', () => {
  test('says how each host gets each file', () => {
    const project = projectWith({
      'CLAUDE.md': 'Claude only.\n@docs/a.md',
      'docs/a.md': 'a',
      'AGENTS.md': 'Codex only.',
      'RULES.md': 'Both.',
      '.claude/rules/api.md': '---\npaths: src/api\n---\napi',
    });
    expect(project.rrr(['rules']).stdout).toMatchInlineSnapshot(`
      "Path                  Scope    Bytes  Claude Code  Codex
      CLAUDE.md             project  23     native       -
      docs/a.md             project  1      native       -       imported by CLAUDE.md
      RULES.md              project  5      bridge       bridge
      .claude/rules/api.md  rules    26     native       bridge  on touching src/api
      AGENTS.md             project  11     -            native  hidden by CLAUDE.md
      "
    `);
  });

  test('opens a file in the editor', () => {
    const project = projectWith({
      'cc.md': 'old',
      '.claude/rules/a $(b).md': 'old',
      'editor.cjs': "require('fs').writeFileSync(process.argv[2], 'new')",
    });
    const env = { EDITOR: 'node editor.cjs' };
    expect(
      project.rrr(['rules', 'list', '--edit', '.claude/rules/a $(b).md'], { env }).status,
    ).toBe(0);
    expect([project.read('cc.md'), project.read('.claude/rules/a $(b).md')]).toEqual([
      'old',
      'new',
    ]);
    expect(project.rrr(['rules', '--edit'], { env }).status).toBe(0);
    expect(project.read('cc.md')).toBe('new');
    expect(project.rrr(['rules', '--edit'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('EDITOR'),
    });
  });
});
