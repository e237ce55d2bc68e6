// Handles are positive integers that only their store can interpret, so a handle is never falsy.

declare const brand: unique symbol;
type Handle<Name> = number & { readonly [brand]: Name };

export type Op = Handle<'op'>;
/** An op's result or a block's argument. */
export type Value = Handle<'value'>;
/** One operand slot of one op. */
export type Use = Handle<'use'>;
export type Block = Handle<'block'>;
export type Region = Handle<'region'>;

/**
 * All of an op but its place, its location and what it uses or holds: its definition, properties and attributes, the
 * types of its operands and results, and how many regions and successors it has. Programs repeat few signatures, so
 * work that depends on nothing else is done once for each.
 */
export type Signature = Handle<'signature'>;

/** Where something came from: an offset into the source (negative), or the id of a location attribute. */
export type Loc = Handle<'location'>;

export function locAtOffset(offset: number): Loc {
  return ~offset as Loc;
}

export function offsetOfLoc(location: Loc): number | undefined {
  return location < 0 ? ~location : undefined;
}
