// What every kernel shares. The host defines these from the device's limits:
//
//   real    float or double
//   LANES   the elements of a work-item's vector
//   GROUP   the work-items of a group, a power of two up to 256
//
// A GPU has large groups and short vectors. A processor has groups of one item, and its own vectors.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define KERNEL_OF(items) kernel __attribute__((reqd_work_group_size(items, 1, 1))) void
#define KERNEL KERNEL_OF(GROUP)
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("unroll")
// An unrolled loop whose count is an argument of up to 32. A compiler may unroll a function's loops before it knows
// the arguments, and arrays would then stay out of the registers.
#define FOR_FEW(k, count) UNROLLED for (uint k = 0; k < 32; k++) if (k < (count))

#define PASTE(left, right) left##right
#define JOIN(left, right) PASTE(left, right)

// `load` and `store` take any address.
#if LANES == 1
#define VECTOR_OF(name) name
#define load(from) (*(from))
#define store(value, to) (*(to) = (value))
#else
#define VECTOR_OF(name) JOIN(name, LANES)
#define load(from) VECTOR_OF(vload)(0, from)
#define store(value, to) VECTOR_OF(vstore)(value, 0, to)
#endif

typedef VECTOR_OF(real) realn;

// The vector at an address that is a multiple of its size.
#define AT(address) (*(global realn *)(address))

// The group's items take turns at the aligned vectors that cover start..end, so a GPU's reads coalesce.
#define FOR_VECTORS(place, start, end) \
    for (uint place = ((start) / LANES + get_local_id(0)) * LANES; place < (end); place += GROUP * LANES)

constant real LANE_NUMBERS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// The places of a vector's elements. They are reals, so that comparing them gives a mask for reals.
INLINE realn places_from(uint first)
{
    return (real)first + load(LANE_NUMBERS);
}

// Elements first..first + LANES of a row, with zeros from `length` on.
INLINE realn load_clipped(global const real *row, uint first, uint length)
{
    if (first + LANES <= length)
        return load(row + first);
    real lanes[LANES];
    for (uint lane = 0; lane < LANES; lane++)
        lanes[lane] = first + lane < length ? row[first + lane] : 0;
    return load(lanes);
}

// Sums and products over lanes and over work-items. Each has a fixed order, so a result never varies.

typedef enum { SUM, PRODUCT } Fold;

INLINE real fold(Fold how, real left, real right)
{
    return how == SUM ? left + right : left * right;
}

INLINE real fold_lanes(Fold how, realn value)
{
    real lanes[LANES];
    store(value, lanes);
    UNROLLED for (uint left = LANES / 2; left > 0; left /= 2)
        UNROLLED for (uint lane = 0; lane < left; lane++)
            lanes[lane] = fold(how, lanes[lane], lanes[lane + left]);
    return lanes[0];
}

// The reals of local memory that folding so many values takes. The padding spreads rows over the banks.
#define SCRATCH(count) ((count) * (GROUP + GROUP / 16))

// Folds each of some rows of `width` reals into its first `left`.
INLINE void fold_rows(Fold how, local real *scratch, uint rows, uint stride, uint width, uint left)
{
    for (uint first = 0; first < rows * left; first += GROUP) {
        uint task = first + get_local_id(0);
        if (task < rows * left) {
            local real *row = scratch + task / left * stride + task % left;
            real total = row[0];
            FOR_FEW(k, width / left - 1)
                total = fold(how, total, row[(k + 1) * left]);
            row[0] = total;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Folds each of `count` vectors over its lanes and over a team of neighbouring items, and gives every item
// its team's totals. The whole group must call this, and it is a barrier for global memory too.
INLINE void fold_team(Fold how, const realn *values, real *totals, uint count, uint team, local real *scratch)
{
    FOR_FEW(k, count)
        totals[k] = fold_lanes(how, values[k]);
    if (team == 1)
        return;

    uint item = get_local_id(0), teams = GROUP / team, stride = team + team / 16;
    local real *own = scratch + item / team * stride;
    FOR_FEW(k, count)
        own[k * teams * stride + item % team] = totals[k];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    if (team > 16)
        fold_rows(how, scratch, count * teams, stride, team, team / 16);
    fold_rows(how, scratch, count * teams, stride, team > 16 ? team / 16 : team, 1);
    FOR_FEW(k, count)
        totals[k] = own[k * teams * stride];
    barrier(CLK_LOCAL_MEM_FENCE);
}

// The same for one vector, over the whole group.
INLINE real fold_group(Fold how, realn value, local real *scratch)
{
    real total;
    fold_team(how, &value, &total, 1, GROUP, scratch);
    return total;
}
