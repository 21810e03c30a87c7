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

// void dilithium_reduce_centred(int32_t a[256])
//
// The reduction to centred values.
//   accepts  a in [-2147483648, 2147483647]
//   returns  a in [-4190208, 4190208], congruent to a
//   pointers aligned to 4 bytes
    .section .text.dilithium_reduce_centred, "ax", %progbits
    .p2align 2
    .global dilithium_reduce_centred
    .type dilithium_reduce_centred, %function
dilithium_reduce_centred:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: Plantard
    movw     r2, #:lower16:.Ldilithium_reduce_centred_1
    movt     r2, #:upper16:.Ldilithium_reduce_centred_1
    movw     r11, #513                    // for w = 1
    ldr.w    r10, [r2, #4]                // 4190208
    ldr.w    lr, [r2]                     // q
    add.w    r9, r0, #1024                // the end, after 16 turns
.Ldilithium_reduce_centred_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    smmulr   r8, r1, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r8, lr, r1
    and.w    r8, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r8
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r8, r1, r10                  // add q if below -4190208
    and.w    r8, lr, r8, asr #31
    add.w    r1, r1, r8
    str      r1, [r0], #64
    smmulr   r1, r2, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r2
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-60]
    smmulr   r1, r3, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r3
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-56]
    smmulr   r1, r12, r11                 // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r12
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-52]
    smmulr   r1, r4, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r4
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-48]
    smmulr   r1, r5, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r5
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-44]
    smmulr   r1, r6, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r6
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-40]
    smmulr   r1, r7, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r7
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    ldr      r2, [r0, #-32]
    ldr      r3, [r0, #-28]
    ldr      r12, [r0, #-24]
    ldr      r4, [r0, #-20]
    ldr      r5, [r0, #-16]
    ldr      r6, [r0, #-12]
    ldr      r7, [r0, #-8]
    ldr      r8, [r0, #-4]
    str      r1, [r0, #-36]
    smmulr   r1, r2, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r2
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-32]
    smmulr   r1, r3, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r3
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-28]
    smmulr   r1, r12, r11                 // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r12
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-24]
    smmulr   r1, r4, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r4
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-20]
    smmulr   r1, r5, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r5
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-16]
    smmulr   r1, r6, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r6
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-12]
    smmulr   r1, r7, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r7
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-8]
    smmulr   r1, r8, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r8
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    sub.w    r1, r1, lr                   // move to [-8380417, -1]
    add.w    r2, r1, r10                  // add q if below -4190208
    and.w    r2, lr, r2, asr #31
    add.w    r1, r1, r2
    str      r1, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Ldilithium_reduce_centred_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_reduce_centred, . - dilithium_reduce_centred

    .section .rodata.dilithium_reduce_centred, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Ldilithium_reduce_centred_1:
    .word 0x007fe001, 0x003ff000                         // q, 4190208

// void dilithium_reduce_canonical(int32_t a[256])
//
// The reduction to canonical values.
//   accepts  a in [-2147483648, 2147483647]
//   returns  a in [0, 8380416], congruent to a
//   pointers aligned to 4 bytes
    .section .text.dilithium_reduce_canonical, "ax", %progbits
    .p2align 2
    .global dilithium_reduce_canonical
    .type dilithium_reduce_canonical, %function
dilithium_reduce_canonical:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: Plantard
    movw     r2, #:lower16:.Ldilithium_reduce_canonical_1
    movt     r2, #:upper16:.Ldilithium_reduce_canonical_1
    movw     r11, #513                    // for w = 1
    ldr.w    lr, [r2]                     // q
    add.w    r10, r0, #1024               // the end, after 16 turns
.Ldilithium_reduce_canonical_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    ldr.w    r7, [r0, #28]
    ldr.w    r8, [r0, #32]
    smmulr   r9, r1, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r9, lr, r1
    and.w    r9, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r9
    str      r1, [r0], #64
    smmulr   r1, r2, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r2
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-60]
    smmulr   r1, r3, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r3
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-56]
    smmulr   r1, r12, r11                 // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r12
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-52]
    smmulr   r1, r4, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r4
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-48]
    smmulr   r1, r5, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r5
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-44]
    smmulr   r1, r6, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r6
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-40]
    smmulr   r1, r7, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r7
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-36]
    smmulr   r1, r8, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r8
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    ldr      r2, [r0, #-28]
    ldr      r3, [r0, #-24]
    ldr      r12, [r0, #-20]
    ldr      r4, [r0, #-16]
    ldr      r5, [r0, #-12]
    ldr      r6, [r0, #-8]
    ldr      r7, [r0, #-4]
    str      r1, [r0, #-32]
    smmulr   r1, r2, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r2
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-28]
    smmulr   r1, r3, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r3
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-24]
    smmulr   r1, r12, r11                 // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r12
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-20]
    smmulr   r1, r4, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r4
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-16]
    smmulr   r1, r5, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r5
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-12]
    smmulr   r1, r6, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r6
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-8]
    smmulr   r1, r7, r11                  // reduce to [-6283521, 6283521]
    mls      r1, r1, lr, r7
    and.w    r2, lr, r1, asr #31          // add q if below 0
    add.w    r1, r1, r2
    str      r1, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_reduce_canonical_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_reduce_canonical, . - dilithium_reduce_canonical

    .section .rodata.dilithium_reduce_canonical, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Ldilithium_reduce_canonical_1:
    .word 0x007fe001                                     // q

// void dilithium_to_montgomery(int32_t a[256])
//
// Conversion to the Montgomery domain.
//   accepts  a in [-2147483648, 2147483647]
//   returns  a in [-6285312, 6285312], congruent to 4193792 * a
//   pointers aligned to 4 bytes
    .section .text.dilithium_to_montgomery, "ax", %progbits
    .p2align 2
    .global dilithium_to_montgomery
    .type dilithium_to_montgomery, %function
dilithium_to_montgomery:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: Montgomery
    movw     r2, #:lower16:.Ldilithium_to_montgomery_1
    movt     r2, #:upper16:.Ldilithium_to_montgomery_1
    ldr.w    r10, [r2, #8]                // q
    ldr.w    r11, [r2, #4]                // -1/q mod 2^32
    ldr.w    lr, [r2]                     // for w = -4186625
    add.w    r9, r0, #1024                // the end, after 16 turns
.Ldilithium_to_montgomery_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    smull    r1, r7, r1, lr
    mul      r8, r1, r11
    smlal    r1, r7, r8, r10
    str      r7, [r0], #64
    smull    r1, r2, r2, lr
    mul      r7, r1, r11
    smlal    r1, r2, r7, r10
    str      r2, [r0, #-60]
    smull    r1, r2, r3, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-56]
    smull    r1, r2, r12, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-52]
    smull    r1, r2, r4, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-48]
    smull    r1, r2, r5, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-44]
    smull    r1, r2, r6, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    ldr      r1, [r0, #-36]
    ldr      r3, [r0, #-32]
    ldr      r12, [r0, #-28]
    ldr      r4, [r0, #-24]
    ldr      r5, [r0, #-20]
    ldr      r6, [r0, #-16]
    ldr      r7, [r0, #-12]
    str      r2, [r0, #-40]
    smull    r1, r2, r1, lr
    mul      r8, r1, r11
    smlal    r1, r2, r8, r10
    str      r2, [r0, #-36]
    smull    r1, r2, r3, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-32]
    smull    r1, r2, r12, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-28]
    smull    r1, r2, r4, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-24]
    smull    r1, r2, r5, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-20]
    smull    r1, r2, r6, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-16]
    smull    r1, r2, r7, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    ldr      r1, [r0, #-8]
    ldr      r3, [r0, #-4]
    str      r2, [r0, #-12]
    smull    r1, r2, r1, lr
    mul      r12, r1, r11
    smlal    r1, r2, r12, r10
    str      r2, [r0, #-8]
    smull    r1, r2, r3, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Ldilithium_to_montgomery_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_to_montgomery, . - dilithium_to_montgomery

    .section .rodata.dilithium_to_montgomery, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds w * 2^32 mod q.
.Ldilithium_to_montgomery_1:
    .word 0x002419ff, 0xfc7fdfff, 0x007fe001             // -4186625, -1/q mod 2^32, q

// void dilithium_from_montgomery(int32_t a[256])
//
// Conversion from the Montgomery domain.
//   accepts  a in [-2147483648, 2147483647]
//   returns  a in [-6285312, 6285312], congruent to 8265825 * a
//   pointers aligned to 4 bytes
    .section .text.dilithium_from_montgomery, "ax", %progbits
    .p2align 2
    .global dilithium_from_montgomery
    .type dilithium_from_montgomery, %function
dilithium_from_montgomery:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: Montgomery
    movw     r2, #:lower16:.Ldilithium_from_montgomery_1
    movt     r2, #:upper16:.Ldilithium_from_montgomery_1
    movw     lr, #1                       // for w = -114592
    ldr.w    r10, [r2, #4]                // q
    ldr.w    r11, [r2]                    // -1/q mod 2^32
    add.w    r9, r0, #1024                // the end, after 16 turns
.Ldilithium_from_montgomery_1_loop:
    ldr.w    r1, [r0]
    ldr.w    r2, [r0, #4]
    ldr.w    r3, [r0, #8]
    ldr.w    r12, [r0, #12]
    ldr.w    r4, [r0, #16]
    ldr.w    r5, [r0, #20]
    ldr.w    r6, [r0, #24]
    smull    r1, r7, r1, lr
    mul      r8, r1, r11
    smlal    r1, r7, r8, r10
    str      r7, [r0], #64
    smull    r1, r2, r2, lr
    mul      r7, r1, r11
    smlal    r1, r2, r7, r10
    str      r2, [r0, #-60]
    smull    r1, r2, r3, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-56]
    smull    r1, r2, r12, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-52]
    smull    r1, r2, r4, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-48]
    smull    r1, r2, r5, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-44]
    smull    r1, r2, r6, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    ldr      r1, [r0, #-36]
    ldr      r3, [r0, #-32]
    ldr      r12, [r0, #-28]
    ldr      r4, [r0, #-24]
    ldr      r5, [r0, #-20]
    ldr      r6, [r0, #-16]
    ldr      r7, [r0, #-12]
    str      r2, [r0, #-40]
    smull    r1, r2, r1, lr
    mul      r8, r1, r11
    smlal    r1, r2, r8, r10
    str      r2, [r0, #-36]
    smull    r1, r2, r3, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-32]
    smull    r1, r2, r12, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-28]
    smull    r1, r2, r4, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-24]
    smull    r1, r2, r5, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-20]
    smull    r1, r2, r6, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-16]
    smull    r1, r2, r7, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    ldr      r1, [r0, #-8]
    ldr      r3, [r0, #-4]
    str      r2, [r0, #-12]
    smull    r1, r2, r1, lr
    mul      r12, r1, r11
    smlal    r1, r2, r12, r10
    str      r2, [r0, #-8]
    smull    r1, r2, r3, lr
    mul      r3, r1, r11
    smlal    r1, r2, r3, r10
    str      r2, [r0, #-4]
    cmp.w    r0, r9
    bne.w    .Ldilithium_from_montgomery_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_from_montgomery, . - dilithium_from_montgomery

    .section .rodata.dilithium_from_montgomery, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Ldilithium_from_montgomery_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
