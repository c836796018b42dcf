import { createHash } from 'node:crypto';
import type { PageData } from './page-data.js';

export interface PageAssets {
  script: string;
  /** The search, which runs in a worker. */
  worker: string;
  style: string;
}

// The build fills this in from page/.
declare const RRR_PAGE: PageAssets;

/**
 * The whole page. The history is in it only as JSON with every `<` escaped, the script makes only text nodes of it,
 * and the policy lets no other script run and nothing be fetched.
 */
export function pageHtml(data: PageData): string {
  const { script, worker, style } = RRR_PAGE;
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; worker-src blob:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>对话历史</title>
<style>${style}</style>
<body>
<noscript>This page needs JavaScript. 此页面需要 JavaScript。</noscript>
${jsonBlock('data', data)}
${jsonBlock('worker', worker)}
<script>${script}</script>
`;
}

function jsonBlock(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}
