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

// void kyber_intt(int16_t a[256])
//
// The inverse.
//   accepts  a in [-1664, 1664]
//   returns  a in [-1664, 1664], congruent to 1976 * intt(a)
//   pointers aligned to 4 bytes
    .section .text.kyber_intt, "ax", %progbits
    .p2align 2
    .global kyber_intt
    .type kyber_intt, %function
kyber_intt:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Pass 1, layers 1-4: packed Plantard, Cooley-Tukey, shared reductions
    // 16 groups of 16 coefficients, 2 apart
    //   loaded         [-1664, 1664]
    //   after layer 1  [-3328, 3328]
    //   after layer 2  [-6656, 6656] (the rest is fused with the next step)
    //   after layer 3  [-13312, 13312]
    //   after layer 4  [-26624, 26624]
    //   stored         [-26624, 26624]
    movw     r2, #:lower16:.Lkyber_intt_1
    movt     r2, #:upper16:.Lkyber_intt_1
    movw     lr, #3                       // the rounding offset
    movw     r11, #3329                   // q
    vldm     r2!, {s0-s6}                 // cache constants
    add.w    r1, r0, #512                 // the end, after 4 turns
    vmov     s7, r1
.Lkyber_intt_1_loop:
    ldr.w    r1, [r0, #36]
    ldr.w    r2, [r0, #32]
    ldr.w    r3, [r0, #52]
    ldr.w    r12, [r0, #48]
    ldr.w    r4, [r0, #44]
    ldr.w    r5, [r0, #40]
    ldr.w    r6, [r0, #60]
    ldr.w    r7, [r0, #56]
    uadd16   r8, r2, r1                   // layer 1: add and subtract
    usub16   r1, r2, r1
    uadd16   r2, r12, r3                  // layer 1: add and subtract
    usub16   r3, r12, r3
    uadd16   r12, r5, r4                  // layer 1: add and subtract
    usub16   r4, r5, r4
    uadd16   r5, r7, r6                   // layer 1: add and subtract
    usub16   r6, r7, r6
    uadd16   r7, r8, r12                  // layer 2: add and subtract
    usub16   r12, r8, r12
    uadd16   r8, r2, r5                   // layer 2: add and subtract
    usub16   r2, r2, r5
    uadd16   r5, r7, r8                   // layer 3: add and subtract
    usub16   r7, r7, r8
    vmov     r8, s0                       // for w = 1600
    smlawb   r9, r8, r2, lr               // layer 3: multiply
    smlawt   r2, r8, r2, lr
    smulwb   r9, r11, r9
    smulwb   r2, r11, r2
    pkhbt    r2, r9, r2, lsl #16
    uadd16   r9, r12, r2
    usub16   r2, r12, r2
    smlawb   r12, r8, r4, lr              // layer 2: multiply
    smlawt   r4, r8, r4, lr
    smulwb   r12, r11, r12
    smulwb   r4, r11, r4
    pkhbt    r12, r12, r4, lsl #16
    uadd16   r4, r1, r12
    usub16   r1, r1, r12
    vmov     r12, s1                      // for w = 40
    smlawb   r8, r12, r3, lr              // layer 3: two products
    smlawt   r10, r12, r3, lr
    vmov     s8, r2
    vmov     r2, s2                       // for w = 749
    smlawb   r8, r2, r6, r8
    smlawt   r10, r2, r6, r10
    smulwb   r8, r11, r8
    smulwb   r10, r11, r10
    pkhbt    r8, r8, r10, lsl #16
    uadd16   r10, r4, r8
    usub16   r4, r4, r8
    smlawb   r8, r2, r3, lr               // layer 3: two products
    smlawt   r2, r2, r3, lr
    smlawb   r3, r12, r6, r8
    smlawt   r2, r12, r6, r2
    smulwb   r3, r11, r3
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    uadd16   r3, r1, r2
    usub16   r1, r1, r2
    ldr.w    r2, [r0, #4]
    ldr.w    r12, [r0]
    ldr.w    r6, [r0, #20]
    ldr.w    r8, [r0, #16]
    vmov     s9, r1
    uadd16   r1, r12, r2                  // layer 1: add and subtract
    usub16   r2, r12, r2
    vmov     s10, r3
    uadd16   r3, r8, r6                   // layer 1: add and subtract
    usub16   r12, r8, r6
    ldr.w    r6, [r0, #12]
    ldr.w    r8, [r0, #8]
    vmov     s11, r4
    vmov     s12, r10
    uadd16   r4, r8, r6                   // layer 1: add and subtract
    usub16   r6, r8, r6
    ldr.w    r8, [r0, #28]
    ldr.w    r10, [r0, #24]
    vmov     s13, r12
    uadd16   r12, r10, r8                 // layer 1: add and subtract
    usub16   r8, r10, r8
    uadd16   r10, r1, r4                  // layer 2: add and subtract
    usub16   r1, r1, r4
    uadd16   r4, r3, r12                  // layer 2: add and subtract
    usub16   r3, r3, r12
    uadd16   r12, r10, r4                 // layer 3: add and subtract
    usub16   r4, r10, r4
    uadd16   r10, r12, r5                 // layer 4: add and subtract
    str      r10, [r0], #128
    usub16   r12, r12, r5
    str      r12, [r0, #-96]
    vmov     r12, s0                      // for w = 1600
    smlawb   r5, r12, r7, lr              // layer 4: multiply
    smlawt   r7, r12, r7, lr
    smulwb   r5, r11, r5
    smulwb   r7, r11, r7
    pkhbt    r5, r5, r7, lsl #16
    uadd16   r7, r4, r5
    str      r7, [r0, #-112]
    usub16   r4, r4, r5
    str      r4, [r0, #-80]
    smlawb   r4, r12, r3, lr              // layer 3: multiply
    smlawt   r3, r12, r3, lr
    smulwb   r4, r11, r4
    smulwb   r3, r11, r3
    pkhbt    r3, r4, r3, lsl #16
    uadd16   r4, r1, r3
    usub16   r1, r1, r3
    vmov     r3, s1                       // for w = 40
    smlawb   r5, r3, r9, lr               // layer 4: multiply
    smlawt   r7, r3, r9, lr
    smulwb   r5, r11, r5
    smulwb   r7, r11, r7
    pkhbt    r5, r5, r7, lsl #16
    uadd16   r7, r4, r5
    str      r7, [r0, #-120]
    usub16   r4, r4, r5
    str      r4, [r0, #-88]
    vmov     r4, s2                       // for w = 749
    vmov     r5, s8
    smlawb   r7, r4, r5, lr               // layer 4: multiply
    smlawt   r5, r4, r5, lr
    smulwb   r7, r11, r7
    smulwb   r5, r11, r5
    pkhbt    r5, r7, r5, lsl #16
    uadd16   r7, r1, r5
    str      r7, [r0, #-104]
    usub16   r1, r1, r5
    str      r1, [r0, #-72]
    smlawb   r1, r12, r6, lr              // layer 2: multiply
    smlawt   r5, r12, r6, lr
    smulwb   r1, r11, r1
    smulwb   r5, r11, r5
    pkhbt    r1, r1, r5, lsl #16
    uadd16   r5, r2, r1
    usub16   r1, r2, r1
    vmov     r2, s13
    smlawb   r6, r3, r2, lr               // layer 3: two products
    smlawt   r7, r3, r2, lr
    smlawb   r6, r4, r8, r6
    smlawt   r7, r4, r8, r7
    smulwb   r6, r11, r6
    smulwb   r7, r11, r7
    pkhbt    r6, r6, r7, lsl #16
    uadd16   r7, r5, r6
    usub16   r5, r5, r6
    vmov     r6, s3                       // for w = -848
    vmov     r9, s12
    smlawb   r10, r6, r9, lr              // layer 4: multiply
    smlawt   r6, r6, r9, lr
    smulwb   r9, r11, r10
    smulwb   r6, r11, r6
    pkhbt    r6, r9, r6, lsl #16
    uadd16   r9, r7, r6
    str      r9, [r0, #-124]
    usub16   r6, r7, r6
    str      r6, [r0, #-92]
    vmov     r6, s4                       // for w = 1432
    vmov     r7, s11
    smlawb   r9, r6, r7, lr               // layer 4: multiply
    smlawt   r6, r6, r7, lr
    smulwb   r7, r11, r9
    smulwb   r6, r11, r6
    pkhbt    r6, r7, r6, lsl #16
    uadd16   r7, r5, r6
    str      r7, [r0, #-108]
    usub16   r5, r5, r6
    str      r5, [r0, #-76]
    smlawb   r5, r4, r2, lr               // layer 3: two products
    smlawt   r2, r4, r2, lr
    smlawb   r4, r3, r8, r5
    smlawt   r2, r3, r8, r2
    smulwb   r4, r11, r4
    smulwb   r2, r11, r2
    pkhbt    r2, r4, r2, lsl #16
    uadd16   r4, r1, r2
    usub16   r1, r1, r2
    vmov     r2, s5                       // for w = -630
    vmov     r5, s10
    smlawb   r6, r2, r5, lr               // layer 4: multiply
    smlawt   r2, r2, r5, lr
    smulwb   r5, r11, r6
    smulwb   r2, r11, r2
    pkhbt    r2, r5, r2, lsl #16
    uadd16   r5, r4, r2
    str      r5, [r0, #-116]
    usub16   r2, r4, r2
    str      r2, [r0, #-84]
    vmov     r2, s6                       // for w = 687
    vmov     r4, s9
    smlawb   r5, r2, r4, lr               // layer 4: multiply
    smlawt   r2, r2, r4, lr
    smulwb   r4, r11, r5
    smulwb   r2, r11, r2
    pkhbt    r2, r4, r2, lsl #16
    uadd16   r4, r1, r2
    str      r4, [r0, #-100]
    usub16   r1, r1, r2
    ldr      r2, [r0, #-28]
    ldr      r4, [r0, #-32]
    ldr      r5, [r0, #-12]
    ldr      r6, [r0, #-16]
    ldr      r7, [r0, #-20]
    ldr      r8, [r0, #-24]
    ldr      r9, [r0, #-4]
    ldr      r10, [r0, #-8]
    str      r1, [r0, #-68]
    uadd16   r1, r4, r2                   // layer 1: add and subtract
    usub16   r2, r4, r2
    uadd16   r4, r6, r5                   // layer 1: add and subtract
    usub16   r5, r6, r5
    uadd16   r6, r8, r7                   // layer 1: add and subtract
    usub16   r7, r8, r7
    uadd16   r8, r10, r9                  // layer 1: add and subtract
    usub16   r9, r10, r9
    uadd16   r10, r1, r6                  // layer 2: add and subtract
    usub16   r1, r1, r6
    uadd16   r6, r4, r8                   // layer 2: add and subtract
    usub16   r4, r4, r8
    uadd16   r8, r10, r6                  // layer 3: add and subtract
    usub16   r6, r10, r6
    smlawb   r10, r12, r4, lr             // layer 3: multiply
    smlawt   r4, r12, r4, lr
    smulwb   r10, r11, r10
    smulwb   r4, r11, r4
    pkhbt    r4, r10, r4, lsl #16
    uadd16   r10, r1, r4
    usub16   r1, r1, r4
    smlawb   r4, r12, r7, lr              // layer 2: multiply
    smlawt   r12, r12, r7, lr
    smulwb   r4, r11, r4
    smulwb   r12, r11, r12
    pkhbt    r12, r4, r12, lsl #16
    uadd16   r4, r2, r12
    usub16   r2, r2, r12
    smlawb   r12, r3, r5, lr              // layer 3: two products
    smlawt   r7, r3, r5, lr
    vmov     s9, r1
    vmov     r1, s2                       // for w = 749
    smlawb   r12, r1, r9, r12
    smlawt   r7, r1, r9, r7
    smulwb   r12, r11, r12
    smulwb   r7, r11, r7
    pkhbt    r12, r12, r7, lsl #16
    uadd16   r7, r4, r12
    usub16   r12, r4, r12
    smlawb   r4, r1, r5, lr               // layer 3: two products
    smlawt   r1, r1, r5, lr
    smlawb   r4, r3, r9, r4
    smlawt   r1, r3, r9, r1
    smulwb   r3, r11, r4
    smulwb   r1, r11, r1
    pkhbt    r1, r3, r1, lsl #16
    uadd16   r3, r2, r1
    usub16   r1, r2, r1
    ldr      r2, [r0, #-60]
    ldr      r4, [r0, #-64]
    ldr      r5, [r0, #-44]
    ldr      r9, [r0, #-48]
    vmov     s10, r1
    uadd16   r1, r4, r2                   // layer 1: add and subtract
    usub16   r2, r4, r2
    vmov     s13, r3
    uadd16   r3, r9, r5                   // layer 1: add and subtract
    usub16   r4, r9, r5
    ldr      r5, [r0, #-52]
    ldr      r9, [r0, #-56]
    vmov     s11, r12
    vmov     s12, r7
    uadd16   r12, r9, r5                  // layer 1: add and subtract
    usub16   r5, r9, r5
    ldr      r7, [r0, #-36]
    ldr      r9, [r0, #-40]
    vmov     s8, r4
    uadd16   r4, r9, r7                   // layer 1: add and subtract
    usub16   r7, r9, r7
    uadd16   r9, r1, r12                  // layer 2: add and subtract
    usub16   r1, r1, r12
    uadd16   r12, r3, r4                  // layer 2: add and subtract
    usub16   r3, r3, r4
    uadd16   r4, r9, r12                  // layer 3: add and subtract
    usub16   r12, r9, r12
    uadd16   r9, r4, r8                   // layer 4: add and subtract
    str      r9, [r0, #-64]
    usub16   r4, r4, r8
    str      r4, [r0, #-32]
    vmov     r4, s0                       // for w = 1600
    smlawb   r8, r4, r6, lr               // layer 4: multiply
    smlawt   r6, r4, r6, lr
    smulwb   r8, r11, r8
    smulwb   r6, r11, r6
    pkhbt    r6, r8, r6, lsl #16
    uadd16   r8, r12, r6
    str      r8, [r0, #-48]
    usub16   r12, r12, r6
    str      r12, [r0, #-16]
    smlawb   r12, r4, r3, lr              // layer 3: multiply
    smlawt   r3, r4, r3, lr
    smulwb   r12, r11, r12
    smulwb   r3, r11, r3
    pkhbt    r3, r12, r3, lsl #16
    uadd16   r12, r1, r3
    usub16   r1, r1, r3
    vmov     r3, s1                       // for w = 40
    smlawb   r6, r3, r10, lr              // layer 4: multiply
    smlawt   r8, r3, r10, lr
    smulwb   r6, r11, r6
    smulwb   r8, r11, r8
    pkhbt    r6, r6, r8, lsl #16
    uadd16   r8, r12, r6
    str      r8, [r0, #-56]
    usub16   r12, r12, r6
    str      r12, [r0, #-24]
    vmov     r12, s2                      // for w = 749
    vmov     r6, s9
    smlawb   r8, r12, r6, lr              // layer 4: multiply
    smlawt   r6, r12, r6, lr
    smulwb   r8, r11, r8
    smulwb   r6, r11, r6
    pkhbt    r6, r8, r6, lsl #16
    uadd16   r8, r1, r6
    str      r8, [r0, #-40]
    usub16   r1, r1, r6
    str      r1, [r0, #-8]
    smlawb   r1, r4, r5, lr               // layer 2: multiply
    smlawt   r4, r4, r5, lr
    smulwb   r1, r11, r1
    smulwb   r4, r11, r4
    pkhbt    r1, r1, r4, lsl #16
    uadd16   r4, r2, r1
    usub16   r1, r2, r1
    vmov     r2, s8
    smlawb   r5, r3, r2, lr               // layer 3: two products
    smlawt   r6, r3, r2, lr
    smlawb   r5, r12, r7, r5
    smlawt   r6, r12, r7, r6
    smulwb   r5, r11, r5
    smulwb   r6, r11, r6
    pkhbt    r5, r5, r6, lsl #16
    uadd16   r6, r4, r5
    usub16   r4, r4, r5
    vmov     r5, s3                       // for w = -848
    vmov     r8, s12
    smlawb   r9, r5, r8, lr               // layer 4: multiply
    smlawt   r5, r5, r8, lr
    smulwb   r8, r11, r9
    smulwb   r5, r11, r5
    pkhbt    r5, r8, r5, lsl #16
    uadd16   r8, r6, r5
    str      r8, [r0, #-60]
    usub16   r5, r6, r5
    str      r5, [r0, #-28]
    vmov     r5, s4                       // for w = 1432
    vmov     r6, s11
    smlawb   r8, r5, r6, lr               // layer 4: multiply
    smlawt   r5, r5, r6, lr
    smulwb   r6, r11, r8
    smulwb   r5, r11, r5
    pkhbt    r5, r6, r5, lsl #16
    uadd16   r6, r4, r5
    str      r6, [r0, #-44]
    usub16   r4, r4, r5
    str      r4, [r0, #-12]
    smlawb   r4, r12, r2, lr              // layer 3: two products
    smlawt   r2, r12, r2, lr
    smlawb   r12, r3, r7, r4
    smlawt   r2, r3, r7, r2
    smulwb   r3, r11, r12
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    uadd16   r3, r1, r2
    usub16   r1, r1, r2
    vmov     r2, s5                       // for w = -630
    vmov     r12, s13
    smlawb   r4, r2, r12, lr              // layer 4: multiply
    smlawt   r2, r2, r12, lr
    smulwb   r12, r11, r4
    smulwb   r2, r11, r2
    pkhbt    r2, r12, r2, lsl #16
    uadd16   r12, r3, r2
    str      r12, [r0, #-52]
    usub16   r2, r3, r2
    str      r2, [r0, #-20]
    vmov     r2, s6                       // for w = 687
    vmov     r3, s10
    smlawb   r12, r2, r3, lr              // layer 4: multiply
    smlawt   r2, r2, r3, lr
    smulwb   r3, r11, r12
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    uadd16   r3, r1, r2
    str      r3, [r0, #-36]
    usub16   r1, r1, r2
    str      r1, [r0, #-4]
    vmov     r1, s7
    cmp.w    r0, r1
    bne.w    .Lkyber_intt_1_loop

    // Pass 2, layers 5-7: packed Plantard on non-negative halves, Cooley-Tukey, shared reductions
    // 2 groups of 8 coefficients, 32 apart: those with trivial twiddles
    //   loaded         [-26624, 26624]
    //   after layer 5  [-28288, 28288]
    //   after layer 6  [-29952, 29952]
    //   after layer 7  [-1664, 1664]
    //   stored         [-1664, 1664]
    sub.w    r0, r0, #512
    movw     r10, #:lower16:.Lkyber_intt_2
    movt     r10, #:upper16:.Lkyber_intt_2
    movw     lr, #3                       // the rounding offset
    movw     r11, #3329                   // q
    ldr.w    r1, [r0]
    ldr.w    r2, [r10]                    // for w = 1
    ldr.w    r3, [r0, #64]
    ldr.w    r12, [r0, #256]
    ldr.w    r4, [r0, #320]
    ldr.w    r5, [r0, #128]
    ldr.w    r6, [r0, #192]
    ldr.w    r7, [r0, #384]
    ldr.w    r8, [r0, #448]
    smlawb   r9, r2, r1, lr               // reduce to [-1664, 1664]
    smlawt   r1, r2, r1, lr
    smulwb   r9, r11, r9
    smulwb   r1, r11, r1
    pkhbt    r1, r9, r1, lsl #16
    uadd16   r9, r1, r3                   // layer 5: add and subtract
    usub16   r1, r1, r3
    smlawb   r3, r2, r12, lr              // reduce to [-1664, 1664]
    smlawt   r12, r2, r12, lr
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    uadd16   r12, r3, r4                  // layer 5: add and subtract
    usub16   r3, r3, r4
    smlawb   r4, r2, r5, lr               // reduce to [-1664, 1664]
    smlawt   r5, r2, r5, lr
    smulwb   r4, r11, r4
    smulwb   r5, r11, r5
    pkhbt    r4, r4, r5, lsl #16
    uadd16   r5, r4, r6                   // layer 5: add and subtract
    usub16   r4, r4, r6
    smlawb   r6, r2, r5, lr               // reduce to [-1664, 1664]
    smlawt   r5, r2, r5, lr
    smulwb   r6, r11, r6
    smulwb   r5, r11, r5
    pkhbt    r5, r6, r5, lsl #16
    smlawb   r6, r2, r7, lr               // reduce to [-1664, 1664]
    smlawt   r7, r2, r7, lr
    smulwb   r6, r11, r6
    smulwb   r7, r11, r7
    pkhbt    r6, r6, r7, lsl #16
    uadd16   r7, r6, r8                   // layer 5: add and subtract
    usub16   r6, r6, r8
    smlawb   r8, r2, r7, lr               // reduce to [-1664, 1664]
    smlawt   r7, r2, r7, lr
    smulwb   r8, r11, r8
    smulwb   r7, r11, r7
    pkhbt    r7, r8, r7, lsl #16
    uadd16   r8, r9, r5                   // layer 6: add and subtract
    usub16   r5, r9, r5
    smlawb   r9, r2, r8, lr               // reduce to [-1664, 1664]
    smlawt   r2, r2, r8, lr
    smulwb   r8, r11, r9
    smulwb   r2, r11, r2
    pkhbt    r2, r8, r2, lsl #16
    uadd16   r8, r12, r7                  // layer 6: add and subtract
    usub16   r12, r12, r7
    uadd16   r7, r2, r8                   // layer 7: add and subtract
    usub16   r2, r2, r8
    ldr.w    r8, [r10, #4]                // for w = -1441
    smlawb   r9, r8, r7, lr               // layer 7: multiply
    smlawt   r7, r8, r7, lr
    smulwb   r8, r11, r9
    smulwb   r7, r11, r7
    pkhbt    r7, r8, r7, lsl #16
    ldr.w    r8, [r10, #8]                // for w = 1397
    ldr.w    r9, [r10, #12]               // for w = -1047
    str.w    r7, [r0]
    smlawb   r7, r8, r2, lr               // layer 7: multiply
    smlawt   r2, r8, r2, lr
    smulwb   r7, r11, r7
    smulwb   r2, r11, r2
    pkhbt    r2, r7, r2, lsl #16
    str.w    r2, [r0, #256]
    smlawb   r2, r9, r5, lr               // layer 7: two products
    smlawt   r7, r9, r5, lr
    ldr.w    r8, [r10, #16]               // for w = -713
    smlawb   r2, r8, r12, r2
    smlawt   r7, r8, r12, r7
    smulwb   r2, r11, r2
    smulwb   r7, r11, r7
    pkhbt    r2, r2, r7, lsl #16
    str.w    r2, [r0, #128]
    smlawb   r2, r8, r5, lr               // layer 7: two products
    smlawt   r5, r8, r5, lr
    smlawb   r2, r9, r12, r2
    smlawt   r12, r9, r12, r5
    smulwb   r2, r11, r2
    smulwb   r12, r11, r12
    pkhbt    r2, r2, r12, lsl #16
    ldr.w    r12, [r10, #20]              // for w = 1600
    ldr.w    r5, [r10, #24]               // for w = 225
    ldr.w    r7, [r10, #28]               // for w = -987
    ldr.w    r8, [r10, #32]               // for w = 468
    ldr.w    r9, [r10, #36]               // for w = 1254
    str.w    r2, [r0, #384]
    smlawb   r2, r12, r4, lr              // layer 6: multiply
    smlawt   r4, r12, r4, lr
    smulwb   r2, r11, r2
    smulwb   r4, r11, r4
    pkhbt    r2, r2, r4, lsl #16
    uadd16   r4, r1, r2
    usub16   r1, r1, r2
    smlawb   r2, r12, r6, lr              // layer 6: multiply
    smlawt   r12, r12, r6, lr
    smulwb   r2, r11, r2
    smulwb   r12, r11, r12
    pkhbt    r2, r2, r12, lsl #16
    uadd16   r12, r3, r2
    usub16   r2, r3, r2
    smlawb   r3, r5, r4, lr               // layer 7: two products
    smlawt   r5, r5, r4, lr
    smlawb   r3, r7, r12, r3
    smlawt   r5, r7, r12, r5
    smulwb   r3, r11, r3
    smulwb   r5, r11, r5
    pkhbt    r3, r3, r5, lsl #16
    str.w    r3, [r0, #64]
    smlawb   r3, r8, r4, lr               // layer 7: two products
    smlawt   r4, r8, r4, lr
    smlawb   r3, r9, r12, r3
    smlawt   r12, r9, r12, r4
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #320]
    smlawb   r3, r7, r1, lr               // layer 7: two products
    smlawt   r12, r7, r1, lr
    ldr.w    r4, [r10, #40]               // for w = -225
    ldr.w    r5, [r10, #44]               // for w = -1254
    smlawb   r3, r4, r2, r3
    smlawt   r12, r4, r2, r12
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #192]
    smlawb   r3, r5, r1, lr               // layer 7: two products
    smlawt   r1, r5, r1, lr
    smlawb   r3, r8, r2, r3
    smlawt   r1, r8, r2, r1
    smulwb   r2, r11, r3
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #448]

    // Pass 2, layers 5-7: packed Plantard on non-negative halves, Cooley-Tukey, shared reductions
    // 30 groups of 8 coefficients, 32 apart: the others
    //   loaded         [-26624, 26624]
    //   after layer 5  [-28288, 28288] (the rest is fused with the next step)
    //   after layer 6  [-29952, 29952]
    //   after layer 7  [-1664, 1664]
    //   stored         [-1664, 1664]
    add.w    r0, r0, #4
    movw     r10, #:lower16:.Lkyber_intt_3
    movt     r10, #:upper16:.Lkyber_intt_3
    movw     lr, #3                       // the rounding offset
    movw     r11, #3329                   // q
    add.w    r1, r0, #60                  // the end, after 5 turns
    vmov     s0, r1
.Lkyber_intt_3_loop:
    ldr.w    r1, [r0, #64]
    ldr.w    r2, [r0]
    ldr      r3, [r10], #252              // twiddle
    ldr.w    r12, [r0, #320]
    ldr.w    r4, [r0, #256]
    ldr.w    r5, [r0, #128]
    ldr.w    r6, [r0, #192]
    ldr      r7, [r10, #-248]             // twiddle
    ldr      r8, [r10, #-244]             // twiddle
    smlawb   r9, r3, r1, lr               // layer 5: multiply
    smlawt   r1, r3, r1, lr
    smulwb   r9, r11, r9
    smulwb   r1, r11, r1
    pkhbt    r1, r9, r1, lsl #16
    uadd16   r9, r2, r1
    usub16   r1, r2, r1
    smlawb   r2, r3, r12, lr              // layer 5: multiply
    smlawt   r3, r3, r12, lr
    smulwb   r2, r11, r2
    smulwb   r3, r11, r3
    pkhbt    r2, r2, r3, lsl #16
    uadd16   r3, r4, r2
    usub16   r2, r4, r2
    smlawb   r12, r7, r5, lr              // layer 6: two products
    smlawt   r4, r7, r5, lr
    smlawb   r12, r8, r6, r12
    smlawt   r4, r8, r6, r4
    smulwb   r12, r11, r12
    smulwb   r4, r11, r4
    pkhbt    r12, r12, r4, lsl #16
    uadd16   r4, r9, r12
    usub16   r12, r9, r12
    ldr.w    r9, [r0, #384]
    vmov     s1, r2
    ldr.w    r2, [r0, #448]
    vmov     s2, r1
    smlawb   r1, r7, r9, lr               // layer 6: two products
    smlawt   r7, r7, r9, lr
    smlawb   r1, r8, r2, r1
    smlawt   r7, r8, r2, r7
    smulwb   r1, r11, r1
    smulwb   r7, r11, r7
    pkhbt    r1, r1, r7, lsl #16
    uadd16   r7, r3, r1
    usub16   r1, r3, r1
    ldr      r3, [r10, #-240]             // twiddle
    smlawb   r8, r3, r4, lr               // layer 7: two products
    smlawt   r3, r3, r4, lr
    vmov     s3, r2
    ldr      r2, [r10, #-236]             // twiddle
    smlawb   r8, r2, r7, r8
    smlawt   r2, r2, r7, r3
    smulwb   r3, r11, r8
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    ldr      r3, [r10, #-232]             // twiddle
    ldr      r8, [r10, #-228]             // twiddle
    str      r2, [r0], #12
    smlawb   r2, r3, r4, lr               // layer 7: two products
    smlawt   r3, r3, r4, lr
    smlawb   r2, r8, r7, r2
    smlawt   r3, r8, r7, r3
    smulwb   r2, r11, r2
    smulwb   r3, r11, r3
    pkhbt    r2, r2, r3, lsl #16
    ldr      r3, [r10, #-224]             // twiddle
    ldr      r4, [r10, #-220]             // twiddle
    ldr      r7, [r10, #-216]             // twiddle
    ldr      r8, [r10, #-212]             // twiddle
    str.w    r2, [r0, #244]
    smlawb   r2, r3, r12, lr              // layer 7: two products
    smlawt   r3, r3, r12, lr
    smlawb   r2, r4, r1, r2
    smlawt   r3, r4, r1, r3
    smulwb   r2, r11, r2
    smulwb   r3, r11, r3
    pkhbt    r2, r2, r3, lsl #16
    str.w    r2, [r0, #116]
    smlawb   r2, r7, r12, lr              // layer 7: two products
    smlawt   r3, r7, r12, lr
    smlawb   r2, r8, r1, r2
    smlawt   r1, r8, r1, r3
    smulwb   r2, r11, r2
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    ldr      r2, [r10, #-208]             // twiddle
    ldr      r3, [r10, #-204]             // twiddle
    ldr      r12, [r10, #-200]            // twiddle
    ldr      r4, [r10, #-196]             // twiddle
    ldr      r7, [r10, #-192]             // twiddle
    ldr      r8, [r10, #-188]             // twiddle
    str.w    r1, [r0, #372]
    smlawb   r1, r2, r5, lr               // layer 6: two products
    smlawt   r5, r2, r5, lr
    smlawb   r1, r3, r6, r1
    smlawt   r5, r3, r6, r5
    smulwb   r1, r11, r1
    smulwb   r5, r11, r5
    pkhbt    r1, r1, r5, lsl #16
    vmov     r5, s2
    uadd16   r6, r5, r1
    usub16   r1, r5, r1
    smlawb   r5, r2, r9, lr               // layer 6: two products
    smlawt   r2, r2, r9, lr
    vmov     r9, s3
    smlawb   r5, r3, r9, r5
    smlawt   r2, r3, r9, r2
    smulwb   r3, r11, r5
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    vmov     r3, s1
    uadd16   r5, r3, r2
    usub16   r2, r3, r2
    smlawb   r3, r12, r6, lr              // layer 7: two products
    smlawt   r12, r12, r6, lr
    smlawb   r3, r4, r5, r3
    smlawt   r12, r4, r5, r12
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #52]
    smlawb   r3, r7, r6, lr               // layer 7: two products
    smlawt   r12, r7, r6, lr
    smlawb   r3, r8, r5, r3
    smlawt   r12, r8, r5, r12
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    ldr      r12, [r10, #-184]            // twiddle
    ldr      r4, [r10, #-180]             // twiddle
    ldr      r5, [r10, #-176]             // twiddle
    ldr      r6, [r10, #-172]             // twiddle
    ldr.w    r7, [r0, #56]
    ldr      r8, [r0, #-8]
    ldr      r9, [r10, #-168]             // twiddle
    str.w    r3, [r0, #308]
    smlawb   r3, r12, r1, lr              // layer 7: two products
    smlawt   r12, r12, r1, lr
    smlawb   r3, r4, r2, r3
    smlawt   r12, r4, r2, r12
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #180]
    smlawb   r3, r5, r1, lr               // layer 7: two products
    smlawt   r1, r5, r1, lr
    smlawb   r3, r6, r2, r3
    smlawt   r1, r6, r2, r1
    smulwb   r2, r11, r3
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #436]
    smlawb   r1, r9, r7, lr               // layer 5: multiply
    smlawt   r2, r9, r7, lr
    smulwb   r1, r11, r1
    smulwb   r2, r11, r2
    pkhbt    r1, r1, r2, lsl #16
    uadd16   r2, r8, r1
    usub16   r1, r8, r1
    ldr.w    r3, [r0, #312]
    ldr.w    r12, [r0, #248]
    ldr.w    r4, [r0, #120]
    ldr.w    r5, [r0, #184]
    ldr      r6, [r10, #-164]             // twiddle
    ldr      r7, [r10, #-160]             // twiddle
    smlawb   r8, r9, r3, lr               // layer 5: multiply
    smlawt   r3, r9, r3, lr
    smulwb   r8, r11, r8
    smulwb   r3, r11, r3
    pkhbt    r3, r8, r3, lsl #16
    uadd16   r8, r12, r3
    usub16   r3, r12, r3
    smlawb   r12, r6, r4, lr              // layer 6: two products
    smlawt   r9, r6, r4, lr
    smlawb   r12, r7, r5, r12
    smlawt   r9, r7, r5, r9
    smulwb   r12, r11, r12
    smulwb   r9, r11, r9
    pkhbt    r12, r12, r9, lsl #16
    uadd16   r9, r2, r12
    usub16   r2, r2, r12
    ldr.w    r12, [r0, #376]
    vmov     s1, r3
    ldr.w    r3, [r0, #440]
    vmov     s3, r1
    smlawb   r1, r6, r12, lr              // layer 6: two products
    smlawt   r6, r6, r12, lr
    smlawb   r1, r7, r3, r1
    smlawt   r6, r7, r3, r6
    smulwb   r1, r11, r1
    smulwb   r6, r11, r6
    pkhbt    r1, r1, r6, lsl #16
    uadd16   r6, r8, r1
    usub16   r1, r8, r1
    ldr      r7, [r10, #-156]             // twiddle
    smlawb   r8, r7, r9, lr               // layer 7: two products
    smlawt   r7, r7, r9, lr
    vmov     s2, r3
    ldr      r3, [r10, #-152]             // twiddle
    smlawb   r8, r3, r6, r8
    smlawt   r3, r3, r6, r7
    smulwb   r7, r11, r8
    smulwb   r3, r11, r3
    pkhbt    r3, r7, r3, lsl #16
    ldr      r7, [r10, #-148]             // twiddle
    ldr      r8, [r10, #-144]             // twiddle
    str      r3, [r0, #-8]
    smlawb   r3, r7, r9, lr               // layer 7: two products
    smlawt   r7, r7, r9, lr
    smlawb   r3, r8, r6, r3
    smlawt   r6, r8, r6, r7
    smulwb   r3, r11, r3
    smulwb   r6, r11, r6
    pkhbt    r3, r3, r6, lsl #16
    ldr      r6, [r10, #-140]             // twiddle
    ldr      r7, [r10, #-136]             // twiddle
    ldr      r8, [r10, #-132]             // twiddle
    ldr      r9, [r10, #-128]             // twiddle
    str.w    r3, [r0, #248]
    smlawb   r3, r6, r2, lr               // layer 7: two products
    smlawt   r6, r6, r2, lr
    smlawb   r3, r7, r1, r3
    smlawt   r6, r7, r1, r6
    smulwb   r3, r11, r3
    smulwb   r6, r11, r6
    pkhbt    r3, r3, r6, lsl #16
    str.w    r3, [r0, #120]
    smlawb   r3, r8, r2, lr               // layer 7: two products
    smlawt   r2, r8, r2, lr
    smlawb   r3, r9, r1, r3
    smlawt   r1, r9, r1, r2
    smulwb   r2, r11, r3
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    ldr      r2, [r10, #-124]             // twiddle
    ldr      r3, [r10, #-120]             // twiddle
    ldr      r6, [r10, #-116]             // twiddle
    ldr      r7, [r10, #-112]             // twiddle
    ldr      r8, [r10, #-108]             // twiddle
    ldr      r9, [r10, #-104]             // twiddle
    str.w    r1, [r0, #376]
    smlawb   r1, r2, r4, lr               // layer 6: two products
    smlawt   r4, r2, r4, lr
    smlawb   r1, r3, r5, r1
    smlawt   r4, r3, r5, r4
    smulwb   r1, r11, r1
    smulwb   r4, r11, r4
    pkhbt    r1, r1, r4, lsl #16
    vmov     r4, s3
    uadd16   r5, r4, r1
    usub16   r1, r4, r1
    smlawb   r4, r2, r12, lr              // layer 6: two products
    smlawt   r2, r2, r12, lr
    vmov     r12, s2
    smlawb   r4, r3, r12, r4
    smlawt   r2, r3, r12, r2
    smulwb   r3, r11, r4
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    vmov     r3, s1
    uadd16   r12, r3, r2
    usub16   r2, r3, r2
    smlawb   r3, r6, r5, lr               // layer 7: two products
    smlawt   r4, r6, r5, lr
    smlawb   r3, r7, r12, r3
    smlawt   r4, r7, r12, r4
    smulwb   r3, r11, r3
    smulwb   r4, r11, r4
    pkhbt    r3, r3, r4, lsl #16
    str.w    r3, [r0, #56]
    smlawb   r3, r8, r5, lr               // layer 7: two products
    smlawt   r4, r8, r5, lr
    smlawb   r3, r9, r12, r3
    smlawt   r12, r9, r12, r4
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    ldr      r12, [r10, #-100]            // twiddle
    ldr      r4, [r10, #-96]              // twiddle
    ldr      r5, [r10, #-92]              // twiddle
    ldr      r6, [r10, #-88]              // twiddle
    ldr.w    r7, [r0, #60]
    ldr      r8, [r0, #-4]
    ldr      r9, [r10, #-84]              // twiddle
    str.w    r3, [r0, #312]
    smlawb   r3, r12, r1, lr              // layer 7: two products
    smlawt   r12, r12, r1, lr
    smlawb   r3, r4, r2, r3
    smlawt   r12, r4, r2, r12
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #184]
    smlawb   r3, r5, r1, lr               // layer 7: two products
    smlawt   r1, r5, r1, lr
    smlawb   r3, r6, r2, r3
    smlawt   r1, r6, r2, r1
    smulwb   r2, r11, r3
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #440]
    smlawb   r1, r9, r7, lr               // layer 5: multiply
    smlawt   r2, r9, r7, lr
    smulwb   r1, r11, r1
    smulwb   r2, r11, r2
    pkhbt    r1, r1, r2, lsl #16
    uadd16   r2, r8, r1
    usub16   r1, r8, r1
    ldr.w    r3, [r0, #316]
    ldr.w    r12, [r0, #252]
    ldr.w    r4, [r0, #124]
    ldr.w    r5, [r0, #188]
    ldr      r6, [r10, #-80]              // twiddle
    ldr      r7, [r10, #-76]              // twiddle
    smlawb   r8, r9, r3, lr               // layer 5: multiply
    smlawt   r3, r9, r3, lr
    smulwb   r8, r11, r8
    smulwb   r3, r11, r3
    pkhbt    r3, r8, r3, lsl #16
    uadd16   r8, r12, r3
    usub16   r3, r12, r3
    smlawb   r12, r6, r4, lr              // layer 6: two products
    smlawt   r9, r6, r4, lr
    smlawb   r12, r7, r5, r12
    smlawt   r9, r7, r5, r9
    smulwb   r12, r11, r12
    smulwb   r9, r11, r9
    pkhbt    r12, r12, r9, lsl #16
    uadd16   r9, r2, r12
    usub16   r2, r2, r12
    ldr.w    r12, [r0, #380]
    vmov     s1, r3
    ldr.w    r3, [r0, #444]
    vmov     s2, r1
    smlawb   r1, r6, r12, lr              // layer 6: two products
    smlawt   r6, r6, r12, lr
    smlawb   r1, r7, r3, r1
    smlawt   r6, r7, r3, r6
    smulwb   r1, r11, r1
    smulwb   r6, r11, r6
    pkhbt    r1, r1, r6, lsl #16
    uadd16   r6, r8, r1
    usub16   r1, r8, r1
    ldr      r7, [r10, #-72]              // twiddle
    smlawb   r8, r7, r9, lr               // layer 7: two products
    smlawt   r7, r7, r9, lr
    vmov     s3, r3
    ldr      r3, [r10, #-68]              // twiddle
    smlawb   r8, r3, r6, r8
    smlawt   r3, r3, r6, r7
    smulwb   r7, r11, r8
    smulwb   r3, r11, r3
    pkhbt    r3, r7, r3, lsl #16
    ldr      r7, [r10, #-64]              // twiddle
    ldr      r8, [r10, #-60]              // twiddle
    str      r3, [r0, #-4]
    smlawb   r3, r7, r9, lr               // layer 7: two products
    smlawt   r7, r7, r9, lr
    smlawb   r3, r8, r6, r3
    smlawt   r6, r8, r6, r7
    smulwb   r3, r11, r3
    smulwb   r6, r11, r6
    pkhbt    r3, r3, r6, lsl #16
    ldr      r6, [r10, #-56]              // twiddle
    ldr      r7, [r10, #-52]              // twiddle
    ldr      r8, [r10, #-48]              // twiddle
    ldr      r9, [r10, #-44]              // twiddle
    str.w    r3, [r0, #252]
    smlawb   r3, r6, r2, lr               // layer 7: two products
    smlawt   r6, r6, r2, lr
    smlawb   r3, r7, r1, r3
    smlawt   r6, r7, r1, r6
    smulwb   r3, r11, r3
    smulwb   r6, r11, r6
    pkhbt    r3, r3, r6, lsl #16
    str.w    r3, [r0, #124]
    smlawb   r3, r8, r2, lr               // layer 7: two products
    smlawt   r2, r8, r2, lr
    smlawb   r3, r9, r1, r3
    smlawt   r1, r9, r1, r2
    smulwb   r2, r11, r3
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    ldr      r2, [r10, #-40]              // twiddle
    ldr      r3, [r10, #-36]              // twiddle
    ldr      r6, [r10, #-32]              // twiddle
    ldr      r7, [r10, #-28]              // twiddle
    ldr      r8, [r10, #-24]              // twiddle
    ldr      r9, [r10, #-20]              // twiddle
    str.w    r1, [r0, #380]
    smlawb   r1, r2, r4, lr               // layer 6: two products
    smlawt   r4, r2, r4, lr
    smlawb   r1, r3, r5, r1
    smlawt   r4, r3, r5, r4
    smulwb   r1, r11, r1
    smulwb   r4, r11, r4
    pkhbt    r1, r1, r4, lsl #16
    vmov     r4, s2
    uadd16   r5, r4, r1
    usub16   r1, r4, r1
    smlawb   r4, r2, r12, lr              // layer 6: two products
    smlawt   r2, r2, r12, lr
    vmov     r12, s3
    smlawb   r4, r3, r12, r4
    smlawt   r2, r3, r12, r2
    smulwb   r3, r11, r4
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    vmov     r3, s1
    uadd16   r12, r3, r2
    usub16   r2, r3, r2
    smlawb   r3, r6, r5, lr               // layer 7: two products
    smlawt   r4, r6, r5, lr
    smlawb   r3, r7, r12, r3
    smlawt   r4, r7, r12, r4
    smulwb   r3, r11, r3
    smulwb   r4, r11, r4
    pkhbt    r3, r3, r4, lsl #16
    str.w    r3, [r0, #60]
    smlawb   r3, r8, r5, lr               // layer 7: two products
    smlawt   r4, r8, r5, lr
    smlawb   r3, r9, r12, r3
    smlawt   r12, r9, r12, r4
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    ldr      r12, [r10, #-16]             // twiddle
    ldr      r4, [r10, #-12]              // twiddle
    ldr      r5, [r10, #-8]               // twiddle
    ldr      r6, [r10, #-4]               // twiddle
    str.w    r3, [r0, #316]
    smlawb   r3, r12, r1, lr              // layer 7: two products
    smlawt   r12, r12, r1, lr
    smlawb   r3, r4, r2, r3
    smlawt   r12, r4, r2, r12
    smulwb   r3, r11, r3
    smulwb   r12, r11, r12
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #188]
    smlawb   r3, r5, r1, lr               // layer 7: two products
    smlawt   r1, r5, r1, lr
    smlawb   r3, r6, r2, r3
    smlawt   r1, r6, r2, r1
    smulwb   r2, r11, r3
    smulwb   r1, r11, r1
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #444]
    vmov     r1, s0
    cmp.w    r0, r1
    bne.w    .Lkyber_intt_3_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_intt, . - kyber_intt

    .section .rodata.kyber_intt, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_intt_1:
    .word 0x7b0a3a4a, 0x031374a8, 0x39991b9b, 0xbec9f077 // 1600, 40, 749, -848
    .word 0x6e1ee9ee, 0xcf8d92a6, 0x34d48d30             // 1432, -630, 687

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_intt_2:
    .word 0x0013afb7, 0x912fe89f, 0x6b6de3db, 0xaf7c58e5 // 1, -1441, 1397, -1047
    .word 0xc92b9a2f, 0x7b0a3a4a, 0x114d7032, 0xb41987e2 // -713, 1600, 225, -987
    .word 0x23fd3b4a, 0x606ebc68, 0xeeb28fce, 0x9f914398 // 468, 1254, -225, -1254

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_intt_3:
    .word 0x79bb8f1c, 0xc0dd78cf, 0x997e09ff, 0x62e4b355 // 1583, -821, -1333, 1286
    .word 0x770a8909, 0x1560d12b, 0xfe2786ce, 0x73bc053b // 1548, 278, -24, 1505
    .word 0x49d2efc6, 0x5720aeb7, 0x99a5696e, 0x68330fc4 // 960, 1133, -1331, 1355
    .word 0xac4184ce, 0x6a6df78a, 0x0c12c37b, 0x2f4b219b // -1089, 1384, 157, 615
    .word 0x8aba4071, 0xa12eada4, 0x52e5ee50, 0x63bd4036 // -1525, -1233, 1078, 1297
    .word 0xe2ee8b30, 0xbec9f077, 0x79bb8f1c, 0xc2b5f201 // -378, -848, 1583, -797
    .word 0xe7b3199c, 0xee9ee016, 0x1f600c4e, 0x9f077594 // -316, -226, 408, -1261
    .word 0x33fc004f, 0x26d5a0cc, 0xe701ec29, 0x48d30376 // 676, 505, -325, 947
    .word 0xd43e715a, 0x0ed77945, 0x7ebb2cae, 0xc504897f // -569, 193, 1648, -767
    .word 0x11d73e36, 0xa3a4a491, 0xcd3efb28, 0x6e46495d // 232, -1201, -660, 1434
    .word 0xc9a1b87c, 0xc8b57be3, 0xc2b5f201, 0x997e09ff // -707, -719, -797, -1333
    .word 0x229ae065, 0x770a8909, 0x8430e88c, 0x01d87932 // 450, 1548, -1610, 24
    .word 0xce52972f, 0x99a5696e, 0xc3186096, 0x49d2efc6 // -646, -1331, -792, 960
    .word 0xa7a455d2, 0x53be7b32, 0xb805896c, 0xad1a11b0 // -1149, 1089, -936, -1078
    .word 0xafa3b854, 0xe2ee8b30, 0x40bff13c, 0x0c12c37b // -1045, -378, 842, 157
    .word 0xe2024e97, 0x7545bf8f, 0x7194cd2b             // -390, 1525, 1477
    .word 0x031374a8, 0xbec9f077, 0xcf8d92a6, 0x615af901 // 40, -848, -630, 1266
    .word 0x0189ba54, 0x7894435d, 0x63337232, 0x3636e816 // 20, 1568, 1290, 705
    .word 0x7ff62824, 0xd72a8693, 0x3d851d25, 0x6e1ee9ee // 1664, -531, 800, 1432
    .word 0xcb2b72d0, 0x82a72e38, 0x370f74f7, 0x94e0db03 // -687, -1630, 716, -1393
    .word 0xdf64f83c, 0x6a1f38ad, 0x183936ad, 0x43223872 // -424, 1380, 315, 873
    .word 0x9a6a4698, 0x054e5c6f, 0x225fd13f, 0x43d365e4 // -1321, 69, 447, 882
    .word 0xd88ce179, 0x2624735a, 0x70813124, 0x9c2f1012 // -513, 496, 1463, -1298
    .word 0xd6033ad4, 0x98a57d1e, 0x942fad90, 0xf5b20600 // -546, -1344, -1402, -134
    .word 0xd6dbc7b6, 0x16c32c10, 0xad5520d6, 0x224c2187 // -535, 296, -1075, 446
    .word 0x540d3a0f, 0xa42e7295, 0x154d2174, 0x58be18c3 // 1093, -1194, 277, 1154
    .word 0x22111261, 0x5be53d23, 0xcf8d92a6, 0xc2b5f201 // 443, 1195, -630, -797
    .word 0xd43e715a, 0xee9ee016, 0x7ebb2cae, 0x60f88a6c // -569, -226, 1648, 1261
    .word 0xee28c1ca, 0x48d30376, 0xc9a1b87c, 0x26d5a0cc // -232, 947, -707, 505
    .word 0xcd3efb28, 0xf12886bb, 0x79bb8f1c, 0x91b9b6a3 // -660, -193, 1583, -1434
    .word 0x1f600c4e, 0xc8b57be3, 0xe7b3199c, 0xc504897f // 408, -719, -316, -767
    .word 0xcc03ffb1, 0x5c5b5b6f, 0xe701ec29             // -676, 1201, -325
    .word 0x6c6dd02b, 0x8e7ee28c, 0xd6dbc7b6, 0x3b3685a7 // 1410, -1476, -535, 770
    .word 0xad5520d6, 0x14c35370, 0xabf2c5f1, 0x4084e216 // -1075, 270, -1093, 839
    .word 0x22111261, 0x3e850975, 0x154d2174, 0x9907ebb3 // 443, 813, 277, -1339
    .word 0x225fd13f, 0xdb6546fb, 0x70813124, 0x38fb9de0 // 447, -476, 1463, 741
    .word 0xd88ce179, 0x47d31726, 0x29fcc52c, 0xe750ab07 // -513, 934, 546, -321
    .word 0x942fad90, 0x7b0a3a4a, 0x031374a8, 0x39991b9b // -1402, 1600, 40, 749
    .word 0xc73f7146, 0xfdd8c7f1, 0x4c83f5d9, 0x751e6020 // -738, -28, 995, 1523
    .word 0x21e9b2f2, 0xb340fb00, 0xf49e69f8, 0xa9df3d99 // 441, -998, -148, -1120
    .word 0x39991b9b, 0x031374a8, 0xfdd8c7f1, 0x4c83f5d9 // 749, 40, -28, 995
    .word 0x8ae19fe0, 0xc73f7146, 0xa9df3d99, 0xde164d0e // -1523, -738, -1120, -441
    .word 0xb340fb00, 0xf49e69f8, 0xd43e715a, 0x229ae065 // -998, -148, -569, 450
    .word 0x15c33fc0, 0x8430e88c, 0x64335e83, 0x31ad68d1 // 283, -1610, 1303, 646
    .word 0xbef14fe6, 0xa7a455d2, 0x2a4b840a, 0xc3186096 // -846, -1149, 550, -792
    .word 0xa806c467, 0x47fa7694, 0xfbb18fe1, 0x1dfdb169 // -1144, 936, -56, 390
    .word 0x69956aa9, 0x7194cd2b, 0x1a255f96, 0xafa3b854 // 1373, 1477, 340, -1045
    .word 0xea291089, 0xbf400ec4, 0x7f58aa69             // -284, -842, 1656
    .word 0x6e1ee9ee, 0x054e5c6f, 0xae550d26, 0xbc7b58f9 // 1432, 69, -1062, -878
    .word 0x1b605b0d, 0x02ec1539, 0xe5c6f0b2, 0x7345e6ee // 356, 38, -341, 1499
    .word 0x18ea6420, 0x74e350fa, 0x470e39fc, 0x29c1b606 // 324, 1520, 924, 543
    .word 0x6c6dd02b, 0xa76946ac, 0xa0dfeec6, 0x51f9b1b7 // 1410, -1152, -1237, 1066
    .word 0x886ba8f3, 0x28730ad8, 0xaf2d9a08, 0xcf03c4a2 // -1555, 526, -1051, -637
    .word 0x22fd4efa, 0xf12886bb, 0xfbb18fe1, 0x3f228731 // 455, -193, -56, 821
    .word 0x1a255f96, 0x73bc053b, 0x69956aa9, 0xa8df5149 // 340, 1505, 1373, -1133
    .word 0x15d6ef77, 0x9d1b4cab, 0x7f58aa69, 0x1560d12b // 284, -1286, 1656, 278
    .word 0x15c33fc0, 0x68330fc4, 0x64335e83, 0x2f4b219b // 283, 1355, 1303, 615
    .word 0x410eb01a, 0x6a6df78a, 0xa806c467, 0x5ed1525c // 846, 1384, -1144, 1233
    .word 0x2a4b840a, 0x63bd4036, 0x39991b9b, 0xcf8d92a6 // 550, 1297, 749, -630
    .word 0x41360f89, 0x0189ba54, 0x3636e816, 0x9ccc8dce // 848, 20, 705, -1290
    .word 0x28d5796d, 0x3d851d25, 0x9ea506ff, 0x7ff62824 // 531, 800, -1266, 1664
    .word 0x7894435d, 0x34d48d30, 0x6e1ee9ee, 0xe7c6c953 // 1568, 687, 1432, -315
    .word 0x94e0db03, 0x9a6a4698, 0x82a72e38, 0x370f74f7 // -1393, -1321, -1630, 716
    .word 0x95e0c753, 0x209b07c4, 0x43223872             // -1380, 424, 873
    .word 0x29c1b606, 0x5ef8b1cb, 0x71811d74, 0x0f263823 // 543, 1235, 1476, 197
    .word 0x4084e216, 0xaededb2a, 0xc17af68b, 0x5df8c57b // 839, -1055, -813, 1222
    .word 0xc4c97a59, 0x52d23e99, 0x14c35370, 0x9257345e // -770, 1077, 270, -1426
    .word 0x9907ebb3, 0xd1660bd8, 0x38fb9de0, 0xbdca0427 // -1339, -606, 741, -861
    .word 0xdb6546fb, 0xb7f1d9b4, 0xb82ce8da, 0xa790a61b // -476, -937, -934, -1150
    .word 0xe750ab07, 0x34d48d30, 0x6c6dd02b, 0xfab1a391 // -321, 687, 1410, -69
    .word 0x886ba8f3, 0x7345e6ee, 0xa0dfeec6, 0x8b1caf06 // -1555, 1499, -1237, -1520
    .word 0x50d265f8, 0x4384a707, 0x22fd4efa, 0x02ec1539 // 1051, 878, 455, 38
    .word 0xae550d26, 0x29c1b606, 0x1b605b0d, 0x51f9b1b7 // -1062, 543, 356, 1066
    .word 0x1a390f4e, 0xa76946ac, 0x470e39fc, 0xd78cf528 // 341, -1152, 924, -526
    .word 0x18ea6420, 0xcf03c4a2, 0xae550d26, 0x43d365e4 // 324, -637, -1062, 882
    .word 0xa1074e35, 0x2624735a, 0x5df8c57b, 0x63d0efee // -1235, 496, 1222, 1298
    .word 0xad2dc167, 0xf5b20600, 0xf0d9c7dd, 0x98a57d1e // -1077, -134, -197, -1344
    .word 0xaededb2a, 0xe93cd3f0, 0x9257345e, 0xa741e73d // -1055, -296, -1426, -1154
    .word 0xbdca0427, 0x5be53d23, 0xd1660bd8, 0x224c2187 // -861, 1195, -606, 446
    .word 0x480e264c, 0x5bd18d6b, 0xa790a61b             // 937, 1194, -1150

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
