func.func @offset(%tile: index, %i: index) -> index {
  %0 = affine.apply affine_map<(d0, d1) -> (d0 * 32 + d1)>(%tile, %i)
  return %0 : index
}
