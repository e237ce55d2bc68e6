// Prints one measure of the built library's use of memory. Needs `node --expose-gc`.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { MlirError, parse } from 'tsmlir';

const FULL_PIPELINE = 'lower-affine-apply,canonicalize,cse';

/** Each has names, types, maps and constants of its own. */
const moduleText = (n) => `
  func.func @f${n}(%x${n}: index, %m: memref<${n}xf32>) -> (index, tensor<2xi32>) {
    %0 = affine.apply affine_map<(d0) -> (d0 * ${n} + 1)>(%x${n}) loc("file${n}":1:1)
    %1 = arith.constant dense<[${n}, 2]> : tensor<2xi32>
    %2 = affine.load %m[%x${n} + ${n}] : memref<${n}xf32>
    "test.op${n}"(%2) {a${n} = #test.attr<${n}>} : (f32) -> ()
    return %0, %1 : index, tensor<2xi32>
  }`;

function handle(input, pipeline = FULL_PIPELINE) {
  try {
    const module = parse(input).run(pipeline);
    module.print();
    return module;
  } catch (error) {
    if (!(error instanceof MlirError)) throw error;
  }
}

async function bytesInUse() {
  for (let i = 0; i < 2; i++) await setImmediate().then(() => globalThis.gc({ type: 'major' }));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function handleRange(from, to) {
  for (let n = from; n < to; n++) {
    if (n % 10 === 0) assert.equal(handle(`${moduleText(n).slice(0, n % 300)}?`), undefined);
    assert.ok(handle(moduleText(n), n % 10 === 1 ? FULL_PIPELINE : 'lower-affine-apply'));
  }
}

async function growth() {
  handleRange(1, 2000);
  const before = await bytesInUse();
  handleRange(2000, 12_000);
  return (await bytesInUse()) - before;
}

function watch(text) {
  const bytes = new TextEncoder().encode(text);
  const { ir, context } = handle(bytes) ?? {};
  return Object.entries({ input: bytes.buffer, ir, context }).flatMap(([name, it]) =>
    it ? [[name, new WeakRef(it)]] : [],
  );
}

async function survivors() {
  const text = moduleText(1);
  const found = [];
  for (const end of [text.length, ...['d0 *', '2]>', '+ 1]', 'a1 =', 'return'].map((part) => text.indexOf(part))]) {
    const watched = watch(text.slice(0, end));
    await bytesInUse();
    for (const [name, reference] of watched) if (reference.deref()) found.push(`${name} of ${end} bytes`);
  }
  return found;
}

console.log(JSON.stringify(await { growth, survivors }[process.argv[2]]()));
