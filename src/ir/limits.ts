/** How deep regions, types, attributes, locations and parentheses may nest, all counted together. */
export const MAX_NESTING = 400;

/** Offsets into the source are 32-bit. */
export const MAX_INPUT_BYTES = 2 ** 31 - 1;
