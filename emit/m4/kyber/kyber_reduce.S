// ML-KEM (Kyber), FIPS 203, for Cortex-M4
//
// Generated and proved by ntt-gen 0.1.0. An edit voids the proof until `ntt-gen check` passes.
//
//   ntt-gen emit --target m4 --scheme kyber
//
// Z_3329[X]/(X^256 + 1), 7 layers. Block i of a transform is the polynomial modulo
// X^2 - 17^(2 * bitrev_7(i) + 1). Ranges include both ends.

    .syntax unified
    .cpu cortex-m4
    .fpu fpv4-sp-d16
    .thumb

// void kyber_reduce_centred(int16_t a[256])
//
// The reduction to centred values.
//   accepts  a in [-32768, 32767]
//   returns  a in [-1664, 1664], congruent to a
//   pointers aligned to 4 bytes
    .section .text.kyber_reduce_centred, "ax", %progbits
    .p2align 2
    .global kyber_reduce_centred
    .type kyber_reduce_centred, %function
kyber_reduce_centred:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r2, #:lower16:.Lkyber_reduce_centred_1
    movt     r2, #:upper16:.Lkyber_reduce_centred_1
    movw     r11, #3                      // the rounding offset
    movw     r10, #3329                   // q
    ldr.w    lr, [r2]                     // for w = 1
    add.w    r9, r0, #512                 // the end, after 8 turns
.Lkyber_reduce_centred_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    smlawb   r8, lr, r1, r11              // reduce to [-1664, 1664]
    smlawt   r1, lr, r1, r11
    smulwb   r8, r10, r8
    smulwb   r1, r10, r1
    pkhbt    r1, r8, r1, lsl #16
    str      r1, [r0], #64
    smlawb   r1, lr, r2, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-60]
    smlawb   r1, lr, r3, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-56]
    smlawb   r1, lr, r12, r11             // reduce to [-1664, 1664]
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-52]
    smlawb   r1, lr, r4, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-48]
    smlawb   r1, lr, r5, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-44]
    smlawb   r1, lr, r6, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-40]
    smlawb   r1, lr, r7, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-32]
    ldr      r3, [r0, #-28]
    ldr      r12, [r0, #-24]
    ldr      r4, [r0, #-20]
    ldr      r5, [r0, #-16]
    ldr      r6, [r0, #-12]
    ldr      r7, [r0, #-8]
    ldr      r8, [r0, #-4]
    str      r1, [r0, #-36]
    smlawb   r1, lr, r2, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-32]
    smlawb   r1, lr, r3, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-28]
    smlawb   r1, lr, r12, r11             // reduce to [-1664, 1664]
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-24]
    smlawb   r1, lr, r4, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-20]
    smlawb   r1, lr, r5, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-16]
    smlawb   r1, lr, r6, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-12]
    smlawb   r1, lr, r7, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-8]
    smlawb   r1, lr, r8, r11              // reduce to [-1664, 1664]
    smlawt   r2, lr, r8, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Lkyber_reduce_centred_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_reduce_centred, . - kyber_reduce_centred

    .section .rodata.kyber_reduce_centred, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_reduce_centred_1:
    .word 0x0013afb7                                     // 1

// void kyber_reduce_canonical(int16_t a[256])
//
// The reduction to canonical values.
//   accepts  a in [-32768, 32767]
//   returns  a in [0, 3328], congruent to a
//   pointers aligned to 4 bytes
    .section .text.kyber_reduce_canonical, "ax", %progbits
    .p2align 2
    .global kyber_reduce_canonical
    .type kyber_reduce_canonical, %function
kyber_reduce_canonical:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r2, #:lower16:.Lkyber_reduce_canonical_1
    movt     r2, #:upper16:.Lkyber_reduce_canonical_1
    movw     r10, #3329                   // q
    movw     r9, #1664                    // the centre of the result
    ldr.w    r11, [r2, #4]                // the rounding offset
    ldr.w    lr, [r2]                     // for w = 1
    add.w    r8, r0, #512                 // the end, after 8 turns
.Lkyber_reduce_canonical_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    smlawb   r7, lr, r1, r11              // reduce to [0, 3328]
    smlawt   r1, lr, r1, r11
    smlawb   r7, r10, r7, r9
    smlawb   r1, r10, r1, r9
    pkhbt    r1, r7, r1, lsl #16
    str      r1, [r0], #64
    smlawb   r1, lr, r2, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r2, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-60]
    smlawb   r1, lr, r3, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r3, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-56]
    smlawb   r1, lr, r12, r11             // reduce to [0, 3328]
    smlawt   r2, lr, r12, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-52]
    smlawb   r1, lr, r4, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r4, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-48]
    smlawb   r1, lr, r5, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r5, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-44]
    smlawb   r1, lr, r6, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r6, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-36]
    ldr      r3, [r0, #-32]
    ldr      r12, [r0, #-28]
    ldr      r4, [r0, #-24]
    ldr      r5, [r0, #-20]
    ldr      r6, [r0, #-16]
    ldr      r7, [r0, #-12]
    str      r1, [r0, #-40]
    smlawb   r1, lr, r2, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r2, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-36]
    smlawb   r1, lr, r3, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r3, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-32]
    smlawb   r1, lr, r12, r11             // reduce to [0, 3328]
    smlawt   r2, lr, r12, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-28]
    smlawb   r1, lr, r4, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r4, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-24]
    smlawb   r1, lr, r5, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r5, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-20]
    smlawb   r1, lr, r6, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r6, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-16]
    smlawb   r1, lr, r7, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r7, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-8]
    ldr      r3, [r0, #-4]
    str      r1, [r0, #-12]
    smlawb   r1, lr, r2, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r2, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-8]
    smlawb   r1, lr, r3, r11              // reduce to [0, 3328]
    smlawt   r2, lr, r3, r11
    smlawb   r1, r10, r1, r9
    smlawb   r2, r10, r2, r9
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-4]
    cmp.w    r0, r8
    bne.w    .Lkyber_reduce_canonical_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_reduce_canonical, . - kyber_reduce_canonical

    .section .rodata.kyber_reduce_canonical, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_reduce_canonical_1:
    .word 0x0013afb7, 0xffff800d                         // 1, the rounding offset

// void kyber_to_montgomery(int16_t a[256])
//
// Conversion to the Montgomery domain.
//   accepts  a in [-32768, 32767]
//   returns  a in [-1664, 1664], congruent to 2285 * a
//   pointers aligned to 4 bytes
    .section .text.kyber_to_montgomery, "ax", %progbits
    .p2align 2
    .global kyber_to_montgomery
    .type kyber_to_montgomery, %function
kyber_to_montgomery:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r2, #:lower16:.Lkyber_to_montgomery_1
    movt     r2, #:upper16:.Lkyber_to_montgomery_1
    movw     r11, #3                      // the rounding offset
    movw     r10, #3329                   // q
    ldr.w    lr, [r2]                     // for w = -1044
    add.w    r9, r0, #512                 // the end, after 8 turns
.Lkyber_to_montgomery_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    smlawb   r8, lr, r1, r11
    smlawt   r1, lr, r1, r11
    smulwb   r8, r10, r8
    smulwb   r1, r10, r1
    pkhbt    r1, r8, r1, lsl #16
    str      r1, [r0], #64
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-60]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-56]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-52]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-48]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-44]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-40]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-32]
    ldr      r3, [r0, #-28]
    ldr      r12, [r0, #-24]
    ldr      r4, [r0, #-20]
    ldr      r5, [r0, #-16]
    ldr      r6, [r0, #-12]
    ldr      r7, [r0, #-8]
    ldr      r8, [r0, #-4]
    str      r1, [r0, #-36]
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-32]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-28]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-24]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-20]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-16]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-12]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-8]
    smlawb   r1, lr, r8, r11
    smlawt   r2, lr, r8, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Lkyber_to_montgomery_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_to_montgomery, . - kyber_to_montgomery

    .section .rodata.kyber_to_montgomery, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_to_montgomery_1:
    .word 0xafb7680c                                     // -1044

// void kyber_from_montgomery(int16_t a[256])
//
// Conversion from the Montgomery domain.
//   accepts  a in [-32768, 32767]
//   returns  a in [-1664, 1664], congruent to 169 * a
//   pointers aligned to 4 bytes
    .section .text.kyber_from_montgomery, "ax", %progbits
    .p2align 2
    .global kyber_from_montgomery
    .type kyber_from_montgomery, %function
kyber_from_montgomery:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r2, #:lower16:.Lkyber_from_montgomery_1
    movt     r2, #:upper16:.Lkyber_from_montgomery_1
    movw     r11, #3                      // the rounding offset
    movw     r10, #3329                   // q
    ldr.w    lr, [r2]                     // for w = 169
    add.w    r9, r0, #512                 // the end, after 8 turns
.Lkyber_from_montgomery_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    smlawb   r8, lr, r1, r11
    smlawt   r1, lr, r1, r11
    smulwb   r8, r10, r8
    smulwb   r1, r10, r1
    pkhbt    r1, r8, r1, lsl #16
    str      r1, [r0], #64
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-60]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-56]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-52]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-48]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-44]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-40]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-32]
    ldr      r3, [r0, #-28]
    ldr      r12, [r0, #-24]
    ldr      r4, [r0, #-20]
    ldr      r5, [r0, #-16]
    ldr      r6, [r0, #-12]
    ldr      r7, [r0, #-8]
    ldr      r8, [r0, #-4]
    str      r1, [r0, #-36]
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-32]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-28]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-24]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-20]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-16]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-12]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-8]
    smlawb   r1, lr, r8, r11
    smlawt   r2, lr, r8, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Lkyber_from_montgomery_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_from_montgomery, . - kyber_from_montgomery

    .section .rodata.kyber_from_montgomery, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_from_montgomery_1:
    .word 0x0cff0014                                     // 169

// void kyber_to_plantard(int16_t a[256])
//
// Conversion to the Plantard domain.
//   accepts  a in [-32768, 32767]
//   returns  a in [-1664, 1664], congruent to 1976 * a
//   pointers aligned to 4 bytes
    .section .text.kyber_to_plantard, "ax", %progbits
    .p2align 2
    .global kyber_to_plantard
    .type kyber_to_plantard, %function
kyber_to_plantard:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r2, #:lower16:.Lkyber_to_plantard_1
    movt     r2, #:upper16:.Lkyber_to_plantard_1
    movw     r11, #3                      // the rounding offset
    movw     r10, #3329                   // q
    ldr.w    lr, [r2]                     // for w = -1353
    add.w    r9, r0, #512                 // the end, after 8 turns
.Lkyber_to_plantard_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    smlawb   r8, lr, r1, r11
    smlawt   r1, lr, r1, r11
    smulwb   r8, r10, r8
    smulwb   r1, r10, r1
    pkhbt    r1, r8, r1, lsl #16
    str      r1, [r0], #64
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-60]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-56]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-52]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-48]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-44]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-40]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-32]
    ldr      r3, [r0, #-28]
    ldr      r12, [r0, #-24]
    ldr      r4, [r0, #-20]
    ldr      r5, [r0, #-16]
    ldr      r6, [r0, #-12]
    ldr      r7, [r0, #-8]
    ldr      r8, [r0, #-4]
    str      r1, [r0, #-36]
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-32]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-28]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-24]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-20]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-16]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-12]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-8]
    smlawb   r1, lr, r8, r11
    smlawt   r2, lr, r8, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Lkyber_to_plantard_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_to_plantard, . - kyber_to_plantard

    .section .rodata.kyber_to_plantard, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_to_plantard_1:
    .word 0x97f44fab                                     // -1353

// void kyber_from_plantard(int16_t a[256])
//
// Conversion from the Plantard domain.
//   accepts  a in [-32768, 32767]
//   returns  a in [-1664, 1664], congruent to 1400 * a
//   pointers aligned to 4 bytes
    .section .text.kyber_from_plantard, "ax", %progbits
    .p2align 2
    .global kyber_from_plantard
    .type kyber_from_plantard, %function
kyber_from_plantard:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r2, #:lower16:.Lkyber_from_plantard_1
    movt     r2, #:upper16:.Lkyber_from_plantard_1
    movw     r11, #3                      // the rounding offset
    movw     r10, #3329                   // q
    ldr.w    lr, [r2]                     // for w = 1400
    add.w    r9, r0, #512                 // the end, after 8 turns
.Lkyber_from_plantard_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    smlawb   r8, lr, r1, r11
    smlawt   r1, lr, r1, r11
    smulwb   r8, r10, r8
    smulwb   r1, r10, r1
    pkhbt    r1, r8, r1, lsl #16
    str      r1, [r0], #64
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-60]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-56]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-52]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-48]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-44]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-40]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    ldr      r2, [r0, #-32]
    ldr      r3, [r0, #-28]
    ldr      r12, [r0, #-24]
    ldr      r4, [r0, #-20]
    ldr      r5, [r0, #-16]
    ldr      r6, [r0, #-12]
    ldr      r7, [r0, #-8]
    ldr      r8, [r0, #-4]
    str      r1, [r0, #-36]
    smlawb   r1, lr, r2, r11
    smlawt   r2, lr, r2, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-32]
    smlawb   r1, lr, r3, r11
    smlawt   r2, lr, r3, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-28]
    smlawb   r1, lr, r12, r11
    smlawt   r2, lr, r12, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-24]
    smlawb   r1, lr, r4, r11
    smlawt   r2, lr, r4, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-20]
    smlawb   r1, lr, r5, r11
    smlawt   r2, lr, r5, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-16]
    smlawb   r1, lr, r6, r11
    smlawt   r2, lr, r6, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-12]
    smlawb   r1, lr, r7, r11
    smlawt   r2, lr, r7, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-8]
    smlawb   r1, lr, r8, r11
    smlawt   r2, lr, r8, r11
    smulwb   r1, r10, r1
    smulwb   r2, r10, r2
    pkhbt    r1, r1, r2, lsl #16
    str      r1, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Lkyber_from_plantard_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_from_plantard, . - kyber_from_plantard

    .section .rodata.kyber_from_plantard, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_from_plantard_1:
    .word 0x6ba8f301                                     // 1400

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
