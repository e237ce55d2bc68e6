// RUN: tsmlir-opt %s | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @ops
func.func @ops(%i: i32, %j: i32, %w: i64, %x: index, %f: f32, %g: f32, %d: f64, %b: i1, %v: vector<[4]xi32>, %m: vector<[4]xi1>, %t: tensor<?xf32>, %r: memref<4xi32>) {
  // CHECK-NEXT: %c0 = arith.constant 0 : index
  arith.constant 0 : index
  // CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
  arith.constant 4294967295 : i32
  // CHECK-NEXT: %true = arith.constant true
  arith.constant 1 : i1
  // CHECK-NEXT: %cst = arith.constant 1.500000e+00 : f32
  arith.constant 1.5 : f32
  // CHECK-NEXT: %cst_0 = arith.constant dense<1> : vector<[4]xi32>
  arith.constant dense<1> : vector<[4]xi32>
  // CHECK-NEXT: = arith.addi %arg0, %arg1 : i32
  arith.addi %i, %j : i32
  // CHECK-NEXT: = arith.subi %arg0, %arg1 : i32
  arith.subi %i, %j : i32
  // CHECK-NEXT: = arith.muli %arg0, %arg1 : i32
  arith.muli %i, %j : i32
  // CHECK-NEXT: = arith.shli %arg0, %arg1 : i32
  arith.shli %i, %j : i32
  // CHECK-NEXT: = arith.shrui %arg0, %arg1 : i32
  arith.shrui %i, %j : i32
  // CHECK-NEXT: = arith.shrsi %arg0, %arg1 : i32
  arith.shrsi %i, %j : i32
  // CHECK-NEXT: = arith.divui %arg0, %arg1 : i32
  arith.divui %i, %j : i32
  // CHECK-NEXT: = arith.divsi %arg0, %arg1 : i32
  arith.divsi %i, %j : i32
  // CHECK-NEXT: = arith.ceildivui %arg0, %arg1 : i32
  arith.ceildivui %i, %j : i32
  // CHECK-NEXT: = arith.ceildivsi %arg0, %arg1 : i32
  arith.ceildivsi %i, %j : i32
  // CHECK-NEXT: = arith.floordivsi %arg0, %arg1 : i32
  arith.floordivsi %i, %j : i32
  // CHECK-NEXT: = arith.remui %arg0, %arg1 : i32
  arith.remui %i, %j : i32
  // CHECK-NEXT: = arith.remsi %arg0, %arg1 : i32
  arith.remsi %i, %j : i32
  // CHECK-NEXT: = arith.andi %arg0, %arg1 : i32
  arith.andi %i, %j : i32
  // CHECK-NEXT: = arith.ori %arg0, %arg1 : i32
  arith.ori %i, %j : i32
  // CHECK-NEXT: = arith.xori %arg0, %arg1 : i32
  arith.xori %i, %j : i32
  // CHECK-NEXT: = arith.maxsi %arg0, %arg1 : i32
  arith.maxsi %i, %j : i32
  // CHECK-NEXT: = arith.maxui %arg0, %arg1 : i32
  arith.maxui %i, %j : i32
  // CHECK-NEXT: = arith.minsi %arg0, %arg1 : i32
  arith.minsi %i, %j : i32
  // CHECK-NEXT: = arith.minui %arg0, %arg1 : i32
  arith.minui %i, %j : i32
  // CHECK-NEXT: = arith.addi %arg8, %arg8 overflow<nsw, nuw> : vector<[4]xi32>
  arith.addi %v, %v overflow<nuw, nsw> : vector<[4]xi32>
  // CHECK-NEXT: = arith.muli %arg3, %arg3 : index
  arith.muli %x, %x overflow<none> : index
  // CHECK-NEXT: = arith.divsi %arg0, %arg1 exact : i32
  arith.divsi %i, %j exact : i32
  // CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
  arith.addui_extended %i, %j : i32, i1
  // CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
  arith.mulsi_extended %i, %j : i32
  // CHECK-NEXT: %low_1, %high_2 = arith.mului_extended %arg0, %arg1 : i32
  arith.mului_extended %i, %j : i32
  // CHECK-NEXT: = arith.addf %arg4, %arg5 : f32
  arith.addf %f, %g : f32
  // CHECK-NEXT: = arith.subf %arg4, %arg5 : f32
  arith.subf %f, %g : f32
  // CHECK-NEXT: = arith.mulf %arg4, %arg5 : f32
  arith.mulf %f, %g : f32
  // CHECK-NEXT: = arith.divf %arg4, %arg5 : f32
  arith.divf %f, %g : f32
  // CHECK-NEXT: = arith.remf %arg4, %arg5 : f32
  arith.remf %f, %g : f32
  // CHECK-NEXT: = arith.maximumf %arg4, %arg5 : f32
  arith.maximumf %f, %g : f32
  // CHECK-NEXT: = arith.minimumf %arg4, %arg5 : f32
  arith.minimumf %f, %g : f32
  // CHECK-NEXT: = arith.maxnumf %arg4, %arg5 : f32
  arith.maxnumf %f, %g : f32
  // CHECK-NEXT: = arith.minnumf %arg4, %arg5 : f32
  arith.minnumf %f, %g : f32
  // CHECK-NEXT: = arith.negf %arg10 fastmath<nnan,nsz> : tensor<?xf32>
  arith.negf %t fastmath<nnan,nsz> : tensor<?xf32>
  // CHECK-NEXT: = arith.addf %arg4, %arg5 fastmath<fast> : f32
  arith.addf %f, %g fastmath<afn,contract,arcp,nsz,ninf,nnan,reassoc> : f32
  // CHECK-NEXT: = arith.extui %arg0 : i32 to i64
  arith.extui %i : i32 to i64
  // CHECK-NEXT: = arith.extsi %arg0 : i32 to i64
  arith.extsi %i : i32 to i64
  // CHECK-NEXT: = arith.trunci %arg2 overflow<nuw> : i64 to i32
  arith.trunci %w overflow<nuw> : i64 to i32
  // CHECK-NEXT: = arith.extf %arg4 fastmath<none> : f32 to f64
  arith.extf %f fastmath<none> : f32 to f64
  // CHECK-NEXT: = arith.truncf %arg6 upward fastmath<contract> : f64 to f32
  arith.truncf %d upward fastmath<contract> : f64 to f32
  // CHECK-NEXT: = arith.scaling_extf %arg4, %arg5 : f32, f32 to f64
  arith.scaling_extf %f, %g : f32, f32 to f64
  // CHECK-NEXT: = arith.scaling_truncf %arg6, %arg5 toward_zero : f64, f32 to f16
  arith.scaling_truncf %d, %g toward_zero : f64, f32 to f16
  // CHECK-NEXT: = arith.uitofp %arg0 : i32 to f32
  arith.uitofp %i : i32 to f32
  // CHECK-NEXT: = arith.sitofp %arg0 : i32 to f32
  arith.sitofp %i : i32 to f32
  // CHECK-NEXT: = arith.fptoui %arg4 : f32 to i8
  arith.fptoui %f : f32 to i8
  // CHECK-NEXT: = arith.fptosi %arg10 : tensor<?xf32> to tensor<?xi8>
  arith.fptosi %t : tensor<?xf32> to tensor<?xi8>
  // CHECK-NEXT: = arith.index_cast %arg11 : memref<4xi32> to memref<4xindex>
  arith.index_cast %r : memref<4xi32> to memref<4xindex>
  // CHECK-NEXT: = arith.index_castui %arg3 : index to i8
  arith.index_castui %x : index to i8
  // CHECK-NEXT: = arith.bitcast %arg4 : f32 to i32
  arith.bitcast %f : f32 to i32
  // CHECK-NEXT: = arith.cmpi ult, %arg8, %arg8 : vector<[4]xi32>
  arith.cmpi "ult", %v, %v : vector<[4]xi32>
  // CHECK-NEXT: = arith.cmpf true, %arg4, %arg5 fastmath<ninf> : f32
  arith.cmpf true, %f, %g fastmath<ninf> : f32
  // CHECK-NEXT: = arith.select %arg7, %arg11, %arg11 : memref<4xi32>
  arith.select %b, %r, %r : memref<4xi32>
  // CHECK-NEXT: = arith.select %arg9, %arg8, %arg8 : vector<[4]xi1>, vector<[4]xi32>
  arith.select %m, %v, %v : vector<[4]xi1>, vector<[4]xi32>
  return
}
