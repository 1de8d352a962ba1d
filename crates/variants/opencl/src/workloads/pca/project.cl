// The projections on the leading eigenvectors.

// Turns the eigenvalues into C's. Copies the first PROJECTIONS columns z of the eigenvectors to the rows of `leading`,
// and z/√λ to as many rows after those. A z whose λ is small gets zeros there.
KERNEL take_leading(global const real *scaled_values, global const real *unit, global const real *vectors,
                    global real *values, global real *leading, uint m, uint width)
{
    uint i = get_global_id(0);
    if (i >= width)
        return;
    if (i < m)
        values[i] = scaled_values[i] * *unit;
    for (uint k = 0; k < PROJECTIONS; k++) {
        real element = vectors[i * width + k], value = scaled_values[k] * *unit;
        leading[k * width + i] = element;
        leading[(PROJECTIONS + k) * width + i] = value > SMALL_EIGENVALUE ? element / sqrt(value) : 0;
    }
}

// Multiplies a matrix by PROJECTIONS vectors, which are the rows of `leading` from `first` on. A group has one row.
KERNEL project(global const real *matrix, global const real *leading, uint first, global real *projections, uint width)
{
    local real scratch[SCRATCH(PROJECTIONS)];
    uint i = get_group_id(0);
    realn sums[PROJECTIONS] = {0};
    FOR_VECTORS(j, 0, width)
        UNROLLED for (uint k = 0; k < PROJECTIONS; k++)
            sums[k] += AT(matrix + i * width + j) * AT(leading + (first + k) * width + j);
    real totals[PROJECTIONS];
    fold_team(SUM, sums, totals, PROJECTIONS, GROUP, scratch);
    if (get_local_id(0) == 0)
        UNROLLED for (uint k = 0; k < PROJECTIONS; k++)
            projections[i * PROJECTIONS + k] = totals[k];
}
