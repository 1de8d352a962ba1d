// The shift of least cost for each pixel, in integers.
//
// A group has a tile of ROWS × STRIP pixels, and tries every shift on it. It sums the squared differences down each
// column of the window by sliding, into local memory, and then adds neighbouring columns. A cost and its shift share
// one word, with the cost above, so the least word has the first shift of least cost.

#define STRIP (GROUP * LANES)
#define SHIFT_BITS 13

typedef VECTOR_OF(int) intn;

// Copies each frame to (top, left) of a larger one, with zeros around it. A group has one row of one frame.
KERNEL pad(global const uchar *frames, global uchar *padded, uint height, uint width, uint top, uint left,
           uint padded_height, uint stride)
{
    uint row = get_group_id(0), frame = get_group_id(1), y = row - top;
    for (uint column = get_local_id(0); column < stride; column += GROUP) {
        uint x = column - left;
        uchar pixel = y < height && x < width ? frames[(frame * height + y) * width + x] : 0;
        padded[(frame * padded_height + row) * stride + column] = pixel;
    }
}

INLINE intn squared_differences(global const uchar *left, global const uchar *right, uint place)
{
    intn differences = VECTOR_OF(convert_int)(load(left + place)) - VECTOR_OF(convert_int)(load(right + place));
    return differences * differences;
}

// The window of pixel (y, x) has `side` pixels a side, and starts at (y + 1, x + 1 + shifts) of the padded frames.
KERNEL match(global const uchar *padded, global int *disparities, uint height, uint width, uint padded_height,
             uint stride, uint side, uint shifts)
{
    local int columns[ROWS][STRIP + MOST_WINDOW];
    uint top = get_group_id(1) * ROWS, start = get_group_id(0) * STRIP, own = get_local_id(0) * LANES;
    global const uchar *left = padded + (top + 1) * stride + start + 1 + shifts;

    intn best[ROWS];
    UNROLLED for (uint r = 0; r < ROWS; r++)
        best[r] = NO_MATCH << SHIFT_BITS;
    for (uint shift = 0; shift < shifts; shift++) {
        global const uchar *right = left + padded_height * stride - shift;
        FOR_VECTORS(x, 0, STRIP + side - 1) {
            intn sum = 0;
            for (uint r = 0; r + 1 < side; r++)
                sum += squared_differences(left, right, r * stride + x);
            UNROLLED for (uint r = 0; r < ROWS; r++) {
                sum += squared_differences(left, right, (r + side - 1) * stride + x);
                store(sum, &columns[r][x]);
                sum -= squared_differences(left, right, r * stride + x);
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        intn costs[ROWS] = {0};
        for (uint x = own; x < own + side; x++)
            UNROLLED for (uint r = 0; r < ROWS; r++)
                costs[r] += load(&columns[r][x]);
        UNROLLED for (uint r = 0; r < ROWS; r++)
            best[r] = min(best[r], min(costs[r], NO_MATCH) << SHIFT_BITS | (int)shift);
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    UNROLLED for (uint r = 0; r < ROWS; r++) {
        int found[LANES];
        store(best[r] >> SHIFT_BITS == NO_MATCH ? (intn)shifts : best[r] & ((1 << SHIFT_BITS) - 1), found);
        for (uint lane = 0; lane < LANES && top + r < height && start + own + lane < width; lane++)
            disparities[(top + r) * width + start + own + lane] = found[lane];
    }
}
