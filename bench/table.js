const UNITS = { MB: 1e6, KB: 1e3 };

/** `30MB` gives 30,000,000. Gives NaN for anything else than a size. */
export function parseSize(text) {
  const [, count, unit] = /^([1-9]\d*) ?([KM]B)$/.exec(text.toUpperCase()) ?? [];
  return count * UNITS[unit];
}

function sizeName(bytes) {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => bytes >= each);
  return `${bytes / size} ${unit}`;
}

const figures = ({ fault, seconds, megabytes }) => fault ?? `${seconds.toFixed(3)} s, ${megabytes.toFixed(0)} MB`;

function comparison({ ours, theirs }) {
  if (ours.fault || !theirs) return figures(ours);
  if (theirs.fault === 'failed') return 'LLVM failed';
  const speed = `${(theirs.seconds / ours.seconds).toFixed(2)}x`;
  return theirs.fault ? `over ${speed}` : `${speed}, ${(ours.megabytes / theirs.megabytes).toFixed(2)}`;
}

function growth(ours, tenth) {
  if (ours.fault || tenth.fault) return '';
  return `${(ours.seconds / tenth.seconds).toFixed(1)}, ${(ours.megabytes / tenth.megabytes).toFixed(1)}`;
}

const line = (cells) => `| ${cells.join(' | ')} |`;

export function header(sizes) {
  const titles = ['Row', ...sizes.map(sizeName), 'Ours at the largest', 'Growth'];
  return `${line(titles)}\n|${'---|'.repeat(titles.length)}`;
}

/** `results` maps sizes, in rising order, to both sides' figures. `tenth` is ours at a tenth of the largest. */
export function tableRow(name, sizes, results, tenth) {
  const { ours } = [...results.values()].at(-1);
  const cells = sizes.map((size) => (results.has(size) ? comparison(results.get(size)) : ''));
  return line([name, ...cells, figures(ours), tenth ? growth(ours, tenth) : '']);
}

export const legend = (compared) =>
  (compared
    ? "Under each size: our speed as a multiple of LLVM's (more is better), then our peak memory over LLVM's (less is better).\n"
    : 'LLVM 22 is not installed, so the figures under each size are our own.\n') +
  'The rows of passes, the library and the plugin read the generic form and print the custom one.\n' +
  'Growth: our time, then our memory, at the largest size over those at a tenth of it.';
