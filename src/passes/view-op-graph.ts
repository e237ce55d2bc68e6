import { ArrayAttr } from '../ir/attributes.ts';
import { byteStringOf } from '../ir/byte-string.ts';
import type { Attribute, Element } from '../ir/element.ts';
import { DenseAttr, ElementsAttr } from '../ir/elements/dense.ts';
import type { Block, Op, Value } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { walk } from '../ir/walk.ts';
import { OutputBuffer } from '../printer/output-buffer.ts';
import { ValueNames } from '../printer/value-names.ts';
import type { OptionValues } from './options.ts';
import { definePass, option } from './pass.ts';

const OPTIONS = {
  maxLabelLen: option.int(20, 'Cut attributes and types to this many characters.', { min: 0 }),
  printAttrs: option.bool(true, 'Show attributes.'),
  printControlFlowEdges: option.bool(false, 'Draw an edge from each op to the next in its block.'),
  printDataFlowEdges: option.bool(true, 'Draw an edge from each value to its uses.'),
  printResultTypes: option.bool(true, 'Show the types of values.'),
};

export const viewOpGraph = definePass({
  name: 'view-op-graph',
  summary: 'Write the IR as a Graphviz graph, on standard error.',
  options: OPTIONS,
  run(root, options, pass) {
    const out = new OutputBuffer((bytes) => pass.log(byteStringOf(bytes)));
    new GraphWriter(pass.ir, root, options, out).write();
    out.flush();
  },
});

/** An edge to a cluster ends at the blank node inside it. */
interface Node {
  readonly id: number;
  readonly cluster?: number;
}

/** A list or a constant with more items than this is not spelled out. */
const MOST_ITEMS = 16;

/** Keeps text inside a label, by default a record's. The escapes of MLIR's own strings already do no harm. */
function escapeLabel(text: string, special = /[\\{}|<>"\n]/): string {
  return text.replace(/\\[\\\dA-F]|\W/g, (found) => {
    if (found.length > 1 || !special.test(found)) return found;
    return found === '\n' ? '\\l' : `\\${found}`;
  });
}

class GraphWriter {
  private readonly names: ValueNames;
  private readonly hues = new Map<string, number>();
  private readonly definers = new Map<Value, Node>();
  private readonly controlFlow: [from: Node, to: Node][] = [];
  private readonly dataFlow: [value: Value, user: Node][] = [];
  private spelled = '';
  private readonly speller = new OutputBuffer((bytes) => {
    this.spelled += byteStringOf(bytes);
  });
  private lastId = 0;
  private depth = 0;

  constructor(
    private readonly ir: Store,
    private readonly root: Op,
    private readonly options: OptionValues<typeof OPTIONS>,
    private readonly out: OutputBuffer,
  ) {
    this.names = new ValueNames(ir, root, {});
    walk(ir, root, (op) => {
      this.hues.getOrInsert(ir.name(op), this.hues.size);
    });
  }

  write(): void {
    this.braces('digraph G', () => {
      this.line('compound = true;');
      this.op(this.root);
      for (const [from, to] of this.controlFlow) this.edge(from, to, 'dashed');
      for (const [value, user] of this.dataFlow) this.edge(this.definers.get(value)!, user, 'solid', this.port(value));
    });
  }

  private op(op: Op): Node {
    const { ir } = this;
    const blocks = ir.regions(op).flatMap((region) => ir.blocks(region));
    const hue = (this.hues.get(ir.name(op))! / this.hues.size).toFixed(6);
    const node =
      ir.regionCount(op) > 0
        ? this.cluster(this.clusterLabel(op), () => {
            for (const block of blocks) this.block(block);
          })
        : this.node(
            `fillcolor = "${hue} 0.3 0.95", label = "${this.recordLabel(op)}", shape = Mrecord, style = filled`,
          );
    if (this.options.printDataFlowEdges) for (const operand of ir.operands(op)) this.dataFlow.push([operand, node]);
    for (const result of ir.results(op)) this.definers.set(result, node);
    return node;
  }

  private block(block: Block): void {
    this.cluster('', () => {
      for (const argument of this.ir.arguments(block)) {
        this.definers.set(argument, this.node(`label = "${this.definition(argument)}", shape = Mrecord`));
      }
      let previous: Node | undefined;
      for (const op of this.ir.ops(block)) {
        const node = this.op(op);
        if (previous && this.options.printControlFlowEdges) this.controlFlow.push([previous, node]);
        previous = node;
      }
    });
  }

  private clusterLabel(op: Op): string {
    const { ir, options } = this;
    const types = options.printResultTypes ? ` : (${this.brief(ir.resultTypes(op).join(', '), /[\\"\n]/)})` : '';
    return `${escapeLabel(ir.name(op))}${types}${options.printAttrs ? `\\l${this.attributes(op)}` : ''}`;
  }

  private recordLabel(op: Op): string {
    const { ir } = this;
    const operands = ir.operands(op).map((value) => `<arg${this.port(value)}> ${this.name(value)}`);
    const results = ir.results(op).map((value) => this.definition(value));
    const attributes = this.options.printAttrs ? this.attributes(op) : '';
    const rows = [
      operands.length > 0 && `{${operands.join('|')}}`,
      `${escapeLabel(ir.name(op))}\\l${attributes && `\\l${attributes}`}`,
      results.length > 0 && `{${results.join('|')}}`,
    ];
    return `{${rows.filter(Boolean).join('|')}}`;
  }

  private definition(value: Value): string {
    const type = this.options.printResultTypes ? ` ${this.brief(this.ir.typeOf(value))}` : '';
    return `<res${this.port(value)}> ${this.name(value)}${type}`;
  }

  private attributes(op: Op): string {
    return [this.ir.properties(op), this.ir.attributes(op)]
      .flatMap((dictionary) => dictionary.names.map((name) => ({ name, value: dictionary.get(name)! })))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map(({ name, value }) => `${escapeLabel(name)}: ${this.attribute(value)}\\l`)
      .join('');
  }

  private attribute(attribute: Attribute): string {
    if (attribute instanceof DenseAttr && attribute.isSplat) return escapeLabel(`${attribute}`);
    if (attribute instanceof ElementsAttr && attribute.type.elementCount() > MOST_ITEMS) {
      const rank = attribute.type.shape!.length;
      return `${'['.repeat(rank)}...${']'.repeat(rank)} : ${this.brief(attribute.type)}`;
    }
    return attribute instanceof ArrayAttr && attribute.children().length > MOST_ITEMS ? '[...]' : this.brief(attribute);
  }

  private brief(element: Element | string, special?: RegExp): string {
    const text = `${element}`;
    const { maxLabelLen } = this.options;
    return escapeLabel(text.length > maxLabelLen ? `${text.slice(0, maxLabelLen)}...` : text, special);
  }

  private name(value: Value): string {
    this.spelled = '';
    this.names.writeUse(this.speller, value);
    this.speller.flush();
    return this.spelled;
  }

  private port(value: Value): string {
    return this.name(value).replace(/\W/g, '_');
  }

  private node(attributes: string): Node {
    this.line(`v${++this.lastId} [${attributes}];`);
    return { id: this.lastId };
  }

  private cluster(label: string, writeContents: () => void): Node {
    const cluster = ++this.lastId;
    this.braces(`subgraph cluster_${cluster}`, () => {
      this.node('label = " ", shape = plain');
      this.line(`label = "${label}";`);
      writeContents();
    });
    return { id: cluster + 1, cluster };
  }

  private edge(from: Node, to: Node, style: string, port?: string): void {
    const tail = port && !from.cluster ? `v${from.id}:res${port}:s` : `v${from.id}`;
    const head = port && !to.cluster ? `v${to.id}:arg${port}:n` : `v${to.id}`;
    const ends = [to.cluster && `lhead = cluster_${to.cluster}`, from.cluster && `ltail = cluster_${from.cluster}`];
    this.line(`${tail} -> ${head}[${[...ends.filter(Boolean), `style = ${style}`].join(', ')}];`);
  }

  private braces(heading: string, writeContents: () => void): void {
    this.line(`${heading} {`);
    this.depth++;
    writeContents();
    this.depth--;
    this.line('}');
  }

  private line(text: string): void {
    this.out.spaces(2 * this.depth);
    this.out.text(`${text}\n`);
  }
}
