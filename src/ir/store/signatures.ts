import type { OpDefinition } from '../op-definition.ts';
import { ListTable } from './list-table.ts';

/** The words of a signature. The types of the operands follow, and then those of the results. */
export const enum SignatureField {
  Kind,
  Properties,
  Attributes,
  OperandCount,
  ResultCount,
  RegionCount,
  SuccessorCount,
  Types,
}

/** The signatures of one context, which all its stores share. */
export class SignatureTable {
  readonly lists = new ListTable();
  /** Those that ops have, by id. */
  readonly definitions: (OpDefinition | undefined)[] = [];
}
