// The eigenpairs of a tridiagonal matrix, by divide and conquer (Cuppen, 1981; Gu and Eisenstat, 1995).
//
// Taking |e| off the two diagonal elements beside a coupling e tears the matrix in two. It is torn down to single
// elements, and each launch below works on all the merges at one depth of that tree. A merge's eigenvalues are those
// of D + z·zᵀ, where the poles D are its halves' eigenvalues. They are the roots of 1 + Σ zₖ²/(dₖ − λ).
//
// That equation needs distinct poles and a z without zeros. LAPACK removes the others in a serial scan, after which the
// size of the work depends on the data. Here they are moved instead, by less than rounding does. In units of the
// merge's norm, each pole is rounded to a multiple of GRID, and pole k then counts as k·SPACING larger. The two
// terms are subtracted apart, so a difference of poles keeps all its digits. Each |z| is raised to LEAST_Z.

#define GRID (EPSILON / 8)
#define SPACING (GRID / (1 << 17))
#define LEAST_Z (EPSILON / 256)
// Bisection takes every other step from this one on, and then needs under MOST_STEPS in f64.
#define FREE_STEPS 12
#define MOST_STEPS 160

// A merge joins start..middle and middle..end. It is whole tiles, or else it lies within one.
typedef struct {
    uint start, middle, end;
} Merge;

INLINE uint middle_of(uint start, uint end)
{
    uint size = end - start, tiles = (size + TILE - 1) / TILE;
    return start + (tiles > 1 ? (tiles + 1) / 2 * TILE : (size + 1) / 2);
}

// The merge at a depth that holds a place. A place in the padding counts as the last.
// PoCL would put barriers into this loop if it were inlined, and take six times as long to compile `mix_vectors`.
__attribute__((noinline)) Merge merge_at(uint place, uint depth, uint m)
{
    uint start = 0, end = m;
    for (uint level = 0; level < depth; level++) {
        uint middle = middle_of(start, end);
        if (min(place, m - 1) < middle)
            end = middle;
        else
            start = middle;
    }
    return (Merge){start, middle_of(start, end), end};
}

INLINE uint tile_floor(uint place)
{
    return place / TILE * TILE;
}

// Takes `values` in the lanes whose place is within the merge and is not `except`, and `otherwise` in the rest.
INLINE realn within(Merge merge, uint first, int except, realn values, real otherwise)
{
    realn places = places_from(first);
    return places >= (real)merge.start && places < (real)merge.end && places != (real)except ? values : (realn)otherwise;
}

// The differences of poles from another pole.
INLINE realn gaps(realn poles, realn places, realn other_pole, realn other_place)
{
    return (poles - other_pole) + (places - other_place) * SPACING;
}

// Tears every coupling. Eigenvectors are kept as rows, which start as the identity. `vectors` holds zeros.
KERNEL tear(global real *values, global const real *couplings, global real *vectors, uint m, uint width)
{
    uint i = get_global_id(0);
    if (i < m) {
        values[i] -= fabs(couplings[i]) + fabs(couplings[i + 1]);
        vectors[i * width + i] = 1;
    }
}

// Each half's eigenvalues ascend. An item finds the place of one among all of the merge's, and writes there its pole,
// its z, the row of its eigenvector, and the merge's unit.
KERNEL sort_poles(global const real *values, global const real *couplings, global const real *vectors,
                  global real *poles, global real *z, global uint *sources, global real *units, uint depth, uint m,
                  uint width)
{
    uint i = get_global_id(0);
    if (i >= m)
        return;
    Merge merge = merge_at(i, depth, m);
    bool is_first = i < merge.middle;
    uint low = is_first ? merge.middle : merge.start, high = is_first ? merge.end : merge.middle;
    while (low < high) {
        uint probe = (low + high) / 2;
        if (is_first ? values[probe] < values[i] : values[probe] <= values[i])
            low = probe + 1;
        else
            high = probe;
    }
    uint place = i + low - merge.middle;

    real coupling = merge.middle < merge.end ? couplings[merge.middle] : 0;
    real least = fmin(values[merge.start], values[min(merge.middle, merge.end - 1)]);
    real greatest = fmax(values[merge.middle - 1], values[merge.end - 1]);
    real norm = fmax(fmax(-least, greatest), 2 * fabs(coupling));
    real unit = norm > 0 ? ldexp((real)1, ilogb(norm)) : 0, divisor = norm > 0 ? unit : 1;

    global const real *vector = vectors + i * width;
    real end = is_first ? vector[merge.middle - 1] : copysign((real)1, coupling) * vector[merge.middle];
    poles[place] = rint(values[i] / divisor / GRID) * GRID;
    z[place] = copysign(fmax(sqrt(fabs(coupling) / divisor) * fabs(end), LEAST_Z), end);
    sources[place] = i;
    units[place] = unit;
}

// The equation at an offset τ from one pole, the origin. With q = τ/(d − λ), τ times it is others − weight, where the
// weight is the origin's z², and the others are τ + Σ z²·q without the origin. The slope is Σ z²·q², and κ is Σ z²·q³
// over that. The first three are divided by the size of all the terms, so that no product of two underflows.
typedef struct {
    real weight, others, slope, kappa;
} Equation;

INLINE Equation equation_at(global const real *poles, global const real *z, Merge merge, uint origin, real offset,
                            local real *scratch)
{
    realn sums[4] = {0};
    FOR_VECTORS(k, merge.start, merge.end) {
        realn distances = gaps(AT(poles + k), places_from(k), poles[origin], origin) - offset;
        realn q = within(merge, k, origin, offset / distances, 0), term = AT(z + k) * AT(z + k) * q;
        sums[0] += fabs(term);
        sums[1] += term;
        sums[2] += term * q;
        sums[3] += term * q * q;
    }
    real totals[4];
    fold_team(SUM, sums, totals, 4, GROUP, scratch);
    real weight = z[origin] * z[origin], size = fabs(offset) + totals[0] + weight;
    real kappa = totals[2] > 0 ? totals[3] / totals[2] : 0;
    return (Equation){weight / size, (offset + totals[1]) / size, totals[2] / size, kappa};
}

// The y for which τ·y is the root of a model. In it the others are one pole with their value and two derivatives,
// others + slope·(y − 1)/(1 − κ·(y − 1)), and y times that is the weight.
INLINE real root_of_model(Equation at)
{
    real a = at.slope - at.others * at.kappa, c = at.weight * (1 + at.kappa);
    real b = at.others * (1 + at.kappa) - at.slope + at.weight * at.kappa, radical = sqrt(b * b + 4 * a * c);
    return b >= 0 ? 2 * c / (b + radical) : (radical - b) / (2 * a);
}

// A group finds root j, which follows pole j, as an offset from the nearer of the poles beside it.
KERNEL find_roots(global const real *poles, global const real *z, global const real *units, global real *origin_poles,
                  global real *origin_places, global real *offsets, global real *values, uint depth, uint m)
{
    local real scratch[SCRATCH(4)];
    uint j = get_group_id(0);
    Merge merge = merge_at(j, depth, m);
    // The search starts midway to the next pole. The last root is under ‖z‖² past the last pole, and that is under 4.
    bool is_last = j + 1 == merge.end;
    real nearest = LEAST_Z * LEAST_Z * SPACING / 16, furthest = is_last ? 4 : (poles[j + 1] - poles[j] + SPACING) / 2;
    Equation midway = equation_at(poles, z, merge, j, furthest, scratch);
    uint origin = j + (!is_last && midway.others < midway.weight), step = 0;
    real offset = origin == j ? furthest : -furthest;

    bool is_done;
    do {
        Equation at = equation_at(poles, z, merge, origin, offset, scratch);
        furthest = at.others > at.weight ? fabs(offset) : furthest;
        nearest = at.others > at.weight ? nearest : fabs(offset);

        // The model errs by about |y − 1|³, so a short step needs no second look.
        real y = root_of_model(at), change = fabs(y - 1), distance = y * fabs(offset);
        bool is_short = change * change * change <= EPSILON / 8;
        bool is_trusted = nearest < distance && distance < furthest && (step < FREE_STEPS || step % 2);
        is_done = is_short || fabs(at.others - at.weight) <= EPSILON || furthest - nearest <= 4 * EPSILON * furthest;
        real next = copysign(is_short || is_trusted ? distance : sqrt(nearest) * sqrt(furthest), offset);
        offset = is_short || !is_done ? next : offset;
    } while (!is_done && ++step < MOST_STEPS);

    if (get_local_id(0) == 0) {
        origin_poles[j] = poles[origin];
        origin_places[j] = origin;
        offsets[j] = offset;
        values[j] = (poles[origin] + ((origin - merge.start) * SPACING + offset)) * units[j];
    }
}

// Replaces zₖ by the one for which the computed roots are exact, so that the eigenvectors come out orthogonal.
// By Löwner's formula, zₖ² = (λₖ − dₖ)·Π (λⱼ − dₖ)/(dⱼ − dₖ), over j ≠ k. A group has one k.
KERNEL correct_z(global const real *poles, global const real *origin_poles, global const real *origin_places,
                 global const real *offsets, global real *z, uint depth, uint m)
{
    local real scratch[SCRATCH(1)];
    uint k = get_group_id(0);
    Merge merge = merge_at(k, depth, m);
    realn products = 1;
    FOR_VECTORS(j, merge.start, merge.end) {
        realn to_roots = gaps(AT(origin_poles + j), AT(origin_places + j), poles[k], k) + AT(offsets + j);
        products *= within(merge, j, k, to_roots / gaps(AT(poles + j), places_from(j), poles[k], k), 1);
    }
    real product = fold_group(PRODUCT, products, scratch);
    if (get_local_id(0) == 0) {
        real to_root = (origin_poles[k] - poles[k]) + (origin_places[k] - k) * SPACING + offsets[k];
        z[k] = copysign(sqrt(to_root * product), z[k]);
    }
}

// Eigenvector j of a merge is zₖ·τⱼ/(dₖ − λⱼ) over k. The τ keeps its squares from overflowing. A group finds one's
// length.
KERNEL measure_vectors(global const real *poles, global const real *z, global const real *origin_poles,
                       global const real *origin_places, global const real *offsets, global real *lengths, uint depth,
                       uint m)
{
    local real scratch[SCRATCH(1)];
    uint j = get_group_id(0);
    Merge merge = merge_at(j, depth, m);
    realn squares = 0;
    FOR_VECTORS(k, merge.start, merge.end) {
        realn distances = gaps(AT(poles + k), places_from(k), origin_poles[j], origin_places[j]) - offsets[j];
        realn elements = within(merge, k, -1, AT(z + k) * (offsets[j] / distances), 0);
        squares += elements * elements;
    }
    real total = fold_group(SUM, squares, scratch);
    if (get_local_id(0) == 0)
        lengths[j] = sqrt(total);
}

// Elements below ε² change no eigenvector, and their products would be subnormal, which is slow on some processors.
INLINE realn flushed(realn elements)
{
    return fabs(elements) < EPSILON * EPSILON ? (realn)0 : elements;
}

// Writes those eigenvectors as the columns of `mixes`, with zeros to the edges of their tiles. A group has one pole,
// whose row is that of the pole's own eigenvector.
KERNEL write_mixes(global const real *poles, global const real *z, global const uint *sources,
                   global const real *origin_poles, global const real *origin_places, global const real *offsets,
                   global const real *lengths, global real *mixes, uint depth, uint m, uint width)
{
    uint k = get_group_id(0);
    Merge merge = merge_at(k, depth, m);
    global real *row = mixes + (k < m ? sources[k] : k) * width;
    FOR_VECTORS(j, tile_floor(merge.start), tile_floor(merge.end - 1) + TILE) {
        realn distances = gaps(poles[k], k, AT(origin_poles + j), AT(origin_places + j)) - AT(offsets + j);
        realn elements = z[k] * (AT(offsets + j) / distances) / AT(lengths + j);
        AT(row + j) = k < m ? flushed(within(merge, j, -1, elements, 0)) : (realn)0;
    }
}

// The merged eigenvectors are mixesᵀ·vectors. A half's vectors are zero outside it, so a tile of their elements sums
// over that half alone. The grid is those tiles, and then the tiles of eigenvectors in the largest merge. The last
// merge writes its eigenvectors as columns.
TILE_KERNEL mix_vectors(global const real *vectors, global const real *mixes, global real *merged, uint depth, uint m,
                        uint width)
{
    local realn slabs[4 * SLAB_VECTORS];
    uint element = get_group_id(0) * TILE;
    Merge merge = merge_at(element, depth, m), own_half = merge_at(element, depth + 1, m);
    uint vector = merge.start + get_group_id(1) * TILE, top = own_half.start;
    if (vector >= merge.end)
        return;
    uint rows = tile_floor(own_half.end - 1) + TILE - top;
    global const real *left = mixes + top * width + vector, *right = vectors + top * width + element;
    Sums sums;
    multiply_tile(depth > 0 ? left : right, depth > 0 ? right : left, rows, width, slabs, sums);

    merged += depth > 0 ? vector * width + element : element * width + vector;
    FOR_SUMS(r, v)
        AT(merged + row_in_tile(r) * width + column_in_tile(v)) = flushed(sums[r][v]);
}
