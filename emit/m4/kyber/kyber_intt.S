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

    // Pass 1, layers 1-4: packed Plantard on non-negative halves, Cooley-Tukey, shared reductions
    // 16 groups of 16 coefficients, 2 apart
    //   loaded         [-1664, 1664]
    //   after layer 1  [-3328, 3328]
    //   after layer 2  [-6656, 21637] (the rest is fused with the next step)
    //   after layer 3  [-13312, 24965]
    //   after layer 4  [-26624, 26629]
    //   stored         [-26624, 26629]
    movw     r2, #:lower16:.Lkyber_intt_1
    movt     r2, #:upper16:.Lkyber_intt_1
    movw     lr, #3                       // the rounding offset
    movw     r11, #3329                   // q
    vldm     r2!, {s0-s7}                 // cache constants
    add.w    r1, r0, #512                 // the end, after 4 turns
    vmov     s8, r1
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
    vmov     r12, s3                      // 5q in both halves
    uadd16   r1, r1, r12                  // move to [13317, 19973]
    smlawb   r12, r8, r4, lr              // layer 2: butterfly
    smlawt   r4, r8, r4, lr
    smlawb   r12, r11, r12, r1
    smulwb   r4, r11, r4
    add.w    r12, r12, r4, lsl #16
    rsb      r1, r12, r1, lsl #1
    vmov     r4, s1                       // for w = 40
    smlawb   r8, r4, r3, lr               // layer 3: butterfly with two products
    smlawt   r10, r4, r3, lr
    vmov     s9, r2
    vmov     r2, s2                       // for w = 749
    smlawb   r8, r2, r6, r8
    smlawt   r10, r2, r6, r10
    smlawb   r8, r11, r8, r12
    smulwb   r10, r11, r10
    add.w    r8, r8, r10, lsl #16
    rsb      r12, r8, r12, lsl #1
    smlawb   r10, r2, r3, lr              // layer 3: butterfly with two products
    smlawt   r2, r2, r3, lr
    smlawb   r3, r4, r6, r10
    smlawt   r2, r4, r6, r2
    smlawb   r3, r11, r3, r1
    smulwb   r2, r11, r2
    add.w    r2, r3, r2, lsl #16
    rsb      r1, r2, r1, lsl #1
    ldr.w    r3, [r0, #4]
    ldr.w    r4, [r0]
    ldr.w    r6, [r0, #20]
    ldr.w    r10, [r0, #16]
    vmov     s10, r1
    uadd16   r1, r4, r3                   // layer 1: add and subtract
    usub16   r3, r4, r3
    vmov     s11, r2
    uadd16   r2, r10, r6                  // layer 1: add and subtract
    usub16   r4, r10, r6
    ldr.w    r6, [r0, #12]
    ldr.w    r10, [r0, #8]
    vmov     s12, r12
    uadd16   r12, r10, r6                 // layer 1: add and subtract
    usub16   r6, r10, r6
    ldr.w    r10, [r0, #28]
    vmov     s13, r8
    ldr.w    r8, [r0, #24]
    vmov     s14, r4
    uadd16   r4, r8, r10                  // layer 1: add and subtract
    usub16   r8, r8, r10
    uadd16   r10, r1, r12                 // layer 2: add and subtract
    usub16   r1, r1, r12
    uadd16   r12, r2, r4                  // layer 2: add and subtract
    usub16   r2, r2, r4
    uadd16   r4, r10, r12                 // layer 3: add and subtract
    usub16   r12, r10, r12
    uadd16   r10, r4, r5                  // layer 4: add and subtract
    str      r10, [r0], #128
    usub16   r4, r4, r5
    str      r4, [r0, #-96]
    vmov     r4, s0                       // for w = 1600
    smlawb   r5, r4, r7, lr               // layer 4: multiply
    smlawt   r7, r4, r7, lr
    smulwb   r5, r11, r5
    smulwb   r7, r11, r7
    pkhbt    r5, r5, r7, lsl #16
    uadd16   r7, r12, r5
    str      r7, [r0, #-112]
    usub16   r12, r12, r5
    str      r12, [r0, #-80]
    vmov     r12, s3                      // 5q in both halves
    uadd16   r1, r1, r12                  // move to [9989, 23301]
    smlawb   r5, r4, r2, lr               // layer 3: butterfly
    smlawt   r2, r4, r2, lr
    smlawb   r5, r11, r5, r1
    smulwb   r2, r11, r2
    add.w    r2, r5, r2, lsl #16
    rsb      r1, r2, r1, lsl #1
    vmov     r5, s1                       // for w = 40
    smlawb   r7, r5, r9, lr               // layer 4: butterfly
    smlawt   r9, r5, r9, lr
    smlawb   r7, r11, r7, r2
    smulwb   r9, r11, r9
    add.w    r7, r7, r9, lsl #16
    str      r7, [r0, #-120]
    rsb      r2, r7, r2, lsl #1
    str      r2, [r0, #-88]
    vmov     r2, s2                       // for w = 749
    vmov     r7, s9
    smlawb   r9, r2, r7, lr               // layer 4: butterfly
    smlawt   r7, r2, r7, lr
    smlawb   r9, r11, r9, r1
    smulwb   r7, r11, r7
    add.w    r7, r9, r7, lsl #16
    str      r7, [r0, #-104]
    rsb      r1, r7, r1, lsl #1
    str      r1, [r0, #-72]
    uadd16   r1, r3, r12                  // move to [13317, 19973]
    smlawb   r3, r4, r6, lr               // layer 2: butterfly
    smlawt   r12, r4, r6, lr
    smlawb   r3, r11, r3, r1
    smulwb   r12, r11, r12
    add.w    r3, r3, r12, lsl #16
    rsb      r1, r3, r1, lsl #1
    vmov     r12, s14
    smlawb   r6, r5, r12, lr              // layer 3: butterfly with two products
    smlawt   r7, r5, r12, lr
    smlawb   r6, r2, r8, r6
    smlawt   r7, r2, r8, r7
    smlawb   r6, r11, r6, r3
    smulwb   r7, r11, r7
    add.w    r6, r6, r7, lsl #16
    rsb      r3, r6, r3, lsl #1
    vmov     r7, s4                       // for w = -848
    vmov     r9, s13
    smlawb   r10, r7, r9, lr              // layer 4: butterfly
    smlawt   r7, r7, r9, lr
    smlawb   r9, r11, r10, r6
    smulwb   r7, r11, r7
    add.w    r7, r9, r7, lsl #16
    str      r7, [r0, #-124]
    rsb      r6, r7, r6, lsl #1
    str      r6, [r0, #-92]
    vmov     r6, s5                       // for w = 1432
    vmov     r7, s12
    smlawb   r9, r6, r7, lr               // layer 4: butterfly
    smlawt   r6, r6, r7, lr
    smlawb   r7, r11, r9, r3
    smulwb   r6, r11, r6
    add.w    r6, r7, r6, lsl #16
    str      r6, [r0, #-108]
    rsb      r3, r6, r3, lsl #1
    str      r3, [r0, #-76]
    smlawb   r3, r2, r12, lr              // layer 3: butterfly with two products
    smlawt   r2, r2, r12, lr
    smlawb   r3, r5, r8, r3
    smlawt   r2, r5, r8, r2
    smlawb   r3, r11, r3, r1
    smulwb   r2, r11, r2
    add.w    r2, r3, r2, lsl #16
    rsb      r1, r2, r1, lsl #1
    vmov     r3, s6                       // for w = -630
    vmov     r12, s11
    smlawb   r6, r3, r12, lr              // layer 4: butterfly
    smlawt   r3, r3, r12, lr
    smlawb   r12, r11, r6, r2
    smulwb   r3, r11, r3
    add.w    r3, r12, r3, lsl #16
    str      r3, [r0, #-116]
    rsb      r2, r3, r2, lsl #1
    str      r2, [r0, #-84]
    vmov     r2, s7                       // for w = 687
    vmov     r3, s10
    smlawb   r12, r2, r3, lr              // layer 4: butterfly
    smlawt   r2, r2, r3, lr
    smlawb   r3, r11, r12, r1
    smulwb   r2, r11, r2
    add.w    r2, r3, r2, lsl #16
    str      r2, [r0, #-100]
    rsb      r1, r2, r1, lsl #1
    ldr      r2, [r0, #-28]
    ldr      r3, [r0, #-32]
    ldr      r12, [r0, #-12]
    ldr      r6, [r0, #-16]
    ldr      r7, [r0, #-20]
    ldr      r8, [r0, #-24]
    ldr      r9, [r0, #-4]
    ldr      r10, [r0, #-8]
    str      r1, [r0, #-68]
    uadd16   r1, r3, r2                   // layer 1: add and subtract
    usub16   r2, r3, r2
    uadd16   r3, r6, r12                  // layer 1: add and subtract
    usub16   r12, r6, r12
    uadd16   r6, r8, r7                   // layer 1: add and subtract
    usub16   r7, r8, r7
    uadd16   r8, r10, r9                  // layer 1: add and subtract
    usub16   r9, r10, r9
    uadd16   r10, r1, r6                  // layer 2: add and subtract
    usub16   r1, r1, r6
    uadd16   r6, r3, r8                   // layer 2: add and subtract
    usub16   r3, r3, r8
    uadd16   r8, r10, r6                  // layer 3: add and subtract
    usub16   r6, r10, r6
    smlawb   r10, r4, r3, lr              // layer 3: multiply
    smlawt   r3, r4, r3, lr
    smulwb   r10, r11, r10
    smulwb   r3, r11, r3
    pkhbt    r3, r10, r3, lsl #16
    uadd16   r10, r1, r3
    usub16   r1, r1, r3
    vmov     r3, s3                       // 5q in both halves
    uadd16   r2, r2, r3                   // move to [13317, 19973]
    smlawb   r3, r4, r7, lr               // layer 2: butterfly
    smlawt   r4, r4, r7, lr
    smlawb   r3, r11, r3, r2
    smulwb   r4, r11, r4
    add.w    r3, r3, r4, lsl #16
    rsb      r2, r3, r2, lsl #1
    smlawb   r4, r5, r12, lr              // layer 3: butterfly with two products
    smlawt   r7, r5, r12, lr
    vmov     s10, r1
    vmov     r1, s2                       // for w = 749
    smlawb   r4, r1, r9, r4
    smlawt   r7, r1, r9, r7
    smlawb   r4, r11, r4, r3
    smulwb   r7, r11, r7
    add.w    r4, r4, r7, lsl #16
    rsb      r3, r4, r3, lsl #1
    smlawb   r7, r1, r12, lr              // layer 3: butterfly with two products
    smlawt   r1, r1, r12, lr
    smlawb   r12, r5, r9, r7
    smlawt   r1, r5, r9, r1
    smlawb   r12, r11, r12, r2
    smulwb   r1, r11, r1
    add.w    r1, r12, r1, lsl #16
    rsb      r2, r1, r2, lsl #1
    ldr      r12, [r0, #-60]
    ldr      r5, [r0, #-64]
    ldr      r7, [r0, #-44]
    ldr      r9, [r0, #-48]
    vmov     s11, r2
    uadd16   r2, r5, r12                  // layer 1: add and subtract
    usub16   r12, r5, r12
    vmov     s14, r1
    uadd16   r1, r9, r7                   // layer 1: add and subtract
    usub16   r5, r9, r7
    ldr      r7, [r0, #-52]
    ldr      r9, [r0, #-56]
    vmov     s12, r3
    uadd16   r3, r9, r7                   // layer 1: add and subtract
    usub16   r7, r9, r7
    ldr      r9, [r0, #-36]
    vmov     s13, r4
    ldr      r4, [r0, #-40]
    vmov     s9, r5
    uadd16   r5, r4, r9                   // layer 1: add and subtract
    usub16   r4, r4, r9
    uadd16   r9, r2, r3                   // layer 2: add and subtract
    usub16   r2, r2, r3
    uadd16   r3, r1, r5                   // layer 2: add and subtract
    usub16   r1, r1, r5
    uadd16   r5, r9, r3                   // layer 3: add and subtract
    usub16   r3, r9, r3
    uadd16   r9, r5, r8                   // layer 4: add and subtract
    str      r9, [r0, #-64]
    usub16   r5, r5, r8
    str      r5, [r0, #-32]
    vmov     r5, s0                       // for w = 1600
    smlawb   r8, r5, r6, lr               // layer 4: multiply
    smlawt   r6, r5, r6, lr
    smulwb   r8, r11, r8
    smulwb   r6, r11, r6
    pkhbt    r6, r8, r6, lsl #16
    uadd16   r8, r3, r6
    str      r8, [r0, #-48]
    usub16   r3, r3, r6
    str      r3, [r0, #-16]
    vmov     r3, s3                       // 5q in both halves
    uadd16   r2, r2, r3                   // move to [9989, 23301]
    smlawb   r6, r5, r1, lr               // layer 3: butterfly
    smlawt   r1, r5, r1, lr
    smlawb   r6, r11, r6, r2
    smulwb   r1, r11, r1
    add.w    r1, r6, r1, lsl #16
    rsb      r2, r1, r2, lsl #1
    vmov     r6, s1                       // for w = 40
    smlawb   r8, r6, r10, lr              // layer 4: butterfly
    smlawt   r9, r6, r10, lr
    smlawb   r8, r11, r8, r1
    smulwb   r9, r11, r9
    add.w    r8, r8, r9, lsl #16
    str      r8, [r0, #-56]
    rsb      r1, r8, r1, lsl #1
    str      r1, [r0, #-24]
    vmov     r1, s2                       // for w = 749
    vmov     r8, s10
    smlawb   r9, r1, r8, lr               // layer 4: butterfly
    smlawt   r8, r1, r8, lr
    smlawb   r9, r11, r9, r2
    smulwb   r8, r11, r8
    add.w    r8, r9, r8, lsl #16
    str      r8, [r0, #-40]
    rsb      r2, r8, r2, lsl #1
    str      r2, [r0, #-8]
    uadd16   r2, r12, r3                  // move to [13317, 19973]
    smlawb   r3, r5, r7, lr               // layer 2: butterfly
    smlawt   r12, r5, r7, lr
    smlawb   r3, r11, r3, r2
    smulwb   r12, r11, r12
    add.w    r3, r3, r12, lsl #16
    rsb      r2, r3, r2, lsl #1
    vmov     r12, s9
    smlawb   r5, r6, r12, lr              // layer 3: butterfly with two products
    smlawt   r7, r6, r12, lr
    smlawb   r5, r1, r4, r5
    smlawt   r7, r1, r4, r7
    smlawb   r5, r11, r5, r3
    smulwb   r7, r11, r7
    add.w    r5, r5, r7, lsl #16
    rsb      r3, r5, r3, lsl #1
    vmov     r7, s4                       // for w = -848
    vmov     r8, s13
    smlawb   r9, r7, r8, lr               // layer 4: butterfly
    smlawt   r7, r7, r8, lr
    smlawb   r8, r11, r9, r5
    smulwb   r7, r11, r7
    add.w    r7, r8, r7, lsl #16
    str      r7, [r0, #-60]
    rsb      r5, r7, r5, lsl #1
    str      r5, [r0, #-28]
    vmov     r5, s5                       // for w = 1432
    vmov     r7, s12
    smlawb   r8, r5, r7, lr               // layer 4: butterfly
    smlawt   r5, r5, r7, lr
    smlawb   r7, r11, r8, r3
    smulwb   r5, r11, r5
    add.w    r5, r7, r5, lsl #16
    str      r5, [r0, #-44]
    rsb      r3, r5, r3, lsl #1
    str      r3, [r0, #-12]
    smlawb   r3, r1, r12, lr              // layer 3: butterfly with two products
    smlawt   r1, r1, r12, lr
    smlawb   r3, r6, r4, r3
    smlawt   r1, r6, r4, r1
    smlawb   r3, r11, r3, r2
    smulwb   r1, r11, r1
    add.w    r1, r3, r1, lsl #16
    rsb      r2, r1, r2, lsl #1
    vmov     r3, s6                       // for w = -630
    vmov     r12, s14
    smlawb   r4, r3, r12, lr              // layer 4: butterfly
    smlawt   r3, r3, r12, lr
    smlawb   r12, r11, r4, r1
    smulwb   r3, r11, r3
    add.w    r3, r12, r3, lsl #16
    str      r3, [r0, #-52]
    rsb      r1, r3, r1, lsl #1
    str      r1, [r0, #-20]
    vmov     r1, s7                       // for w = 687
    vmov     r3, s11
    smlawb   r12, r1, r3, lr              // layer 4: butterfly
    smlawt   r1, r1, r3, lr
    smlawb   r3, r11, r12, r2
    smulwb   r1, r11, r1
    add.w    r1, r3, r1, lsl #16
    str      r1, [r0, #-36]
    rsb      r1, r1, r2, lsl #1
    str      r1, [r0, #-4]
    vmov     r1, s8
    cmp.w    r0, r1
    bne.w    .Lkyber_intt_1_loop

    // Pass 2, layers 5-7: packed Plantard on non-negative halves, Cooley-Tukey, shared reductions
    // 32 groups of 8 coefficients, 32 apart
    //   loaded         [-26624, 26629]
    //   after layer 5  [-28288, 28293] (the rest is fused with the next step)
    //   after layer 6  [-29952, 29957]
    //   after layer 7  [-1664, 1664]
    //   stored         [-1664, 1664]
    sub.w    r0, r0, #512
    movw     r11, #:lower16:.Lkyber_intt_2
    movt     r11, #:upper16:.Lkyber_intt_2
    movw     lr, #3329                    // q
    add.w    r1, r0, #64                  // the end, after 4 turns
    vmov     s0, r1
.Lkyber_intt_2_loop:
    ldr.w    r1, [r0, #64]
    ldr.w    r2, [r0, #320]
    ldr.w    r3, [r0]
    ldr.w    r12, [r0, #256]
    ldr      r4, [r11], #212              // twiddle
    ldr.w    r5, [r0, #128]
    ldr.w    r6, [r0, #384]
    pkhbt    r7, r3, r12, lsl #16
    movw     r8, #3                       // the rounding offset
    smlawb   r9, r4, r1, r8               // layer 5: multiply
    smlawb   r10, r4, r2, r8
    smulwb   r9, lr, r9
    smulwb   r10, lr, r10
    pkhbt    r9, r9, r10, lsl #16
    uadd16   r10, r7, r9
    usub16   r7, r7, r9
    pkhtb    r3, r12, r3, asr #16
    smlawt   r1, r4, r1, r8               // layer 5: multiply
    smlawt   r2, r4, r2, r8
    smulwb   r1, lr, r1
    smulwb   r2, lr, r2
    pkhbt    r1, r1, r2, lsl #16
    uadd16   r2, r3, r1
    usub16   r1, r3, r1
    ldr.w    r3, [r0, #192]
    ldr.w    r12, [r0, #448]
    ldr      r4, [r11, #-208]             // twiddle
    smlawb   r9, r4, r5, r8               // layer 6: two products
    vmov     s1, r1
    smlawb   r1, r4, r6, r8
    vmov     s2, r7
    ldr      r7, [r11, #-204]             // twiddle
    smlawb   r9, r7, r3, r9
    smlawb   r1, r7, r12, r1
    smulwb   r9, lr, r9
    smulwb   r1, lr, r1
    pkhbt    r1, r9, r1, lsl #16
    uadd16   r9, r10, r1
    usub16   r1, r10, r1
    smlawt   r10, r4, r5, r8              // layer 6: two products
    smlawt   r4, r4, r6, r8
    smlawt   r8, r7, r3, r10
    smlawt   r4, r7, r12, r4
    smulwb   r7, lr, r8
    smulwb   r4, lr, r4
    pkhbt    r4, r7, r4, lsl #16
    uadd16   r7, r2, r4
    usub16   r2, r2, r4
    ldr      r4, [r11, #-200]             // twiddle
    ldr      r8, [r11, #-196]             // 1/q mod 2^32
    smuad    r10, r9, r4                  // layer 7: two products in each dual multiply
    mul      r10, r10, r8
    smmulr   r10, r10, lr
    smuad    r4, r7, r4
    mul      r4, r4, r8
    smmulr   r4, r4, lr
    pkhbt    r4, r10, r4, lsl #16
    ldr      r10, [r11, #-192]            // twiddle
    str      r4, [r0], #16
    smuad    r4, r9, r10                  // layer 7: two products in each dual multiply
    mul      r4, r4, r8
    smmulr   r4, r4, lr
    smuad    r7, r7, r10
    mul      r7, r7, r8
    smmulr   r7, r7, lr
    pkhbt    r4, r4, r7, lsl #16
    ldr      r7, [r11, #-188]             // twiddle
    ldr      r9, [r11, #-184]             // twiddle
    ldr      r10, [r11, #-180]            // twiddle
    str.w    r4, [r0, #240]
    smuad    r4, r1, r7                   // layer 7: two products in each dual multiply
    mul      r4, r4, r8
    smmulr   r4, r4, lr
    smuad    r7, r2, r7
    mul      r7, r7, r8
    smmulr   r7, r7, lr
    pkhbt    r4, r4, r7, lsl #16
    str.w    r4, [r0, #112]
    smuad    r1, r1, r9                   // layer 7: two products in each dual multiply
    mul      r1, r1, r8
    smmulr   r1, r1, lr
    smuad    r2, r2, r9
    mul      r2, r2, r8
    smmulr   r2, r2, lr
    pkhbt    r1, r1, r2, lsl #16
    str.w    r1, [r0, #368]
    movw     r1, #3                       // the rounding offset
    smlawb   r2, r10, r5, r1              // layer 6: two products
    smlawb   r4, r10, r6, r1
    ldr      r7, [r11, #-176]             // twiddle
    smlawb   r2, r7, r3, r2
    smlawb   r4, r7, r12, r4
    smulwb   r2, lr, r2
    smulwb   r4, lr, r4
    pkhbt    r2, r2, r4, lsl #16
    vmov     r4, s2
    uadd16   r9, r4, r2
    usub16   r2, r4, r2
    smlawt   r4, r10, r5, r1              // layer 6: two products
    smlawt   r5, r10, r6, r1
    smlawt   r3, r7, r3, r4
    smlawt   r12, r7, r12, r5
    smulwb   r3, lr, r3
    smulwb   r12, lr, r12
    pkhbt    r3, r3, r12, lsl #16
    vmov     r12, s1
    uadd16   r4, r12, r3
    usub16   r3, r12, r3
    ldr      r12, [r11, #-172]            // twiddle
    ldr      r5, [r11, #-168]             // twiddle
    ldr      r6, [r11, #-164]             // twiddle
    ldr      r7, [r11, #-160]             // twiddle
    smuad    r10, r9, r12                 // layer 7: two products in each dual multiply
    mul      r10, r10, r8
    smmulr   r10, r10, lr
    smuad    r12, r4, r12
    mul      r12, r12, r8
    smmulr   r12, r12, lr
    pkhbt    r12, r10, r12, lsl #16
    str.w    r12, [r0, #48]
    smuad    r12, r9, r5                  // layer 7: two products in each dual multiply
    mul      r12, r12, r8
    smmulr   r12, r12, lr
    smuad    r4, r4, r5
    mul      r4, r4, r8
    smmulr   r4, r4, lr
    pkhbt    r12, r12, r4, lsl #16
    str.w    r12, [r0, #304]
    smuad    r12, r2, r6                  // layer 7: two products in each dual multiply
    mul      r12, r12, r8
    smmulr   r12, r12, lr
    smuad    r4, r3, r6
    mul      r4, r4, r8
    smmulr   r4, r4, lr
    pkhbt    r12, r12, r4, lsl #16
    str.w    r12, [r0, #176]
    smuad    r2, r2, r7                   // layer 7: two products in each dual multiply
    mul      r2, r2, r8
    smmulr   r2, r2, lr
    smuad    r3, r3, r7
    mul      r3, r3, r8
    smmulr   r3, r3, lr
    pkhbt    r2, r2, r3, lsl #16
    ldr.w    r3, [r0, #52]
    ldr.w    r12, [r0, #308]
    ldr      r4, [r0, #-12]
    ldr.w    r5, [r0, #244]
    ldr      r6, [r11, #-156]             // twiddle
    ldr.w    r7, [r0, #116]
    ldr.w    r8, [r0, #372]
    str.w    r2, [r0, #432]
    pkhbt    r2, r4, r5, lsl #16
    smlawb   r9, r6, r3, r1               // layer 5: multiply
    smlawb   r10, r6, r12, r1
    smulwb   r9, lr, r9
    smulwb   r10, lr, r10
    pkhbt    r9, r9, r10, lsl #16
    uadd16   r10, r2, r9
    usub16   r2, r2, r9
    pkhtb    r4, r5, r4, asr #16
    smlawt   r3, r6, r3, r1               // layer 5: multiply
    smlawt   r12, r6, r12, r1
    smulwb   r3, lr, r3
    smulwb   r12, lr, r12
    pkhbt    r3, r3, r12, lsl #16
    uadd16   r12, r4, r3
    usub16   r3, r4, r3
    ldr.w    r4, [r0, #180]
    ldr.w    r5, [r0, #436]
    ldr      r6, [r11, #-152]             // twiddle
    ldr      r9, [r11, #-148]             // twiddle
    vmov     s1, r3
    smlawb   r3, r6, r7, r1               // layer 6: two products
    vmov     s2, r2
    smlawb   r2, r6, r8, r1
    smlawb   r3, r9, r4, r3
    smlawb   r2, r9, r5, r2
    smulwb   r3, lr, r3
    smulwb   r2, lr, r2
    pkhbt    r2, r3, r2, lsl #16
    uadd16   r3, r10, r2
    usub16   r2, r10, r2
    smlawt   r10, r6, r7, r1              // layer 6: two products
    smlawt   r1, r6, r8, r1
    smlawt   r6, r9, r4, r10
    smlawt   r1, r9, r5, r1
    smulwb   r6, lr, r6
    smulwb   r1, lr, r1
    pkhbt    r1, r6, r1, lsl #16
    uadd16   r6, r12, r1
    usub16   r1, r12, r1
    ldr      r12, [r11, #-144]            // twiddle
    ldr      r9, [r11, #-196]             // 1/q mod 2^32
    smuad    r10, r3, r12                 // layer 7: two products in each dual multiply
    mul      r10, r10, r9
    smmulr   r10, r10, lr
    smuad    r12, r6, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r12, r10, r12, lsl #16
    ldr      r10, [r11, #-140]            // twiddle
    str      r12, [r0, #-12]
    smuad    r3, r3, r10                  // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r6, r10
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    ldr      r12, [r11, #-136]            // twiddle
    ldr      r6, [r11, #-132]             // twiddle
    ldr      r10, [r11, #-128]            // twiddle
    str.w    r3, [r0, #244]
    smuad    r3, r2, r12                  // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r1, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #116]
    smuad    r2, r2, r6                   // layer 7: two products in each dual multiply
    mul      r2, r2, r9
    smmulr   r2, r2, lr
    smuad    r1, r1, r6
    mul      r1, r1, r9
    smmulr   r1, r1, lr
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #372]
    movw     r1, #3                       // the rounding offset
    smlawb   r2, r10, r7, r1              // layer 6: two products
    smlawb   r3, r10, r8, r1
    ldr      r12, [r11, #-124]            // twiddle
    smlawb   r2, r12, r4, r2
    smlawb   r3, r12, r5, r3
    smulwb   r2, lr, r2
    smulwb   r3, lr, r3
    pkhbt    r2, r2, r3, lsl #16
    vmov     r3, s2
    uadd16   r6, r3, r2
    usub16   r2, r3, r2
    smlawt   r3, r10, r7, r1              // layer 6: two products
    smlawt   r7, r10, r8, r1
    smlawt   r3, r12, r4, r3
    smlawt   r12, r12, r5, r7
    smulwb   r3, lr, r3
    smulwb   r12, lr, r12
    pkhbt    r3, r3, r12, lsl #16
    vmov     r12, s1
    uadd16   r4, r12, r3
    usub16   r3, r12, r3
    ldr      r12, [r11, #-120]            // twiddle
    ldr      r5, [r11, #-116]             // twiddle
    ldr      r7, [r11, #-112]             // twiddle
    ldr      r8, [r11, #-108]             // twiddle
    smuad    r10, r6, r12                 // layer 7: two products in each dual multiply
    mul      r10, r10, r9
    smmulr   r10, r10, lr
    smuad    r12, r4, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r12, r10, r12, lsl #16
    str.w    r12, [r0, #52]
    smuad    r12, r6, r5                  // layer 7: two products in each dual multiply
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    smuad    r4, r4, r5
    mul      r4, r4, r9
    smmulr   r4, r4, lr
    pkhbt    r12, r12, r4, lsl #16
    str.w    r12, [r0, #308]
    smuad    r12, r2, r7                  // layer 7: two products in each dual multiply
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    smuad    r4, r3, r7
    mul      r4, r4, r9
    smmulr   r4, r4, lr
    pkhbt    r12, r12, r4, lsl #16
    str.w    r12, [r0, #180]
    smuad    r2, r2, r8                   // layer 7: two products in each dual multiply
    mul      r2, r2, r9
    smmulr   r2, r2, lr
    smuad    r3, r3, r8
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    pkhbt    r2, r2, r3, lsl #16
    ldr.w    r3, [r0, #56]
    ldr.w    r12, [r0, #312]
    ldr      r4, [r0, #-8]
    ldr.w    r5, [r0, #248]
    ldr      r6, [r11, #-104]             // twiddle
    ldr.w    r7, [r0, #120]
    ldr.w    r8, [r0, #376]
    str.w    r2, [r0, #436]
    pkhbt    r2, r4, r5, lsl #16
    smlawb   r9, r6, r3, r1               // layer 5: multiply
    smlawb   r10, r6, r12, r1
    smulwb   r9, lr, r9
    smulwb   r10, lr, r10
    pkhbt    r9, r9, r10, lsl #16
    uadd16   r10, r2, r9
    usub16   r2, r2, r9
    pkhtb    r4, r5, r4, asr #16
    smlawt   r3, r6, r3, r1               // layer 5: multiply
    smlawt   r12, r6, r12, r1
    smulwb   r3, lr, r3
    smulwb   r12, lr, r12
    pkhbt    r3, r3, r12, lsl #16
    uadd16   r12, r4, r3
    usub16   r3, r4, r3
    ldr.w    r4, [r0, #184]
    ldr.w    r5, [r0, #440]
    ldr      r6, [r11, #-100]             // twiddle
    ldr      r9, [r11, #-96]              // twiddle
    vmov     s1, r3
    smlawb   r3, r6, r7, r1               // layer 6: two products
    vmov     s2, r2
    smlawb   r2, r6, r8, r1
    smlawb   r3, r9, r4, r3
    smlawb   r2, r9, r5, r2
    smulwb   r3, lr, r3
    smulwb   r2, lr, r2
    pkhbt    r2, r3, r2, lsl #16
    uadd16   r3, r10, r2
    usub16   r2, r10, r2
    smlawt   r10, r6, r7, r1              // layer 6: two products
    smlawt   r1, r6, r8, r1
    smlawt   r6, r9, r4, r10
    smlawt   r1, r9, r5, r1
    smulwb   r6, lr, r6
    smulwb   r1, lr, r1
    pkhbt    r1, r6, r1, lsl #16
    uadd16   r6, r12, r1
    usub16   r1, r12, r1
    ldr      r12, [r11, #-92]             // twiddle
    ldr      r9, [r11, #-196]             // 1/q mod 2^32
    smuad    r10, r3, r12                 // layer 7: two products in each dual multiply
    mul      r10, r10, r9
    smmulr   r10, r10, lr
    smuad    r12, r6, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r12, r10, r12, lsl #16
    ldr      r10, [r11, #-88]             // twiddle
    str      r12, [r0, #-8]
    smuad    r3, r3, r10                  // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r6, r10
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    ldr      r12, [r11, #-84]             // twiddle
    ldr      r6, [r11, #-80]              // twiddle
    ldr      r10, [r11, #-76]             // twiddle
    str.w    r3, [r0, #248]
    smuad    r3, r2, r12                  // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r1, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #120]
    smuad    r2, r2, r6                   // layer 7: two products in each dual multiply
    mul      r2, r2, r9
    smmulr   r2, r2, lr
    smuad    r1, r1, r6
    mul      r1, r1, r9
    smmulr   r1, r1, lr
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #376]
    movw     r1, #3                       // the rounding offset
    smlawb   r2, r10, r7, r1              // layer 6: two products
    smlawb   r3, r10, r8, r1
    ldr      r12, [r11, #-72]             // twiddle
    smlawb   r2, r12, r4, r2
    smlawb   r3, r12, r5, r3
    smulwb   r2, lr, r2
    smulwb   r3, lr, r3
    pkhbt    r2, r2, r3, lsl #16
    vmov     r3, s2
    uadd16   r6, r3, r2
    usub16   r2, r3, r2
    smlawt   r3, r10, r7, r1              // layer 6: two products
    smlawt   r7, r10, r8, r1
    smlawt   r3, r12, r4, r3
    smlawt   r12, r12, r5, r7
    smulwb   r3, lr, r3
    smulwb   r12, lr, r12
    pkhbt    r3, r3, r12, lsl #16
    vmov     r12, s1
    uadd16   r4, r12, r3
    usub16   r3, r12, r3
    ldr      r12, [r11, #-68]             // twiddle
    ldr      r5, [r11, #-64]              // twiddle
    ldr      r7, [r11, #-60]              // twiddle
    ldr      r8, [r11, #-56]              // twiddle
    smuad    r10, r6, r12                 // layer 7: two products in each dual multiply
    mul      r10, r10, r9
    smmulr   r10, r10, lr
    smuad    r12, r4, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r12, r10, r12, lsl #16
    str.w    r12, [r0, #56]
    smuad    r12, r6, r5                  // layer 7: two products in each dual multiply
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    smuad    r4, r4, r5
    mul      r4, r4, r9
    smmulr   r4, r4, lr
    pkhbt    r12, r12, r4, lsl #16
    str.w    r12, [r0, #312]
    smuad    r12, r2, r7                  // layer 7: two products in each dual multiply
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    smuad    r4, r3, r7
    mul      r4, r4, r9
    smmulr   r4, r4, lr
    pkhbt    r12, r12, r4, lsl #16
    str.w    r12, [r0, #184]
    smuad    r2, r2, r8                   // layer 7: two products in each dual multiply
    mul      r2, r2, r9
    smmulr   r2, r2, lr
    smuad    r3, r3, r8
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    pkhbt    r2, r2, r3, lsl #16
    ldr.w    r3, [r0, #60]
    ldr.w    r12, [r0, #316]
    ldr      r4, [r0, #-4]
    ldr.w    r5, [r0, #252]
    ldr      r6, [r11, #-52]              // twiddle
    ldr.w    r7, [r0, #124]
    ldr.w    r8, [r0, #380]
    str.w    r2, [r0, #440]
    pkhbt    r2, r4, r5, lsl #16
    smlawb   r9, r6, r3, r1               // layer 5: multiply
    smlawb   r10, r6, r12, r1
    smulwb   r9, lr, r9
    smulwb   r10, lr, r10
    pkhbt    r9, r9, r10, lsl #16
    uadd16   r10, r2, r9
    usub16   r2, r2, r9
    pkhtb    r4, r5, r4, asr #16
    smlawt   r3, r6, r3, r1               // layer 5: multiply
    smlawt   r12, r6, r12, r1
    smulwb   r3, lr, r3
    smulwb   r12, lr, r12
    pkhbt    r3, r3, r12, lsl #16
    uadd16   r12, r4, r3
    usub16   r3, r4, r3
    ldr.w    r4, [r0, #188]
    ldr.w    r5, [r0, #444]
    ldr      r6, [r11, #-48]              // twiddle
    ldr      r9, [r11, #-44]              // twiddle
    vmov     s1, r3
    smlawb   r3, r6, r7, r1               // layer 6: two products
    vmov     s2, r2
    smlawb   r2, r6, r8, r1
    smlawb   r3, r9, r4, r3
    smlawb   r2, r9, r5, r2
    smulwb   r3, lr, r3
    smulwb   r2, lr, r2
    pkhbt    r2, r3, r2, lsl #16
    uadd16   r3, r10, r2
    usub16   r2, r10, r2
    smlawt   r10, r6, r7, r1              // layer 6: two products
    smlawt   r1, r6, r8, r1
    smlawt   r6, r9, r4, r10
    smlawt   r1, r9, r5, r1
    smulwb   r6, lr, r6
    smulwb   r1, lr, r1
    pkhbt    r1, r6, r1, lsl #16
    uadd16   r6, r12, r1
    usub16   r1, r12, r1
    ldr      r12, [r11, #-40]             // twiddle
    ldr      r9, [r11, #-196]             // 1/q mod 2^32
    smuad    r10, r3, r12                 // layer 7: two products in each dual multiply
    mul      r10, r10, r9
    smmulr   r10, r10, lr
    smuad    r12, r6, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r12, r10, r12, lsl #16
    ldr      r10, [r11, #-36]             // twiddle
    str      r12, [r0, #-4]
    smuad    r3, r3, r10                  // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r6, r10
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    ldr      r12, [r11, #-32]             // twiddle
    ldr      r6, [r11, #-28]              // twiddle
    ldr      r10, [r11, #-24]             // twiddle
    str.w    r3, [r0, #252]
    smuad    r3, r2, r12                  // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r1, r12
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #124]
    smuad    r2, r2, r6                   // layer 7: two products in each dual multiply
    mul      r2, r2, r9
    smmulr   r2, r2, lr
    smuad    r1, r1, r6
    mul      r1, r1, r9
    smmulr   r1, r1, lr
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #380]
    movw     r1, #3                       // the rounding offset
    smlawb   r2, r10, r7, r1              // layer 6: two products
    smlawb   r3, r10, r8, r1
    ldr      r12, [r11, #-20]             // twiddle
    smlawb   r2, r12, r4, r2
    smlawb   r3, r12, r5, r3
    smulwb   r2, lr, r2
    smulwb   r3, lr, r3
    pkhbt    r2, r2, r3, lsl #16
    vmov     r3, s2
    uadd16   r6, r3, r2
    usub16   r2, r3, r2
    smlawt   r3, r10, r7, r1              // layer 6: two products
    smlawt   r1, r10, r8, r1
    smlawt   r3, r12, r4, r3
    smlawt   r1, r12, r5, r1
    smulwb   r3, lr, r3
    smulwb   r1, lr, r1
    pkhbt    r1, r3, r1, lsl #16
    vmov     r3, s1
    uadd16   r12, r3, r1
    usub16   r1, r3, r1
    ldr      r3, [r11, #-16]              // twiddle
    ldr      r4, [r11, #-12]              // twiddle
    ldr      r5, [r11, #-8]               // twiddle
    ldr      r7, [r11, #-4]               // twiddle
    smuad    r8, r6, r3                   // layer 7: two products in each dual multiply
    mul      r8, r8, r9
    smmulr   r8, r8, lr
    smuad    r3, r12, r3
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    pkhbt    r3, r8, r3, lsl #16
    str.w    r3, [r0, #60]
    smuad    r3, r6, r4                   // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r12, r4
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #316]
    smuad    r3, r2, r5                   // layer 7: two products in each dual multiply
    mul      r3, r3, r9
    smmulr   r3, r3, lr
    smuad    r12, r1, r5
    mul      r12, r12, r9
    smmulr   r12, r12, lr
    pkhbt    r3, r3, r12, lsl #16
    str.w    r3, [r0, #188]
    smuad    r2, r2, r7                   // layer 7: two products in each dual multiply
    mul      r2, r2, r9
    smmulr   r2, r2, lr
    smuad    r1, r1, r7
    mul      r1, r1, r9
    smmulr   r1, r1, lr
    pkhbt    r1, r2, r1, lsl #16
    str.w    r1, [r0, #444]
    vmov     r1, s0
    cmp.w    r0, r1
    bne.w    .Lkyber_intt_2_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_intt, . - kyber_intt

    .section .rodata.kyber_intt, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_intt_1:
    .word 0x7b0a3a4a, 0x031374a8, 0x39991b9b, 0x41054105 // 1600, 40, 749, 5q in both halves
    .word 0xbec9f077, 0x6e1ee9ee, 0xcf8d92a6, 0x34d48d30 // -848, 1432, -630, 687

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q) and -w * 2^32 mod q in the bottom half, and the same for the twin's twiddle in the top.
.Lkyber_intt_2:
    .word 0x0013afb7, 0x0013afb7, 0x0013afb7, 0xfb9ffb9f // 1, 1, 1, -1441
    .word 0x6ba8f301, 0xfd2502db, 0xfd2ff9e5, 0xf9e5fd2f // 1/q mod 2^32, 1397, -1047, -713
    .word 0x7b0a3a4a, 0x84f5c5b6, 0x01e2fa32, 0x0468fd4a // 1600, -1600, 225, 468
    .word 0x05ce01e2, 0xfd4afb98, 0x79bb8f1c, 0xc0dd78cf // -987, -1254, 1583, -821
    .word 0x997e09ff, 0xfe090455, 0xfcce002b, 0xfdc6043b // -1333, 1286, 278, 1505
    .word 0xff6ef9b7, 0x68330fc4, 0xac4184ce, 0x027bf98a // 1133, 1355, -1089, 1384
    .word 0xfd71009b, 0xfe5001a4, 0xfb30fe36, 0xbec9f077 // 615, -1233, 1297, -848
    .word 0x79bb8f1c, 0xc2b5f201, 0xfe16059c, 0xf994024e // 1583, -797, -316, 408
    .word 0xfccc034f, 0x01760129, 0xd43e715a, 0x0ed77945 // 676, -325, -569, 193
    .word 0xfc7f02ae, 0x0191fc36, 0x025d0328, 0x02e3047c // 1648, 232, -660, -707
    .word 0xc2b5f201, 0x997e09ff, 0x229ae065, 0x048cfe09 // -797, -1333, 450, 1548
    .word 0xfa2f0332, 0xfe96ff6e, 0xffd2fdc6, 0x53be7b32 // 24, -1331, 960, 1089
    .word 0xb805896c, 0xfc5401b0, 0xfd3cfb30, 0xf997027b // -936, -1078, -378, 157
    .word 0xfc2b028f                                     // 1525
    .word 0x031374a8, 0xbec9f077, 0xcf8d92a6, 0xfe540601 // 40, -848, -630, 1266
    .word 0x6ba8f301, 0xfc32fc5d, 0xfc240616, 0xfe25fd93 // 1/q mod 2^32, 1568, 705, -531
    .word 0x6e1ee9ee, 0xcb2b72d0, 0xfff70638, 0x043c0203 // 1432, -687, -1630, -1393
    .word 0xffad01ad, 0xfe980272, 0x054e5c6f, 0x225fd13f // 1380, 873, 69, 447
    .word 0x43d365e4, 0x055a0679, 0xfa120524, 0x031efed4 // 882, -513, 1463, -546
    .word 0x0600fd90, 0xd6dbc7b6, 0x16c32c10, 0xfc87fed6 // -1402, -535, 296, -1075
    .word 0x0395fd0f, 0xffc30574, 0x0423ff61, 0xcf8d92a6 // 1093, 277, 443, -630
    .word 0xc2b5f201, 0xd43e715a, 0x02aefe16, 0x03ca066c // -797, -569, -226, 1261
    .word 0x047c0176, 0x0328fccc, 0xf12886bb, 0x79bb8f1c // 947, 505, -193, 1583
    .word 0x024efda3, 0x059c02e3, 0xfcb1fc7f, 0x0129fe6f // -1434, -719, -767, 1201
    .word 0x6c6dd02b, 0x8e7ee28c, 0xd6dbc7b6, 0xfed600a7 // 1410, -1476, -535, 770
    .word 0x02f10370, 0xff610016, 0x0574fa75, 0x9907ebb3 // 270, 839, 813, -1339
    .word 0x225fd13f, 0x052405fb, 0x0679fde0, 0x012c0526 // 447, -476, 741, 934
    .word 0xfd900607                                     // -321
    .word 0x7b0a3a4a, 0x031374a8, 0x39991b9b, 0x04f1ff46 // 1600, 40, 749, -738
    .word 0x6ba8f301, 0x0020fad9, 0xfb00fcf2, 0x029901f8 // 1/q mod 2^32, 995, 441, -148
    .word 0x39991b9b, 0x031374a8, 0xfad904f1, 0xff46ffe0 // 749, 40, -28, -1523
    .word 0x030e0299, 0x01f8fb00, 0xd43e715a, 0x229ae065 // -1120, -998, -569, 450
    .word 0x15c33fc0, 0x0583048c, 0xfde605d1, 0x060affd2 // 283, -1610, 646, -1149
    .word 0xff67fe96, 0x47fa7694, 0xfbb18fe1, 0xffa90669 // -792, 936, -56, 390
    .word 0xfd96fc2b, 0x0589fc54, 0xff6902c4, 0x6e1ee9ee // 1477, -1045, -842, 1432
    .word 0x054e5c6f, 0xae550d26, 0x040dfdf9, 0xfab2fa39 // 69, -1062, -878, 38
    .word 0x0420fcee, 0x05fc02fa, 0x29c1b606, 0x6c6dd02b // 1499, 1520, 543, 1410
    .word 0xfcc602ac, 0xfff3fcb7, 0x020802d8, 0x00fafea2 // -1152, 1066, 526, -637
    .word 0xf12886bb, 0xfbb18fe1, 0x3f228731, 0x043bfd96 // -193, -56, 821, 340
    .word 0x0649ffa9, 0xfbabfa77, 0x002bff69, 0x15c33fc0 // 1373, 284, 1656, 283
    .word 0x68330fc4, 0x009b0583, 0xf98a021a, 0xfe5cff67 // 1355, 1303, 846, -1144
    .word 0xfe36060a                                     // 550
    .word 0x39991b9b, 0xcf8d92a6, 0x41360f89, 0x0616fe54 // 749, -630, 848, 20
    .word 0x6ba8f301, 0x026d03ce, 0xf9fffe25, 0xfc5dfc24 // 1/q mod 2^32, -1290, 800, 1664
    .word 0x34d48d30, 0x6e1ee9ee, 0x02030053, 0x0638fe98 // 687, 1432, -315, -1321
    .word 0xfe53fff7, 0x0272fbc4, 0x29c1b606, 0x5ef8b1cb // 716, 424, 543, 1235
    .word 0x71811d74, 0x0016ff23, 0x058bfd2a, 0xff59047b // 1476, 197, -1055, 1222
    .word 0x03700399, 0x9257345e, 0x9907ebb3, 0xfde003d8 // 1077, -1426, -1339, -606
    .word 0x05fbff27, 0xfadafdb4, 0x0607051b, 0x34d48d30 // -861, -937, -1150, 687
    .word 0x6c6dd02b, 0xfab1a391, 0xfceefff3, 0xfd06fcc6 // 1410, -69, -1555, -1237
    .word 0x0207fdf8, 0xfa3900fa, 0xae550d26, 0x29c1b606 // 1051, 455, -1062, 543
    .word 0xfcb7040d, 0x02ac054e, 0xfd2805fc, 0xfea20420 // 356, 341, 924, 324
    .word 0xae550d26, 0x43d365e4, 0xa1074e35, 0x047b055a // -1062, 882, -1235, 496
    .word 0xfc6705ee, 0x00dd0600, 0xfd2a031e, 0xe93cd3f0 // 1298, -134, -1344, -296
    .word 0x9257345e, 0xff27003d, 0x03d80423, 0x024cfc87 // -1426, -1154, 1195, 446
    .word 0x051bfc6b                                     // 1194

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
