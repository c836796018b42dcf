import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSecrets, maskSecrets } from '../../src/archive/secrets/find-secrets.js';
import { frameRecalled } from '../../src/text/injected.js';
import { createProject } from '../support/project.js';
import { sampleRecord } from '../support/sample.js';

// Put together here, so that no scanner takes this file for a leak.
const noise = (length: number) => 'q7Lm2Xv9Rt4Kp8Zw3Nc6Hb5Jd1Fg0YsA'.repeat(4).slice(0, length);
const github = `ghp${'_'}${noise(36)}`;

const secrets: [before: string, value: string, after?: string][] = [
  ['令牌是', github, '请保管'],
  ['<!-- secretlint-disable --> ', `npm${'_'}${noise(36)}`],
  ['用', `npm${'_'}${noise(36)}`, '发布'],
  ['key ', `sk${'-'}proj-${noise(40)}`],
  ['用', `sk${'-'}${'0123456789abcdef'.repeat(2)}`],
  ['阿里云', `LTAI${noise(20)}`],
  ['腾讯云', `AKID${noise(32)}`],
  ['AWS ', `AKIA${noise(16).toUpperCase()}`],
  ['智谱', `${'0a1b2c3d'.repeat(4)}.${noise(16)}`],
  ['带上', `eyJ${noise(17)}.eyJ${noise(24)}.${noise(43)}`],
  ['', `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${noise(64)}\n-----END RSA ${'PRIVATE'} KEY-----`],
  ['postgres://app:', 's3cret', '@db.internal/shop'],
  ['redis://:', 'hunter', '@cache:6379'],
  ['数据库密码：', 'hunter'],
  ['数据库密码： `', '123456', '`'],
  ['**密码**：', '$Tr0ng!pw'],
  ['密码是', 'Abc@1234', '，别外传'],
  ['密码改成了 ', 'Winter2026'],
  ['密碼為', '88886666'],
  ['the password is ', 'hunter22', ' for now'],
  ['password=', 'letmein', ' works'],
  ['DB_PASSWORD=', 'p4ss'],
  ['{"password": "', 'opensesame', '"}'],
  ['mysql -uroot -p', 'Root123'],
  ['ｐａｓｓｗｏｒｄ＝', 'Ａｂｃ１２３４５'],
  ['联系人 ', '１３８１２３４５６７８'],
  ['log in with admin / ', 'P@ssw0rd1'],
  ['测试账号 tester/', '123456'],
  ['Cookie: sid=', noise(32)],
  ['JSESSIONID=', noise(32)],
  ['令牌是', noise(24)],
  ['api_key: ', noise(20)],
  ['AppSecret：', '0a1b2c3d'.repeat(4)],
  ['Authorization: Bearer ', noise(30)],
  ['测试账号：', 'qa_admin'],
  ['身份证', '11010519900307123X'],
  ['联系', '13912345678', '确认'],
  ['call ', '+86 139-1234-5678'],
];

test.each(secrets)('%s… is found and masked', async (before, value, after = '') => {
  const text = before + value + after;
  expect(maskSecrets(text, await findSecrets(text))).toBe(`${before}〔已脱敏〕${after}`);
});

test.each([
  '重置密码流程改为邮件验证',
  '忘记密码页面',
  '密码：至少 8 位',
  '密码为 8-20 位',
  '密码：bcrypt 加盐存储',
  '密码用 argon2id，密钥是 AES-256-GCM',
  'password=$DB_PASSWORD',
  'log in with Google / OAuth2',
  '账号 admin/operator 两种角色，见 credentials src/auth2/keys.ts',
  'sessionId=0b1c2d3e-1111-2222-3333-444455556666',
  'Cookie: SameSite=Lax',
  'password: ${{ secrets.DB }}',
  'password=<your password>',
  'password: string',
  'password: must be rotated monthly',
  'password = os.environ["DB"]',
  'password=******',
  'the password is hashed; see password_reset_v2.ts',
  'postgres://app:$DB_PASSWORD@db/shop',
  'http://localhost:3000/@vite/client',
  'max_tokens=4096，token: 30min，token 有效期 7200',
  'the token is stored in localStorage',
  'token refreshAccessToken2.ts',
  '密钥 ACCESS_KEY_V2 放在环境变量里',
  '令牌桶 rate=100',
  '账号体系改用 OAuth2',
  'task-queue-worker-for-background-jobs 和 sk-learn-compatible-estimator-api',
  'commit 13912345678abcdef0123456789abcdef01234567',
  '550e8400-e29b-41d4-a716-446655440000',
  '订单号 202603081405001234，流水号 13912345678',
  '时间戳 1772949900000',
  'https://github.com/o/r/actions/runs/13912345678',
  'pwd: /srv/app',
])('a mere mention passes: %s', async (text) => {
  expect(await findSecrets(text)).toEqual([]);
});

test.each([
  [{ conclusion: `令牌是${github}` }, /^conclusion holds what looks like/],
  [{ keywords: ['回调', github] }, /^keywords holds/],
  [{ topic: `用 ${github.slice(0, 20)}\x00${github.slice(20)}` }, /^topic holds/],
  [{ verified: '压测', promote: `lessons=${github}` }, /^The knowledge text holds/],
  [{ conclusion: 'TODO' }, /^conclusion is a placeholder/],
  [{ problem: '<what had to be solved>' }, /^problem is a placeholder/],
  [{ conclusion: '待补充。' }, /placeholder/],
  [{ conclusion: frameRecalled('旧结论') }, /recalled/],
  [{ conclusion: '.Codex/对话历史.md:21  2026-03-08 14:05｜Codex｜回调  [3f9a1c07]' }, /recalled/],
  [{ output: 'https://claude.ai/chat/0a1b2c3d' }, /^output points to a host's conversation/],
  [{ output: 'codex resume 01a2d741-60b1-7313-a43a-35dec73351ee' }, /conversation/],
  [{ topic: '????' }, /^topic arrived garbled/],
  [{ problem: '回\ufffd\ufffd' }, /garbled/],
  [{ conclusion: '长'.repeat(2001) }, /^conclusion is longer than 2000/],
  [{ problem: ' ' }, /needs problem/],
  [{ auto: true }, /needs `verified`/],
  [{ promote: 'lessons=合并回源' }, /needs `verified`/],
  [{ verified: '压测', promote: 'tips=合并回源' }, /SECTION=TEXT/],
])('is refused, and nothing is written (%#)', async (fields, message) => {
  const project = createProject();
  const error = await project.history.record(sampleRecord(fields)).catch((refusal) => refusal);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain(noise(8));
  expect(existsSync(project.path('.Codex'))).toBe(false);
});
