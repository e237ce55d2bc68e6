import type { Attribute, Type } from './element.ts';
import type { ElementParser } from './element-parser.ts';
import type { OpDefinition } from './op-definition.ts';

/** Reads what follows `#dialect.mnemonic` or `!dialect.mnemonic`. */
export interface ElementSyntax<E> {
  readonly mnemonic: string;
  parse(parser: ElementParser): E;
}

export interface Dialect {
  readonly name: string;
  /** One sentence, for the reference page. */
  readonly summary?: string;
  readonly ops?: readonly OpDefinition[];
  readonly attributes?: readonly ElementSyntax<Attribute>[];
  readonly types?: readonly ElementSyntax<Type>[];
}

/** The dialects of `mlir-opt` 22. Those without a definition here pass through as opaque, with no flag. */
const UPSTREAM_DIALECTS = `acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex
  dlti emitc func gpu index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant rocdl scf
  shape shard smt sparse_tensor spirv tensor test test_dyn test_irdl_to_cpp tosa transform ub vector wasmssa x86vector
  xegpu xevm`.split(/\s+/);

export function isUpstreamDialect(name: string): boolean {
  return UPSTREAM_DIALECTS.includes(name);
}

/** Whether `mlir-opt` has a definition for the op and we have none, so that no rule may be held against it. */
export function isUnmodelled({ isOpaque, dialectName }: OpDefinition): boolean {
  return isOpaque && isUpstreamDialect(dialectName);
}

/** A fixed set of dialects, shared by any number of contexts. */
export class Registry {
  private readonly operations = new Map<string, OpDefinition>();

  constructor(readonly dialects: readonly Dialect[]) {
    for (const { ops = [] } of dialects) for (const op of ops) this.operations.set(op.name, op);
  }

  operation(name: string): OpDefinition | undefined {
    return this.operations.get(name);
  }

  dialect(name: string): Dialect | undefined {
    return this.dialects.find((dialect) => dialect.name === name);
  }
}
