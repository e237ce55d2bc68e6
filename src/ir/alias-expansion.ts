import { CompileError } from './diagnostics.ts';
import type { Element } from './element.ts';
import { ElementFold } from './element-fold.ts';
import type { Loc } from './handles.ts';
import { MAX_ALIAS_EXPANSION, MAX_NESTING } from './limits.ts';

/** Sizes are estimates, in bytes of text. */
interface Extent {
  readonly depth: number;
  /** With the aliases that the printer makes. */
  readonly size: number;
  /** With no aliases at all. */
  readonly inlinedSize: number;
}

const TYPICAL_TEXT = 4;
/** What a map or the like is taken to have, unless it is known to have more. */
const LEAF_TEXT = 256;
const TOO_LARGE = `alias expands to more than the limit of ${MAX_ALIAS_EXPANSION} bytes`;

function isAliasedLeaf(element: Element): boolean {
  return element.children().length === 0 && element.aliasName() !== undefined;
}

function measure(element: Element, children: readonly Element[], extents: ElementFold<Extent>): Extent {
  let depth = 0;
  let size = TYPICAL_TEXT;
  let inlinedSize = isAliasedLeaf(element) ? LEAF_TEXT : TYPICAL_TEXT;
  for (const each of children) {
    const child = extents.of(each);
    depth = Math.max(depth, child.depth);
    size += child.size;
    inlinedSize += child.inlinedSize;
  }
  return { depth: depth + 1, size: element.aliasName() ? TYPICAL_TEXT : size, inlinedSize };
}

/** Holds aliases to the limits, since a few lines of them can stand for any depth and any amount of text. */
export class AliasExpansion {
  private readonly extents = new ElementFold(measure);
  private readonly printableOnlyWithAliases = new Map<Element, Loc>();

  /** Admits an alias for `value`, whose definition is `length` bytes long and stands at `location`. */
  admit(value: Element, length: number, location: Loc): void {
    if (length <= LEAF_TEXT && isAliasedLeaf(value)) return;
    const { depth, size, inlinedSize } = this.extents.of(value);
    if (depth > MAX_NESTING) {
      throw new CompileError(location, `nesting is deeper than the limit of ${MAX_NESTING} levels`);
    }
    const limit = MAX_ALIAS_EXPANSION + length * TYPICAL_TEXT;
    if (size > limit) throw new CompileError(location, TOO_LARGE);
    if (inlinedSize > limit) this.printableOnlyWithAliases.set(value, location);
    if (length <= inlinedSize) return;
    this.extents.set(value, { depth, size: value.aliasName() ? size : length, inlinedSize: length });
  }

  /** Refuses an element that is too large to be written without aliases. */
  checkInlining(element: Element): void {
    const location = this.printableOnlyWithAliases.get(element);
    if (location !== undefined) throw new CompileError(location, `${TOO_LARGE} where it is printed in full`);
  }
}
