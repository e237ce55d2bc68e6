const list = (count) => `[${Array.from({ length: count }, (_, i) => i).join(', ')}]`;

export const FILES = {
  'functions.mlir': `func.func @f(%a: i32) -> i32 {
  %unused = arith.constant 0 : i32
  %0 = arith.addi %a, %a : i32
  return %0 : i32
}
func.func @g() { return }
module @inner {
  func.func private @h()
}
`,
  'constants.mlir': `#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%c: i1) attributes {m = #map, a = dense<${list(5)}> : tensor<5xi8>, b = dense<${list(101)}> : tensor<101xi8>} {
  scf.if %c {
    %0 = arith.constant dense_resource<blob> : tensor<2xi32> loc(callsite("f"("a.c":1:2) at fused["b.c":3:4, "g"]))
  } else {
    %0 = arith.constant dense<7> : tensor<9xi32> loc(unknown)
  }
  return
}
{-# dialect_resources: { builtin: { blob: "0x040000000100000002000000" } } #-}
`,
  'graph.mlir': String.raw`func.func @f(%a: tensor<100x200x300x400xf32>, %c: i1) -> i32 attributes {z = 1, s = "a|b{c}\"<>\\"} {
  %0:2 = "x.y"(%a) ({ ^bb0(%q: i32): "x.u"(%q, %c) : (i32, i1) -> () }, {}) {u} : (tensor<100x200x300x400xf32>) -> (i32, i32)
  %1 = "x.z"(%0#1) {d = dense<1> : tensor<40xi32>, e = dense<${list(17)}> : tensor<17xi8>, r = ${list(17)}} : (i32) -> i32
  %2 = arith.addi %1, %1 : i32
  cf.br ^next(%2 : i32)
^next(%k: i32):
  return %k : i32
}
`,
  'chunks.mlir': `func.func private @a()
// -----

\t %0 = arith.addi
// ----- junk
  // -----
// ----
"func.return"() : () -> ()
// =====
module @last {}
// -----
`,
};

const on = (file, ...lines) => lines.map((line) => ({ args: [file, ...[line].flat()] }));
const given = (args, ...inputs) => inputs.map((stdin) => ({ args, stdin }));
const pipeline = (text, ...flags) => [`--pass-pipeline=${text}`, ...flags];
const nested = (...flags) =>
  pipeline('builtin.module(func.func(strip-debuginfo,canonicalize),strip-debuginfo)', ...flags);

const STRAY_RETURN = '"func.return"() : () -> ()';
const TWO_SYMBOLS = 'func.func private @a()\nfunc.func private @a()\n';

const PRINTING = on(
  'constants.mlir',
  [],
  '-mlir-print-op-generic',
  '--mlir-print-op-generic=false',
  '--mlir-print-debuginfo',
  ['--mlir-print-debuginfo', '--mlir-pretty-debuginfo'],
  '--mlir-pretty-debuginfo',
  ['--mlir-print-debuginfo', '--mlir-print-local-scope'],
  ['--mlir-print-debuginfo', '--strip-debuginfo'],
  '--mlir-print-local-scope',
  '--mlir-print-unique-ssa-ids',
  '--mlir-print-skip-regions',
  '--mlir-elide-elementsattrs-if-larger=1',
  ['--mlir-elide-elementsattrs-if-larger', '5'],
  '--mlir-elide-resource-strings-if-larger=10',
  '--mlir-print-elementsattrs-with-hex-if-larger=2',
  '--mlir-print-elementsattrs-with-hex-if-larger=-1',
  '--verify-roundtrip',
  '--no-implicit-module',
  ['-o', 'out'],
  ['-o=out'],
  ['-o', '-'],
);

const PIPELINES = on(
  'functions.mlir',
  ...[
    'builtin.module()',
    'any(canonicalize)',
    ' builtin.module( func.func( canonicalize{ top-down=0  max-iterations=0x2 } ) , strip-debuginfo ) ',
    'builtin.module(any(canonicalize{disable-patterns=a,{b c}}),builtin.module(func.func(print-op-stats)))',
    'builtin.module(func.func(print-op-stats{json}),builtin.module(print-op-stats),func.func(print-op-stats))',
    'builtin.module(no.such(canonicalize))',
    'func.func(canonicalize)',
    'canonicalize',
    '',
    'builtin.module(canonicalise)',
    'builtin.module(canonicalize',
    'builtin.module(canonicalize))',
    'builtin.module(func.func(canonicalize)',
    'builtin.module(canonicalize,)',
    'builtin.module(canonicalize{a)',
    'builtin.module(canonicalize{a=1})',
    'builtin.module(func.func(canonicalize{a=1}))',
    'builtin.module(func.func(canonicalize) canonicalize)',
    'builtin.module(func.func(arith.addi(canonicalize)))',
  ].map((text) => pipeline(text, '--dump-pass-pipeline')),
  ['-p', 'builtin.module(canonicalize)'],
  ['--canonicalize=top-down=false region-simplify=aggressive', '-strip-debuginfo', '--dump-pass-pipeline'],
  pipeline('builtin.module(canonicalize)', '--canonicalize'),
  '--canonicalize=nothing',
  '--canonicalise',
  ['--canonicalize', '--verify-each=false'],
);

const DUMPS = on(
  'functions.mlir',
  nested('--mlir-print-ir-before-all'),
  nested('--mlir-print-ir-after-all', '--mlir-print-debuginfo'),
  nested('--mlir-print-ir-after-all', '--mlir-print-ir-after-change'),
  nested('--mlir-print-ir-before=canonicalize', '--mlir-print-ir-after=strip-debuginfo,canonicalize'),
  nested('--mlir-print-ir-after=canonicalize', '--mlir-print-ir-module-scope'),
  nested('--mlir-print-ir-after-failure'),
  nested('--mlir-print-ir-after-change'),
  nested('--mlir-print-ir-before-all', '--mlir-print-ir-after-all', '--mlir-print-ir-tree-dir=out'),
);

const withoutFigures = (text) => text.replace(/ *\d+\.\d+/g, ' N');
const TIMINGS = [[], ['--mlir-output-format=json']].map((flags) => ({
  args: ['functions.mlir', ...nested('--mlir-timing', ...flags)],
  normalize: withoutFigures,
}));

const GRAPHS = on(
  'graph.mlir',
  ...[
    '--print-op-stats',
    '--print-op-stats=json',
    '--view-op-graph',
    '--view-op-graph=max-label-len=200 print-control-flow-edges',
    '--view-op-graph=print-attrs=0 print-result-types=0 print-data-flow-edges=0',
  ].map((flag) => [flag, '--allow-unregistered-dialect']),
);

const CHUNKS = on(
  'chunks.mlir',
  '--split-input-file',
  ['--split-input-file', '--output-split-marker=// next', '--mlir-print-debuginfo'],
  ['--split-input-file', '--output-split-marker='],
  '--split-input-file=// =====',
);

const DIAGNOSTICS = [
  ...on('missing.mlir', []),
  ...given([], '', TWO_SYMBOLS, '"x.y"() : () -> ()', '"test.op"() {a = "é"} \t oops\r\n', 'module {\n\t\t%0'),
  ...given(['--mlir-print-op-on-diagnostic=false'], TWO_SYMBOLS),
  ...given(['--no-implicit-module'], 'module {}\nmodule {}', ''),
  ...given(['--no-implicit-module', '--canonicalize', '--dump-pass-pipeline'], 'func.func private @a()'),
  ...given(['--no-implicit-module', '--canonicalize'], '%0 = arith.constant 1 : i32'),
  ...given(
    [],
    ...[
      'unknown',
      '"name"',
      '"nowhere.c":3:4',
      '"functions.mlir":2:4',
      '"name"("<stdin>":1:3)',
      '"<stdin>":1:900',
      'fused["name", "a.c":1:1]',
      'callsite("a.c":1:2 at callsite("<stdin>":1:2 at "b.c":1:1))',
      'callsite("a" at "b")',
    ].map((location) => `${STRAY_RETURN} loc(${location})`),
  ),
];

const EXPECTATIONS = [
  `// expected-error @+1 {{expects parent}}\n${STRAY_RETURN}`,
  `// expected-error@below {{expects}}\n// expected-remark @below {{more}}\n${STRAY_RETURN}`,
  `${STRAY_RETURN}\n// expected-error @above {{expects}}`,
  `${STRAY_RETURN} // expected-error-re {{'{{[[:alpha:].]+}}' op {{.*}} op 'func.func'}}  `,
  `${STRAY_RETURN} // expected-error-re {{op {{[0-9]}}}}`,
  `${STRAY_RETURN} // expected-error-re {{op {{x}}`,
  `${STRAY_RETURN} // expected-warning {{expects}}`,
  `${STRAY_RETURN} loc(unknown) // expected-error @unknown {{expects}}`,
  `// expected-error @below {{expects}}\n\n${STRAY_RETURN}`,
  `// expected-note @+2 {{see existing}}\n// expected-error @+2 {{redefinition}}\n${TWO_SYMBOLS}`,
  `// expected-error @+2 {{redefinition}}\n${TWO_SYMBOLS}`,
  '// expected-error @+1 {{is unknown}}\n%0 = arith.constnt 1',
  `// expected-error @+1 {{expects}}\n${STRAY_RETURN}\n// -----\nmodule {}\n// -----\n\n// expected-error {{no}}\nmodule {}`,
].flatMap((stdin) =>
  ['--verify-diagnostics', '--verify-diagnostics=only-expected'].map((flag) => ({
    args: [flag, '--split-input-file'],
    stdin,
  })),
);

export const CASES = [PRINTING, PIPELINES, DUMPS, TIMINGS, GRAPHS, CHUNKS, DIAGNOSTICS, EXPECTATIONS].flat();
