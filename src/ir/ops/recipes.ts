import type { Signature, Value } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { OpFactory } from './assembly.ts';

/** What building an op came to. */
interface Recipe {
  readonly givenResultType: unknown;
  readonly signature: Signature;
}

class RecipeBook {
  /** By the id of the definition, and then by the argument for its property: the last recipe. */
  readonly recipes: (Map<unknown, Recipe> | undefined)[] = [];
}

/**
 * Passes build plain ops by the million, mostly with the types and the property of an earlier one. For those this
 * skips inference and interning. Any other goes to `build`.
 */
export function withRecipes(definition: OpDefinition, build: OpFactory): OpFactory {
  const { id, layout } = definition;
  const hasMore = layout.regions.all.length + layout.successors.all.length > 0 || layout.properties.length > 1;
  if (hasMore || !layout.operands.isFixed || !layout.results.isFixed || layout.results.all.length !== 1) return build;
  const operandNames = layout.operands.all.map(({ name }) => name);
  const resultName = layout.results.all[0].name;
  const propertyName = layout.properties[0]?.name;
  const operands = operandNames.map(() => 0 as Value);

  return (ir, location, args) => {
    const property = propertyName === undefined ? undefined : args[propertyName];
    if (args.attributes !== undefined || Array.isArray(property)) return build(ir, location, args);
    const { recipes } = ir.context.extension(RecipeBook);
    while (recipes.length <= id) recipes.push(undefined);
    recipes[id] ??= new Map();
    const recipe = recipes[id].get(property);
    const givenResultType = args[resultName];
    if (recipe !== undefined && recipe.givenResultType === givenResultType) {
      for (let i = 0; i < operands.length; i++) operands[i] = args[operandNames[i]] as Value;
      if (ir.suitsSignature(recipe.signature, operands)) return ir.createLike(recipe.signature, location, operands);
    }
    const op = build(ir, location, args);
    recipes[id].set(property, { givenResultType, signature: ir.signature(op) });
    return op;
  };
}
