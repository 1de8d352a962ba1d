// Lloyd's algorithm on the n rows of x, which have m columns. A pass is `assign`, `sum_clusters` and `move_centres`.
//
// The rows are cut into runs, and each cluster's sum is kept for each run. A pass adds up again only those that a
// point has entered or left. So the sums need no atomics, have one order, and gather no rounding from pass to pass.
//
// `changes[pass]` is not zero if that pass changed a label. The host launches several passes before it looks, and those
// after the last do nothing. Labels start as zeros, so the first pass counts as a change whatever it finds.

// A team of items shares the columns of POINTS points, and takes CENTRES centres at a time.
#define PAIRS (POINTS * CENTRES)

// The squared distances from some rows of x to some rows of `centres`, with a point's together.
INLINE void find_distances(global const real *x, const uint *points, uint point_count, global const real *centres,
                           const uint *labels, uint centre_count, uint m, real *distances, local real *scratch)
{
    realn sums[PAIRS] = {0};
    for (uint j = get_local_id(0) % TEAM * LANES; j < m; j += TEAM * LANES) {
        realn own[POINTS], others[CENTRES];
        FOR_FEW(p, point_count)
            own[p] = load_clipped(x + points[p] * m, j, m);
        FOR_FEW(c, centre_count)
            others[c] = load_clipped(centres + labels[c] * m, j, m);
        FOR_FEW(pair, point_count * centre_count) {
            realn difference = own[pair / centre_count] - others[pair % centre_count];
            sums[pair] += difference * difference;
        }
    }
    fold_team(SUM, sums, distances, point_count * centre_count, TEAM, scratch);
}

// Gives each point its nearest centre. `stamps` has, for each run and cluster, the last pass in which its points
// changed.
KERNEL assign(global const real *x, global const real *centres, global uint *labels, global uint *stamps,
              global uint *changes, uint pass, uint n, uint m, uint k, uint run_rows)
{
    local real scratch[SCRATCH(PAIRS)];
    // A pass after the last sums no columns. PoCL 3.1 miscompiles this kernel if it can skip its barriers.
    bool is_due = pass <= 2 || changes[pass - 1];
    uint first = get_global_id(0) / TEAM * POINTS;
    // Past the last point or centre, that one is taken again.
    uint points[POINTS], nearest[POINTS];
    real least[POINTS];
    UNROLLED for (uint p = 0; p < POINTS; p++) {
        points[p] = min(first + p, n - 1);
        nearest[p] = 0;
        least[p] = INFINITY;
    }
    uint first_centre = 0;
    do {
        uint candidates[CENTRES];
        UNROLLED for (uint c = 0; c < CENTRES; c++)
            candidates[c] = min(first_centre + c, k - 1);
        real distances[PAIRS];
        find_distances(x, points, POINTS, centres, candidates, CENTRES, is_due ? m : 0, distances, scratch);
        UNROLLED for (uint p = 0; p < POINTS; p++)
            UNROLLED for (uint c = 0; c < CENTRES; c++) {
                nearest[p] = distances[p * CENTRES + c] < least[p] ? candidates[c] : nearest[p];
                least[p] = fmin(least[p], distances[p * CENTRES + c]);
            }
        first_centre += CENTRES;
    } while (is_due && first_centre < k);

    UNROLLED for (uint p = 0; p < POINTS; p++) {
        uint i = first + p;
        if (is_due && get_local_id(0) % TEAM == 0 && i < n && labels[i] != nearest[p]) {
            atomic_xchg(stamps + i / run_rows * k + labels[i], pass);
            atomic_xchg(stamps + i / run_rows * k + nearest[p], pass);
            atomic_xchg(changes + pass, 1);
            labels[i] = nearest[p];
        }
    }
}

// An item sums SPAN columns of one cluster's points in one run. The grid is all clusters' spans, and then the runs.
KERNEL sum_clusters(global const real *x, global const uint *labels, global const uint *stamps, global real *sums,
                    global uint *counts, uint pass, uint n, uint m, uint k, uint run_rows)
{
    uint spans = (m + SPAN - 1) / SPAN, run = get_global_id(1);
    uint cluster = get_global_id(0) / spans, first = get_global_id(0) % spans * SPAN;
    if (cluster >= k || (pass > 1 && stamps[run * k + cluster] != pass))
        return;
    uint columns = min((uint)SPAN, m - first), count = 0;
    real own[SPAN] = {0};
    for (uint i = run * run_rows; i < min((run + 1) * run_rows, n); i++)
        if (labels[i] == cluster) {
            count++;
            for (uint j = 0; j < columns; j++)
                own[j] += x[i * m + first + j];
        }
    for (uint j = 0; j < columns; j++)
        sums[(run * k + cluster) * m + first + j] = own[j];
    if (first == 0)
        counts[run * k + cluster] = count;
}

// An item moves SPAN columns of a centre to its points' mean, or to zero if it has none.
KERNEL move_centres(global const real *sums, global const uint *counts, global const uint *changes,
                    global real *centres, uint pass, uint m, uint k, uint runs)
{
    uint spans = (m + SPAN - 1) / SPAN;
    uint cluster = get_global_id(0) / spans, first = get_global_id(0) % spans * SPAN;
    if (cluster >= k || (pass > 1 && !changes[pass]))
        return;
    uint columns = min((uint)SPAN, m - first), count = 0;
    real own[SPAN] = {0};
    for (uint run = 0; run < runs; run++) {
        count += counts[run * k + cluster];
        for (uint j = 0; j < columns; j++)
            own[j] += sums[(run * k + cluster) * m + first + j];
    }
    for (uint j = 0; j < columns; j++)
        centres[cluster * m + first + j] = own[j] / max(count, 1u);
}

// A team finds one point's squared distance from its own centre.
KERNEL measure(global const real *x, global const real *centres, global const uint *labels, global real *errors, uint n,
               uint m)
{
    local real scratch[SCRATCH(1)];
    uint i = get_global_id(0) / TEAM, point = min(i, n - 1), label = labels[point];
    real error;
    find_distances(x, &point, 1, centres, &label, 1, m, &error, scratch);
    if (i < n && get_local_id(0) % TEAM == 0)
        errors[i] = error;
}
