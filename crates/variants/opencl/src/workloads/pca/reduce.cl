// Householder reduction of a symmetric matrix to tridiagonal form, from the last row up, with one launch for a row.
//
// The part x of row i left of the diagonal gives the reflector I − v·vᵀ, which takes x to β·e, where e is the last
// unit vector: v = (x − β·e)·s, with s = 1/√(‖x‖² − β·xᵀe). With p = A·v and w = p − (vᵀp/2)·v, it turns A into
// A − v·wᵀ − w·vᵀ.
//
// A step needs sums over all rows, and groups cannot wait for each other. So a launch applies the update of the
// step before, from that one's u and p. Each group finds w and x for itself, and multiplies its rows by x in the
// same pass as it updates them. It learns ‖x‖ in that pass too, and only then turns A·x into A·v.

// The matrix has a norm near 1, so a row whose squares add up to less than this is taken as zero.
#define NEGLIGIBLE_SQUARES (EPSILON * EPSILON * EPSILON * EPSILON)

// One element of the update. A fused multiply-add would round the two triangles differently.
#pragma OPENCL FP_CONTRACT OFF
#define UPDATED(a, u_row, w_row, u_column, w_column) ((a) - ((u_row) * (w_column) + (w_row) * (u_column)))

// Step i, in which a group has STEP_ROWS rows. Row i of `reflectors` and column i of `transposed` get v. Both
// start as zeros, and `reflectors` has a spare row. `couplings[i]` joins i − 1 and i.
KERNEL reflect(global real *a, global real *reflectors, global real *transposed, global const real *p,
               global real *next_p, global real *diagonal, global real *couplings, uint i, uint width)
{
    local real scratch[SCRATCH(STEP_ROWS + 1)], x_rows[STEP_ROWS], row_ends[STEP_ROWS];
    global const real *u = reflectors + (i + 1) * width, *pivot = a + i * width;
    // Steps go up and down the matrix in turn, so each starts with the rows that are still in the cache.
    uint top = STEP_ROWS * (i % 2 ? get_group_id(0) : get_num_groups(0) - 1 - get_group_id(0));
    uint last = max(i, 1u) - 1;
    global real *rows = a + top * width;

    // These are read before the first barrier, since other items change the rows after it.
    real u_rows[STEP_ROWS], w_rows[STEP_ROWS];
    UNROLLED for (uint r = 0; r < STEP_ROWS; r++) {
        u_rows[r] = u[top + r];
        w_rows[r] = p[top + r];
    }
    for (uint r = get_local_id(0); r < STEP_ROWS; r += GROUP) {
        x_rows[r] = pivot[top + r];
        row_ends[r] = rows[r * width + last];
    }
    real u_pivot = u[i], p_pivot = p[i], u_last = u[last], p_last = p[last], x_last = pivot[last];

    realn products = 0;
    FOR_VECTORS(j, 0, i + 1)
        products = fma(AT(u + j), AT(p + j), products);
    real along = -fold_group(SUM, products, scratch) / 2;
    real w_pivot = fma(along, u_pivot, p_pivot), w_last = fma(along, u_last, p_last);
    UNROLLED for (uint r = 0; r < STEP_ROWS; r++)
        w_rows[r] = fma(along, u_rows[r], w_rows[r]);

    // These are the rows' products with x, and then x's own.
    realn sums[STEP_ROWS + 1] = {0};
    FOR_VECTORS(j, 0, i) {
        realn cells[STEP_ROWS];
        UNROLLED for (uint r = 0; r < STEP_ROWS; r++)
            cells[r] = AT(rows + r * width + j);
        realn u_j = AT(u + j), w_j = fma((realn)along, u_j, AT(p + j));
        realn x = places_from(j) < (real)i ? UPDATED(AT(pivot + j), u_pivot, w_pivot, u_j, w_j) : (realn)0;
        UNROLLED for (uint r = 0; r < STEP_ROWS; r++) {
            cells[r] = UPDATED(cells[r], u_rows[r], w_rows[r], u_j, w_j);
            sums[r] = fma(cells[r], x, sums[r]);
            if (top + r < i)
                AT(rows + r * width + j) = cells[r];
        }
        sums[STEP_ROWS] = fma(x, x, sums[STEP_ROWS]);
    }
    real totals[STEP_ROWS + 1];
    fold_team(SUM, sums, totals, STEP_ROWS + 1, GROUP, scratch);
    if (get_local_id(0) != 0)
        return;

    real squares = totals[STEP_ROWS], beta = 0, s = 0;
    if (squares > NEGLIGIBLE_SQUARES) {
        x_last = UPDATED(x_last, u_pivot, w_pivot, u_last, w_last);
        beta = -copysign(sqrt(squares), x_last);
        s = 1 / sqrt(squares - beta * x_last);
    }
    UNROLLED for (uint r = 0; r < STEP_ROWS; r++) {
        uint row = top + r;
        if (row < i) {
            real x = UPDATED(x_rows[r], u_pivot, w_pivot, u_rows[r], w_rows[r]);
            reflectors[i * width + row] = transposed[row * width + i] = s * (row == last ? x - beta : x);
            next_p[row] = s * (totals[r] - beta * UPDATED(row_ends[r], u_rows[r], w_rows[r], u_last, w_last));
        }
    }
    if (top == 0) {
        diagonal[i] = UPDATED(pivot[i], u_pivot, w_pivot, u_pivot, w_pivot);
        couplings[i] = beta;
    }
}
#pragma OPENCL FP_CONTRACT ON

// A block of TILE reflectors multiplies to I + Σ y·vᵀ, where each −y is its v after the block's later reflectors.
// A group finds one y, as a row of `images`.
KERNEL find_images(global const real *reflectors, global real *images, uint m, uint width)
{
    local real scratch[SCRATCH(1)];
    uint i = get_group_id(0), end = (i / TILE + 1) * TILE;
    global real *y = images + i * width;
    FOR_VECTORS(j, 0, end)
        AT(y + j) = -AT(reflectors + i * width + j);
    for (uint later = i + 1; later < min(end, m); later++) {
        global const real *v = reflectors + later * width;
        realn products = 0;
        FOR_VECTORS(j, 0, later)
            products += AT(v + j) * AT(y + j);
        real along = fold_group(SUM, products, scratch);
        FOR_VECTORS(j, 0, later)
            AT(y + j) -= along * AT(v + j);
    }
}
