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

// void dilithium_intt(int32_t a[256])
//
// The inverse.
//   accepts  a in [-8380416, 8380416]
//   returns  a in [-4731356, 4731356], congruent to 4193792 * intt(a)
//   pointers aligned to 4 bytes
    .section .text.dilithium_intt, "ax", %progbits
    .p2align 2
    .global dilithium_intt
    .type dilithium_intt, %function
dilithium_intt:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Pass 1, layers 1-3: Barrett in butterflies, Montgomery elsewhere, Cooley-Tukey, shared reductions
    // 32 groups of 8 coefficients, 1 apart
    //   loaded         [-8380416, 8380416]
    //   after layer 1  [-16760832, 16760832]
    //   after layer 2  [-33521664, 33521664] (the rest is fused with the next step)
    //   after layer 3  [-67043328, 67043328]
    //   stored         [-67043328, 67043328]
    movw     r2, #:lower16:.Ldilithium_intt_1
    movt     r2, #:upper16:.Ldilithium_intt_1
    vldm     r2!, {s0}                    // cache constants
    ldr.w    r9, [r2, #12]                // for w = -3765607
    ldr.w    r10, [r2, #8]                // for w = -3761513
    ldr.w    r11, [r2, #4]                // for w = 3572223
    ldr.w    lr, [r2]                     // q
    add.w    r1, r0, #1024                // the end, after 8 turns
    vmov     s1, r1
.Ldilithium_intt_1_loop:
    ldr.w    r1, [r0, #4]
    ldr.w    r2, [r0]
    ldr.w    r3, [r0, #20]
    ldr.w    r12, [r0, #16]
    ldr.w    r4, [r0, #12]
    ldr.w    r5, [r0, #8]
    ldr.w    r6, [r0, #28]
    ldr.w    r7, [r0, #24]
    add.w    r8, r2, r1                   // layer 1: add and subtract
    sub.w    r1, r2, r1
    add.w    r2, r12, r3                  // layer 1: add and subtract
    sub.w    r3, r12, r3
    add.w    r12, r5, r4                  // layer 1: add and subtract
    sub.w    r4, r5, r4
    add.w    r5, r7, r6                   // layer 1: add and subtract
    sub.w    r6, r7, r6
    add.w    r7, r8, r12                  // layer 2: add and subtract
    sub.w    r12, r8, r12
    add.w    r8, r2, r5                   // layer 2: add and subtract
    sub.w    r2, r2, r5
    add.w    r5, r7, r8                   // layer 3: add and subtract
    str      r5, [r0], #128
    sub.w    r5, r7, r8
    str      r5, [r0, #-112]
    smmulr   r5, r2, r11                  // layer 3: butterfly
    smmulr   r7, r11, lr
    mla      r2, r2, r7, r12
    mls      r2, r5, lr, r2
    str      r2, [r0, #-120]
    rsb      r2, r2, r12, lsl #1
    str      r2, [r0, #-104]
    smmulr   r2, r4, r11                  // layer 2: butterfly
    mla      r12, r4, r7, r1
    mls      r2, r2, lr, r12
    rsb      r1, r2, r1, lsl #1
    smull    r12, r4, r3, r10             // layer 3: two products
    smlal    r12, r4, r6, r9
    vmov     r5, s0                       // -1/q mod 2^32
    mul      r7, r12, r5
    smlal    r12, r4, r7, lr
    add.w    r12, r2, r4
    str      r12, [r0, #-124]
    sub.w    r2, r2, r4
    str      r2, [r0, #-108]
    smull    r2, r3, r3, r9               // layer 3: two products
    smlal    r2, r3, r6, r10
    mul      r12, r2, r5
    smlal    r2, r3, r12, lr
    add.w    r2, r1, r3
    str      r2, [r0, #-116]
    sub.w    r1, r1, r3
    ldr      r2, [r0, #-92]
    ldr      r3, [r0, #-96]
    ldr      r12, [r0, #-76]
    ldr      r4, [r0, #-80]
    ldr      r5, [r0, #-84]
    ldr      r6, [r0, #-88]
    ldr      r7, [r0, #-68]
    ldr      r8, [r0, #-72]
    str      r1, [r0, #-100]
    add.w    r1, r3, r2                   // layer 1: add and subtract
    sub.w    r2, r3, r2
    add.w    r3, r4, r12                  // layer 1: add and subtract
    sub.w    r12, r4, r12
    add.w    r4, r6, r5                   // layer 1: add and subtract
    sub.w    r5, r6, r5
    add.w    r6, r8, r7                   // layer 1: add and subtract
    sub.w    r7, r8, r7
    add.w    r8, r1, r4                   // layer 2: add and subtract
    sub.w    r1, r1, r4
    add.w    r4, r3, r6                   // layer 2: add and subtract
    sub.w    r3, r3, r6
    add.w    r6, r8, r4                   // layer 3: add and subtract
    str      r6, [r0, #-96]
    sub.w    r4, r8, r4
    str      r4, [r0, #-80]
    smmulr   r4, r3, r11                  // layer 3: butterfly
    smmulr   r6, r11, lr
    mla      r3, r3, r6, r1
    mls      r3, r4, lr, r3
    str      r3, [r0, #-88]
    rsb      r1, r3, r1, lsl #1
    str      r1, [r0, #-72]
    smmulr   r1, r5, r11                  // layer 2: butterfly
    mla      r3, r5, r6, r2
    mls      r1, r1, lr, r3
    rsb      r2, r1, r2, lsl #1
    smull    r3, r4, r12, r10             // layer 3: two products
    smlal    r3, r4, r7, r9
    vmov     r5, s0                       // -1/q mod 2^32
    mul      r6, r3, r5
    smlal    r3, r4, r6, lr
    add.w    r3, r1, r4
    str      r3, [r0, #-92]
    sub.w    r1, r1, r4
    str      r1, [r0, #-76]
    smull    r1, r3, r12, r9              // layer 3: two products
    smlal    r1, r3, r7, r10
    mul      r12, r1, r5
    smlal    r1, r3, r12, lr
    add.w    r1, r2, r3
    str      r1, [r0, #-84]
    sub.w    r1, r2, r3
    ldr      r2, [r0, #-60]
    ldr      r3, [r0, #-64]
    ldr      r12, [r0, #-44]
    ldr      r4, [r0, #-48]
    ldr      r5, [r0, #-52]
    ldr      r6, [r0, #-56]
    ldr      r7, [r0, #-36]
    ldr      r8, [r0, #-40]
    str      r1, [r0, #-68]
    add.w    r1, r3, r2                   // layer 1: add and subtract
    sub.w    r2, r3, r2
    add.w    r3, r4, r12                  // layer 1: add and subtract
    sub.w    r12, r4, r12
    add.w    r4, r6, r5                   // layer 1: add and subtract
    sub.w    r5, r6, r5
    add.w    r6, r8, r7                   // layer 1: add and subtract
    sub.w    r7, r8, r7
    add.w    r8, r1, r4                   // layer 2: add and subtract
    sub.w    r1, r1, r4
    add.w    r4, r3, r6                   // layer 2: add and subtract
    sub.w    r3, r3, r6
    add.w    r6, r8, r4                   // layer 3: add and subtract
    str      r6, [r0, #-64]
    sub.w    r4, r8, r4
    str      r4, [r0, #-48]
    smmulr   r4, r3, r11                  // layer 3: butterfly
    smmulr   r6, r11, lr
    mla      r3, r3, r6, r1
    mls      r3, r4, lr, r3
    str      r3, [r0, #-56]
    rsb      r1, r3, r1, lsl #1
    str      r1, [r0, #-40]
    smmulr   r1, r5, r11                  // layer 2: butterfly
    mla      r3, r5, r6, r2
    mls      r1, r1, lr, r3
    rsb      r2, r1, r2, lsl #1
    smull    r3, r4, r12, r10             // layer 3: two products
    smlal    r3, r4, r7, r9
    vmov     r5, s0                       // -1/q mod 2^32
    mul      r6, r3, r5
    smlal    r3, r4, r6, lr
    add.w    r3, r1, r4
    str      r3, [r0, #-60]
    sub.w    r1, r1, r4
    str      r1, [r0, #-44]
    smull    r1, r3, r12, r9              // layer 3: two products
    smlal    r1, r3, r7, r10
    mul      r12, r1, r5
    smlal    r1, r3, r12, lr
    add.w    r1, r2, r3
    str      r1, [r0, #-52]
    sub.w    r1, r2, r3
    ldr      r2, [r0, #-28]
    ldr      r3, [r0, #-32]
    ldr      r12, [r0, #-12]
    ldr      r4, [r0, #-16]
    ldr      r5, [r0, #-20]
    ldr      r6, [r0, #-24]
    ldr      r7, [r0, #-4]
    ldr      r8, [r0, #-8]
    str      r1, [r0, #-36]
    add.w    r1, r3, r2                   // layer 1: add and subtract
    sub.w    r2, r3, r2
    add.w    r3, r4, r12                  // layer 1: add and subtract
    sub.w    r12, r4, r12
    add.w    r4, r6, r5                   // layer 1: add and subtract
    sub.w    r5, r6, r5
    add.w    r6, r8, r7                   // layer 1: add and subtract
    sub.w    r7, r8, r7
    add.w    r8, r1, r4                   // layer 2: add and subtract
    sub.w    r1, r1, r4
    add.w    r4, r3, r6                   // layer 2: add and subtract
    sub.w    r3, r3, r6
    add.w    r6, r8, r4                   // layer 3: add and subtract
    str      r6, [r0, #-32]
    sub.w    r4, r8, r4
    str      r4, [r0, #-16]
    smmulr   r4, r3, r11                  // layer 3: butterfly
    smmulr   r6, r11, lr
    mla      r3, r3, r6, r1
    mls      r3, r4, lr, r3
    str      r3, [r0, #-24]
    rsb      r1, r3, r1, lsl #1
    str      r1, [r0, #-8]
    smmulr   r1, r5, r11                  // layer 2: butterfly
    mla      r3, r5, r6, r2
    mls      r1, r1, lr, r3
    rsb      r2, r1, r2, lsl #1
    smull    r3, r4, r12, r10             // layer 3: two products
    smlal    r3, r4, r7, r9
    vmov     r5, s0                       // -1/q mod 2^32
    mul      r6, r3, r5
    smlal    r3, r4, r6, lr
    add.w    r3, r1, r4
    str      r3, [r0, #-28]
    sub.w    r1, r1, r4
    str      r1, [r0, #-12]
    smull    r1, r3, r12, r9              // layer 3: two products
    smlal    r1, r3, r7, r10
    mul      r12, r1, r5
    smlal    r1, r3, r12, lr
    add.w    r1, r2, r3
    str      r1, [r0, #-20]
    sub.w    r1, r2, r3
    str      r1, [r0, #-4]
    vmov     r1, s1
    cmp.w    r0, r1
    bne.w    .Ldilithium_intt_1_loop

    // Pass 2, layers 4-5: Barrett in butterflies, Montgomery elsewhere, Cooley-Tukey
    // 8 groups of 4 coefficients, 8 apart: those with trivial twiddles
    //   loaded         [-67043328, 67043328]
    //   after layer 4  [-134086656, 134086656]
    //   after layer 5  [-268173312, 268173312]
    //   stored         [-268173312, 268173312]
    sub.w    r0, r0, #1024
    movw     r2, #:lower16:.Ldilithium_intt_2
    movt     r2, #:upper16:.Ldilithium_intt_2
    ldr.w    r10, [r2, #8]                // q
    ldr.w    r11, [r2, #4]                // for w = 3572223
    ldr.w    lr, [r2]                     // for w = 3572223
    ldr.w    r1, [r0, #32]
    ldr.w    r2, [r0]
    ldr.w    r3, [r0, #96]
    ldr.w    r12, [r0, #64]
    ldr.w    r4, [r0, #160]
    ldr.w    r5, [r0, #128]
    ldr.w    r6, [r0, #224]
    ldr.w    r7, [r0, #192]
    ldr.w    r8, [r0, #288]
    add.w    r9, r2, r1                   // layer 4: add and subtract
    sub.w    r1, r2, r1
    add.w    r2, r12, r3                  // layer 4: add and subtract
    sub.w    r3, r12, r3
    add.w    r12, r9, r2                  // layer 5: add and subtract
    str.w    r12, [r0]
    sub.w    r2, r9, r2
    str.w    r2, [r0, #64]
    smmulr   r2, r3, lr                   // layer 5: butterfly
    mla      r3, r3, r11, r1
    mls      r2, r2, r10, r3
    str.w    r2, [r0, #32]
    rsb      r1, r2, r1, lsl #1
    str.w    r1, [r0, #96]
    add.w    r1, r5, r4                   // layer 4: add and subtract
    sub.w    r2, r5, r4
    add.w    r3, r7, r6                   // layer 4: add and subtract
    sub.w    r12, r7, r6
    add.w    r4, r1, r3                   // layer 5: add and subtract
    str.w    r4, [r0, #128]
    sub.w    r1, r1, r3
    str.w    r1, [r0, #192]
    smmulr   r1, r12, lr                  // layer 5: butterfly
    mla      r3, r12, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #160]
    rsb      r1, r1, r2, lsl #1
    ldr.w    r2, [r0, #256]
    ldr.w    r3, [r0, #352]
    ldr.w    r12, [r0, #320]
    ldr.w    r4, [r0, #416]
    ldr.w    r5, [r0, #384]
    ldr.w    r6, [r0, #480]
    ldr.w    r7, [r0, #448]
    ldr.w    r9, [r0, #544]
    str.w    r1, [r0, #224]
    add.w    r1, r2, r8                   // layer 4: add and subtract
    sub.w    r2, r2, r8
    add.w    r8, r12, r3                  // layer 4: add and subtract
    sub.w    r3, r12, r3
    add.w    r12, r1, r8                  // layer 5: add and subtract
    str.w    r12, [r0, #256]
    sub.w    r1, r1, r8
    str.w    r1, [r0, #320]
    smmulr   r1, r3, lr                   // layer 5: butterfly
    mla      r3, r3, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #288]
    rsb      r1, r1, r2, lsl #1
    str.w    r1, [r0, #352]
    add.w    r1, r5, r4                   // layer 4: add and subtract
    sub.w    r2, r5, r4
    add.w    r3, r7, r6                   // layer 4: add and subtract
    sub.w    r12, r7, r6
    add.w    r4, r1, r3                   // layer 5: add and subtract
    str.w    r4, [r0, #384]
    sub.w    r1, r1, r3
    str.w    r1, [r0, #448]
    smmulr   r1, r12, lr                  // layer 5: butterfly
    mla      r3, r12, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #416]
    rsb      r1, r1, r2, lsl #1
    ldr.w    r2, [r0, #512]
    ldr.w    r3, [r0, #608]
    ldr.w    r12, [r0, #576]
    ldr.w    r4, [r0, #672]
    ldr.w    r5, [r0, #640]
    ldr.w    r6, [r0, #736]
    ldr.w    r7, [r0, #704]
    ldr.w    r8, [r0, #800]
    str.w    r1, [r0, #480]
    add.w    r1, r2, r9                   // layer 4: add and subtract
    sub.w    r2, r2, r9
    add.w    r9, r12, r3                  // layer 4: add and subtract
    sub.w    r3, r12, r3
    add.w    r12, r1, r9                  // layer 5: add and subtract
    str.w    r12, [r0, #512]
    sub.w    r1, r1, r9
    str.w    r1, [r0, #576]
    smmulr   r1, r3, lr                   // layer 5: butterfly
    mla      r3, r3, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #544]
    rsb      r1, r1, r2, lsl #1
    str.w    r1, [r0, #608]
    add.w    r1, r5, r4                   // layer 4: add and subtract
    sub.w    r2, r5, r4
    add.w    r3, r7, r6                   // layer 4: add and subtract
    sub.w    r12, r7, r6
    add.w    r4, r1, r3                   // layer 5: add and subtract
    str.w    r4, [r0, #640]
    sub.w    r1, r1, r3
    str.w    r1, [r0, #704]
    smmulr   r1, r12, lr                  // layer 5: butterfly
    mla      r3, r12, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #672]
    rsb      r1, r1, r2, lsl #1
    ldr.w    r2, [r0, #768]
    ldr.w    r3, [r0, #864]
    ldr.w    r12, [r0, #832]
    ldr.w    r4, [r0, #928]
    ldr.w    r5, [r0, #896]
    ldr.w    r6, [r0, #992]
    ldr.w    r7, [r0, #960]
    str.w    r1, [r0, #736]
    add.w    r1, r2, r8                   // layer 4: add and subtract
    sub.w    r2, r2, r8
    add.w    r8, r12, r3                  // layer 4: add and subtract
    sub.w    r3, r12, r3
    add.w    r12, r1, r8                  // layer 5: add and subtract
    str.w    r12, [r0, #768]
    sub.w    r1, r1, r8
    str.w    r1, [r0, #832]
    smmulr   r1, r3, lr                   // layer 5: butterfly
    mla      r3, r3, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #800]
    rsb      r1, r1, r2, lsl #1
    str.w    r1, [r0, #864]
    add.w    r1, r5, r4                   // layer 4: add and subtract
    sub.w    r2, r5, r4
    add.w    r3, r7, r6                   // layer 4: add and subtract
    sub.w    r12, r7, r6
    add.w    r4, r1, r3                   // layer 5: add and subtract
    str.w    r4, [r0, #896]
    sub.w    r1, r1, r3
    str.w    r1, [r0, #960]
    smmulr   r1, r12, lr                  // layer 5: butterfly
    mla      r3, r12, r11, r2
    mls      r1, r1, r10, r3
    str.w    r1, [r0, #928]
    rsb      r1, r1, r2, lsl #1
    str.w    r1, [r0, #992]

    // Pass 2, layers 4-5: Barrett in butterflies, Montgomery elsewhere, Cooley-Tukey
    // 56 groups of 4 coefficients, 8 apart: the others
    //   loaded         [-67043328, 67043328]
    //   after layer 4  [-71298944, 71298944]
    //   after layer 5  [-75558712, 75558712]
    //   stored         [-75558712, 75558712]
    add.w    r0, r0, #4
    movw     r2, #:lower16:.Ldilithium_intt_3
    movt     r2, #:upper16:.Ldilithium_intt_3
    ldr      lr, [r2], #4                 // q
    vmov     s0, r2                       // the table pointer
    add.w    r1, r0, #28                  // the end, after 7 turns
    vmov     s1, r1
.Ldilithium_intt_3_outer:
    vmov     r2, s0                       // the table pointer
    ldr.w    r6, [r2, #20]                // twiddle
    ldr.w    r7, [r2, #16]                // twiddle
    ldr.w    r8, [r2, #12]                // twiddle
    ldr.w    r9, [r2, #8]                 // twiddle
    ldr.w    r10, [r2, #4]                // twiddle
    ldr      r11, [r2], #24               // twiddle
    vmov     s0, r2                       // the table pointer
    add.w    r5, r0, #1024                // the end, after 2 turns
.Ldilithium_intt_3_loop:
    ldr.w    r1, [r0, #32]
    ldr.w    r2, [r0]
    ldr.w    r3, [r0, #96]
    ldr.w    r12, [r0, #64]
    smmulr   r4, r1, r11                  // layer 4: butterfly
    mla      r1, r1, r10, r2
    mls      r1, r4, lr, r1
    rsb      r2, r1, r2, lsl #1
    smmulr   r4, r3, r11                  // layer 4: butterfly
    mla      r3, r3, r10, r12
    mls      r3, r4, lr, r3
    rsb      r12, r3, r12, lsl #1
    smmulr   r4, r3, r9                   // layer 5: butterfly
    mla      r3, r3, r8, r1
    mls      r3, r4, lr, r3
    str.w    r3, [r0]
    rsb      r1, r3, r1, lsl #1
    str.w    r1, [r0, #64]
    smmulr   r1, r12, r7                  // layer 5: butterfly
    mla      r3, r12, r6, r2
    mls      r1, r1, lr, r3
    str.w    r1, [r0, #32]
    rsb      r1, r1, r2, lsl #1
    ldr.w    r2, [r0, #160]
    ldr.w    r3, [r0, #128]
    ldr.w    r12, [r0, #224]
    ldr.w    r4, [r0, #192]
    str.w    r1, [r0, #96]
    smmulr   r1, r2, r11                  // layer 4: butterfly
    mla      r2, r2, r10, r3
    mls      r1, r1, lr, r2
    rsb      r2, r1, r3, lsl #1
    smmulr   r3, r12, r11                 // layer 4: butterfly
    mla      r12, r12, r10, r4
    mls      r3, r3, lr, r12
    rsb      r12, r3, r4, lsl #1
    smmulr   r4, r3, r9                   // layer 5: butterfly
    mla      r3, r3, r8, r1
    mls      r3, r4, lr, r3
    str.w    r3, [r0, #128]
    rsb      r1, r3, r1, lsl #1
    str.w    r1, [r0, #192]
    smmulr   r1, r12, r7                  // layer 5: butterfly
    mla      r3, r12, r6, r2
    mls      r1, r1, lr, r3
    str.w    r1, [r0, #160]
    rsb      r1, r1, r2, lsl #1
    ldr.w    r2, [r0, #288]
    ldr.w    r3, [r0, #256]
    ldr.w    r12, [r0, #352]
    ldr.w    r4, [r0, #320]
    str.w    r1, [r0, #224]
    smmulr   r1, r2, r11                  // layer 4: butterfly
    mla      r2, r2, r10, r3
    mls      r1, r1, lr, r2
    rsb      r2, r1, r3, lsl #1
    smmulr   r3, r12, r11                 // layer 4: butterfly
    mla      r12, r12, r10, r4
    mls      r3, r3, lr, r12
    rsb      r12, r3, r4, lsl #1
    smmulr   r4, r3, r9                   // layer 5: butterfly
    mla      r3, r3, r8, r1
    mls      r3, r4, lr, r3
    str.w    r3, [r0, #256]
    rsb      r1, r3, r1, lsl #1
    str.w    r1, [r0, #320]
    smmulr   r1, r12, r7                  // layer 5: butterfly
    mla      r3, r12, r6, r2
    mls      r1, r1, lr, r3
    str.w    r1, [r0, #288]
    rsb      r1, r1, r2, lsl #1
    ldr.w    r2, [r0, #416]
    ldr.w    r3, [r0, #384]
    ldr.w    r12, [r0, #480]
    ldr.w    r4, [r0, #448]
    str.w    r1, [r0, #352]
    smmulr   r1, r2, r11                  // layer 4: butterfly
    mla      r2, r2, r10, r3
    mls      r1, r1, lr, r2
    rsb      r2, r1, r3, lsl #1
    smmulr   r3, r12, r11                 // layer 4: butterfly
    mla      r12, r12, r10, r4
    mls      r3, r3, lr, r12
    rsb      r12, r3, r4, lsl #1
    smmulr   r4, r3, r9                   // layer 5: butterfly
    mla      r3, r3, r8, r1
    mls      r3, r4, lr, r3
    str.w    r3, [r0, #384]
    rsb      r1, r3, r1, lsl #1
    str.w    r1, [r0, #448]
    smmulr   r1, r12, r7                  // layer 5: butterfly
    mla      r3, r12, r6, r2
    mls      r1, r1, lr, r3
    str.w    r1, [r0, #416]
    rsb      r1, r1, r2, lsl #1
    str.w    r1, [r0, #480]
    add.w    r0, r0, #512
    cmp.w    r0, r5
    bne.w    .Ldilithium_intt_3_loop
    sub.w    r0, r0, #1020
    vmov     r1, s1
    cmp.w    r0, r1
    bne.w    .Ldilithium_intt_3_outer

    // Pass 3, layers 6-8: Barrett in butterflies, Montgomery elsewhere, Cooley-Tukey, shared reductions
    // 32 groups of 8 coefficients, 32 apart
    //   loaded         [-268173312, 268173312]
    //   after layer 6  [-272625152, 272625152] (the rest is fused with the next step)
    //   after layer 7  [-277338625, 277338625]
    //   after layer 8  [-4731356, 4731356]
    //   stored         [-4731356, 4731356]
    sub.w    r0, r0, #32
    movw     r10, #:lower16:.Ldilithium_intt_4
    movt     r10, #:upper16:.Ldilithium_intt_4
    ldr.w    r11, [r10, #4]               // -1/q mod 2^32
    ldr      lr, [r10], #8                // q
    add.w    r1, r0, #128                 // the end, after 8 turns
    vmov     s0, r1
.Ldilithium_intt_4_loop:
    ldr.w    r1, [r0, #128]
    ldr.w    r2, [r0]
    ldr.w    r3, [r10]                    // twiddle
    ldr.w    r12, [r0, #640]
    ldr.w    r4, [r0, #512]
    ldr.w    r5, [r0, #256]
    ldr.w    r6, [r0, #384]
    ldr.w    r7, [r10, #4]                // twiddle
    smmulr   r8, r1, r3                   // layer 6: butterfly
    smmulr   r9, r3, lr
    mla      r1, r1, r9, r2
    mls      r1, r8, lr, r1
    rsb      r2, r1, r2, lsl #1
    smmulr   r3, r12, r3                  // layer 6: butterfly
    mla      r12, r12, r9, r4
    mls      r3, r3, lr, r12
    rsb      r12, r3, r4, lsl #1
    smull    r4, r8, r5, r7               // layer 7: two products
    ldr.w    r9, [r10, #8]                // twiddle
    smlal    r4, r8, r6, r9
    vmov     s1, r12
    mul      r12, r4, r11
    smlal    r4, r8, r12, lr
    add.w    r12, r1, r8
    sub.w    r1, r1, r8
    ldr.w    r4, [r0, #768]
    ldr.w    r8, [r0, #896]
    vmov     s2, r4
    smull    r4, r7, r4, r7               // layer 7: two products
    smlal    r4, r7, r8, r9
    mul      r9, r4, r11
    smlal    r4, r7, r9, lr
    add.w    r4, r3, r7
    sub.w    r3, r3, r7
    ldr.w    r7, [r10, #12]               // twiddle
    smull    r7, r9, r12, r7              // layer 8: two products
    vmov     s3, r8
    ldr.w    r8, [r10, #16]               // twiddle
    smlal    r7, r9, r4, r8
    mul      r8, r7, r11
    smlal    r7, r9, r8, lr
    ldr.w    r7, [r10, #20]               // twiddle
    ldr.w    r8, [r10, #24]               // twiddle
    str      r9, [r0], #16
    smull    r12, r7, r12, r7             // layer 8: two products
    smlal    r12, r7, r4, r8
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    ldr.w    r12, [r10, #28]              // twiddle
    ldr.w    r4, [r10, #32]               // twiddle
    ldr.w    r8, [r10, #36]               // twiddle
    ldr.w    r9, [r10, #40]               // twiddle
    str.w    r7, [r0, #496]
    smull    r12, r7, r1, r12             // layer 8: two products
    smlal    r12, r7, r3, r4
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    str.w    r7, [r0, #240]
    smull    r1, r12, r1, r8              // layer 8: two products
    smlal    r1, r12, r3, r9
    mul      r3, r1, r11
    smlal    r1, r12, r3, lr
    ldr.w    r1, [r10, #44]               // twiddle
    ldr.w    r3, [r10, #48]               // twiddle
    ldr.w    r4, [r10, #52]               // twiddle
    ldr.w    r7, [r10, #56]               // twiddle
    ldr.w    r8, [r10, #60]               // twiddle
    ldr.w    r9, [r10, #64]               // twiddle
    str.w    r12, [r0, #752]
    smull    r12, r5, r5, r1              // layer 7: two products
    smlal    r12, r5, r6, r3
    mul      r6, r12, r11
    smlal    r12, r5, r6, lr
    add.w    r12, r2, r5
    sub.w    r2, r2, r5
    vmov     r5, s2
    smull    r1, r5, r5, r1               // layer 7: two products
    vmov     r6, s3
    smlal    r1, r5, r6, r3
    mul      r3, r1, r11
    smlal    r1, r5, r3, lr
    vmov     r1, s1
    add.w    r3, r1, r5
    sub.w    r1, r1, r5
    smull    r4, r5, r12, r4              // layer 8: two products
    smlal    r4, r5, r3, r7
    mul      r6, r4, r11
    smlal    r4, r5, r6, lr
    str.w    r5, [r0, #112]
    smull    r12, r4, r12, r8             // layer 8: two products
    smlal    r12, r4, r3, r9
    mul      r3, r12, r11
    smlal    r12, r4, r3, lr
    ldr.w    r3, [r10, #68]               // twiddle
    ldr.w    r12, [r10, #72]              // twiddle
    ldr.w    r5, [r10, #76]               // twiddle
    ldr.w    r6, [r10, #80]               // twiddle
    ldr.w    r7, [r0, #116]
    ldr      r8, [r0, #-12]
    ldr.w    r9, [r10, #84]               // twiddle
    str.w    r4, [r0, #624]
    smull    r3, r4, r2, r3               // layer 8: two products
    smlal    r3, r4, r1, r12
    mul      r12, r3, r11
    smlal    r3, r4, r12, lr
    str.w    r4, [r0, #368]
    smull    r2, r3, r2, r5               // layer 8: two products
    smlal    r2, r3, r1, r6
    mul      r1, r2, r11
    smlal    r2, r3, r1, lr
    str.w    r3, [r0, #880]
    smmulr   r1, r7, r9                   // layer 6: butterfly
    smmulr   r2, r9, lr
    mla      r3, r7, r2, r8
    mls      r1, r1, lr, r3
    rsb      r3, r1, r8, lsl #1
    ldr.w    r12, [r0, #628]
    ldr.w    r4, [r0, #500]
    ldr.w    r5, [r0, #244]
    ldr.w    r6, [r0, #372]
    ldr.w    r7, [r10, #88]               // twiddle
    ldr.w    r8, [r10, #92]               // twiddle
    smmulr   r9, r12, r9                  // layer 6: butterfly
    mla      r2, r12, r2, r4
    mls      r2, r9, lr, r2
    rsb      r12, r2, r4, lsl #1
    smull    r4, r9, r5, r7               // layer 7: two products
    smlal    r4, r9, r6, r8
    vmov     s1, r12
    mul      r12, r4, r11
    smlal    r4, r9, r12, lr
    add.w    r12, r1, r9
    sub.w    r1, r1, r9
    ldr.w    r4, [r0, #756]
    ldr.w    r9, [r0, #884]
    vmov     s3, r4
    smull    r4, r7, r4, r7               // layer 7: two products
    smlal    r4, r7, r9, r8
    mul      r8, r4, r11
    smlal    r4, r7, r8, lr
    add.w    r4, r2, r7
    sub.w    r2, r2, r7
    ldr.w    r7, [r10, #96]               // twiddle
    smull    r7, r8, r12, r7              // layer 8: two products
    vmov     s2, r9
    ldr.w    r9, [r10, #100]              // twiddle
    smlal    r7, r8, r4, r9
    mul      r9, r7, r11
    smlal    r7, r8, r9, lr
    ldr.w    r7, [r10, #104]              // twiddle
    ldr.w    r9, [r10, #108]              // twiddle
    str      r8, [r0, #-12]
    smull    r12, r7, r12, r7             // layer 8: two products
    smlal    r12, r7, r4, r9
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    ldr.w    r12, [r10, #112]             // twiddle
    ldr.w    r4, [r10, #116]              // twiddle
    ldr.w    r8, [r10, #120]              // twiddle
    ldr.w    r9, [r10, #124]              // twiddle
    str.w    r7, [r0, #500]
    smull    r12, r7, r1, r12             // layer 8: two products
    smlal    r12, r7, r2, r4
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    str.w    r7, [r0, #244]
    smull    r1, r12, r1, r8              // layer 8: two products
    smlal    r1, r12, r2, r9
    mul      r2, r1, r11
    smlal    r1, r12, r2, lr
    ldr.w    r1, [r10, #128]              // twiddle
    ldr.w    r2, [r10, #132]              // twiddle
    ldr.w    r4, [r10, #136]              // twiddle
    ldr.w    r7, [r10, #140]              // twiddle
    ldr.w    r8, [r10, #144]              // twiddle
    ldr.w    r9, [r10, #148]              // twiddle
    str.w    r12, [r0, #756]
    smull    r12, r5, r5, r1              // layer 7: two products
    smlal    r12, r5, r6, r2
    mul      r6, r12, r11
    smlal    r12, r5, r6, lr
    add.w    r12, r3, r5
    sub.w    r3, r3, r5
    vmov     r5, s3
    smull    r1, r5, r5, r1               // layer 7: two products
    vmov     r6, s2
    smlal    r1, r5, r6, r2
    mul      r2, r1, r11
    smlal    r1, r5, r2, lr
    vmov     r1, s1
    add.w    r2, r1, r5
    sub.w    r1, r1, r5
    smull    r4, r5, r12, r4              // layer 8: two products
    smlal    r4, r5, r2, r7
    mul      r6, r4, r11
    smlal    r4, r5, r6, lr
    str.w    r5, [r0, #116]
    smull    r12, r4, r12, r8             // layer 8: two products
    smlal    r12, r4, r2, r9
    mul      r2, r12, r11
    smlal    r12, r4, r2, lr
    ldr.w    r2, [r10, #152]              // twiddle
    ldr.w    r12, [r10, #156]             // twiddle
    ldr.w    r5, [r10, #160]              // twiddle
    ldr.w    r6, [r10, #164]              // twiddle
    ldr.w    r7, [r0, #120]
    ldr      r8, [r0, #-8]
    ldr.w    r9, [r10, #168]              // twiddle
    str.w    r4, [r0, #628]
    smull    r2, r4, r3, r2               // layer 8: two products
    smlal    r2, r4, r1, r12
    mul      r12, r2, r11
    smlal    r2, r4, r12, lr
    str.w    r4, [r0, #372]
    smull    r2, r3, r3, r5               // layer 8: two products
    smlal    r2, r3, r1, r6
    mul      r1, r2, r11
    smlal    r2, r3, r1, lr
    str.w    r3, [r0, #884]
    smmulr   r1, r7, r9                   // layer 6: butterfly
    smmulr   r2, r9, lr
    mla      r3, r7, r2, r8
    mls      r1, r1, lr, r3
    rsb      r3, r1, r8, lsl #1
    ldr.w    r12, [r0, #632]
    ldr.w    r4, [r0, #504]
    ldr.w    r5, [r0, #248]
    ldr.w    r6, [r0, #376]
    ldr.w    r7, [r10, #172]              // twiddle
    ldr.w    r8, [r10, #176]              // twiddle
    smmulr   r9, r12, r9                  // layer 6: butterfly
    mla      r2, r12, r2, r4
    mls      r2, r9, lr, r2
    rsb      r12, r2, r4, lsl #1
    smull    r4, r9, r5, r7               // layer 7: two products
    smlal    r4, r9, r6, r8
    vmov     s1, r12
    mul      r12, r4, r11
    smlal    r4, r9, r12, lr
    add.w    r12, r1, r9
    sub.w    r1, r1, r9
    ldr.w    r4, [r0, #760]
    ldr.w    r9, [r0, #888]
    vmov     s2, r4
    smull    r4, r7, r4, r7               // layer 7: two products
    smlal    r4, r7, r9, r8
    mul      r8, r4, r11
    smlal    r4, r7, r8, lr
    add.w    r4, r2, r7
    sub.w    r2, r2, r7
    ldr.w    r7, [r10, #180]              // twiddle
    smull    r7, r8, r12, r7              // layer 8: two products
    vmov     s3, r9
    ldr.w    r9, [r10, #184]              // twiddle
    smlal    r7, r8, r4, r9
    mul      r9, r7, r11
    smlal    r7, r8, r9, lr
    ldr.w    r7, [r10, #188]              // twiddle
    ldr.w    r9, [r10, #192]              // twiddle
    str      r8, [r0, #-8]
    smull    r12, r7, r12, r7             // layer 8: two products
    smlal    r12, r7, r4, r9
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    ldr.w    r12, [r10, #196]             // twiddle
    ldr.w    r4, [r10, #200]              // twiddle
    ldr.w    r8, [r10, #204]              // twiddle
    ldr.w    r9, [r10, #208]              // twiddle
    str.w    r7, [r0, #504]
    smull    r12, r7, r1, r12             // layer 8: two products
    smlal    r12, r7, r2, r4
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    str.w    r7, [r0, #248]
    smull    r1, r12, r1, r8              // layer 8: two products
    smlal    r1, r12, r2, r9
    mul      r2, r1, r11
    smlal    r1, r12, r2, lr
    ldr.w    r1, [r10, #212]              // twiddle
    ldr.w    r2, [r10, #216]              // twiddle
    ldr.w    r4, [r10, #220]              // twiddle
    ldr.w    r7, [r10, #224]              // twiddle
    ldr.w    r8, [r10, #228]              // twiddle
    ldr.w    r9, [r10, #232]              // twiddle
    str.w    r12, [r0, #760]
    smull    r12, r5, r5, r1              // layer 7: two products
    smlal    r12, r5, r6, r2
    mul      r6, r12, r11
    smlal    r12, r5, r6, lr
    add.w    r12, r3, r5
    sub.w    r3, r3, r5
    vmov     r5, s2
    smull    r1, r5, r5, r1               // layer 7: two products
    vmov     r6, s3
    smlal    r1, r5, r6, r2
    mul      r2, r1, r11
    smlal    r1, r5, r2, lr
    vmov     r1, s1
    add.w    r2, r1, r5
    sub.w    r1, r1, r5
    smull    r4, r5, r12, r4              // layer 8: two products
    smlal    r4, r5, r2, r7
    mul      r6, r4, r11
    smlal    r4, r5, r6, lr
    str.w    r5, [r0, #120]
    smull    r12, r4, r12, r8             // layer 8: two products
    smlal    r12, r4, r2, r9
    mul      r2, r12, r11
    smlal    r12, r4, r2, lr
    ldr.w    r2, [r10, #236]              // twiddle
    ldr.w    r12, [r10, #240]             // twiddle
    ldr.w    r5, [r10, #244]              // twiddle
    ldr.w    r6, [r10, #248]              // twiddle
    ldr.w    r7, [r0, #124]
    ldr      r8, [r0, #-4]
    ldr.w    r9, [r10, #252]              // twiddle
    str.w    r4, [r0, #632]
    smull    r2, r4, r3, r2               // layer 8: two products
    smlal    r2, r4, r1, r12
    mul      r12, r2, r11
    smlal    r2, r4, r12, lr
    str.w    r4, [r0, #376]
    smull    r2, r3, r3, r5               // layer 8: two products
    smlal    r2, r3, r1, r6
    mul      r1, r2, r11
    smlal    r2, r3, r1, lr
    str.w    r3, [r0, #888]
    smmulr   r1, r7, r9                   // layer 6: butterfly
    smmulr   r2, r9, lr
    mla      r3, r7, r2, r8
    mls      r1, r1, lr, r3
    rsb      r3, r1, r8, lsl #1
    ldr.w    r12, [r0, #636]
    ldr.w    r4, [r0, #508]
    ldr.w    r5, [r0, #252]
    ldr.w    r6, [r0, #380]
    ldr.w    r7, [r10, #256]              // twiddle
    ldr.w    r8, [r10, #260]              // twiddle
    smmulr   r9, r12, r9                  // layer 6: butterfly
    mla      r2, r12, r2, r4
    mls      r2, r9, lr, r2
    rsb      r12, r2, r4, lsl #1
    smull    r4, r9, r5, r7               // layer 7: two products
    smlal    r4, r9, r6, r8
    vmov     s1, r12
    mul      r12, r4, r11
    smlal    r4, r9, r12, lr
    add.w    r12, r1, r9
    sub.w    r1, r1, r9
    ldr.w    r4, [r0, #764]
    ldr.w    r9, [r0, #892]
    vmov     s3, r4
    smull    r4, r7, r4, r7               // layer 7: two products
    smlal    r4, r7, r9, r8
    mul      r8, r4, r11
    smlal    r4, r7, r8, lr
    add.w    r4, r2, r7
    sub.w    r2, r2, r7
    ldr.w    r7, [r10, #264]              // twiddle
    smull    r7, r8, r12, r7              // layer 8: two products
    vmov     s2, r9
    ldr.w    r9, [r10, #268]              // twiddle
    smlal    r7, r8, r4, r9
    mul      r9, r7, r11
    smlal    r7, r8, r9, lr
    ldr.w    r7, [r10, #272]              // twiddle
    ldr.w    r9, [r10, #276]              // twiddle
    str      r8, [r0, #-4]
    smull    r12, r7, r12, r7             // layer 8: two products
    smlal    r12, r7, r4, r9
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    ldr.w    r12, [r10, #280]             // twiddle
    ldr.w    r4, [r10, #284]              // twiddle
    ldr.w    r8, [r10, #288]              // twiddle
    ldr.w    r9, [r10, #292]              // twiddle
    str.w    r7, [r0, #508]
    smull    r12, r7, r1, r12             // layer 8: two products
    smlal    r12, r7, r2, r4
    mul      r4, r12, r11
    smlal    r12, r7, r4, lr
    str.w    r7, [r0, #252]
    smull    r1, r12, r1, r8              // layer 8: two products
    smlal    r1, r12, r2, r9
    mul      r2, r1, r11
    smlal    r1, r12, r2, lr
    ldr.w    r1, [r10, #296]              // twiddle
    ldr.w    r2, [r10, #300]              // twiddle
    ldr.w    r4, [r10, #304]              // twiddle
    ldr.w    r7, [r10, #308]              // twiddle
    ldr.w    r8, [r10, #312]              // twiddle
    ldr.w    r9, [r10, #316]              // twiddle
    str.w    r12, [r0, #764]
    smull    r12, r5, r5, r1              // layer 7: two products
    smlal    r12, r5, r6, r2
    mul      r6, r12, r11
    smlal    r12, r5, r6, lr
    add.w    r12, r3, r5
    sub.w    r3, r3, r5
    vmov     r5, s3
    smull    r1, r5, r5, r1               // layer 7: two products
    vmov     r6, s2
    smlal    r1, r5, r6, r2
    mul      r2, r1, r11
    smlal    r1, r5, r2, lr
    vmov     r1, s1
    add.w    r2, r1, r5
    sub.w    r1, r1, r5
    smull    r4, r5, r12, r4              // layer 8: two products
    smlal    r4, r5, r2, r7
    mul      r6, r4, r11
    smlal    r4, r5, r6, lr
    str.w    r5, [r0, #124]
    smull    r12, r4, r12, r8             // layer 8: two products
    smlal    r12, r4, r2, r9
    mul      r2, r12, r11
    smlal    r12, r4, r2, lr
    ldr.w    r2, [r10, #320]              // twiddle
    ldr.w    r12, [r10, #324]             // twiddle
    ldr.w    r5, [r10, #328]              // twiddle
    ldr.w    r6, [r10, #332]              // twiddle
    str.w    r4, [r0, #636]
    smull    r2, r4, r3, r2               // layer 8: two products
    smlal    r2, r4, r1, r12
    mul      r12, r2, r11
    smlal    r2, r4, r12, lr
    str.w    r4, [r0, #380]
    smull    r2, r3, r3, r5               // layer 8: two products
    smlal    r2, r3, r1, r6
    mul      r1, r2, r11
    smlal    r2, r3, r1, lr
    str.w    r3, [r0, #892]
    add.w    r10, r10, #336
    vmov     r1, s0
    cmp.w    r0, r1
    bne.w    .Ldilithium_intt_4_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_intt, . - dilithium_intt

    .section .rodata.dilithium_intt, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q) and w * 2^32 mod q.
.Ldilithium_intt_1:
    .word 0xfc7fdfff, 0x007fe001, 0x6d1f44f7, 0x0007eafd // -1/q mod 2^32, q, 3572223, -3761513
    .word 0x0027cefe                                     // -3765607

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q) and w.
.Ldilithium_intt_2:
    .word 0x6d1f44f7, 0x003681ff, 0x007fe001             // 3572223, 3572223, q

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q) and w.
.Ldilithium_intt_3:
    .word 0x007fe001                                     // q
    .word 0x61cb9e24, 0x0030d996, 0x254dc527, 0x0012a239 // 3201430, 3201430, 1221177, 1221177
    .word 0xeef89a49, 0xfff77e6e                         // -557458, -557458
    .word 0x8d187503, 0xffc69a97, 0x61cb9e24, 0x0030d996 // -3761513, -3761513, 3201430, 3201430
    .word 0x6017a128, 0x002fffce                         // 3145678, 3145678
    .word 0x58172118, 0x002c008e, 0xbeeff47f, 0xffdf801c // 2883726, 2883726, -2129892, -2129892
    .word 0xae1024ad, 0xffd71250                         // -2682288, -2682288
    .word 0x6d1f44f7, 0x003681ff, 0x8d187503, 0xffc69a97 // 3572223, 3572223, -3761513, -3761513
    .word 0x8cf87102, 0xffc68a99                         // -3765607, -3765607
    .word 0x6017a128, 0x002fffce, 0x1eb51b09, 0x000f56b7 // 3145678, 3145678, 1005239, 1005239
    .word 0x8cfe3a75, 0xffc68d7d                         // -3764867, -3764867
    .word 0x8cf87102, 0xffc68a99, 0x58172118, 0x002c008e // -3765607, -3765607, 2883726, 2883726
    .word 0x61cc1e44, 0x0030d9d6                         // 3201494, 3201494
    .word 0x61cc1e44, 0x0030d9d6, 0x93c9492b, 0xffc9f22b // 3201494, 3201494, -3542485, -3542485
    .word 0x12613e2b, 0x00092e53                         // 601683, 601683

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q) and w * 2^32 mod q.
.Ldilithium_intt_4:
    .word 0x007fe001, 0xfc7fdfff                         // q, -1/q mod 2^32
    .word 0x00000201, 0xffc01dff, 0xffc01dff, 0x0000a3fa // 1, 1, 1, 16382
    .word 0x0000a3fa, 0x003caa21, 0xffc355df, 0x002e2610 // 16382, -294725, 294725, 100235
    .word 0xffed4e18, 0xffed4e18, 0x002e2610, 0xffff9b09 // 75663, 75663, 100235, 3572223
    .word 0x000064f7, 0x00133fd8, 0xffe05c3f, 0xfff15b9f // -3572223, 1176674, 788703, 1312863
    .word 0xffc3c1a8, 0xffe05c3f, 0xffecc028, 0x003c3e58 // -2225122, 788703, -1176674, 2225122
    .word 0xfff15b9f, 0xba3ce5c5, 0x002ab0d3, 0x00083aa3 // 1312863, -2283733, -1858416, -2156050
    .word 0xffe5e2b4, 0xffc82bdf, 0x000766f6, 0xffe3a1bb // -1644522, 3608627, -2419159, 4104915
    .word 0x003a8782, 0xffe77856, 0xffc3a9a5, 0x00359794 // 3399074, -914846, -1783126, -1871079
    .word 0xffe062ac, 0x0023d69c, 0xffeb8357, 0x0030aba9 // -3345963, 3241972, -1074967, 879039
    .word 0x0036c63e, 0x001278b2, 0xffeefc46, 0x0019f08e // 2553597, 2155369, 1425073, -1544179
    .word 0xffe29064, 0x0035e326, 0x254dc527, 0xfffbba3b // 2621046, 2042594, 1221177, -2283733
    .word 0x00202c85, 0xffd4cd04, 0x00194dd8, 0xfff224f8 // 1335936, -1291704, 3213716, 2862208
    .word 0xffe4e714, 0xffd6d195, 0xffda74cf, 0xffdd0636 // -3233627, -3258440, -1144268, -3065391
    .word 0xffea95f5, 0xffc2cdff, 0x0027f968, 0x00334506 // -1445654, -2815639, 676590, 71096
    .word 0xffc1f8c4, 0xffdccc53, 0x0011001c, 0x001ad5a6 // 626783, 2229223, 4122115, -1041361
    .word 0xffe6160f, 0xffe3e61b, 0xfff62c49, 0x28cf337b // 289514, 1206210, 1931514, 1335936
    .word 0x00083aa3, 0xffc4c7ad, 0xffc82bdf, 0x003ce270 // -2156050, -3870317, 3608627, -1196256
    .word 0x001c5e45, 0x003eb64a, 0x00359794, 0x003e7075 // -4104915, 1242950, -1871079, -3398031
    .word 0xffe77856, 0xffdf63f7, 0xffdc2964, 0x000e8f76 // -914846, 1673850, -3241972, 556856
    .word 0xffe60f72, 0xffdb86c9, 0x0035e326, 0xfff608b8 // 1544179, -1578061, 2042594, -2260451
    .word 0x0030aba9, 0x0032649a, 0xffed874e, 0xffd60b97 // 879039, -3397082, -2155369, -2677309
    .word 0x61cb9e24, 0xffd71ad9, 0x001feb81, 0x000ae8fd // 3201430, 1221177, -2129892, 1484049
    .word 0x001c069c, 0xfff00a7a, 0x001d20d9, 0x0016a4da // 3046555, 2741731, 3282775, 1581316
    .word 0x000b2308, 0xfff10831, 0x002cf24f, 0xffd085b7 // -13828, 1687035, 2521846, -557458
    .word 0xfffa84ad, 0x002d6e49, 0xffebc5ba, 0xffd68635 // 2682288, 2701928, 4071154, 3859121
    .word 0x0027b272, 0x0027db43, 0x002b1964, 0xffe86d83 // 4011446, -3341148, -2139042, -2883940
    .word 0xffde5077, 0xd360fc98, 0xffc78c74, 0xffca213b // -3483979, -1460718, 3950053, 3586446
    .word 0xfff16abd, 0x0033335a, 0x003c0699, 0xffd59278 // 2003924, -1100550, 3386239, -2819973
    .word 0x00381bd3, 0xffc8b65e, 0x00297f7a, 0xffe4c943 // -3345528, -3128905, -2982141, -116259
    .word 0x00186ba4, 0x002ef4cd, 0x001f51e6, 0x0015bda5 // 1716988, 2740543, 3687395, -3970566
    .word 0x00246068, 0xfff6580c, 0xffd63976, 0xffc66e72 // 255574, 361139, 915972, -3030725
    .word 0xfff9212d, 0xffcc4070, 0xbeeff47f, 0x00202c85 // -2148141, -518949, -2129892, 1335936
    .word 0x00004bde, 0x00194dd8, 0xfffcb962, 0x001b18ec // 3585098, 3213716, -3606200, 3233627
    .word 0xffda8fea, 0xffea95f5, 0xffde66c0, 0xffda74cf // -158541, -1445654, -3558813, -1144268
    .word 0xffedf465, 0xffd80698, 0x001ad035, 0x0019e9f1 // -1046859, -676590, -642628, -289514
    .word 0xfff5b4ee, 0xfff62c49, 0xffc395b5, 0xffc1f8c4 // 275768, 1931514, -3534748, 626783
    .word 0xfff1ae37, 0xffeeffe4, 0x002be5a5, 0x3327b788 // 320128, -4122115, -2041975, 1674615
    .word 0xffc44151, 0x0020a9e9, 0x0010480f, 0x00185e16 // -1159875, 1935799, -2015586, -2908788
    .word 0x003fc546, 0xffd6751f, 0x003ab5aa, 0xfff78a22 // -3597958, 2259509, -1372861, -3412190
    .word 0x001937d1, 0x0009aaea, 0x0026b82c, 0x0035843f // 4105895, -3417705, -3704823, 3756790
    .word 0xfff0d789, 0x00152da9, 0x002c908c, 0xffe782b0 // -4006320, -3839614, -4067201, -2888634
    .word 0xffde1e14, 0x00008824, 0x0003db41, 0x00057a2c // -315163, 3698525, 1082848, -2399316
    .word 0x8d187503, 0xfff8e1dc, 0x000bdee8, 0xffd2edad // -3761513, 3201430, 2883726, -1932518
    .word 0xffe416dc, 0x002642a2, 0x000a192f, 0xfffba81e // 4034765, 17070, -3394311, 1113100
    .word 0x001176ee, 0xfffb0dd5, 0xffc76cb3, 0x000d5ed8 // -3664286, 1728144, -3138283, 3145678
    .word 0x00039e44, 0x0016c029, 0x000908b2, 0xffed7f3e // -3201494, -3391741, 3662432, -289157
    .word 0xffdcbe80, 0xffff7855, 0xffe0b58e, 0xffcf6b7f // -2870122, -803323, 3942328, -1366638
    .word 0xfffde309, 0x6d83f422, 0xffc4c7ad, 0x002e7184 // -3007494, 3585098, -3870317, -928749
    .word 0x003ce270, 0x000b93d5, 0xffc149b6, 0x0024d931 // -1196256, 1177703, -1242950, 1872733
    .word 0xffdf63f7, 0xffe7600d, 0x003e7075, 0x003bc6f1 // 1673850, -831827, -3398031, 1944480
    .word 0xfff1708a, 0xffc51585, 0xffcd9b66, 0xffffa449 // -556856, 394148, 3397082, 391711
    .word 0xffd60b97, 0x000f6b31, 0xffdb86c9, 0xfff5206b // -2677309, -817063, -1578061, -867824
    .word 0x0009f748, 0x0038e7e5, 0x1eb51b09, 0x00320368 // 2260451, 2137363, 1005239, -1460718
    .word 0xfff05f90, 0x00178602, 0xffe4335b, 0x00353710 // 4063053, 267032, -2252592, -3112889
    .word 0xffc323d3, 0x00354e22, 0x001f41a3, 0x00261d17 // 1874454, -1079464, 3050122, 3526155
    .word 0x001d4e67, 0x00155b09, 0x00299658, 0xffc6daaf // -602826, -2453983, -3370349, -2082410
    .word 0x00268d56, 0xffcc9f2f, 0xfff0f039, 0xffe25ceb // -4151501, 2350535, 868519, 4124770
    .word 0xfffc0707, 0x0029bb24, 0x001e8789, 0x0d42eaa0 // -830280, -1753196, -1589698, 434125
    .word 0x002bc1bf, 0xffe062ac, 0x001940bc, 0xffeb8357 // 3506380, -3345963, 2285286, -1074967
    .word 0xffd8339e, 0xffc939c2, 0x00143c8f, 0xffe29064 // 2641904, -2553597, -4064138, 2621046
    .word 0xffd6012f, 0xffeefc46, 0xffc9756a, 0x002ab0d3 // 900767, 1425073, -1095468, -1858416
    .word 0x0015448b, 0x000766f6, 0x001b40ad, 0xffe5e2b4 // 3694227, -2419159, 1908806, -1644522
    .word 0xffda57bf, 0xffc5787e, 0xffe7137e, 0xffc3a9a5 // -3382322, -3399074, -894975, -1783126
    .word 0x58172118, 0x001feb81, 0xffd085b7, 0x001c069c // 2883726, -2129892, -557458, 3046555
    .word 0x002d6e49, 0xffe2df27, 0x002979cb, 0x002cf24f // 2701928, -3282775, -3859121, 2521846
    .word 0xffe86d83, 0x000b2308, 0x0027db43, 0x00057b53 // -2883940, -13828, -3341148, -2682288
    .word 0xffd71ad9, 0xffd4e69c, 0xfff00a7a, 0xffde5077 // 1221177, 2139042, 2741731, -3483979
    .word 0x000ae8fd, 0xffebc5ba, 0xffe95b26, 0xffd84d8e // 1484049, 4071154, -1581316, -4011446
    .word 0xfff10831, 0xcba1fae7, 0x003a50a7, 0x0026b82c // 1687035, -1714295, 3574466, -3704823
    .word 0x001fbf67, 0xfff0d789, 0xffcb0639, 0xffd36f74 // 1029570, -4006320, -1311761, 4067201
    .word 0x0017bbb4, 0x0003db41, 0xffe1ce7a, 0xffde1e14 // 603796, 1082848, 893967, -315163
    .word 0xffca81e2, 0xffc44151, 0x00351494, 0x003fc546 // 817536, -1159875, 2855247, -3597958
    .word 0xffe7532d, 0x0010480f, 0xffda7e78, 0xffc54a56 // -255360, -2015586, 403894, 1372861
    .word 0x0026ee44, 0x001937d1, 0x93c9492b, 0xffc94878 // 1704391, 4105895, -3542485, 1674615
    .word 0x00155b09, 0xfff2608c, 0xffc6daaf, 0xffd0c602 // -2453983, -1768240, -2082410, -1033361
    .word 0x003360d1, 0xfff78d40, 0x0029bb24, 0x000a0ca4 // -2350535, -2672019, -1753196, -4177747
    .word 0xffe25ceb, 0x00107a5c, 0x00320368, 0x00185249 // 4124770, -2663378, -1460718, -323453
    .word 0x00353710, 0xffcca1b5, 0x00178602, 0x0004ddb3 // -3112889, 3747856, 267032, 3724329
    .word 0xffcab1de, 0x002f9550, 0x00261d17, 0x7c1da070 // 1079464, 3835025, 3526155, 4063053
    .word 0xffca213b, 0xffca81e2, 0x0033335a, 0x00351494 // 3586446, 817536, -1100550, 2855247
    .word 0x002a6d88, 0x0018acd3, 0xffe4c943, 0x0026ee44 // 2819973, 255360, -116259, 1704391
    .word 0xffc8b65e, 0xffda7e78, 0xffd10b33, 0x003a50a7 // -3128905, 403894, -2740543, 3574466
    .word 0x0039918e, 0xffcb0639, 0xffcc4070, 0x001fbf67 // 3030725, -1311761, -518949, 1029570
    .word 0x0015bda5, 0xffe8444c, 0x0009a7f4, 0xffe1ce7a // -3970566, -603796, -361139, 893967
    .word 0x6d1f44f7, 0x0007eafd, 0x0027cefe, 0xfff93ec5 // 3572223, -3761513, -3765607, 1266235
    .word 0x001f7905, 0xffd48c54, 0xffde7964, 0x0026800b // 4165644, 2377574, 2715685, 305893
    .word 0xffeeca48, 0xffc7ccbc, 0x003e044f, 0x0027cefe // 1400514, 3817926, 1398455, -3765607
    .word 0x0007eafd, 0x001f7905, 0xffd48c54, 0x0021869c // -3761513, 4165644, 2377574, -2715685
    .word 0xfff93ec5, 0x003e044f, 0xffd97ff5, 0xffeeca48 // 1266235, 1398455, -305893, 1400514
    .word 0xffc7ccbc, 0xa9fd5201, 0x002703d0, 0xffc9fc00 // 3817926, -2815639, -1853806, -2071829
    .word 0x000bd03f, 0x00129c08, 0x001ca4a5, 0xffd7dabd // -2834182, -3652572, 1368612, 3643993
    .word 0xffcfa894, 0xffdf6d6c, 0x0033fa8d, 0xffc53308 // 167496, 800379, -3568941, -2165461
    .word 0xffc47acc, 0x000495b3, 0x0026889d, 0x0016451f // -2917338, 4018989, 303555, 2447765
    .word 0xffe2c483, 0x00372546, 0xfff2524b, 0xffdf673c // -1144116, -2942135, -2642882, -2055067
    .word 0x001b5857, 0xffddea35, 0xeef89a49, 0x00004bde // 3285081, -3883889, -557458, 3585098
    .word 0x00086270, 0xfffcb962, 0x0013b1fa, 0x00257016 // 3524442, -3606200, -3185999, 158541
    .word 0xffd94329, 0xffedf465, 0xffe9fbf2, 0xffde66c0 // -1824826, -1046859, -471633, -3558813
    .word 0x0030f588, 0xffe52fcb, 0x00111560, 0x000e51c9 // -4022687, 642628, 434125, -320128
    .word 0x003c91b7, 0x002be5a5, 0x000f5528, 0xfff5b4ee // 3569830, -2041975, 304300, 275768
    .word 0xfffd139e, 0x003c6a4b, 0x0011b89d, 0xeb54f968 // -2469628, 3534748, -3032856, -676590
    .word 0x000495b3, 0xfff39c58, 0x00372546, 0xffd65d8f // 4018989, 2897314, -2942135, -2096158
    .word 0x0016451f, 0x0000004f, 0x002098c4, 0x003aab44 // 2447765, -672351, 2055067, 1976031
    .word 0xffddea35, 0xffc0655a, 0xffc9fc00, 0xfff7e466 // -3883889, 1852187, -2071829, -3192354
    .word 0x00129c08, 0x0016f8ec, 0x00282543, 0x00178bb7 // -3652572, -825110, -3643993, 456460
    .word 0xffc53308, 0x002c4f8c, 0xffdf6d6c, 0xffe91ad4 // -2165461, 389020, 800379, -303269
    .word 0x6017a128, 0x002c04f7, 0xffe421d5, 0x00060358 // 3145678, 1005239, 601683, -3811828
    .word 0xffdbf87f, 0x003f1c80, 0xffc53ee6, 0xffc3fbd5 // -1945215, 3017964, 1681557, 761290
    .word 0x0023a978, 0x00026346, 0xffe38cfb, 0xffd0658b // 3361238, 2048668, 1047178, -3764867
    .word 0xffdc16d5, 0xffdae183, 0x00297c48, 0x000af701 // -3542485, 2928433, -1430472, 968386
    .word 0x000f1b44, 0x0029e91f, 0x000afb16, 0xffdc1780 // -2666911, -1368491, -1454416, 2003534
    .word 0x00227d56, 0xb50984f7, 0x0020a9e9, 0xffd6b599 // 104699, -2453983, 1935799, -3602218
    .word 0x00185e16, 0xffd1c117, 0x00298ae1, 0x00243ca8 // -2908788, -276802, -2259509, 1449433
    .word 0x0009aaea, 0x001c051f, 0xfff78a22, 0xffd0f8b9 // -3417705, -3576395, -3412190, 2932929
    .word 0xffca7bc1, 0xfffe89e0, 0xffff77dc, 0x00234490 // -3756790, -3182878, -3698525, -3165836
    .word 0x00057a2c, 0xfff12d10, 0x00152da9, 0xffde92e7 // -2399316, 1126940, -3839614, 172446
    .word 0x00187d50, 0xffee255e, 0xae1024ad, 0x00111560 // 2888634, 3744961, -2682288, 434125
    .word 0x000445c5, 0x000f5528, 0xffd6d195, 0x003c91b7 // 2283733, 304300, -3258440, 3569830
    .word 0x0022f9ca, 0x0002ec62, 0x002b32fc, 0x0011b89d // 3065391, 2469628, 1291704, -3032856
    .word 0xfff224f8, 0x00086270, 0xffc2cdff, 0x0013b1fa // 2862208, 3524442, -2815639, -3185999
    .word 0xffdccc53, 0x0026bcd7, 0x00334506, 0x0030f588 // 2229223, 1824826, 71096, -4022687
    .word 0xffe52a5a, 0xffe9fbf2, 0xffe3e61b, 0xaea405a4 // 1041361, -471633, 1206210, -2663378
    .word 0x0036cfd4, 0x0038738c, 0x0030a9fb, 0x00381bd3 // -2101410, -3950053, -128903, -3345528
    .word 0xffc84db3, 0xffd68086, 0x003658c3, 0x000e9543 // 131113, 2982141, -3856547, -2003924
    .word 0x003542cf, 0x003c0699, 0x00195afd, 0x00186ba4 // -4093936, 3386239, 3110818, 1716988
    .word 0xfffa64f5, 0x00246068, 0x000408be, 0x001f51e6 // 2943041, 255574, -854689, 3687395
    .word 0xffec0a66, 0x0029c68a, 0x0027e39d, 0xfff9212d // 843874, -915972, 3073666, -2148141
    .word 0x8cf87102, 0x000bdee8, 0x00071e24, 0xffe416dc // -3765607, 2883726, -3201430, 4034765
    .word 0xfffba81e, 0xfff5e6d1, 0x0004f22b, 0xffc76cb3 // 1113100, 3394311, -1728144, -3138283
    .word 0x002d1253, 0x001176ee, 0x002642a2, 0xfffc61bc // 1932518, -3664286, 17070, 3201494
    .word 0x000d5ed8, 0x001f4a72, 0xffed7f3e, 0xfffde309 // 3145678, -3942328, -289157, -3007494
    .word 0x0016c029, 0x000908b2, 0x000087ab, 0x00234180 // -3391741, 3662432, 803323, 2870122
    .word 0xffcf6b7f, 0x13a17035, 0xfff7e466, 0xffd43e41 // -1366638, 642628, -3192354, -3506380
    .word 0x00178bb7, 0x00143c8f, 0x0016f8ec, 0x0029fed1 // 456460, -4064138, -825110, -900767
    .word 0xffd3b074, 0xffe6bf44, 0xffe91ad4, 0xffd8339e // -389020, -2285286, -303269, 2641904
    .word 0xfff39c58, 0xffc9756a, 0xffd65d8f, 0x001b40ad // 2897314, -1095468, -2096158, 1908806
    .word 0xffffffb1, 0x0015448b, 0xffc0655a, 0x0025a841 // 672351, 3694227, 1852187, 3382322
    .word 0x003aab44, 0xffe7137e, 0x8cfe3a75, 0x003ae519 // 1976031, -894975, -3764867, -1714295
    .word 0x0036b788, 0xffdb2cee, 0xfff78d40, 0xffeda170 // -1674615, 2930777, -2672019, 2222515
    .word 0xfff5f35c, 0x003ba516, 0x000d9f74, 0x00367a57 // 4177747, -2156279, 1768240, -173
    .word 0xffd0c602, 0x0020522a, 0x00107a5c, 0x0007a2b8 // -1033361, 3227876, -2663378, -3940422
    .word 0xffcca1b5, 0x000d6c11, 0x00185249, 0x000b57e6 // 3747856, 750940, -323453, -524811
    .word 0xfffb224d, 0xffd09e4a, 0x002f9550, 0x6ba99d90 // -3724329, -739868, 3835025, 3524442
    .word 0x002e7184, 0xffd8fc30, 0x000b93d5, 0xffcfa894 // -928749, 1853806, 1177703, 167496
    .word 0xffdb26cf, 0xffcc0573, 0x003bc6f1, 0xfff42fc1 // -1872733, 3568941, 1944480, 2834182
    .word 0xffe7600d, 0x001ca4a5, 0x003aea7b, 0xffc47acc // -831827, 1368612, -394148, -2917338
    .word 0x000adf95, 0xffe2c483, 0x0038e7e5, 0x0026889d // 867824, -1144116, 2137363, 303555
    .word 0xffffa449, 0x000dadb5, 0xfff094cf, 0x001b5857 // 391711, 2642882, 817063, 3285081
    .word 0x61cc1e44, 0xffdc16d5, 0xffd3fb09, 0x000f1b44 // 3201494, -3542485, -1005239, -2666911
    .word 0xffc3fbd5, 0x00297c48, 0xfffd9cba, 0xfff504ea // 761290, -1430472, -2048668, 1454416
    .word 0xfff9fca8, 0x00227d56, 0x003f1c80, 0xffe421d5 // 3811828, 104699, 3017964, 601683
    .word 0xffd0658b, 0xffdbf87f, 0x000af701, 0x003ac11a // -3764867, -1945215, 968386, -1681557
    .word 0xffdae183, 0xffe38cfb, 0xffd616e1, 0x0023a978 // 2928433, 1047178, 1368491, 3361238
    .word 0xffdc1780, 0x629a6dd6, 0x0019152a, 0xffc9302c // 2003534, 3227876, -1759347, 2101410
    .word 0xfff40ba0, 0x003658c3, 0x0027ece3, 0xffcabd31 // -1617369, -3856547, -794398, 4093936
    .word 0xffe01dbd, 0xffcf5605, 0x003df37f, 0xffc84db3 // -821436, 128903, 157820, 131113
    .word 0x0019edc3, 0x00195afd, 0x003aa0db, 0x000408be // -3415069, 3110818, -2711718, -854689
    .word 0xffc2777e, 0xfffa64f5, 0x003fcfd6, 0x0013f59a // 3938267, 2943041, -3379297, -843874
    .word 0x003cc8e1, 0x0027e39d, 0x12613e2b, 0xfff05f90 // 2722087, 3073666, 601683, 4063053
    .word 0xffc51ae7, 0xffe4335b, 0x003ba516, 0x003cdc2d // 1714295, -2252592, -2156279, -1874454
    .word 0xffc985a9, 0x001d4e67, 0x0024d312, 0x001f41a3 // 173, -602826, -2930777, 3050122
    .word 0xffeda170, 0xffd669a8, 0x0020522a, 0x0003f8f9 // 2222515, 3370349, 3227876, 830280
    .word 0x000d6c11, 0x001e8789, 0x0007a2b8, 0x00268d56 // 750940, -1589698, -3940422, -4151501
    .word 0xfff4a81a, 0x000f0fc7, 0xffd09e4a, 0x66f49658 // 524811, -868519, -739868, 3370349
    .word 0xfffe89e0, 0xffe6ead6, 0xfff12d10, 0xffe01dbd // -3182878, 1759347, 1126940, -821436
    .word 0x00234490, 0xffc20c81, 0x00216d19, 0x000bf460 // -3165836, -157820, -172446, 1617369
    .word 0xffee255e, 0x0027ece3, 0xffd6b599, 0x0019edc3 // 3744961, -794398, -3602218, -3415069
    .word 0xffd1c117, 0xffc2777e, 0xffdbc358, 0x003aa0db // -276802, 3938267, -1449433, -2711718
    .word 0xffd0f8b9, 0xffc0302a, 0x001c051f, 0x003cc8e1 // 2932929, 3379297, -3576395, 2722087

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
