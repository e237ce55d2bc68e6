import type { Context } from '../ir/context.ts';
import { type ElementPrinter, StringPrinter } from '../ir/element-printer.ts';
import { printHex } from '../ir/elements/hex.ts';
import { type ResourceEntry, Resources, type ResourceValue } from '../ir/elements/resources.ts';

type Group = readonly [name: string, entries: readonly ResourceEntry[]];

/** Writes the `{-# ... #-}` section that ends a file, if there is anything for it. Call it after all other output. */
export function printFileMetadata(printer: ElementPrinter, context: Context): void {
  const { blobs, opaque, external } = context.extension(Resources);
  const used = [...(printer.usedResources ?? [])].filter((key) => blobs.has(key));
  const sections: [string, Group[]][] = [
    ['dialect_resources', [['builtin', used.map((key) => [key, blobs.get(key)!])], ...opaque]],
    ['external_resources', [...external]],
  ];
  if (sections.every(([, groups]) => groups.every(([, entries]) => entries.length === 0))) return;

  const limit = printer.options.elideResourcesAbove;
  const isShown = ([, value]: ResourceEntry): boolean => limit === undefined || printedLength(value) <= limit;
  let separator = '';
  printer.text('\n{-#\n');
  for (const [title, groups] of sections) {
    const shown = groups
      .map(([name, entries]): Group => [name, entries.filter(isShown)])
      .filter(([, entries]) => entries.length > 0);
    if (shown.length === 0) continue;
    printer.text(`${separator}  ${title}: {\n`);
    printGroups(printer, shown);
    printer.text('\n  }');
    separator = ',\n';
  }
  printer.text('\n#-}\n');
}

function printGroups(printer: ElementPrinter, groups: readonly Group[]): void {
  for (const [groupIndex, [name, entries]] of groups.entries()) {
    printer.text(`${groupIndex > 0 ? ',\n' : ''}    ${name}: {`);
    for (const [index, [key, value]] of entries.entries()) {
      printer.text(`${index > 0 ? ',' : ''}\n      `);
      printer.keywordOrString(key);
      printer.text(': ');
      printValue(printer, value);
    }
    printer.text('\n    }');
  }
}

function printValue(printer: ElementPrinter, value: ResourceValue): void {
  if (value instanceof Uint8Array) printHex(printer, value);
  else if (typeof value === 'string') printer.string(value);
  else printer.text(`${value}`);
}

function printedLength(value: ResourceValue): number {
  if (value instanceof Uint8Array) return '"0x"'.length + 2 * value.length;
  const printer = new StringPrinter();
  printValue(printer, value);
  return printer.result.length;
}
