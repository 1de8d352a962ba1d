// The cubic steps of PCA. The host defines real and real16, and pads every row with zeros to
// `width` elements, a multiple of BLOCK, so that no kernel needs an edge case.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define BLOCK_VECTORS (BLOCK / 16)

// a = (x − mean − remainder) · scale, with zeros outside x's n × m. `columns` holds those three
// for each column. The grid is a's width by its padded height.
kernel void standardise(global const real *x, global const real *columns, global real *a, uint n, uint m)
{
    uint j = get_global_id(0), i = get_global_id(1), width = get_global_size(0);
    real value = 0;
    if (i < n && j < m)
        value = (x[i * m + j] - columns[j] - columns[m + j]) * columns[2 * m + j];
    a[i * width + j] = value;
}

// Blocks of c = aᵀa. `blocks` holds the row and column of each work-group's.
// A group brings DEPTH rows of its two blocks of columns into local memory at a time. Each of its
// work-items sums four rows of one vector.
kernel void gram(global const real16 *a, global const uint *blocks, global real16 *c, uint height, uint width)
{
    local real16 left[DEPTH * BLOCK_VECTORS], right[DEPTH * BLOCK_VECTORS];
    uint block_row = blocks[2 * get_group_id(0)], block_column = blocks[2 * get_group_id(0) + 1];
    uint vector = get_local_id(0), quad = get_local_id(1), stride = width / 16;

    real16 total0 = 0, total1 = 0, total2 = 0, total3 = 0;
    for (uint top = 0; top < height; top += DEPTH) {
        for (uint k = quad; k < DEPTH; k += BLOCK / 4) {
            global const real16 *row = a + (top + k) * stride + vector;
            left[k * BLOCK_VECTORS + vector] = row[block_row * BLOCK_VECTORS];
            right[k * BLOCK_VECTORS + vector] = row[block_column * BLOCK_VECTORS];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        real16 sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
        for (uint k = 0; k < DEPTH; k++) {
            local const real *factors = (local const real *)left + k * BLOCK + 4 * quad;
            real16 values = right[k * BLOCK_VECTORS + vector];
            sum0 += factors[0] * values;
            sum1 += factors[1] * values;
            sum2 += factors[2] * values;
            sum3 += factors[3] * values;
        }
        total0 += sum0;
        total1 += sum1;
        total2 += sum2;
        total3 += sum3;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c += (block_row * BLOCK + 4 * quad) * stride + block_column * BLOCK_VECTORS + vector;
    c[0] = total0;
    c[stride] = total1;
    c[2 * stride] = total2;
    c[3 * stride] = total3;
}

// One step of the reduction, on the leading rows of a square matrix, a work-item to a row:
// a ← a − u·wᵀ − w·uᵀ for the last reflector, and then a·v for the next.
// `vectors` holds u, w and v. For each row, `out` gets the product and the last of `order` elements.
kernel void reflect(global real16 *a, global const real16 *vectors, global real *out, uint order, uint width)
{
    // A fused multiply-add would round the two triangles differently.
    #pragma OPENCL FP_CONTRACT OFF
    uint i = get_global_id(0), stride = width / 16;
    global const real16 *u = vectors, *w = u + stride, *v = w + stride;
    real u_i = ((global const real *)u)[i], w_i = ((global const real *)w)[i];
    global real16 *row = a + i * stride;

    real16 sum = 0;
    for (uint j = 0; j < (order + 15) / 16; j++) {
        row[j] -= u_i * w[j] + w_i * u[j];
        sum += row[j] * v[j];
    }
    sum.lo += sum.hi;
    sum.lo.lo += sum.lo.hi;
    out[2 * i] = (sum.s0 + sum.s1) + (sum.s2 + sum.s3);
    out[2 * i + 1] = ((global const real *)row)[order - 1];
}

// Below, a work-item owns a strip of z: 16 rows, stored as a vector for each of `width` columns.

// z ← z·(I − u·uᵀ) for each row u of `reflectors` from `end` − 1 down to `start`. Row i has i elements.
kernel void form_q(global real16 *z, global const real *reflectors, uint start, uint end, uint width)
{
    z += get_global_id(0) * width;
    for (uint i = end; i-- > start;) {
        global const real *u = reflectors + i * width;
        real16 even = 0, odd = 0;
        for (uint k = 0; k < i; k += 2) {
            even += u[k] * z[k];
            odd += u[k + 1] * z[k + 1];
        }
        real16 along = even + odd;
        for (uint k = 0; k < i; k++)
            z[k] -= u[k] * along;
    }
}

// Applies a batch of QL sweeps. A sweep is a pair in `ends`: it rotates columns i and i + 1 for each i
// from the first − 1 down to the second, and takes a sine and cosine from `turns` for each.
kernel void rotate_columns(global real16 *z, global const uint *ends, global const real *turns, uint sweeps, uint width)
{
    z += get_global_id(0) * width;
    for (uint sweep = 0; sweep < sweeps; sweep++) {
        uint i = ends[2 * sweep], last = ends[2 * sweep + 1];
        // Neighbouring rotations share a column, which stays in registers.
        real16 right = z[i];
        for (; i > last; i--, turns += 2) {
            real16 left = z[i - 1];
            z[i] = turns[0] * left + turns[1] * right;
            right = -turns[0] * right + turns[1] * left;
        }
        z[last] = right;
    }
}
