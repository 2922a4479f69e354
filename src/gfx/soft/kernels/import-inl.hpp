// Writing a row of a texture, with what its bit masks say of that row.

/// Sets one row's bit in a vector of a mask's words, and returns by how much each word's count of set bits grew.
HWY_INLINE Ints assign_row_bit(RowBits* words, Pixels bit, hn::Mask<PixelTag> is_set) {
    const Pixels old = hn::LoadU(pixel_tag, words);
    const Pixels now = hn::VecFromMask(pixel_tag, is_set);
    hn::StoreU(hn::Or(hn::AndNot(bit, old), hn::And(bit, now)), pixel_tag, words);
    return hn::BitCast(int_tag, hn::Sub(hn::VecFromMask(pixel_tag, hn::TestBit(old, bit)), now));
}

AlphaCounts import_row(const TexelRow& given) {
    const TexelRow row = given;
    const Pixels bit = hn::Set(pixel_tag, RowBits{1} << row.bit);
    const Pixels opaque = hn::Set(pixel_tag, alpha_bits);
    Ints solid = hn::Zero(int_tag);
    Ints visible = solid;
    int x = 0;
    for (; x + lanes <= row.width; x += lanes) {
        const Pixels colors = hn::BitCast(pixel_tag, hn::LoadU(ByteTag<Pixels>(), row.source + x * sizeof(Pixel)));
        const Pixels alpha = hn::And(colors, opaque);
        hn::StoreU(row.is_straight ? multiply(hn::Or(colors, opaque), alphas(colors)) : colors, pixel_tag,
                   row.pixels + x);
        solid = hn::Add(solid, assign_row_bit(row.solid + x, bit, hn::Eq(alpha, opaque)));
        visible = hn::Add(visible, assign_row_bit(row.visible + x, bit, hn::Ne(alpha, hn::Zero(pixel_tag))));
    }
    const AlphaCounts rest = import_reference_row({row.source + x * sizeof(Pixel), row.is_straight, row.width - x,
                                                   row.pixels + x, row.solid + x, row.visible + x, row.bit});
    return {rest.solid + hn::GetLane(hn::SumOfLanes(int_tag, solid)),
            rest.visible + hn::GetLane(hn::SumOfLanes(int_tag, visible))};
}
