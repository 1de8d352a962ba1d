// From the n × m matrix x to A, and on to C = AᵀA.
//
// A = (x − mean − remainder)·scale, by column. The remainder is what rounding left out of the mean, which matters
// where a column's mean dwarfs its spread.

// The sums of x − centre and of its square, for each column and each run of `rows` rows. A run writes one row of each.
KERNEL sum_columns(global const real *x, global const real *centres, global real *sums, uint n, uint m, uint width,
                   uint rows)
{
    uint j = get_global_id(0) * LANES, run = get_global_id(1);
    if (j >= width)
        return;
    realn centre = load_clipped(centres, j, m), sum = 0, squares = 0;
    for (uint i = run * rows; i < min((run + 1) * rows, n); i++) {
        realn offset = load_clipped(x + i * m, j, m) - centre;
        sum += offset;
        squares += offset * offset;
    }
    AT(sums + 2 * run * width + j) = sum;
    AT(sums + (2 * run + 1) * width + j) = squares;
}

// Adds up those runs. `means` gets the centres plus the remainders, and may be the centres of a second pass.
KERNEL describe_columns(global const real *sums, global const real *centres, global real *means,
                        global real *remainders, global real *scales, uint n, uint m, uint width, uint runs,
                        uint correlates)
{
    uint j = get_global_id(0) * LANES;
    if (j >= width)
        return;
    realn sum = 0, squares = 0;
    for (uint run = 0; run < runs; run++) {
        sum += AT(sums + 2 * run * width + j);
        squares += AT(sums + (2 * run + 1) * width + j);
    }
    realn remainder = sum / (real)n, one = 1;
    realn deviation = sqrt(fmax(squares / (real)n - remainder * remainder, (real)0));
    AT(means + j) = load_clipped(centres, j, m) + remainder;
    AT(remainders + j) = remainder;
    AT(scales + j) = correlates ? one / (sqrt((real)n) * (deviation > SMALL_DEVIATION ? deviation : one)) : one;
}

// Writes A, with its padding. A group has one row.
KERNEL standardise(global const real *x, global const real *means, global const real *remainders,
                   global const real *scales, global real *a, uint n, uint m, uint width)
{
    uint i = get_group_id(0);
    FOR_VECTORS(j, 0, width) {
        realn centred = i < n ? load_clipped(x + i * m, j, m) - AT(means + j) - AT(remainders + j) : (realn)0;
        AT(a + i * width + j) = centred * AT(scales + j);
    }
}

// C = AᵀA. The grid is the tiles of its lower triangle, and then the parts of the sum. Each part has a C of its own.
TILE_KERNEL gram(global const real *a, global real *c, uint height, uint part_depth, uint width)
{
    local realn slabs[4 * SLAB_VECTORS];
    uint tile = get_group_id(0), part = get_group_id(1);
    // Row r of the triangle starts with tile r·(r + 1)/2. The half keeps the root away from whole numbers.
    uint row = (sqrt(8 * (tile + 0.5f) + 1) - 1) / 2, column = tile - row * (row + 1) / 2;
    a += part * part_depth * width;
    Sums sums;
    multiply_tile(a + row * TILE, a + column * TILE, rows_of_part(part, part_depth, height), width, slabs, sums);

    c += part * width * width;
    global real *lower = c + (row * width + column) * TILE, *upper = c + (column * width + row) * TILE;
    FOR_SUMS(r, v)
        AT(lower + row_in_tile(r) * width + column_in_tile(v)) = sums[r][v];
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (row != column)
        for (uint place = get_local_id(0); place < TILE * TILE; place += TILE_ITEMS)
            upper[place / TILE * width + place % TILE] = lower[place % TILE * width + place / TILE];
}

// Sets C's diagonal to 1 if it holds correlations. `unit` gets the negative of a power of two near the trace.
KERNEL find_unit(global real *c, global real *unit, uint m, uint width, uint correlates)
{
    local real scratch[SCRATCH(1)];
    real own = 0;
    for (uint i = get_local_id(0); i < m; i += GROUP) {
        if (correlates)
            c[i * width + i] = 1;
        own += c[i * width + i];
    }
    real trace = fold_group(SUM, places_from(0) == 0 ? (realn)own : (realn)0, scratch);
    if (get_local_id(0) == 0)
        *unit = trace > 0 ? -ldexp((real)1, ilogb(trace)) : -1;
}

// The eigensolver takes C / unit. No square then overflows, and ascending eigenvalues are C's in descending order.
KERNEL divide_by_unit(global const real *c, global const real *unit, global real *scaled, uint width)
{
    uint row = get_group_id(0) * width;
    FOR_VECTORS(j, 0, width)
        AT(scaled + row + j) = AT(c + row + j) / *unit;
}
