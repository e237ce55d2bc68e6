import { AffineMapAttr } from '../ir/affine/map.ts';
import type { DictionaryAttr } from '../ir/attributes.ts';
import type { Op, Signature } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { MapAliases } from './map-aliases.ts';

/** An op with a gap for its map. */
interface Frame {
  /** With `properties`, which are those of some op that had a map in the gap. */
  readonly signature: Signature;
  readonly properties: DictionaryAttr;
  readonly name: string;
  /** Equal for equal frames. */
  readonly number: number;
}

/**
 * Affine code has a map of its own on most lines, behind an alias. Once two lines that differ only in that alias have
 * given ops that differ only in that property, all lines like them count as one shape.
 */
export class LineMaps {
  /** By the shape that leaves the map out. */
  private readonly frames = new Map<number, Frame>();
  private readonly provenPlaces = new SideTable<number>();
  private readonly proven: Frame[] = [];

  constructor(
    private readonly ir: Store,
    private readonly aliases: MapAliases,
  ) {}

  isProven(shape: number): boolean {
    return this.provenPlaces.get(shape) !== 0;
  }

  /** Takes note of the op that a line of that shape gave with `map`. Answers whether the shape is now proven. */
  observe(shape: number, op: Op, map: AffineMapAttr): boolean {
    const { ir } = this;
    const properties = ir.properties(op);
    const index = properties.values.indexOf(map);
    if (index < 0) return false;
    const name = properties.names[index];
    const signature = ir.signature(op);
    const blank = AffineMapAttr.get(ir.context, 0, 0, []);
    const number = ir.signatureWith(signature, properties.with(ir.context, name, blank));
    const earlier = this.frames.get(shape);
    if (earlier?.number === number && earlier.name === name && earlier.signature !== signature) {
      this.provenPlaces.set(shape, this.proven.push(earlier));
      return true;
    }
    this.frames.set(shape, { signature, properties, name, number });
    return false;
  }

  /** That of the op for a line of a proven shape, which names its map by the alias with that key. */
  signatureFor(shape: number, key: number): Signature {
    const frame = this.proven[this.provenPlaces.get(shape) - 1];
    return this.aliases.signatureIn(key, frame.number) || this.fill(frame, key);
  }

  private fill({ signature, properties, name, number }: Frame, key: number): Signature {
    const { ir, aliases } = this;
    const map = ir.context.elements[aliases.mapId(key)] as AffineMapAttr;
    const filled = ir.signatureWith(signature, properties.with(ir.context, name, map));
    aliases.setSignatureIn(key, number, filled);
    return filled;
  }
}
