/** How deep regions, types, attributes, locations and parentheses may nest, all counted together. */
export const MAX_NESTING = 300;

/** Offsets into the source are 32-bit. */
export const MAX_INPUT_BYTES = 2 ** 31 - 1;

/** How much more text than its definition an alias may stand for, in bytes. */
export const MAX_ALIAS_EXPANSION = 2 ** 26;

/** As in MLIR. */
export const MAX_INTEGER_WIDTH = 2 ** 24 - 1;

/** How deep products and quotients may nest in a composed affine map, which must still read back. */
export const MAX_COMPOSED_DEPTH = 100;

/** How many nodes a simplification may compose into one affine map. Each apply of a chain can double it, or copy it all. */
export const MAX_COMPOSED_SIZE = 512;

/** Unrolling may add this many ops to a function, or `MAX_UNROLL_GROWTH` times as many as it has if that is more. */
export const MAX_UNROLLED_OPS = 2 ** 19;
export const MAX_UNROLL_GROWTH = 16;

/** One run of the inliner copies or moves this many ops, and `INLINED_OPS_PER_OP` more for each op so far. */
export const SPARE_INLINED_OPS = 2 ** 19;
export const INLINED_OPS_PER_OP = 4;

/** It also stops at a callee that has this many ops more than the whole input, which catches calls that multiply early. */
export const MAX_CALLEE_GROWTH = 2 ** 15;

/** How deep inlining nests regions, and call-site locations. Together they leave room within `MAX_NESTING`. */
export const MAX_INLINED_NESTING = 200;
export const MAX_CALL_STACK = 64;
