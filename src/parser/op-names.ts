import type { Context } from '../ir/context.ts';
import { CompileError } from '../ir/diagnostics.ts';
import { isUpstreamDialect } from '../ir/dialect.ts';
import { type CustomSyntax, customSyntax } from '../ir/format/syntax.ts';
import { locAtOffset } from '../ir/handles.ts';
import { definitionNamed, type OpDefinition } from '../ir/op-definition.ts';
import { suggestOp } from '../ir/suggestion.ts';

/** The op that a quoted name means. `offset` is just after the name. */
export function genericOpNamed(context: Context, name: string, offset: number): OpDefinition {
  const fail = (message: string, at = offset): never => {
    throw new CompileError(locAtOffset(at), message).hint(suggestOp(context.registry, name));
  };
  if (name === '') fail('empty operation name is invalid');
  if (name.includes('\0')) fail('null character not allowed in operation name');
  const definition = definitionNamed(context, name);
  const { isOpaque, dialectName } = definition;
  const isKnown = !isOpaque || isUpstreamDialect(dialectName) || context.registry.dialect(dialectName);
  if (!isKnown && !context.allowUnregisteredDialects) {
    fail(
      'operation being parsed with an unregistered dialect. If this is intended, please use ' +
        '-allow-unregistered-dialect with the MLIR tool used',
    );
  }
  return definition;
}

export interface CustomOp {
  readonly definition: OpDefinition;
  readonly syntax: CustomSyntax;
  /** The dialect that the name was completed with, if it had no prefix. */
  readonly impliedDialect: string | undefined;
}

/** The op that a bare name means where `defaultDialect` needs no prefix. */
export function customOpNamed(context: Context, written: string, defaultDialect: string, offset: number): CustomOp {
  const { registry } = context;
  const impliedDialect = written.slice(0, -1).includes('.') ? undefined : defaultDialect;
  const name = impliedDialect === undefined ? written : `${impliedDialect}.${written}`;
  const definition = registry.operation(name);
  const syntax = definition && customSyntax(definition);
  if (definition && syntax) return { definition, syntax, impliedDialect };

  const location = locAtOffset(offset);
  if (definition) throw new CompileError(location, `custom op '${name}' has no custom assembly form`);
  const [dialect] = name.split('.', 1);
  const tried = name === written ? '' : ` (tried '${name}' as well)`;
  if (registry.dialect(dialect))
    throw new CompileError(location, `custom op '${written}' is unknown${tried}`).hint(suggestOp(registry, name));
  if (isUpstreamDialect(dialect)) {
    const message = `cannot read the custom syntax of '${name}': the '${dialect}' dialect passes through in generic form only`;
    throw new CompileError(location, message).note('`mlir-opt --mlir-print-op-generic` gives the generic form');
  }
  const modelled = registry.dialects.map((each) => each.name).sort();
  throw new CompileError(location, `Dialect \`${dialect}' not found for custom op '${written}' ${tried}`)
    .hint(suggestOp(registry, name))
    .note(`dialects with custom syntax: ${modelled.join(', ')}; any other needs the generic form`);
}
