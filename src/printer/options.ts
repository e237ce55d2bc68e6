import type { ElementPrintOptions } from '../ir/element-printer.ts';

export interface PrintOptions extends ElementPrintOptions {
  /** Every op in generic form. */
  readonly generic?: boolean;
  /** With locations. */
  readonly debugInfo?: boolean;
  /** No aliases, and values numbered from the nearest isolated op. */
  readonly localScope?: boolean;
  /** No name is used twice, even in sibling regions. */
  readonly uniqueSsaIds?: boolean;
  /** `{...}` in place of each region. */
  readonly skipRegions?: boolean;
  /** The names from the source, where the parser recorded them. */
  readonly preserveNames?: boolean;
}
