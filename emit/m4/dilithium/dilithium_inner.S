// ML-DSA (Dilithium), FIPS 204, for Cortex-M4
//
// Generated and proved by ntt-gen 0.1.0. An edit voids the proof until `ntt-gen check` passes.
//
//   ntt-gen emit --target m4 --scheme dilithium
//
// Z_8380417[X]/(X^256 + 1), 8 layers. Block i of a transform is the polynomial modulo
// X - 1753^(2 * bitrev_8(i) + 1). Ranges include both ends.

    .syntax unified
    .cpu cortex-m4
    .fpu fpv4-sp-d16
    .thumb

// void dilithium_inner4(int32_t r[256], const int32_t a[1024], const int32_t b[1024])
//
// The inner product of vectors of 4, with one reduction.
//   accepts  a in [0, 8380416]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-4518656, 4518656], congruent to 8265825 * basemul(a, b)
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.dilithium_inner4, "ax", %progbits
    .p2align 2
    .global dilithium_inner4
    .type dilithium_inner4, %function
dilithium_inner4:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Each result is a sum of 4 at double width
    movw     r12, #:lower16:.Ldilithium_inner4_1
    movt     r12, #:upper16:.Ldilithium_inner4_1
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 32 turns
.Ldilithium_inner4_1_loop:
    ldr      r3, [r1], #32
    ldr      r12, [r2], #32
    ldr.w    r4, [r1, #992]
    ldr.w    r5, [r2, #992]
    ldr.w    r6, [r1, #2016]
    ldr.w    r7, [r2, #2016]
    ldr.w    r8, [r1, #3040]
    ldr.w    r9, [r2, #3040]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r1, #-28]
    ldr      r4, [r2, #-28]
    ldr.w    r5, [r1, #996]
    ldr.w    r6, [r2, #996]
    ldr.w    r7, [r1, #2020]
    ldr.w    r8, [r2, #2020]
    ldr.w    r9, [r1, #3044]
    str      r12, [r0], #32
    ldr.w    r12, [r2, #3044]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r12
    mul      r12, r3, lr
    smlal    r3, r4, r12, r11
    ldr      r3, [r1, #-24]
    ldr      r12, [r2, #-24]
    ldr.w    r5, [r1, #1000]
    ldr.w    r6, [r2, #1000]
    ldr.w    r7, [r1, #2024]
    ldr.w    r8, [r2, #2024]
    ldr.w    r9, [r1, #3048]
    str      r4, [r0, #-28]
    ldr.w    r4, [r2, #3048]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    smlal    r3, r12, r9, r4
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r1, #-20]
    ldr      r4, [r2, #-20]
    ldr.w    r5, [r1, #1004]
    ldr.w    r6, [r2, #1004]
    ldr.w    r7, [r1, #2028]
    ldr.w    r8, [r2, #2028]
    ldr.w    r9, [r1, #3052]
    str      r12, [r0, #-24]
    ldr.w    r12, [r2, #3052]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r12
    mul      r12, r3, lr
    smlal    r3, r4, r12, r11
    ldr      r3, [r1, #-16]
    ldr      r12, [r2, #-16]
    ldr.w    r5, [r1, #1008]
    ldr.w    r6, [r2, #1008]
    ldr.w    r7, [r1, #2032]
    ldr.w    r8, [r2, #2032]
    ldr.w    r9, [r1, #3056]
    str      r4, [r0, #-20]
    ldr.w    r4, [r2, #3056]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    smlal    r3, r12, r9, r4
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r1, #-12]
    ldr      r4, [r2, #-12]
    ldr.w    r5, [r1, #1012]
    ldr.w    r6, [r2, #1012]
    ldr.w    r7, [r1, #2036]
    ldr.w    r8, [r2, #2036]
    ldr.w    r9, [r1, #3060]
    str      r12, [r0, #-16]
    ldr.w    r12, [r2, #3060]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r12
    mul      r12, r3, lr
    smlal    r3, r4, r12, r11
    ldr      r3, [r1, #-8]
    ldr      r12, [r2, #-8]
    ldr.w    r5, [r1, #1016]
    ldr.w    r6, [r2, #1016]
    ldr.w    r7, [r1, #2040]
    ldr.w    r8, [r2, #2040]
    ldr.w    r9, [r1, #3064]
    str      r4, [r0, #-12]
    ldr.w    r4, [r2, #3064]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    smlal    r3, r12, r9, r4
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r1, #-4]
    ldr      r4, [r2, #-4]
    ldr.w    r5, [r1, #1020]
    ldr.w    r6, [r2, #1020]
    ldr.w    r7, [r1, #2044]
    ldr.w    r8, [r2, #2044]
    ldr.w    r9, [r1, #3068]
    str      r12, [r0, #-8]
    ldr.w    r12, [r2, #3068]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r12
    mul      r12, r3, lr
    smlal    r3, r4, r12, r11
    str      r4, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner4_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner4, . - dilithium_inner4

    .section .rodata.dilithium_inner4, "a", %progbits
    .p2align 2

// Constants, in the order in which they are read.
.Ldilithium_inner4_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

// void dilithium_inner4_stack(int32_t r[256], const int32_t a[256], const int32_t b[256])
//
// Adds one term of 4 to r, which starts as zero.
//   accepts  r in [-12816960, 12816960]
//   accepts  a in [0, 8380416]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-17089280, 17089280], congruent to 8265825 * basemul(a, b) + r
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.dilithium_inner4_stack, "ax", %progbits
    .p2align 2
    .global dilithium_inner4_stack
    .type dilithium_inner4_stack, %function
dilithium_inner4_stack:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    movw     r12, #:lower16:.Ldilithium_inner4_stack_1
    movt     r12, #:upper16:.Ldilithium_inner4_stack_1
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 16 turns
.Ldilithium_inner4_stack_1_loop:
    ldr      r3, [r1], #64
    ldr      r12, [r2], #64
    ldr.w    r4, [r0]
    ldr      r5, [r1, #-60]
    ldr      r6, [r2, #-60]
    ldr.w    r7, [r0, #4]
    ldr      r8, [r1, #-56]
    smull    r3, r12, r3, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0], #64
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-56]
    ldr      r4, [r0, #-56]
    ldr      r5, [r1, #-52]
    ldr      r6, [r2, #-52]
    ldr      r7, [r0, #-52]
    ldr      r9, [r1, #-48]
    str      r3, [r0, #-60]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-56]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-48]
    ldr      r4, [r0, #-48]
    ldr      r5, [r1, #-44]
    ldr      r6, [r2, #-44]
    ldr      r7, [r0, #-44]
    ldr      r8, [r1, #-40]
    str      r3, [r0, #-52]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-48]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-40]
    ldr      r4, [r0, #-40]
    ldr      r5, [r1, #-36]
    ldr      r6, [r2, #-36]
    ldr      r7, [r0, #-36]
    ldr      r9, [r1, #-32]
    str      r3, [r0, #-44]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-40]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-32]
    ldr      r4, [r0, #-32]
    ldr      r5, [r1, #-28]
    ldr      r6, [r2, #-28]
    ldr      r7, [r0, #-28]
    ldr      r8, [r1, #-24]
    str      r3, [r0, #-36]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-32]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-24]
    ldr      r4, [r0, #-24]
    ldr      r5, [r1, #-20]
    ldr      r6, [r2, #-20]
    ldr      r7, [r0, #-20]
    ldr      r9, [r1, #-16]
    str      r3, [r0, #-28]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-24]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-16]
    ldr      r4, [r0, #-16]
    ldr      r5, [r1, #-12]
    ldr      r6, [r2, #-12]
    ldr      r7, [r0, #-12]
    ldr      r8, [r1, #-8]
    str      r3, [r0, #-20]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-16]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-8]
    ldr      r4, [r0, #-8]
    ldr      r5, [r1, #-4]
    ldr      r6, [r2, #-4]
    ldr      r7, [r0, #-4]
    str      r3, [r0, #-12]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-8]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    str      r3, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner4_stack_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner4_stack, . - dilithium_inner4_stack

    .section .rodata.dilithium_inner4_stack, "a", %progbits
    .p2align 2

// Constants, in the order in which they are read.
.Ldilithium_inner4_stack_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

// void dilithium_inner5(int32_t r[256], const int32_t a[1280], const int32_t b[1280])
//
// The inner product of vectors of 5, with one reduction.
//   accepts  a in [0, 8380416]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-4600768, 4600768], congruent to 8265825 * basemul(a, b)
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.dilithium_inner5, "ax", %progbits
    .p2align 2
    .global dilithium_inner5
    .type dilithium_inner5, %function
dilithium_inner5:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Each result is a sum of 5 at double width
    add.w    r1, r1, #32
    add.w    r2, r2, #32
    movw     r12, #:lower16:.Ldilithium_inner5_1
    movt     r12, #:upper16:.Ldilithium_inner5_1
    vldm     r12!, {s0}                   // cache constants
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r3, r0, #1024                // the end, after 32 turns
    vmov     s1, r3
.Ldilithium_inner5_1_loop:
    ldr      r3, [r1, #-32]
    ldr      r12, [r2, #-32]
    ldr.w    r4, [r1, #992]
    ldr.w    r5, [r2, #992]
    ldr.w    r6, [r1, #2016]
    ldr.w    r7, [r2, #2016]
    ldr.w    r8, [r1, #3040]
    ldr.w    r9, [r2, #3040]
    ldr.w    r10, [r1, #4064]
    ldr.w    r11, [r2, #4064]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    smlal    r3, r12, r10, r11
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-28]
    ldr      r4, [r2, #-28]
    ldr.w    r5, [r1, #996]
    ldr.w    r6, [r2, #996]
    ldr.w    r7, [r1, #2020]
    ldr.w    r8, [r2, #2020]
    ldr.w    r9, [r1, #3044]
    ldr.w    r10, [r2, #3044]
    ldr.w    r11, [r1, #4068]
    str      r12, [r0], #32
    ldr.w    r12, [r2, #4068]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r10
    smlal    r3, r4, r11, r12
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    ldr      r3, [r1, #-24]
    ldr      r12, [r2, #-24]
    ldr.w    r5, [r1, #1000]
    ldr.w    r6, [r2, #1000]
    ldr.w    r7, [r1, #2024]
    ldr.w    r8, [r2, #2024]
    ldr.w    r9, [r1, #3048]
    ldr.w    r10, [r2, #3048]
    ldr.w    r11, [r1, #4072]
    str      r4, [r0, #-28]
    ldr.w    r4, [r2, #4072]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    smlal    r3, r12, r9, r10
    smlal    r3, r12, r11, r4
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-20]
    ldr      r4, [r2, #-20]
    ldr.w    r5, [r1, #1004]
    ldr.w    r6, [r2, #1004]
    ldr.w    r7, [r1, #2028]
    ldr.w    r8, [r2, #2028]
    ldr.w    r9, [r1, #3052]
    ldr.w    r10, [r2, #3052]
    ldr.w    r11, [r1, #4076]
    str      r12, [r0, #-24]
    ldr.w    r12, [r2, #4076]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r10
    smlal    r3, r4, r11, r12
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    ldr      r3, [r1, #-16]
    ldr      r12, [r2, #-16]
    ldr.w    r5, [r1, #1008]
    ldr.w    r6, [r2, #1008]
    ldr.w    r7, [r1, #2032]
    ldr.w    r8, [r2, #2032]
    ldr.w    r9, [r1, #3056]
    ldr.w    r10, [r2, #3056]
    ldr.w    r11, [r1, #4080]
    str      r4, [r0, #-20]
    ldr.w    r4, [r2, #4080]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    smlal    r3, r12, r9, r10
    smlal    r3, r12, r11, r4
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-12]
    ldr      r4, [r2, #-12]
    ldr.w    r5, [r1, #1012]
    ldr.w    r6, [r2, #1012]
    ldr.w    r7, [r1, #2036]
    ldr.w    r8, [r2, #2036]
    ldr.w    r9, [r1, #3060]
    ldr.w    r10, [r2, #3060]
    ldr.w    r11, [r1, #4084]
    str      r12, [r0, #-16]
    ldr.w    r12, [r2, #4084]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r10
    smlal    r3, r4, r11, r12
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    ldr      r3, [r1, #-8]
    ldr      r12, [r2, #-8]
    ldr.w    r5, [r1, #1016]
    ldr.w    r6, [r2, #1016]
    ldr.w    r7, [r1, #2040]
    ldr.w    r8, [r2, #2040]
    ldr.w    r9, [r1, #3064]
    ldr.w    r10, [r2, #3064]
    ldr.w    r11, [r1, #4088]
    str      r4, [r0, #-12]
    ldr.w    r4, [r2, #4088]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    smlal    r3, r12, r9, r10
    smlal    r3, r12, r11, r4
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-4]
    ldr      r4, [r2, #-4]
    ldr.w    r5, [r1, #1020]
    ldr.w    r6, [r2, #1020]
    ldr.w    r7, [r1, #2044]
    ldr.w    r8, [r2, #2044]
    ldr.w    r9, [r1, #3068]
    ldr.w    r10, [r2, #3068]
    ldr.w    r11, [r1, #4092]
    str      r12, [r0, #-8]
    ldr.w    r12, [r2, #4092]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    smlal    r3, r4, r9, r10
    smlal    r3, r4, r11, r12
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    str      r4, [r0, #-4]
    add.w    r1, r1, #32
    add.w    r2, r2, #32
    vmov     r3, s1
    cmp.w    r0, r3
    bne.w    .Ldilithium_inner5_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner5, . - dilithium_inner5

    .section .rodata.dilithium_inner5, "a", %progbits
    .p2align 2

// Constants, in the order in which they are read.
.Ldilithium_inner5_1:
    .word 0x007fe001, 0xfc7fdfff                         // q, -1/q mod 2^32

// void dilithium_inner5_stack(int32_t r[256], const int32_t a[256], const int32_t b[256])
//
// Adds one term of 5 to r, which starts as zero.
//   accepts  r in [-17089280, 17089280]
//   accepts  a in [0, 8380416]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-21361600, 21361600], congruent to 8265825 * basemul(a, b) + r
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.dilithium_inner5_stack, "ax", %progbits
    .p2align 2
    .global dilithium_inner5_stack
    .type dilithium_inner5_stack, %function
dilithium_inner5_stack:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    movw     r12, #:lower16:.Ldilithium_inner5_stack_1
    movt     r12, #:upper16:.Ldilithium_inner5_stack_1
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 16 turns
.Ldilithium_inner5_stack_1_loop:
    ldr      r3, [r1], #64
    ldr      r12, [r2], #64
    ldr.w    r4, [r0]
    ldr      r5, [r1, #-60]
    ldr      r6, [r2, #-60]
    ldr.w    r7, [r0, #4]
    ldr      r8, [r1, #-56]
    smull    r3, r12, r3, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0], #64
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-56]
    ldr      r4, [r0, #-56]
    ldr      r5, [r1, #-52]
    ldr      r6, [r2, #-52]
    ldr      r7, [r0, #-52]
    ldr      r9, [r1, #-48]
    str      r3, [r0, #-60]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-56]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-48]
    ldr      r4, [r0, #-48]
    ldr      r5, [r1, #-44]
    ldr      r6, [r2, #-44]
    ldr      r7, [r0, #-44]
    ldr      r8, [r1, #-40]
    str      r3, [r0, #-52]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-48]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-40]
    ldr      r4, [r0, #-40]
    ldr      r5, [r1, #-36]
    ldr      r6, [r2, #-36]
    ldr      r7, [r0, #-36]
    ldr      r9, [r1, #-32]
    str      r3, [r0, #-44]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-40]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-32]
    ldr      r4, [r0, #-32]
    ldr      r5, [r1, #-28]
    ldr      r6, [r2, #-28]
    ldr      r7, [r0, #-28]
    ldr      r8, [r1, #-24]
    str      r3, [r0, #-36]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-32]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-24]
    ldr      r4, [r0, #-24]
    ldr      r5, [r1, #-20]
    ldr      r6, [r2, #-20]
    ldr      r7, [r0, #-20]
    ldr      r9, [r1, #-16]
    str      r3, [r0, #-28]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-24]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-16]
    ldr      r4, [r0, #-16]
    ldr      r5, [r1, #-12]
    ldr      r6, [r2, #-12]
    ldr      r7, [r0, #-12]
    ldr      r8, [r1, #-8]
    str      r3, [r0, #-20]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-16]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-8]
    ldr      r4, [r0, #-8]
    ldr      r5, [r1, #-4]
    ldr      r6, [r2, #-4]
    ldr      r7, [r0, #-4]
    str      r3, [r0, #-12]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-8]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    str      r3, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner5_stack_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner5_stack, . - dilithium_inner5_stack

    .section .rodata.dilithium_inner5_stack, "a", %progbits
    .p2align 2

// Constants, in the order in which they are read.
.Ldilithium_inner5_stack_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

// void dilithium_inner7(int32_t r[256], const int32_t a[1792], const int32_t b[1792])
//
// The inner product of vectors of 7, with one reduction.
//   accepts  a in [0, 8380416]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-4764991, 4764991], congruent to 8265825 * basemul(a, b)
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.dilithium_inner7, "ax", %progbits
    .p2align 2
    .global dilithium_inner7
    .type dilithium_inner7, %function
dilithium_inner7:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Each result is a sum of 7 at double width
    movw     r12, #:lower16:.Ldilithium_inner7_1
    movt     r12, #:upper16:.Ldilithium_inner7_1
    vldm     r12!, {s0}                   // cache constants
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r3, r0, #1024                // the end, after 32 turns
    vmov     s1, r3
.Ldilithium_inner7_1_loop:
    add.w    r3, r1, #4096
    ldr      r12, [r1], #32
    ldr.w    r4, [r2]
    ldr.w    r5, [r1, #992]
    ldr.w    r6, [r2, #1024]
    ldr.w    r7, [r1, #2016]
    ldr.w    r8, [r2, #2048]
    ldr.w    r9, [r1, #3040]
    ldr.w    r10, [r2, #3072]
    ldr.w    r11, [r3]
    vmov     s2, r11
    add.w    r11, r2, #4096
    vmov     s3, r9
    ldr.w    r9, [r11]
    vmov     s4, r9
    ldr.w    r9, [r3, #1024]
    vmov     s5, r9
    ldr.w    r9, [r11, #1024]
    vmov     s6, r3
    ldr.w    r3, [r3, #2048]
    vmov     s7, r11
    ldr.w    r11, [r11, #2048]
    smull    r12, r4, r12, r4
    smlal    r12, r4, r5, r6
    smlal    r12, r4, r7, r8
    vmov     r5, s3
    smlal    r12, r4, r5, r10
    vmov     r5, s2
    vmov     r6, s4
    smlal    r12, r4, r5, r6
    vmov     r5, s5
    smlal    r12, r4, r5, r9
    smlal    r12, r4, r3, r11
    mul      r3, r12, lr
    vmov     r5, s0                       // q
    smlal    r12, r4, r3, r5
    ldr      r3, [r1, #-28]
    ldr.w    r12, [r2, #4]
    ldr.w    r5, [r1, #996]
    ldr.w    r6, [r2, #1028]
    ldr.w    r7, [r1, #2020]
    ldr.w    r8, [r2, #2052]
    ldr.w    r9, [r1, #3044]
    ldr.w    r10, [r2, #3076]
    str      r4, [r0], #32
    vmov     r4, s6
    ldr.w    r11, [r4, #4]
    vmov     s5, r11
    vmov     r11, s7
    vmov     s4, r9
    ldr.w    r9, [r11, #4]
    vmov     s2, r9
    ldr.w    r9, [r4, #1028]
    vmov     s3, r9
    ldr.w    r9, [r11, #1028]
    ldr.w    r4, [r4, #2052]
    ldr.w    r11, [r11, #2052]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    vmov     r5, s4
    smlal    r3, r12, r5, r10
    vmov     r5, s5
    vmov     r6, s2
    smlal    r3, r12, r5, r6
    vmov     r5, s3
    smlal    r3, r12, r5, r9
    smlal    r3, r12, r4, r11
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-24]
    ldr.w    r4, [r2, #8]
    ldr.w    r5, [r1, #1000]
    ldr.w    r6, [r2, #1032]
    ldr.w    r7, [r1, #2024]
    ldr.w    r8, [r2, #2056]
    ldr.w    r9, [r1, #3048]
    ldr.w    r10, [r2, #3080]
    str      r12, [r0, #-28]
    vmov     r12, s6
    ldr.w    r11, [r12, #8]
    vmov     s3, r11
    vmov     r11, s7
    vmov     s2, r9
    ldr.w    r9, [r11, #8]
    vmov     s5, r9
    ldr.w    r9, [r12, #1032]
    vmov     s4, r9
    ldr.w    r9, [r11, #1032]
    ldr.w    r12, [r12, #2056]
    ldr.w    r11, [r11, #2056]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    vmov     r5, s2
    smlal    r3, r4, r5, r10
    vmov     r5, s3
    vmov     r6, s5
    smlal    r3, r4, r5, r6
    vmov     r5, s4
    smlal    r3, r4, r5, r9
    smlal    r3, r4, r12, r11
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    ldr      r3, [r1, #-20]
    ldr.w    r12, [r2, #12]
    ldr.w    r5, [r1, #1004]
    ldr.w    r6, [r2, #1036]
    ldr.w    r7, [r1, #2028]
    ldr.w    r8, [r2, #2060]
    ldr.w    r9, [r1, #3052]
    ldr.w    r10, [r2, #3084]
    str      r4, [r0, #-24]
    vmov     r4, s6
    ldr.w    r11, [r4, #12]
    vmov     s4, r11
    vmov     r11, s7
    vmov     s5, r9
    ldr.w    r9, [r11, #12]
    vmov     s3, r9
    ldr.w    r9, [r4, #1036]
    vmov     s2, r9
    ldr.w    r9, [r11, #1036]
    ldr.w    r4, [r4, #2060]
    ldr.w    r11, [r11, #2060]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    vmov     r5, s5
    smlal    r3, r12, r5, r10
    vmov     r5, s4
    vmov     r6, s3
    smlal    r3, r12, r5, r6
    vmov     r5, s2
    smlal    r3, r12, r5, r9
    smlal    r3, r12, r4, r11
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-16]
    ldr.w    r4, [r2, #16]
    ldr.w    r5, [r1, #1008]
    ldr.w    r6, [r2, #1040]
    ldr.w    r7, [r1, #2032]
    ldr.w    r8, [r2, #2064]
    ldr.w    r9, [r1, #3056]
    ldr.w    r10, [r2, #3088]
    str      r12, [r0, #-20]
    vmov     r12, s6
    ldr.w    r11, [r12, #16]
    vmov     s2, r11
    vmov     r11, s7
    vmov     s3, r9
    ldr.w    r9, [r11, #16]
    vmov     s4, r9
    ldr.w    r9, [r12, #1040]
    vmov     s5, r9
    ldr.w    r9, [r11, #1040]
    ldr.w    r12, [r12, #2064]
    ldr.w    r11, [r11, #2064]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    vmov     r5, s3
    smlal    r3, r4, r5, r10
    vmov     r5, s2
    vmov     r6, s4
    smlal    r3, r4, r5, r6
    vmov     r5, s5
    smlal    r3, r4, r5, r9
    smlal    r3, r4, r12, r11
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    ldr      r3, [r1, #-12]
    ldr.w    r12, [r2, #20]
    ldr.w    r5, [r1, #1012]
    ldr.w    r6, [r2, #1044]
    ldr.w    r7, [r1, #2036]
    ldr.w    r8, [r2, #2068]
    ldr.w    r9, [r1, #3060]
    ldr.w    r10, [r2, #3092]
    str      r4, [r0, #-16]
    vmov     r4, s6
    ldr.w    r11, [r4, #20]
    vmov     s5, r11
    vmov     r11, s7
    vmov     s4, r9
    ldr.w    r9, [r11, #20]
    vmov     s2, r9
    ldr.w    r9, [r4, #1044]
    vmov     s3, r9
    ldr.w    r9, [r11, #1044]
    ldr.w    r4, [r4, #2068]
    ldr.w    r11, [r11, #2068]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    vmov     r5, s4
    smlal    r3, r12, r5, r10
    vmov     r5, s5
    vmov     r6, s2
    smlal    r3, r12, r5, r6
    vmov     r5, s3
    smlal    r3, r12, r5, r9
    smlal    r3, r12, r4, r11
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    ldr      r3, [r1, #-8]
    ldr.w    r4, [r2, #24]
    ldr.w    r5, [r1, #1016]
    ldr.w    r6, [r2, #1048]
    ldr.w    r7, [r1, #2040]
    ldr.w    r8, [r2, #2072]
    ldr.w    r9, [r1, #3064]
    ldr.w    r10, [r2, #3096]
    str      r12, [r0, #-12]
    vmov     r12, s6
    ldr.w    r11, [r12, #24]
    vmov     s3, r11
    vmov     r11, s7
    vmov     s2, r9
    ldr.w    r9, [r11, #24]
    vmov     s5, r9
    ldr.w    r9, [r12, #1048]
    vmov     s4, r9
    ldr.w    r9, [r11, #1048]
    ldr.w    r12, [r12, #2072]
    ldr.w    r11, [r11, #2072]
    smull    r3, r4, r3, r4
    smlal    r3, r4, r5, r6
    smlal    r3, r4, r7, r8
    vmov     r5, s2
    smlal    r3, r4, r5, r10
    vmov     r5, s3
    vmov     r6, s5
    smlal    r3, r4, r5, r6
    vmov     r5, s4
    smlal    r3, r4, r5, r9
    smlal    r3, r4, r12, r11
    mul      r12, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r4, r12, r5
    ldr      r3, [r1, #-4]
    ldr.w    r12, [r2, #28]
    ldr.w    r5, [r1, #1020]
    ldr.w    r6, [r2, #1052]
    ldr.w    r7, [r1, #2044]
    ldr.w    r8, [r2, #2076]
    ldr.w    r9, [r1, #3068]
    ldr.w    r10, [r2, #3100]
    str      r4, [r0, #-8]
    vmov     r4, s6
    ldr.w    r11, [r4, #28]
    vmov     s4, r11
    vmov     r11, s7
    vmov     s5, r9
    ldr.w    r9, [r11, #28]
    vmov     s3, r9
    ldr.w    r9, [r4, #1052]
    vmov     s2, r9
    ldr.w    r9, [r11, #1052]
    ldr.w    r4, [r4, #2076]
    ldr.w    r11, [r11, #2076]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    vmov     r5, s5
    smlal    r3, r12, r5, r10
    vmov     r5, s4
    vmov     r6, s3
    smlal    r3, r12, r5, r6
    vmov     r5, s2
    smlal    r3, r12, r5, r9
    smlal    r3, r12, r4, r11
    mul      r4, r3, lr
    vmov     r5, s0                       // q
    smlal    r3, r12, r4, r5
    str      r12, [r0, #-4]
    add.w    r2, r2, #32
    vmov     r3, s1
    cmp.w    r0, r3
    bne.w    .Ldilithium_inner7_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner7, . - dilithium_inner7

    .section .rodata.dilithium_inner7, "a", %progbits
    .p2align 2

// Constants, in the order in which they are read.
.Ldilithium_inner7_1:
    .word 0x007fe001, 0xfc7fdfff                         // q, -1/q mod 2^32

// void dilithium_inner7_stack(int32_t r[256], const int32_t a[256], const int32_t b[256])
//
// Adds one term of 7 to r, which starts as zero.
//   accepts  r in [-25633920, 25633920]
//   accepts  a in [0, 8380416]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-29906240, 29906240], congruent to 8265825 * basemul(a, b) + r
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.dilithium_inner7_stack, "ax", %progbits
    .p2align 2
    .global dilithium_inner7_stack
    .type dilithium_inner7_stack, %function
dilithium_inner7_stack:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    movw     r12, #:lower16:.Ldilithium_inner7_stack_1
    movt     r12, #:upper16:.Ldilithium_inner7_stack_1
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 16 turns
.Ldilithium_inner7_stack_1_loop:
    ldr      r3, [r1], #64
    ldr      r12, [r2], #64
    ldr.w    r4, [r0]
    ldr      r5, [r1, #-60]
    ldr      r6, [r2, #-60]
    ldr.w    r7, [r0, #4]
    ldr      r8, [r1, #-56]
    smull    r3, r12, r3, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0], #64
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-56]
    ldr      r4, [r0, #-56]
    ldr      r5, [r1, #-52]
    ldr      r6, [r2, #-52]
    ldr      r7, [r0, #-52]
    ldr      r9, [r1, #-48]
    str      r3, [r0, #-60]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-56]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-48]
    ldr      r4, [r0, #-48]
    ldr      r5, [r1, #-44]
    ldr      r6, [r2, #-44]
    ldr      r7, [r0, #-44]
    ldr      r8, [r1, #-40]
    str      r3, [r0, #-52]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-48]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-40]
    ldr      r4, [r0, #-40]
    ldr      r5, [r1, #-36]
    ldr      r6, [r2, #-36]
    ldr      r7, [r0, #-36]
    ldr      r9, [r1, #-32]
    str      r3, [r0, #-44]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-40]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-32]
    ldr      r4, [r0, #-32]
    ldr      r5, [r1, #-28]
    ldr      r6, [r2, #-28]
    ldr      r7, [r0, #-28]
    ldr      r8, [r1, #-24]
    str      r3, [r0, #-36]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-32]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-24]
    ldr      r4, [r0, #-24]
    ldr      r5, [r1, #-20]
    ldr      r6, [r2, #-20]
    ldr      r7, [r0, #-20]
    ldr      r9, [r1, #-16]
    str      r3, [r0, #-28]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-24]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-16]
    ldr      r4, [r0, #-16]
    ldr      r5, [r1, #-12]
    ldr      r6, [r2, #-12]
    ldr      r7, [r0, #-12]
    ldr      r8, [r1, #-8]
    str      r3, [r0, #-20]
    smull    r3, r12, r9, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-16]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    ldr      r12, [r2, #-8]
    ldr      r4, [r0, #-8]
    ldr      r5, [r1, #-4]
    ldr      r6, [r2, #-4]
    ldr      r7, [r0, #-4]
    str      r3, [r0, #-12]
    smull    r3, r12, r8, r12
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    add.w    r3, r12, r4
    str      r3, [r0, #-8]
    smull    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    add.w    r3, r12, r7
    str      r3, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner7_stack_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner7_stack, . - dilithium_inner7_stack

    .section .rodata.dilithium_inner7_stack, "a", %progbits
    .p2align 2

// Constants, in the order in which they are read.
.Ldilithium_inner7_stack_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

    .section .note.GNU-stack, "", %progbits
