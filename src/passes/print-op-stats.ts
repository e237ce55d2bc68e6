import { walk } from '../ir/walk.ts';
import { definePass, option } from './pass.ts';

type Count = readonly [name: string, count: number];

function asJson(counts: readonly Count[]): string {
  return `{\n${counts.map(([name, count]) => `  ${JSON.stringify(name)} : ${count}`).join(',\n')}\n}\n`;
}

/** The names are lined up at their first dot. */
function asTable(counts: readonly Count[]): string {
  const rows = counts.map(([name, count]) => {
    const dot = name.indexOf('.') + 1;
    return { dialect: name.slice(0, dot), rest: name.slice(dot), count };
  });
  const dialectWidth = rows.reduce((width, { dialect }) => Math.max(width, dialect.length), 1) + 2;
  const restWidth = rows.reduce((width, { rest }) => Math.max(width, rest.length), 0);
  const lines = rows.map(
    (row) => `${row.dialect.padStart(dialectWidth)}${row.rest.padEnd(restWidth)} , ${row.count}\n`,
  );
  return `Operations encountered:\n-----------------------\n${lines.join('')}`;
}

export const printOpStats = definePass({
  name: 'print-op-stats',
  displayName: 'PrintOpStats',
  summary: 'Count the ops of each name, on standard error.',
  options: { json: option.bool(false, 'Write the counts as a JSON object.') },
  run(root, { json }, pass) {
    const { ir } = pass;
    const counts = new Map<string, number>();
    walk(ir, root, (op) => void counts.set(ir.name(op), (counts.get(ir.name(op)) ?? 0) + 1));
    const sorted = [...counts].sort(([a], [b]) => (a < b ? -1 : 1));
    pass.log(json ? asJson(sorted) : asTable(sorted));
  },
});
