import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { handle } from '../../src/hooks/deny-direct-edit.js';

import { converse, eventFrom } from '../support/hook.js';
import { createProject, historyName as H } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';

const patch = (line: string) => `*** Begin Patch\n${line}\n@@\n+x\n*** End Patch\n`;
const setUp = (history = sampleHistory) =>
  createProject({ name: '项目 (1)', files: { [H]: history, 'src/a.ts': '' } });

async function isDenied(command: string, tool = 'Bash') {
  const { root } = createProject({ files: { [H]: sampleHistory }, git: false });
  const payload = {
    hook_event_name: 'PreToolUse',
    cwd: root,
    tool_name: tool,
    tool_input: { command },
  };
  return Boolean((await handle(eventFrom(payload)))?.deny);
}

describe('a shell command', () => {
  test.each([
    `echo x >> ${H}`,
    `echo x>${H}`,
    `cat > "./${H}" <<'EOF'\nx\nEOF`,
    `ls\nprintf x | sudo tee -a ${H}`,
    'cd .Codex && echo x >> 对话历史.md',
    'echo x > .codex/对话历史.md',
    'echo x > .claude/对话历史.md',
    `sed -i 's/a/b/' ${H}`,
    `sed -Ei.bak -e 's/a/b/' ${H}`,
    `sed -i '' 's/a/b/' .Codex/*.md`,
    `perl -pi -e 's/a/b/' ${H}`,
    `bash -c 'echo x >> ${H}'`,
    `f=${H}; echo x >> "$f"`,
    `echo x >> "$(git rev-parse --show-toplevel)/${H}"`,
    `cp /tmp/new.md ${H}`,
    'cp /tmp/对话历史.md .Codex/',
    `mv ${H} old.md`,
    `rm -f ${H}`,
    `dd if=x of=${H}`,
    `git show HEAD:x > ${H}`,
    `python3 -c "open('${H}', 'a').write('x')"`,
    `python3 - <<'PY'\np = Path("${H}")\np.write_text(p.read_text() + "x")\nPY`,
    `node -e "fs.appendFileSync('${H}', 'x')"`,
    `apply_patch <<'EOF'\n${patch(`*** Update File: ${H}`)}EOF`,
    'Set-Content -Path .Codex\\对话历史.md -Value x',
  ])('is denied: %s', async (command) => expect(await isDenied(command)).toBe(true));

  test.each([
    'Add-Content .\\.Codex\\对话历史.md "a`nb"',
    "'x' | Out-File -Append -Encoding utf8 '.Codex\\对话历史.md'",
    "@'\nit's\n'@ | set-content -LiteralPath .Codex\\对话历史.md",
    'Copy-Item -Destination .Codex\\对话历史.md -Path new.md',
    '"x" >> .Codex\\对话历史.md',
    "[IO.File]::WriteAllText('.Codex\\对话历史.md', 'x')",
  ])('is denied in PowerShell: %s', async (command) =>
    expect(await isDenied(command, 'PowerShell')).toBe(true),
  );

  test.each([
    `cat ${H}`,
    `rg -n -i 'a|b' ${H} > hits.txt 2>&1`,
    `sed -n '1,20p' ${H}`,
    `wc -l < ${H}`,
    `cp ${H} /tmp/copy.md`,
    `git add ${H} && git commit -m "echo x > ${H}"`,
    `git checkout -- ${H}`,
    `echo 'echo x >> ${H}'`,
    `cat > notes.md <<EOF\necho x >> ${H}\nEOF`,
    'echo x > docs/对话历史.md',
    'rm *.md dist/*',
    `python3 -c "open('out.txt', 'w').write(open('${H}').read())"`,
    `Get-Content ${H} | Set-Content copy.md`,
    `Set-Content notes.md -Value ${H}`,
  ])('passes: %s', async (command) => expect(await isDenied(command)).toBe(false));
});

test('edit tools and patches are denied, and told what to use', () => {
  const project = setUp();
  const claude = converse(project);
  const codex = converse(project, { host: 'codex' });
  expect(claude.before('Edit', { file_path: project.path() }).denied).toMatch(/`record` tool/);
  expect(claude.before('Write', { file_path: project.path('.claude/对话历史.md') }).denied).toMatch(
    /only points/,
  );
  expect(claude.before('Read', { file_path: project.path() }).stdout).toBe('');
  const fromSubfolder = { cwd: project.path('src'), agent_id: 'child' };
  expect(
    codex.before('apply_patch', { command: patch(`*** Update File: ../${H}`) }, fromSubfolder)
      .denied,
  ).toBeTruthy();
  expect(
    codex.before('apply_patch', { command: patch(`*** Add File: a.md\n+*** Add File: ${H}`) })
      .stdout,
  ).toBe('');
});

test('an agent that left the project is still denied', () => {
  const project = setUp();
  const claude = converse(project, { env: { CLAUDE_PROJECT_DIR: project.root } });
  expect(
    claude.before('Edit', { file_path: project.path() }, { cwd: project.sandbox }).denied,
  ).toBeTruthy();
});

test.skipIf(process.platform === 'win32')('the file behind a linked history is guarded too', () => {
  const project = createProject({ files: { 'docs/对话历史.md': sampleHistory } });
  symlinkSync('docs', project.path('.Codex'));
  expect(
    converse(project).before('Edit', { file_path: project.path('docs/对话历史.md') }).denied,
  ).toBeTruthy();
});

test('a conflict may be mended by hand', () => {
  const project = setUp(`${sampleHistory}<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n`);
  expect(converse(project).before('Edit', { file_path: project.path() }).stdout).toBe('');
});
