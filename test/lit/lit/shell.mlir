// The shell language of RUN lines, in the part that LLVM's lit shares.

// RUN: echo 'a  b' "c \" d" e\ f 100%% | FileCheck %s --check-prefix=QUOTES --strict-whitespace
// QUOTES: a  b c " d e f 100%

// RUN: echo one > %t && echo two >> %t; \
// RUN:   FileCheck %s --check-prefix=FILES < %t
// RUN: count 2 < %t
// FILES:      one
// FILES-NEXT: two

// RUN: not false
// RUN: false || echo %(line) | FileCheck %s --check-prefix=LINE
// LINE: [[@LINE-1]]

// RUN: not FileCheck %s --check-prefix=FILES --input-file=%s.absent 2>&1 | FileCheck %s --check-prefix=ERROR
// ERROR: shell.mlir.absent': No such file or directory

// DEFINE: %{word} = first
// DEFINE: %{say} = echo %{word}
// RUN: %{say} > %t
// REDEFINE: %{word} = second
// RUN: %{say} %if no-such-feature %{ yes %} %else %{ no %} >> %t
// RUN: FileCheck %s --check-prefix=MACROS --input-file %t
// MACROS:      first
// MACROS-NEXT: second no

// RUN: env GREETING=hello sh -c 'echo $GREETING' | FileCheck %s --check-prefix=ENV
// ENV: hello

// RUN: rm -rf %t.parts && split-file %s %t.parts && cd %t.parts
// RUN: cat *.txt | FileCheck %s --check-prefix=PARTS
// PARTS:      alpha
// PARTS-NEXT: beta

//--- a.txt
alpha
//--- b.txt
beta
