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
    smull    r3, r12, r3, r4
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r2, #3044]
    ldr      r5, [r1, #-24]
    ldr      r6, [r2, #-24]
    ldr.w    r7, [r1, #1000]
    ldr.w    r8, [r2, #1000]
    smlal    r3, r12, r9, r4
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-28]
    smull    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r1, #2024]
    ldr.w    r5, [r2, #2024]
    ldr.w    r6, [r1, #3048]
    ldr.w    r7, [r2, #3048]
    ldr      r8, [r1, #-20]
    ldr      r9, [r2, #-20]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-24]
    smull    r3, r12, r8, r9
    ldr.w    r4, [r1, #1004]
    ldr.w    r5, [r2, #1004]
    ldr.w    r6, [r1, #2028]
    ldr.w    r7, [r2, #2028]
    ldr.w    r8, [r1, #3052]
    ldr.w    r9, [r2, #3052]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r1, #-16]
    ldr      r4, [r2, #-16]
    ldr.w    r5, [r1, #1008]
    ldr.w    r6, [r2, #1008]
    ldr.w    r7, [r1, #2032]
    ldr.w    r8, [r2, #2032]
    ldr.w    r9, [r1, #3056]
    str      r12, [r0, #-20]
    smull    r3, r12, r3, r4
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r2, #3056]
    ldr      r5, [r1, #-12]
    ldr      r6, [r2, #-12]
    ldr.w    r7, [r1, #1012]
    ldr.w    r8, [r2, #1012]
    smlal    r3, r12, r9, r4
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-16]
    smull    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r1, #2036]
    ldr.w    r5, [r2, #2036]
    ldr.w    r6, [r1, #3060]
    ldr.w    r7, [r2, #3060]
    ldr      r8, [r1, #-8]
    ldr      r9, [r2, #-8]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-12]
    smull    r3, r12, r8, r9
    ldr.w    r4, [r1, #1016]
    ldr.w    r5, [r2, #1016]
    ldr.w    r6, [r1, #2040]
    ldr.w    r7, [r2, #2040]
    ldr.w    r8, [r1, #3064]
    ldr.w    r9, [r2, #3064]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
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
    smull    r3, r12, r3, r4
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r2, #3068]
    smlal    r3, r12, r9, r4
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner4_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner4, . - dilithium_inner4

    .section .rodata.dilithium_inner4, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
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

// Constants, a row for each time that the code fetches some.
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
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 32 turns
.Ldilithium_inner5_1_loop:
    ldr      r3, [r1, #-32]
    ldr      r12, [r2, #-32]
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
    ldr.w    r4, [r1, #4064]
    ldr.w    r5, [r2, #4064]
    ldr      r6, [r1, #-28]
    ldr      r7, [r2, #-28]
    ldr.w    r8, [r1, #996]
    ldr.w    r9, [r2, #996]
    smlal    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0], #32
    smull    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r4, [r1, #2020]
    ldr.w    r5, [r2, #2020]
    ldr.w    r6, [r1, #3044]
    ldr.w    r7, [r2, #3044]
    ldr.w    r8, [r1, #4068]
    ldr.w    r9, [r2, #4068]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r1, #-24]
    ldr      r4, [r2, #-24]
    ldr.w    r5, [r1, #1000]
    ldr.w    r6, [r2, #1000]
    ldr.w    r7, [r1, #2024]
    ldr.w    r8, [r2, #2024]
    ldr.w    r9, [r1, #3048]
    str      r12, [r0, #-28]
    smull    r3, r12, r3, r4
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r2, #3048]
    ldr.w    r5, [r1, #4072]
    ldr.w    r6, [r2, #4072]
    ldr      r7, [r1, #-20]
    ldr      r8, [r2, #-20]
    smlal    r3, r12, r9, r4
    smlal    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-24]
    smull    r3, r12, r7, r8
    ldr.w    r4, [r1, #1004]
    ldr.w    r5, [r2, #1004]
    ldr.w    r6, [r1, #2028]
    ldr.w    r7, [r2, #2028]
    ldr.w    r8, [r1, #3052]
    ldr.w    r9, [r2, #3052]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r4, [r1, #4076]
    ldr.w    r5, [r2, #4076]
    ldr      r6, [r1, #-16]
    ldr      r7, [r2, #-16]
    ldr.w    r8, [r1, #1008]
    ldr.w    r9, [r2, #1008]
    smlal    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-20]
    smull    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r4, [r1, #2032]
    ldr.w    r5, [r2, #2032]
    ldr.w    r6, [r1, #3056]
    ldr.w    r7, [r2, #3056]
    ldr.w    r8, [r1, #4080]
    ldr.w    r9, [r2, #4080]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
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
    smull    r3, r12, r3, r4
    smlal    r3, r12, r5, r6
    smlal    r3, r12, r7, r8
    ldr.w    r4, [r2, #3060]
    ldr.w    r5, [r1, #4084]
    ldr.w    r6, [r2, #4084]
    ldr      r7, [r1, #-8]
    ldr      r8, [r2, #-8]
    smlal    r3, r12, r9, r4
    smlal    r3, r12, r5, r6
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-12]
    smull    r3, r12, r7, r8
    ldr.w    r4, [r1, #1016]
    ldr.w    r5, [r2, #1016]
    ldr.w    r6, [r1, #2040]
    ldr.w    r7, [r2, #2040]
    ldr.w    r8, [r1, #3064]
    ldr.w    r9, [r2, #3064]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r4, [r1, #4088]
    ldr.w    r5, [r2, #4088]
    ldr      r6, [r1, #-4]
    ldr      r7, [r2, #-4]
    ldr.w    r8, [r1, #1020]
    ldr.w    r9, [r2, #1020]
    smlal    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-8]
    smull    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r4, [r1, #2044]
    ldr.w    r5, [r2, #2044]
    ldr.w    r6, [r1, #3068]
    ldr.w    r7, [r2, #3068]
    ldr.w    r8, [r1, #4092]
    ldr.w    r9, [r2, #4092]
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-4]
    add.w    r1, r1, #32
    add.w    r2, r2, #32
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner5_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner5, . - dilithium_inner5

    .section .rodata.dilithium_inner5, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Ldilithium_inner5_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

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

// Constants, a row for each time that the code fetches some.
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
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 32 turns
.Ldilithium_inner7_1_loop:
    ldr.w    r3, [r1]
    ldr.w    r12, [r2]
    ldr.w    r4, [r1, #1024]
    ldr.w    r5, [r2, #1024]
    ldr.w    r6, [r1, #2048]
    ldr.w    r7, [r2, #2048]
    ldr.w    r8, [r1, #3072]
    ldr.w    r9, [r2, #3072]
    smull    r3, r12, r3, r12
    smlal    r3, r12, r4, r5
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    add.w    r4, r1, #4096
    add.w    r5, r2, #4096
    ldr.w    r6, [r4]
    ldr.w    r7, [r5]
    ldr.w    r8, [r4, #1024]
    ldr.w    r9, [r5, #1024]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #2048]
    ldr.w    r7, [r5, #2048]
    ldr.w    r8, [r1, #4]
    ldr.w    r9, [r2, #4]
    smlal    r3, r12, r6, r7
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    str      r12, [r0], #32
    smull    r3, r12, r8, r9
    ldr.w    r6, [r1, #1028]
    ldr.w    r7, [r2, #1028]
    ldr.w    r8, [r1, #2052]
    ldr.w    r9, [r2, #2052]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r1, #3076]
    ldr.w    r7, [r2, #3076]
    ldr.w    r8, [r4, #4]
    ldr.w    r9, [r5, #4]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #1028]
    ldr.w    r7, [r5, #1028]
    ldr.w    r8, [r4, #2052]
    ldr.w    r9, [r5, #2052]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    ldr.w    r3, [r1, #8]
    ldr.w    r6, [r2, #8]
    ldr.w    r7, [r1, #1032]
    ldr.w    r8, [r2, #1032]
    ldr.w    r9, [r1, #2056]
    str      r12, [r0, #-28]
    smull    r3, r12, r3, r6
    smlal    r3, r12, r7, r8
    ldr.w    r6, [r2, #2056]
    ldr.w    r7, [r1, #3080]
    ldr.w    r8, [r2, #3080]
    smlal    r3, r12, r9, r6
    smlal    r3, r12, r7, r8
    ldr.w    r6, [r4, #8]
    ldr.w    r7, [r5, #8]
    ldr.w    r8, [r4, #1032]
    ldr.w    r9, [r5, #1032]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #2056]
    ldr.w    r7, [r5, #2056]
    ldr.w    r8, [r1, #12]
    ldr.w    r9, [r2, #12]
    smlal    r3, r12, r6, r7
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    str      r12, [r0, #-24]
    smull    r3, r12, r8, r9
    ldr.w    r6, [r1, #1036]
    ldr.w    r7, [r2, #1036]
    ldr.w    r8, [r1, #2060]
    ldr.w    r9, [r2, #2060]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r1, #3084]
    ldr.w    r7, [r2, #3084]
    ldr.w    r8, [r4, #12]
    ldr.w    r9, [r5, #12]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #1036]
    ldr.w    r7, [r5, #1036]
    ldr.w    r8, [r4, #2060]
    ldr.w    r9, [r5, #2060]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    ldr.w    r3, [r1, #16]
    ldr.w    r6, [r2, #16]
    ldr.w    r7, [r1, #1040]
    ldr.w    r8, [r2, #1040]
    ldr.w    r9, [r1, #2064]
    str      r12, [r0, #-20]
    smull    r3, r12, r3, r6
    smlal    r3, r12, r7, r8
    ldr.w    r6, [r2, #2064]
    ldr.w    r7, [r1, #3088]
    ldr.w    r8, [r2, #3088]
    smlal    r3, r12, r9, r6
    smlal    r3, r12, r7, r8
    ldr.w    r6, [r4, #16]
    ldr.w    r7, [r5, #16]
    ldr.w    r8, [r4, #1040]
    ldr.w    r9, [r5, #1040]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #2064]
    ldr.w    r7, [r5, #2064]
    ldr.w    r8, [r1, #20]
    ldr.w    r9, [r2, #20]
    smlal    r3, r12, r6, r7
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    str      r12, [r0, #-16]
    smull    r3, r12, r8, r9
    ldr.w    r6, [r1, #1044]
    ldr.w    r7, [r2, #1044]
    ldr.w    r8, [r1, #2068]
    ldr.w    r9, [r2, #2068]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r1, #3092]
    ldr.w    r7, [r2, #3092]
    ldr.w    r8, [r4, #20]
    ldr.w    r9, [r5, #20]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #1044]
    ldr.w    r7, [r5, #1044]
    ldr.w    r8, [r4, #2068]
    ldr.w    r9, [r5, #2068]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    ldr.w    r3, [r1, #24]
    ldr.w    r6, [r2, #24]
    ldr.w    r7, [r1, #1048]
    ldr.w    r8, [r2, #1048]
    ldr.w    r9, [r1, #2072]
    str      r12, [r0, #-12]
    smull    r3, r12, r3, r6
    smlal    r3, r12, r7, r8
    ldr.w    r6, [r2, #2072]
    ldr.w    r7, [r1, #3096]
    ldr.w    r8, [r2, #3096]
    smlal    r3, r12, r9, r6
    smlal    r3, r12, r7, r8
    ldr.w    r6, [r4, #24]
    ldr.w    r7, [r5, #24]
    ldr.w    r8, [r4, #1048]
    ldr.w    r9, [r5, #1048]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #2072]
    ldr.w    r7, [r5, #2072]
    ldr.w    r8, [r1, #28]
    ldr.w    r9, [r2, #28]
    smlal    r3, r12, r6, r7
    mul      r6, r3, lr
    smlal    r3, r12, r6, r11
    str      r12, [r0, #-8]
    smull    r3, r12, r8, r9
    ldr.w    r6, [r1, #1052]
    ldr.w    r7, [r2, #1052]
    ldr.w    r8, [r1, #2076]
    ldr.w    r9, [r2, #2076]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r1, #3100]
    ldr.w    r7, [r2, #3100]
    ldr.w    r8, [r4, #28]
    ldr.w    r9, [r5, #28]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r8, r9
    ldr.w    r6, [r4, #1052]
    ldr.w    r7, [r5, #1052]
    ldr.w    r4, [r4, #2076]
    ldr.w    r5, [r5, #2076]
    smlal    r3, r12, r6, r7
    smlal    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-4]
    add.w    r1, r1, #32
    add.w    r2, r2, #32
    cmp.w    r0, r10
    bne.w    .Ldilithium_inner7_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_inner7, . - dilithium_inner7

    .section .rodata.dilithium_inner7, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Ldilithium_inner7_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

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

// Constants, a row for each time that the code fetches some.
.Ldilithium_inner7_stack_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
