import { CompileError } from '../diagnostics.ts';
import { locAtOffset } from '../handles.ts';

// Each table is one Int32Array of fixed-size rows. A handle is a row number, and row 0 stands for "none".

export const enum OpField {
  /** The id of its definition; zero once erased. */
  Kind,
  Block,
  Previous,
  Next,
  /** Rises along the block, with gaps; zero where there was no room, until someone asks. */
  Order,
  Location,
  Properties,
  Attributes,
  /** Zero until someone asks, and after any change to what it stands for. */
  Signature,
  /** Operands are a run of use rows, results a run of value rows. */
  FirstOperand,
  OperandCount,
  FirstResult,
  ResultCount,
  /** An index into `lists`, where the regions lie and then the start of the successors' run of use rows. */
  Regions,
  RegionCount,
  SuccessorCount,
  Size,
}

export const enum ValueField {
  /** Zero once erased. */
  Type,
  FirstUse,
  /** An op, a negated block, or zero for a placeholder. */
  Owner,
  Index,
  Size,
}

export const enum UseField {
  Value,
  Owner,
  Previous,
  Next,
  Size,
}

export const enum BlockField {
  Region,
  Previous,
  Next,
  FirstOp,
  LastOp,
  /** A hidden value whose uses are the edges into the block; zero once erased. */
  Label,
  /** An index into `lists`, where pairs of value and location lie. */
  Arguments,
  ArgumentCount,
  Size,
}

export const enum RegionField {
  Owner,
  FirstBlock,
  LastBlock,
  Size,
}

/** Keeps every index within 32 bits. */
const MAX_TABLE_LENGTH = 2 ** 30;

/** Spare room costs no memory until it is written, so tables start and grow generously. */
export function tableFor(length: number): Int32Array {
  return new Int32Array(Math.min(MAX_TABLE_LENGTH, Math.ceil(length)));
}

export function grown(table: Int32Array, neededLength: number): Int32Array {
  if (neededLength > MAX_TABLE_LENGTH) {
    throw new CompileError(
      locAtOffset(0),
      `the IR grows past the limit of ${MAX_TABLE_LENGTH / OpField.Size} operations`,
    );
  }
  // Each table that is left behind stays in memory until the next full collection.
  const factor = table.length >= 2 ** 13 && table.length <= 2 ** 19 ? 16 : 4;
  const larger = tableFor(Math.max(neededLength, table.length * factor));
  larger.set(table);
  return larger;
}
