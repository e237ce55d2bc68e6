import { basename, dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type FinishedTest, STATUSES } from '../test-result.ts';

/** Characters that XML cannot hold, even as references, become U+FFFD. */
function escapeXml(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[<>&"\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function renderCase({ name, status, report, seconds }: FinishedTest): string {
  const names = `classname="${escapeXml(dirname(name))}" name="${escapeXml(basename(name))}" file="${escapeXml(name)}"`;
  const start = `    <testcase ${names} time="${seconds.toFixed(3)}"`;
  if (status === 'UNSUPPORTED') return `${start}><skipped message="${escapeXml(report.trim())}"/></testcase>\n`;
  if (!STATUSES[status].isFailure) return `${start}/>\n`;
  return `${start}><failure message="${status}">${escapeXml(report)}</failure></testcase>\n`;
}

export function renderJUnit(tests: readonly FinishedTest[], seconds: number): string {
  const failures = tests.filter(({ status }) => STATUSES[status].isFailure).length;
  const skipped = tests.filter(({ status }) => status === 'UNSUPPORTED').length;
  const totals = `tests="${tests.length}" failures="${failures}" skipped="${skipped}" time="${seconds.toFixed(3)}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite name="tsmlir-lit" ${totals}>
${tests.map(renderCase).join('')}  </testsuite>
</testsuites>
`;
}
