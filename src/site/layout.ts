import { escapeHtml } from './escape-html.ts';
import type { Article } from './markdown.ts';

export const STYLE_SHEET = 'docs.css';

/** A whole page round an article. Every address is relative, so the site works at any sub-path. */
export function layOut({ title, html }: Article): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${escapeHtml(title)} · Midge docs</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="${STYLE_SHEET}">
</head>
<body>
<nav><a href="../">← Open Midge</a><a href="index.html#docs">Contents</a></nav>
<main>
${html}</main>
</body>
</html>
`;
}
