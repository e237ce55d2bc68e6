import type { Value } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { Blueprint } from '../store/data-flow.ts';
import type { OpFactory } from './assembly.ts';

/** What building an op came to. */
interface Recipe {
  readonly givenResultType: unknown;
  /** Taken on the second use, since a constant often has only one. */
  readonly blueprint: Blueprint | undefined;
}

const USED_ONCE: Recipe = { givenResultType: undefined, blueprint: undefined };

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
    const blueprint = recipe?.givenResultType === givenResultType ? recipe?.blueprint : undefined;
    let fits = blueprint !== undefined;
    for (let i = 0; fits && i < operands.length; i++) {
      operands[i] = args[operandNames[i]] as Value;
      fits = ir.typeOf(operands[i]) === blueprint!.operandTypes[i];
    }
    if (fits) return ir.createLike(blueprint!, location, operands);
    const op = build(ir, location, args);
    recipes[id].set(property, recipe ? { givenResultType, blueprint: ir.blueprintOf(op) } : USED_ONCE);
    return op;
  };
}
