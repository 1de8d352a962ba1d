/* cortexbench.h: a variant in C99 or C++, as a worker of protocol 1. Include it in the file that has main.
 *
 *     static void solve(cb_call *call) {
 *         const double *x = cb_input_f64(call, "x");
 *         size_t rows = cb_length(call, "x", 0);
 *         cb_stage(call, "cluster");
 *         uint32_t *labels = cb_output_u32(call, "labels", cb_vector(rows));
 *         ...
 *     }
 *
 *     int main(void) {
 *         cb_offer offers[] = {{"kmeans", NULL, solve}};
 *         return cb_serve(offers, 1);
 *     }
 *
 * Reports name the compiler and its flags. To state those exactly, compile with -DCB_FLAGS='"-O3 -march=native"'.
 *
 * Names that end in an underscore are the header's own. It is under the MIT or the Apache-2.0 licence.
 */
#ifndef CORTEXBENCH_H
#define CORTEXBENCH_H

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

/* ---- What a solver uses ---- */

typedef struct cb_call cb_call;
typedef void (*cb_solver)(cb_call *call);

/* A workload, with its solver in each precision. Either may be NULL. */
typedef struct {
    const char *workload;
    cb_solver f32, f64;
} cb_offer;

/* An output of more than two axes is written out, as in: cb_shape shape = {4, {16, 2, n, 2}}; */
typedef struct {
    int axes;
    size_t lengths[4];
} cb_shape;

/* Answers the harness until it closes the input. */
static inline int cb_serve(const cb_offer *offers, size_t count);

/* Ends the program with a message, which the report shows. It takes printf's arguments. */
__attribute__((noreturn, format(printf, 1, 2))) static inline void cb_fail(const char *format, ...);

/* An input, row by row. Asking for the wrong type fails. */
static inline const float *cb_input_f32(cb_call *call, const char *name);
static inline const double *cb_input_f64(cb_call *call, const char *name);
static inline const uint8_t *cb_input_u8(cb_call *call, const char *name);
static inline const uint32_t *cb_input_u32(cb_call *call, const char *name);
static inline size_t cb_length(cb_call *call, const char *input, int axis);

/* A parameter, or `absent` if the case does not state it. True is 1, and false 0. */
static inline double cb_number(cb_call *call, const char *name, double absent);
/* Whether a parameter is this text, as in cb_is(call, "mode", "R"). */
static inline int cb_is(cb_call *call, const char *name, const char *text);
/* The most threads that the solver may keep busy. */
static inline int cb_threads(cb_call *call);

/* An output to fill, row by row. It starts as zeros, and the header frees it. */
static inline float *cb_output_f32(cb_call *call, const char *name, cb_shape shape);
static inline double *cb_output_f64(cb_call *call, const char *name, cb_shape shape);
static inline uint8_t *cb_output_u8(cb_call *call, const char *name, cb_shape shape);
static inline uint32_t *cb_output_u32(cb_call *call, const char *name, cb_shape shape);

static inline cb_shape cb_scalar(void) {
    cb_shape shape = {0, {0, 0, 0, 0}};
    return shape;
}

static inline cb_shape cb_vector(size_t length) {
    cb_shape shape = {1, {length, 0, 0, 0}};
    return shape;
}

static inline cb_shape cb_matrix(size_t rows, size_t columns) {
    cb_shape shape = {2, {rows, columns, 0, 0}};
    return shape;
}

/* Ends the stage that is running, and starts this one, or none for NULL. Stages may recur. */
static inline void cb_stage(cb_call *call, const char *name);

/* ---- The region of interest. Weak symbols are neither inlined nor renamed. ---- */

#ifdef __cplusplus
extern "C" {
#endif
#define CB_SYMBOL_ __attribute__((weak, noinline, used))
CB_SYMBOL_ void cortexbench_region(cb_solver solve, cb_call *call) {
    solve(call);
    __asm__ volatile("" ::: "memory");
}
CB_SYMBOL_ void cortexbench_region_begin(void) { __asm__ volatile("nop"); }
CB_SYMBOL_ void cortexbench_region_end(void) { __asm__ volatile("nop; nop"); }
CB_SYMBOL_ void cortexbench_stage_mark(void) { __asm__ volatile("nop; nop; nop"); }
#ifdef __cplusplus
}
#endif

/* ---- Failing, memory and the clock ---- */

enum { CB_NAME_ = 41, CB_MOST_ = 32, CB_PATH_ = 4096 };

static inline void cb_print_text_(const char *text) {
    putchar('"');
    for (; *text; text++) {
        unsigned char letter = (unsigned char)*text;
        printf(letter < ' ' || letter == '"' || letter == '\\' ? "\\u%04x" : "%c", letter);
    }
    putchar('"');
}

static inline void cb_fail(const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    printf("\ncortexbench:{\"error\":");
    cb_print_text_(message);
    puts("}");
    exit(1);
}

static inline void *cb_or_fail_(void *memory) {
    if (!memory) cb_fail("it is out of memory");
    return memory;
}

/* Strict C99 hides the monotonic clock. */
static inline long long cb_nanoseconds_(void) {
#ifdef CLOCK_MONOTONIC
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
#else
    struct timeval now;
    gettimeofday(&now, NULL);
    return now.tv_sec * 1000000000LL + now.tv_usec * 1000LL;
#endif
}

/* ---- The harness's JSON. A value is a pointer to its first letter. ---- */

static inline const char *cb_skip_gap_(const char *at) { return at + strspn(at, " \t\r\n,:"); }

/* The value or the key that follows this one, or the bracket that ends them. */
static inline const char *cb_next_(const char *at) {
    if (*at == '"') {
        for (at++; *at && *at != '"'; at++) at += at[0] == '\\' && at[1];
        return cb_skip_gap_(at + (*at != 0));
    }
    if (*at != '{' && *at != '[') return cb_skip_gap_(at + (*at != 0) + (*at ? strcspn(at + 1, " ,]}") : 0));
    for (at = cb_skip_gap_(at + 1); *at && *at != '}' && *at != ']';) at = cb_next_(at);
    return cb_skip_gap_(at + (*at != 0));
}

static inline int cb_equals_(const char *value, const char *text) {
    size_t length = strlen(text);
    return value && *value == '"' && !strncmp(value + 1, text, length) && value[length + 1] == '"';
}

/* NULL if the object, or that key of it, is absent. */
static inline const char *cb_member_(const char *object, const char *key) {
    const char *at = object && *object == '{' ? cb_skip_gap_(object + 1) : "";
    for (; *at == '"'; at = cb_next_(cb_next_(at)))
        if (cb_equals_(at, key)) return cb_next_(at);
    return NULL;
}

static inline const char *cb_required_(const char *object, const char *key) {
    const char *value = cb_member_(object, key);
    if (!value) cb_fail("the request has no \"%s\"", key);
    return value;
}

/* The harness escapes only quotes, backslashes and control characters. */
static inline void cb_copy_text_(const char *value, char *text, size_t room) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    for (value++; *value && *value != '"'; value++, text++, room--) {
        unsigned code = 0;
        if (room == 1) cb_fail("a text in the request is too long");
        *text = *value;
        if (*value != '\\' || !value[1]) continue;
        const char *known = strchr(letters, *++value);
        *text = known ? meanings[known - letters] : *value;
        if (*value == 'u' && strlen(value) > 4 && sscanf(value + 1, "%4x", &code) == 1) {
            *text = (char)code;
            value += 4;
        }
    }
    *text = 0;
}

/* The caller frees it. NULL is the end of the input. */
static inline char *cb_read_line_(void) {
    size_t length = 0, room = 1024;
    char *line = (char *)cb_or_fail_(malloc(room));
    while (fgets(line + length, (int)(room - length), stdin)) {
        length += strlen(line + length);
        if (length + 1 < room || line[length - 1] == '\n') break;
        line = (char *)cb_or_fail_(realloc(line, room *= 2));
    }
    if (length) return line;
    free(line);
    return NULL;
}

/* ---- Arrays, parameters and stages ---- */

typedef struct {
    char name[CB_NAME_], type[4];
    cb_shape shape;
    void *elements;
} cb_array_;

typedef struct {
    char name[CB_NAME_];
    long long nanoseconds;
} cb_stage_;

struct cb_call {
    char *request;
    const char *parameters;
    cb_solver solve;
    int threads;
    size_t input_count, output_count, stage_count;
    cb_array_ inputs[CB_MOST_], outputs[CB_MOST_];
    cb_stage_ stages[CB_MOST_], *running;
    long long stage_start;
    /* While a simulator watches: the stage that each mark ended. */
    cb_stage_ **marks;
    size_t mark_count, mark_room;
};

static inline size_t cb_elements_(cb_shape shape) {
    size_t count = 1;
    for (int axis = 0; axis < shape.axes; axis++) count *= shape.lengths[axis];
    return count;
}

static inline size_t cb_width_(const char *type) { return (size_t)atoi(type + 1) / 8; }

static inline void cb_copy_name_(char *target, const char *name, size_t others) {
    if (strlen(name) >= CB_NAME_) cb_fail("the name \"%s\" is too long", name);
    if (others == CB_MOST_) cb_fail("\"%s\" is past the limit of %d names", name, (int)CB_MOST_);
    strcpy(target, name);
}

static inline cb_array_ *cb_input_(cb_call *call, const char *name, const char *type) {
    for (cb_array_ *array = call->inputs; array < call->inputs + call->input_count; array++) {
        if (strcmp(array->name, name)) continue;
        if (type && strcmp(array->type, type))
            cb_fail("the input \"%s\" is of %s, not of %s", name, array->type, type);
        return array;
    }
    cb_fail("this workload has no input \"%s\"", name);
}

static inline void *cb_add_array_(cb_array_ *arrays, size_t *count, const char *name,
                                  const char *type, cb_shape shape) {
    cb_array_ *array = arrays + *count;
    cb_copy_name_(array->name, name, (*count)++);
    if (shape.axes < 0 || shape.axes > 4) cb_fail("\"%s\" may have 4 axes at most", name);
    strcpy(array->type, type);
    array->shape = shape;
    return array->elements = cb_or_fail_(calloc(cb_elements_(shape) + 1, cb_width_(type)));
}

static inline void cb_free_arrays_(cb_array_ *arrays, size_t *count) {
    while (*count) free(arrays[--*count].elements);
}

#define CB_TYPED_(suffix, T)                                                                    \
    static inline const T *cb_input_##suffix(cb_call *call, const char *name) {                 \
        return (const T *)cb_input_(call, name, #suffix)->elements;                             \
    }                                                                                           \
    static inline T *cb_output_##suffix(cb_call *call, const char *name, cb_shape shape) {      \
        return (T *)cb_add_array_(call->outputs, &call->output_count, name, #suffix, shape);    \
    }
CB_TYPED_(f32, float)
CB_TYPED_(f64, double)
CB_TYPED_(u8, uint8_t)
CB_TYPED_(u32, uint32_t)

static inline size_t cb_length(cb_call *call, const char *input, int axis) {
    const cb_shape *shape = &cb_input_(call, input, NULL)->shape;
    if (axis < 0 || axis >= shape->axes) cb_fail("the input \"%s\" has no axis %d", input, axis);
    return shape->lengths[axis];
}

static inline double cb_number(cb_call *call, const char *name, double absent) {
    const char *value = cb_member_(call->parameters, name);
    if (value && *value == '"') cb_fail("the parameter \"%s\" is text; use cb_is", name);
    return !value ? absent : *value == 't' ? 1 : strtod(value, NULL);
}

static inline int cb_is(cb_call *call, const char *name, const char *text) {
    return cb_equals_(cb_member_(call->parameters, name), text);
}

static inline int cb_threads(cb_call *call) { return call->threads; }

static inline void cb_stage(cb_call *call, const char *name) {
    long long now = cb_nanoseconds_();
    if (call->running) call->running->nanoseconds += now - call->stage_start;
    if (call->marks) {
        cortexbench_stage_mark();
        call->marks[call->mark_count++] = call->running;
        if (call->mark_count == call->mark_room) {
            size_t bytes = (call->mark_room *= 2) * sizeof *call->marks;
            call->marks = (cb_stage_ **)cb_or_fail_(realloc(call->marks, bytes));
        }
    }
    call->stage_start = now;
    call->running = NULL;
    if (!name) return;
    cb_stage_ *stage = call->stages, *end = stage + call->stage_count;
    while (stage < end && strcmp(stage->name, name)) stage++;
    if (stage == end) {
        cb_copy_name_(stage->name, name, call->stage_count++);
        stage->nanoseconds = 0;
    }
    call->running = stage;
}

/* ---- How this program was built ---- */

#ifdef __clang__
#define CB_COMPILER_ "clang " __clang_version__
#else
#define CB_COMPILER_ "gcc " __VERSION__
#endif

/* A compiler does not tell a program its flags, but its macros show the effects of some. */
static inline const char *cb_flags_(void) {
#ifdef CB_FLAGS
    return CB_FLAGS;
#else
    return
#if defined __OPTIMIZE_SIZE__
        "-Os"
#elif defined __OPTIMIZE__
        "-O1 or higher"
#else
        "-O0"
#endif
#ifdef __FAST_MATH__
        " -ffast-math"
#endif
#ifdef __SSE4_2__
        " -msse4.2"
#endif
#ifdef __AVX__
        " -mavx"
#endif
#ifdef __AVX2__
        " -mavx2"
#endif
#ifdef __FMA__
        " -mfma"
#endif
#ifdef __AVX512F__
        " -mavx512f"
#endif
#ifdef __ARM_FEATURE_SVE
        " +sve"
#endif
#ifdef _OPENMP
        " -fopenmp"
#endif
        " (as far as macros show; CB_FLAGS can state them)";
#endif
}

/* ---- The three requests. ---- */

static inline void cb_read_input_(cb_call *call, const char *key) {
    char name[CB_NAME_], type[4], path[CB_PATH_];
    const char *array = cb_next_(key), *length = cb_skip_gap_(cb_required_(array, "shape") + 1);
    cb_shape shape = cb_scalar();
    for (; *length != ']' && shape.axes < 4; length = cb_next_(length))
        shape.lengths[shape.axes++] = (size_t)strtoull(length, NULL, 10);
    cb_copy_text_(key, name, sizeof name);
    cb_copy_text_(cb_required_(array, "type"), type, sizeof type);
    cb_copy_text_(cb_required_(array, "path"), path, sizeof path);
    void *elements = cb_add_array_(call->inputs, &call->input_count, name, type, shape);
    FILE *file = fopen(path, "rb");
    if (!file || fread(elements, cb_width_(type), cb_elements_(shape), file) < cb_elements_(shape))
        cb_fail("cannot read %s", path);
    fclose(file);
}

static inline void cb_load_(cb_call *call, const cb_offer *offers, size_t count) {
    const cb_offer *offer = offers;
    while (offer < offers + count && !cb_equals_(cb_member_(call->request, "workload"), offer->workload))
        offer++;
    if (offer == offers + count) {
        printf("cortexbench:{\"declined\":true,\"offers\":[");
        for (size_t i = 0; i < count; i++) printf("%s\"%s\"", i ? "," : "", offers[i].workload);
        puts("]}");
        return;
    }
    int is_single = cb_equals_(cb_member_(call->request, "precision"), "f32");
    call->solve = is_single ? offer->f32 : offer->f64;
    if (!call->solve) {
        printf("cortexbench:{\"unavailable\":\"it solves %s in %s alone; give that --precision\"}\n",
               offer->workload, is_single ? "f64" : "f32");
        return;
    }
    call->parameters = cb_member_(call->request, "parameters");
    call->threads = atoi(cb_required_(call->request, "threads"));
    cb_free_arrays_(call->inputs, &call->input_count);
    const char *key = cb_skip_gap_(cb_required_(call->request, "inputs") + 1);
    for (; *key == '"'; key = cb_next_(cb_next_(key))) cb_read_input_(call, key);
    printf("cortexbench:{\"details\":{\"compiler\":");
    cb_print_text_(CB_COMPILER_);
    printf(",\"flags\":");
    cb_print_text_(cb_flags_());
    puts("}}");
}

/* Reading so much other memory empties a simulated cache of that size. */
static inline void cb_evict_(size_t bytes) {
    char *other = (char *)cb_or_fail_(calloc(bytes + 1, 1));
    for (size_t at = 0; at < bytes; at += 32) (void)*(volatile char *)(other + at);
    free(other);
}

static inline void cb_solve_(cb_call *call) {
    call->solve(call);
    if (call->running) cb_stage(call, NULL);
}

static inline void cb_run_(cb_call *call, const char *request) {
    const char *observe = cb_member_(request, "observe");
    double least = 1e9 * strtod(cb_required_(request, "min_seconds"), NULL);
    long long calls = 0, total = 0;
    if (!call->solve) cb_fail("nothing is loaded");
    call->stage_count = call->mark_count = 0;
    if (observe) {
        call->mark_room = 64;
        call->marks = (cb_stage_ **)cb_or_fail_(calloc(call->mark_room, sizeof *call->marks));
        cb_evict_((size_t)strtoull(cb_required_(observe, "evict_bytes"), NULL, 10));
    }
    for (; calls == 0 || (double)total < least; calls++) {
        cb_free_arrays_(call->outputs, &call->output_count);
        long long start = cb_nanoseconds_();
        cortexbench_region_begin();
        cortexbench_region(cb_solve_, call);
        cortexbench_region_end();
        total += cb_nanoseconds_() - start;
    }
    printf("\ncortexbench:{\"calls\":%lld,\"seconds\":%llde-9,\"stages\":{", calls, total);
    for (size_t i = 0; i < call->stage_count; i++) {
        printf("%s", i ? "," : "");
        cb_print_text_(call->stages[i].name);
        printf(":%llde-9", call->stages[i].nanoseconds);
    }
    printf("%s", observe ? "},\"marks\":[" : "");
    for (size_t i = 0; i < call->mark_count; i++) {
        printf("%s", i ? "," : "");
        cb_print_text_(call->marks[i] ? call->marks[i]->name : "");
    }
    puts(observe ? "]}" : "}}");
    free(call->marks);
    call->marks = NULL;
}

static inline double cb_widened_(const cb_array_ *array, size_t i) {
    if (!strcmp(array->type, "f64")) return ((const double *)array->elements)[i];
    if (!strcmp(array->type, "f32")) return ((const float *)array->elements)[i];
    if (!strcmp(array->type, "u32")) return ((const uint32_t *)array->elements)[i];
    return ((const uint8_t *)array->elements)[i];
}

static inline void cb_save_(cb_call *call, const char *request) {
    char folder[CB_PATH_], path[CB_PATH_ + CB_NAME_];
    cb_copy_text_(cb_required_(request, "folder"), folder, sizeof folder);
    for (const cb_array_ *array = call->outputs; array < call->outputs + call->output_count; array++) {
        snprintf(path, sizeof path, "%s/%.40s", folder, array->name);
        FILE *file = fopen(path, "wb");
        for (size_t i = 0, count = cb_elements_(array->shape); file && i < count; i++) {
            double value = cb_widened_(array, i);
            fwrite(&value, sizeof value, 1, file);
        }
        if (!file || ferror(file) || fclose(file)) cb_fail("cannot write %s", path);
    }
    printf("cortexbench:{\"shapes\":{");
    for (size_t i = 0; i < call->output_count; i++) {
        const cb_shape *shape = &call->outputs[i].shape;
        printf("%s", i ? "," : "");
        cb_print_text_(call->outputs[i].name);
        printf(":[");
        for (int axis = 0; axis < shape->axes; axis++) printf("%s%zu", axis ? "," : "", shape->lengths[axis]);
        printf("]");
    }
    puts("}}");
}

static inline int cb_serve(const cb_offer *offers, size_t count) {
    static cb_call call;
    for (char *request; (request = cb_read_line_()); fflush(stdout)) {
        const char *action = cb_member_(request, "do");
        if (cb_equals_(action, "load")) {
            /* The parameters point into this request, so it is kept. */
            free(call.request);
            call.request = request;
            cb_load_(&call, offers, count);
            continue;
        }
        if (cb_equals_(action, "run")) cb_run_(&call, request);
        else if (cb_equals_(action, "save")) cb_save_(&call, request);
        else cb_fail("the request is not load, run or save; start this program with --external");
        free(request);
    }
    return 0;
}

#endif
