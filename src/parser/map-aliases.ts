import type { AffineMapAttr } from '../ir/affine/map.ts';
import type { Signature } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';

const enum Field {
  Id,
  Counts,
  /** The number of the frame that the map last filled, and the signature that this gave. */
  Frame,
  Signature,
  Size,
}

/** The key of an alias is odd. */
const rowOf = (key: number): number => (key >> 1) * Field.Size;

/** By the key of an alias for an affine map, all that a line needs of it, side by side and without a look at the map. */
export class MapAliases {
  private readonly rows = new SideTable<number>();

  define(key: number, { id, dimCount, symbolCount, results }: AffineMapAttr): void {
    if ((dimCount | symbolCount | results.length) > 0xff) return;
    this.rows.set(rowOf(key) + Field.Id, id);
    this.rows.set(rowOf(key) + Field.Counts, (dimCount << 16) | (symbolCount << 8) | results.length);
  }

  /** Zero for any other alias. */
  mapId(key: number): number {
    return this.rows.get(rowOf(key) + Field.Id);
  }

  /** Equal for maps with as many dimensions, symbols and results. */
  counts(key: number): number {
    return this.rows.get(rowOf(key) + Field.Counts);
  }

  signatureIn(key: number, frame: number): Signature | 0 {
    const row = rowOf(key);
    return this.rows.get(row + Field.Frame) === frame ? (this.rows.get(row + Field.Signature) as Signature) : 0;
  }

  setSignatureIn(key: number, frame: number, signature: Signature): void {
    this.rows.set(rowOf(key) + Field.Frame, frame);
    this.rows.set(rowOf(key) + Field.Signature, signature);
  }
}
