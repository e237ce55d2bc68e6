/** How deep regions, types, attributes, locations and parentheses may nest, all counted together. */
export const MAX_NESTING = 400;

/** Offsets into the source are 32-bit. */
export const MAX_INPUT_BYTES = 2 ** 31 - 1;

/** How much more text than its definition an alias may stand for, in bytes. */
export const MAX_ALIAS_EXPANSION = 2 ** 26;

/** As in MLIR. */
export const MAX_INTEGER_WIDTH = 2 ** 24 - 1;
