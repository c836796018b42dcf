import { isDeepStrictEqual } from 'node:util';
import { parse, stringify, TomlError } from 'smol-toml';
import { passOver, Refusal } from '../../errors.js';
import { lineEndingOf, withoutBom } from '../../text/lines.js';
import { isLauncher, serverCommand } from '../launcher.js';
import { serverName, type Scope } from '../layout.js';
import { fieldsOf } from '../transcripts/loose-json.js';
import { removeJson, setJson } from './edit-json.js';
import { readJsonAt } from './json-tree.js';
import { appendParagraph, removeParagraph } from '../../text/marked-block.js';

// The MCP server's entry, in Claude Code's JSON and in Codex's TOML. Keys that the user added to it survive upgrades.

const jsonPath = ['mcpServers', serverName];
/** Codex hands a server only the variables that its entry names. */
const passedVariables = [
  'RRR_OFF',
  'RRR_DEBUG',
  'RRR_SHARE_PRIVATE',
  'CC_PROJECT_MEMORY',
  'XDG_CACHE_HOME',
  'XDG_STATE_HOME',
  'XDG_DATA_HOME',
  'XDG_CONFIG_HOME',
  'LOCALAPPDATA',
  'CODEX_HOME',
  'CLAUDE_CONFIG_DIR',
  'CLAUDE_CODE_DISABLE_AUTO_MEMORY',
  'TZ',
];
const header = `[mcp_servers.${serverName}]`;
/** A table of the server's, up to its last line that is neither blank nor a comment. */
const table = new RegExp(
  String.raw`(?<=^\ufeff?)\[mcp_servers\.${serverName}[.\]].*(?:(?:\r?\n[ \t]*(?:#.*)?)*\r?\n[ \t]*[^\s#[].*)*`,
  'm',
);

export function withJsonServer(text: string, scope: Scope): string {
  const server = serverCommand(scope);
  assertNameIsFree(readJsonAt(text, jsonPath));
  return setJson(
    setJson(text, [...jsonPath, 'command'], server.command),
    [...jsonPath, 'args'],
    server.args,
  );
}

export function withoutJsonServer(text: string): string {
  return isLauncher(argsOf(readJsonAt(text, jsonPath))) ? removeJson(text, jsonPath) : text;
}

export function withTomlServer(text: string, scope: Scope): string {
  const present = tomlServers(text)[serverName];
  assertNameIsFree(present);
  const old = fieldsOf(present);
  const usersVariables = Array.isArray(old.env_vars) ? (old.env_vars as unknown[]) : [];
  const server = {
    ...old,
    ...serverCommand(scope),
    env_vars: [...new Set([...usersVariables, ...passedVariables])],
  };
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(old)), JSON.parse(JSON.stringify(server))))
    return text;
  const entry = stringify({
    mcp_servers: { [serverName]: server },
  });
  const edited = appendParagraph(
    withoutTomlServer(text),
    entry.trim().replaceAll('\n', lineEndingOf(text)),
  );
  try {
    tomlServers(edited);
    return edited;
  } catch (error) {
    passOver(error);
    throw new Refusal(
      `its mcp_servers is an inline table, and must be [mcp_servers.NAME] tables to take ${header}`,
    );
  }
}

export function withoutTomlServer(text: string): string {
  const { [serverName]: present, ...others } = tomlServers(text);
  if (!isLauncher(argsOf(present))) return text;
  for (let match = table.exec(text); match; match = table.exec(text)) {
    text = removeParagraph(text, match.index, match.index + match[0].length);
  }
  if (JSON.stringify(tomlServers(text)) === JSON.stringify(others)) return text;
  throw new Refusal(
    `its server "${serverName}" must stand in a table of its own, headed ${header}`,
  );
}

export function readToml(text: string): Record<string, unknown> {
  try {
    return parse(withoutBom(text));
  } catch (error) {
    // The library's message quotes the lines around the fault, which may hold a key.
    throw error instanceof TomlError
      ? new Refusal(`it is not valid TOML (line ${error.line})`)
      : error;
  }
}

export function tomlServers(text: string): Record<string, unknown> {
  return (readToml(text).mcp_servers ?? {}) as Record<string, unknown>;
}

function argsOf(server: unknown): unknown {
  return (server as { args?: unknown } | null | undefined)?.args;
}

function assertNameIsFree(server: unknown): void {
  if (server !== undefined && !isLauncher(argsOf(server))) {
    throw new Refusal(
      `it has an MCP server named "${serverName}" that rrr did not write, and needs that name`,
    );
  }
}
