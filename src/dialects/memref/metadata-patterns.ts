// Taking a memref apart into its offset, sizes and strides, and putting one together.
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { DYNAMIC } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { replaceFixedResults } from '../../rewrite/fixed-results.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { constantIndex, type MixedIndex } from '../shared/index-list.ts';
import { sameItems, shapeOf } from '../shared/shapes.ts';
import { sliceListsProblem, sliceOf, sliceParts } from '../shared/slice.ts';
import { rankedCastSource } from './casts.ts';
import * as memref from './ops.ts';
import { mayBeStrided, memrefType, stridedType, typedMetadata } from './types.ts';
import { retype } from './view-patterns.ts';

type Metadata = ViewOf<typeof memref.ExtractStridedMetadata>;
type ReinterpretCast = ViewOf<typeof memref.ReinterpretCast>;

/** `entries` are the offset, sizes and strides of `described`. Those that its type or a constant fixes become literals. */
function withLiterals(ir: Store, described: Value, entries: readonly MixedIndex[]): MixedIndex[] {
  const typed = typedMetadata(memrefType(ir, described));
  return entries.map((entry, i) => {
    const literal = typed[i] === DYNAMIC ? constantIndex(ir, entry) : typed[i];
    return literal === undefined || literal === DYNAMIC ? entry : literal;
  });
}

function entriesOf(op: ReinterpretCast): MixedIndex[] {
  const { offsets, sizes, strides } = sliceOf(op);
  return [...offsets, ...sizes, ...strides];
}

/** What the type of the source fixes is a constant, and metadata(cast(x))  =>  metadata(x) */
export function knownMetadata({ ir, op, source }: Metadata, rewriter: Rewriter): boolean {
  const hasChanged = replaceFixedResults(rewriter, op);
  const inner = rankedCastSource(ir, source);
  if (inner && mayBeStrided(memrefType(ir, inner))) return rewriter.setOperand(op, 0, inner);
  return hasChanged && rewriter.modified(op);
}

/** reinterpret_cast(base of x)  =>  reinterpret_cast(x), or cast(x) where it restores the metadata of x */
export function reinterpretOfBase(op: ReinterpretCast, rewriter: Rewriter): boolean {
  const { ir } = op;
  const metadata = memref.ExtractStridedMetadata.defining(ir, op.source);
  if (!metadata) return false;
  const { source } = metadata;
  const restores = sameItems(
    withLiterals(ir, source, ir.results(metadata.op, 1)),
    withLiterals(ir, op.result, entriesOf(op)),
  );
  return (
    (restores && retype(op, rewriter, memrefType(ir, source), () => source)) || rewriter.setOperand(op.op, 0, source)
  );
}

/** reinterpret_cast(x, constant)  =>  cast(reinterpret_cast(x, literal)) */
export function reinterpretOfConstants(op: ReinterpretCast, rewriter: Rewriter): boolean {
  const { ir, context, source } = op;
  const rank = shapeOf(ir, op.result).length;
  const old = entriesOf(op);
  const entries = withLiterals(ir, op.result, old);
  if (sameItems(entries, old)) return false;
  const slice = sliceParts({
    offsets: entries.slice(0, 1),
    sizes: entries.slice(1, 1 + rank),
    strides: entries.slice(1 + rank),
  });
  if (sliceListsProblem(slice, rank, 1)) return false;
  const layout = { offset: slice.static_offsets[0], strides: slice.static_strides };
  const result = stridedType(context, memrefType(ir, op.result), slice.static_sizes, layout);
  return retype(op, rewriter, result, () => rewriter.value(memref.ReinterpretCast, { source, ...slice, result }));
}
