/* kmeans in C, as a variant. From the checkout:
 *
 *     cc -O2 -I crates/cli/include crates/cli/examples/kmeans.c -o target/kmeans
 *     cargo xtask bench --quick --workload kmeans --external c=target/kmeans
 */
#include "cortexbench.h"

enum { MOST_PASSES = 1000 };

static double squared_distance(const double *a, const double *b, size_t m) {
    double sum = 0;
    for (size_t j = 0; j < m; j++) sum += (a[j] - b[j]) * (a[j] - b[j]);
    return sum;
}

static uint32_t nearest(const double *point, const double *centres, size_t k, size_t m) {
    uint32_t best = 0;
    double least = squared_distance(point, centres, m);
    for (uint32_t c = 1; c < k; c++) {
        double distance = squared_distance(point, centres + c * m, m);
        if (distance < least) best = c, least = distance;
    }
    return best;
}

static void kmeans(cb_call *call) {
    const double *x = cb_input_f64(call, "x");
    size_t n = cb_length(call, "x", 0), m = cb_length(call, "x", 1);
    size_t k = (size_t)cb_number(call, "k", 1);
    uint32_t *labels = cb_output_u32(call, "labels", cb_vector(n));
    double *error = cb_output_f64(call, "error", cb_scalar());

    /* Each cluster's count follows the centres. */
    double *centres = (double *)calloc(k * (m + 1), sizeof *centres);
    if (!centres) cb_fail("there is no memory for %zu centres", k);
    double *counts = centres + k * m;
    for (size_t c = 0; c < k; c++) memcpy(centres + c * m, x + c * (n / k) * m, m * sizeof *x);

    for (int pass = 0; pass < MOST_PASSES; pass++) {
        cb_stage(call, "assign");
        int has_changed = pass == 0;
        for (size_t i = 0; i < n; i++) {
            uint32_t label = nearest(x + i * m, centres, k, m);
            has_changed |= label != labels[i];
            labels[i] = label;
        }
        if (!has_changed) break;

        cb_stage(call, "move");
        memset(centres, 0, k * (m + 1) * sizeof *centres);
        for (size_t i = 0; i < n; i++) {
            counts[labels[i]]++;
            for (size_t j = 0; j < m; j++) centres[labels[i] * m + j] += x[i * m + j];
        }
        for (size_t at = 0; at < k * m; at++) centres[at] /= counts[at / m] > 0 ? counts[at / m] : 1;
    }

    cb_stage(call, "error");
    for (size_t i = 0; i < n; i++) *error += squared_distance(x + i * m, centres + labels[i] * m, m);
    free(centres);
}

int main(void) {
    cb_offer offers[] = {{"kmeans", NULL, kmeans}};
    return cb_serve(offers, 1);
}
