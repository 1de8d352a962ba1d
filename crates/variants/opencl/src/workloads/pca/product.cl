// Matrix products c = aᵀb. Both factors are read along their rows, so neither is ever transposed.
//
// A group makes one TILE × TILE of c. It brings SLAB rows of each factor into local memory at a time, and each
// item keeps ITEM_ROWS × ITEM_VECTORS vectors of sums in its registers. Every matrix has `width` columns, a
// multiple of TILE, and is padded with zeros.

#define TILE_VECTORS (TILE / LANES)
#define ITEMS_ACROSS (TILE_VECTORS / ITEM_VECTORS)
#define TILE_ITEMS (ITEMS_ACROSS * TILE / ITEM_ROWS)
#define TILE_KERNEL KERNEL_OF(TILE_ITEMS)
#define SLAB_VECTORS (SLAB * TILE_VECTORS)

typedef realn Sums[ITEM_ROWS][ITEM_VECTORS];

#define FOR_SUMS(r, v) \
    UNROLLED for (uint r = 0; r < ITEM_ROWS; r++) UNROLLED for (uint v = 0; v < ITEM_VECTORS; v++)

// Where an item's sums lie in the tile. Neighbouring items have neighbouring vectors.
INLINE uint row_in_tile(uint r)
{
    return get_local_id(0) / ITEMS_ACROSS * ITEM_ROWS + r;
}

INLINE uint column_in_tile(uint v)
{
    return (v * ITEMS_ACROSS + get_local_id(0) % ITEMS_ACROSS) * LANES;
}

// The product of the TILE columns that start at a and at b, over `depth` rows. Those are one or more slabs.
INLINE void multiply_tile(global const real *a, global const real *b, uint depth, uint width, local realn *slabs,
                          Sums sums)
{
    FOR_SUMS(r, v)
        sums[r][v] = 0;
    uint top = 0;
    do {
        // Slabs go to two places in turn, so the next may be copied while a slower item still reads this one.
        local realn *left = slabs + top / SLAB % 2 * 2 * SLAB_VECTORS, *right = left + SLAB_VECTORS;
        UNROLLED for (uint first = 0; first < SLAB_VECTORS; first += TILE_ITEMS) {
            uint place = first + get_local_id(0);
            uint offset = (top + place / TILE_VECTORS) * width + place % TILE_VECTORS * LANES;
            left[place] = AT(a + offset);
            right[place] = AT(b + offset);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        local const real *factors = (local const real *)left + row_in_tile(0);
        local const realn *vectors = right + column_in_tile(0) / LANES;
        UNROLLED for (uint k = 0; k < SLAB; k++)
            FOR_SUMS(r, v)
                sums[r][v] += factors[k * TILE + r] * vectors[k * TILE_VECTORS + v * ITEMS_ACROSS];
        top += SLAB;
    } while (top < depth);
}

// The rows that fall to one part of a long product, of which the last parts may have fewer.
INLINE uint rows_of_part(uint part, uint part_depth, uint depth)
{
    return min(part_depth, depth - part * part_depth);
}

// c = aᵀb or c += aᵀb, where a starts at `a_offset`. The grid is c's tiles across and down, and then the parts
// of the sum. Each part goes to a c of its own, after the last.
TILE_KERNEL multiply(global const real *a, uint a_offset, global const real *b, global real *c, uint depth,
                     uint part_depth, uint width, uint adds)
{
    local realn slabs[4 * SLAB_VECTORS];
    uint column = get_group_id(0) * TILE, row = get_group_id(1) * TILE, part = get_group_id(2);
    uint top = part * part_depth * width;
    Sums sums;
    multiply_tile(a + a_offset + top + row, b + top + column, rows_of_part(part, part_depth, depth), width, slabs, sums);

    c += (part * get_num_groups(1) * TILE + row) * width + column;
    if (adds)
        FOR_SUMS(r, v)
            sums[r][v] += AT(c + row_in_tile(r) * width + column_in_tile(v));
    FOR_SUMS(r, v)
        AT(c + row_in_tile(r) * width + column_in_tile(v)) = sums[r][v];
}

// Adds `count` parts of `length` elements into the first.
KERNEL add_parts(global real *parts, uint length, uint count)
{
    uint place = get_global_id(0) * LANES;
    if (place >= length)
        return;
    realn total = 0;
    for (uint part = 0; part < count; part++)
        total += AT(parts + part * length + place);
    AT(parts + place) = total;
}
