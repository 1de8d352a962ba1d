# Loops whose bounds on Skylake are known: additions and multiplications take 4 cycles on two ports,
# there are two load ports and one store port, and six micro-operations are dispatched a cycle.
.intel_syntax noprefix
.text

.macro function name
.globl \name
.type \name, @function
\name:
.endm

.macro count_down
    dec rcx
    jnz 1b
    ret
.endm

function strided_dot
1:  movss xmm1, [rdi]
    mulss xmm1, [rsi]
    addss xmm0, xmm1
    add rdi, rdx
    add rsi, rdx
    count_down

# The load does not wait for the sum, so its cycles are no part of the chain.
function sum_from_memory
1:  vaddps ymm0, ymm0, [rdi]
    vaddps ymm0, ymm0, [rdi + 32]
    add rdi, 64
    count_down

function tile
1:  .irp sum, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    vfmadd231ps ymm\sum, ymm14, ymm15
    .endr
    count_down

# Each value takes two passes to come round: (4 + 4 + 1 + 1) / 2.
function swapped_sums
1:  vmovaps ymm2, ymm0
    vaddps ymm0, ymm1, ymm3
    vaddps ymm0, ymm0, ymm3
    vmovaps ymm1, ymm2
    count_down

# a[i + 1] = a[i] + c
function recurrence
1:  movss xmm1, [rdi + 4*rax]
    addss xmm1, xmm0
    movss [rdi + 4*rax + 4], xmm1
    inc rax
    count_down

# a[i] = a[i + 1] + c, which reads ahead of what it writes.
function shift
1:  movss xmm1, [rdi + 4*rax + 4]
    addss xmm1, xmm0
    movss [rdi + 4*rax], xmm1
    inc rax
    count_down

function cleared_sum
1:  vxorps xmm0, xmm0, xmm0
    vaddps ymm0, ymm0, [rdi]
    vmovups [rsi], ymm0
    add rdi, 32
    add rsi, 32
    count_down

function list
1:  mov rdi, [rdi]
    test rdi, rdi
    jnz 1b
    ret

function bytes
1:  .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
    movzx eax, byte ptr [rdi + \byte]
    .endr
    add rdi, 8
    count_down

# An outer loop, a main body, a remainder, and a backward jump from a cold block that is no loop.
function nest
    test rdx, rdx
    js 5f
2:  mov rcx, r8
3:  vaddps ymm0, ymm0, [rdi]
    add rdi, 32
    dec rcx
    jnz 3b
4:  vaddss xmm1, xmm1, [rdi]
    add rdi, 4
    cmp rdi, r9
    jb 4b
    dec rdx
    jnz 2b
6:  ret
5:  xor eax, eax
    jmp 6b

function calling
1:  call flat
    count_down

function branching
1:  test byte ptr [rdi + rcx], 1
    jz 2f
    inc rax
2:  count_down

function wide
1:  vaddps zmm0, zmm0, zmm1
    count_down

# The linker has yet to say where `total` is.
function global_sum
1:  movss xmm0, [rip + total]
    addss xmm0, [rdi]
    movss [rip + total], xmm0
    add rdi, 4
    count_down

function integers
1:  vpaddd ymm0, ymm1, [rdi]
    vmovdqu [rdi], ymm0
    add rdi, 32
    count_down

# s += a[i][j] * a[i][k], where a holds pointers to rows
function row_pointers
1:  mov rax, [rdi]
    movss xmm1, [rax + 4*rsi]
    mulss xmm1, [rax + 4*rdx]
    addss xmm0, xmm1
    add rdi, 8
    count_down

# b[i] = c * a[index[i]], with 8-byte indices
function indexed
1:  mov rax, [rsi + 8*rcx]
    movss xmm1, [rdi + 4*rax]
    mulss xmm1, xmm0
    movss [rdx + 4*rcx], xmm1
    count_down

# s += a[index[i]] in f64, with 4-byte indices, unrolled twice
function indexed_twice
1:  .irp offset, 0, 4
    movsxd rax, dword ptr [rsi + \offset]
    addsd xmm0, [rdi + 8*rax]
    .endr
    add rsi, 8
    count_down

# An f64 sum of f32 elements, unrolled twice
function widened_sum
1:  .irp offset, 0, 4
    vcvtss2sd xmm1, xmm2, dword ptr [rdi + \offset]
    vaddsd xmm0, xmm0, xmm1
    .endr
    add rdi, 8
    count_down

# Four f32 elements by 8-byte indices, whose size the code does not show
function gathered
1:  vmovdqu ymm1, [rsi]
    vpcmpeqd xmm3, xmm3, xmm3
    vgatherqps xmm2, [rdi + 4*ymm1], xmm3
    vaddps xmm0, xmm0, xmm2
    add rsi, 32
    count_down

# h[a[i]]++
function histogram
1:  movzx eax, byte ptr [rdi]
    add dword ptr [rsi + 4*rax], 1
    inc rdi
    cmp rdi, rdx
    jne 1b
    ret

function switch
1:  jmp [rsi + 8*rax]
    inc rax
    jmp 2f
    dec rax
2:  count_down

function flat
    ret
