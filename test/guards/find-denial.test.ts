import { expect, test } from 'vitest';
import { findDenial } from '../../src/guards/find-denial.js';
import { shellCommands } from '../../src/shell/commands.js';

// These lines are only read, never run.
const isDenied = (command: string, line: string) =>
  findDenial([{ command }], shellCommands(line, '.')) !== undefined;

const cases: Record<string, { denies: string[]; allows: string[] }> = {
  'git push --force': {
    denies: [
      'git push --force',
      'cd x && git push --force',
      'git status; git push --force || true',
      'git fetch\ngit push --force',
      'git push --force 2>&1 | tail -5',
      'yes | git push --force',
      'sudo -u deploy git push --force',
      'env GIT_TRACE=1 git push --force',
      'GIT_TRACE=1 timeout 60 /usr/bin/git push --force',
      'git push origin main --force',
      'git -C "my app" -c color.ui=false --no-pager push --force origin',
      'git --git-dir=x push --force',
      'git push -f',
      'git push -uf origin main',
      'git push origin +main',
      'git "push" \'--force\'',
      'git  push \\\n  --force',
      'bash -lc "git push --force"',
      'echo "$(git push --force)"',
      '(git push --force) &',
      'if true; then git push --force; fi',
      'for r in a b; do git push --force "$r"; done',
      'git remote | xargs -n1 git push --force',
      'find . -name .git -execdir git push --force \\;',
      'F=--force; git push $F',
      'git.exe push --force',
      '\\git push --force',
      'git commit -m "it\'s done" && git push --force',
      "git commit -m $'it\\'s done' && git push --force",
      'git commit -m "$(cat <<\'EOF\'\n修复 (a\nEOF\n)" && git push --force',
      'echo "git push --force" | sh',
      'cat <<EOF\n$(git push --force)\nEOF',
      'su deploy -c "git push --force"',
    ],
    allows: [
      'git push',
      'git push --force-with-lease',
      'git push --follow-tags',
      'echo git push --force',
      'echo "never git push --force" >> notes.md',
      'git commit -m "git push --force"',
      'git commit -m "a; git push --force"',
      'git commit -m "禁止 `echo`; git push --force"',
      'git commit -m "$(cat <<\'EOF\'\ngit push --force\nEOF\n)"',
      "cat > notes.md <<'EOF'\nNever `git push --force`.\nEOF",
      'rg "git push --force" docs',
      'git log --grep push --force',
      'git stash push --force',
      'git push && git checkout --force main',
      'git push # --force',
      'rrr guard deny "git push --force"',
    ],
  },
  'git push': {
    denies: ['git push -u origin x'],
    allows: ['git --no-pager stash push', 'git help push'],
  },
  'git push origin main': {
    denies: [
      'git push -u origin main',
      'git push origin HEAD:main',
      'git push origin x:refs/heads/main',
    ],
    allows: ['git push origin main-fix', 'git push origin main:other'],
  },
  'git push origin release/*': {
    denies: ['git push origin release/1.2'],
    allows: ['git push origin feature/x'],
  },
  'git commit --no-verify': {
    denies: ['git commit -m x --no-verify', 'git commit -nm x', 'git commit -am x -n'],
    allows: ['git commit -m --no-verify', 'git commit -am "-n"', 'git commit -mnote'],
  },
  'git branch -D': {
    denies: ['git branch --delete --force x', 'git branch -df x'],
    allows: ['git branch -d x'],
  },
  'git stash drop': { denies: ['git stash drop -q'], allows: ['git stash push -m drop'] },
  'git checkout -- .': {
    denies: ['git checkout .', 'git checkout HEAD -- ./'],
    allows: ['git checkout -- a.ts'],
  },
  'rm -rf': {
    denies: [
      'rm -fr x',
      'rm -r -f x',
      'rm x -Rf',
      'rm --recursive --force x',
      'find . -exec rm -rf {} +',
    ],
    allows: ['rm -r x', 'rm -- -rf', 'git rm -rf x', 'docker run --rm -f'],
  },
  'rm -rf data': {
    denies: ['rm -rf logs ./data/'],
    allows: ['rm -rf database', 'rm -rf data/tmp'],
  },
  'npm publish': {
    denies: ['npm --workspace web publish', 'npm.cmd publish --tag next'],
    allows: ['npm run publish', 'npm view publish', 'pnpm publish'],
  },
  'npm run deploy': { denies: ['npm run -s deploy -- --prod'], allows: ['npm run deploy:preview'] },
  'prisma migrate reset': {
    denies: [
      'npx -y prisma@6 migrate reset',
      'pnpm exec prisma migrate reset',
      'yarn prisma migrate reset',
      'node_modules/.bin/prisma migrate reset',
    ],
    allows: ['npx prisma migrate dev', 'yarn add prisma migrate reset'],
  },
  'pip install': {
    denies: ['python3 -m pip install x', 'uv run pip install x', 'pip3 install x'],
    allows: ['pip show install'],
  },
  './部署.sh': {
    denies: ['bash scripts/部署.sh', 'sh -x ./部署.sh', './部署.sh now'],
    allows: ['cat 部署.sh'],
  },
  'kubectl delete --namespace prod': {
    denies: ['kubectl --namespace=prod delete pod x', 'kubectl --namespace prod delete pod x'],
    allows: ['kubectl delete --namespace dev pod x', 'kubectl get --namespace prod pods'],
  },
  'find -delete': { denies: ['find . -name x -delete'], allows: ['find . -type d -depth -ls'] },
  sudo: { denies: ['sudo ls', 'env X=1 sudo ls', 'sudo -i'], allows: ['echo sudo', 'ls'] },
  'sudo rm': { denies: ['sudo -u root rm x'], allows: ['rm x', 'sudo ls rm'] },
  'HUSKY=0 git commit': {
    denies: ['HUSKY=0 git commit -m x', 'env HUSKY=0 git commit'],
    allows: ['git commit -m x'],
  },
};

const rows = (kind: 'denies' | 'allows') =>
  Object.entries(cases).flatMap(([guard, lines]) => lines[kind].map((line) => [guard, line]));

test.each(rows('denies'))('%j denies %j', (guard, line) => {
  expect(isDenied(guard, line)).toBe(true);
});

test.each(rows('allows'))('%j allows %j', (guard, line) => {
  expect(isDenied(guard, line)).toBe(false);
});

test('PowerShell lines are read as PowerShell', () => {
  const denied = (line: string) =>
    findDenial(
      [{ command: 'Remove-Item -Recurse' }, { command: 'git push -f' }],
      shellCommands(line, '.', 'powershell'),
    )?.command;
  expect(denied('& "C:\\Program Files\\Git\\cmd\\git.exe" push --force')).toBe('git push -f');
  expect(denied('if ($?) { git push --force }')).toBe('git push -f');
  expect(denied('remove-item .\\dist -recurse -Force')).toBe('Remove-Item -Recurse');
  expect(denied('Write-Host "git push --force"')).toBeUndefined();
});
