// The network's forward pass. Each lane of each item has an image of its own, so all of a group's items read the
// same weight at once, and nothing is summed across them.
//
// A group has a block of BLOCK images. Activations lie block by block, then neuron by neuron, then image by image.
// The grid's first axis is the pieces of a layer, and its second is the blocks.

#define BLOCK (GROUP * LANES)
// No piece has more neurons, so their sums stay in registers.
#define MOST_SUMS 26

// The host defines LAYER_1 to LAYER_4, with these fields of `cortexbench_core::cnn::Layer`.
typedef struct {
    uint maps, side, input_maps, input_side, start, stride;
} Layer;

// The place of this item's vector for the first of a layer's neurons.
INLINE uint own_place(uint maps, uint side)
{
    return get_group_id(1) * maps * side * side * BLOCK + get_local_id(0) * LANES;
}

// A piece is one row of the input. Past the last image, that one is taken again.
KERNEL frame(global const uchar *images, global real *inputs, uint first_image, uint count)
{
    uint row = get_group_id(0), first = first_image + get_group_id(1) * BLOCK + get_local_id(0) * LANES;
    inputs += own_place(1, IMAGE_SIDE + 1) + row * (IMAGE_SIDE + 1) * BLOCK;
    for (uint lane = 0; lane < LANES; lane++) {
        global const uchar *pixels = images + (min(first + lane, count - 1) * IMAGE_SIDE + max(row, 1u) - 1) * IMAGE_SIDE;
        inputs[lane] = 1;
        for (uint column = 0; column < IMAGE_SIDE; column++)
            inputs[(column + 1) * BLOCK + lane] = row > 0 ? (real)(127 - pixels[column]) / 128 : 1;
    }
}

// Stores the outputs of `maps` runs of `cells` neurons. The runs start `step` neurons apart.
INLINE void activate(const realn *sums, uint maps, uint cells, uint step, global real *outputs)
{
    // The copy lets the sums stay in registers, while this loop holds one tanh and not one for each.
    realn copies[MOST_SUMS];
    FOR_FEW(k, maps * cells)
        copies[k] = sums[k];
    _Pragma("unroll 1") for (uint k = 0; k < maps * cells; k++)
        AT(outputs + (k / cells * step + k % cells) * BLOCK) = AMPLITUDE * tanh(STEEPNESS * copies[k]);
}

// A piece is one row of each of some maps.
INLINE void convolve(Layer layer, uint maps, global const real *weights, global const real *inputs,
                     global real *outputs)
{
    uint row = get_group_id(0) % layer.side, first_map = get_group_id(0) / layer.side * maps;
    weights += layer.start + first_map * layer.stride;
    inputs += own_place(layer.input_maps, layer.input_side);
    realn sums[MOST_SUMS];
    FOR_FEW(k, maps * layer.side)
        sums[k] = weights[k / layer.side * layer.stride];

    for (uint seen = 0; seen < layer.input_maps; seen++)
        for (uint i = 0; i < KERNEL_SIDE; i++) {
            global const real *line = inputs + (seen * layer.input_side + 2 * row + i) * layer.input_side * BLOCK;
            global const real *taps = weights + 1 + i * KERNEL_SIDE * layer.input_maps + seen;
            UNROLLED for (uint j = 0; j < KERNEL_SIDE; j++)
                FOR_FEW(k, maps * layer.side) {
                    uint map = k / layer.side, cell = k % layer.side;
                    sums[k] += taps[map * layer.stride + j * layer.input_maps] * AT(line + (2 * cell + j) * BLOCK);
                }
        }
    outputs += own_place(layer.maps, layer.side) + (first_map * layer.side + row) * layer.side * BLOCK;
    activate(sums, maps, layer.side, layer.side * layer.side, outputs);
}

// A piece is some neurons, each of which sees the whole layer below.
INLINE void connect(Layer layer, uint neurons, global const real *weights, global const real *inputs,
                    global real *outputs)
{
    uint first = get_group_id(0) * neurons;
    weights += layer.start + first * layer.stride;
    inputs += own_place(layer.input_maps, layer.input_side);
    realn sums[MOST_SUMS];
    FOR_FEW(k, neurons)
        sums[k] = weights[k * layer.stride];

    _Pragma("unroll 5") for (uint seen = 0; seen < layer.input_maps * layer.input_side * layer.input_side; seen++)
        FOR_FEW(k, neurons)
            sums[k] += weights[k * layer.stride + 1 + seen] * AT(inputs + seen * BLOCK);
    activate(sums, neurons, 1, 1, outputs + own_place(layer.maps, 1) + first * BLOCK);
}

KERNEL layer_1(global const real *weights, global const real *inputs, global real *outputs)
{
    convolve(LAYER_1, PIECE_MAPS_1, weights, inputs, outputs);
}

KERNEL layer_2(global const real *weights, global const real *inputs, global real *outputs)
{
    convolve(LAYER_2, PIECE_MAPS_2, weights, inputs, outputs);
}

KERNEL layer_3(global const real *weights, global const real *inputs, global real *outputs)
{
    connect(LAYER_3, PIECE_MAPS_3, weights, inputs, outputs);
}

KERNEL layer_4(global const real *weights, global const real *inputs, global real *outputs)
{
    connect(LAYER_4, PIECE_MAPS_4, weights, inputs, outputs);
}

// Copies the last layer to `scores`, which has a row for each image. A piece is one class.
KERNEL gather_scores(global const real *outputs, global real *scores, uint first_image, uint count)
{
    uint neuron = get_group_id(0), first = first_image + get_group_id(1) * BLOCK + get_local_id(0) * LANES;
    outputs += own_place(LAYER_4.maps, 1) + neuron * BLOCK;
    for (uint lane = 0; lane < LANES && first + lane < count; lane++)
        scores[(first + lane) * LAYER_4.maps + neuron] = outputs[lane];
}
