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

// void kyber_cache(int16_t r[256], const int16_t b[256])
//
// The cache for asymmetric multiplication by b.
//   accepts  b in [1669, 31621]
//   returns  r in [-1664, 31621], congruent to cache(b)
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.kyber_cache, "ax", %progbits
    .p2align 2
    .global kyber_cache
    .type kyber_cache, %function
kyber_cache:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Arithmetic: packed Plantard
    movw     r9, #:lower16:.Lkyber_cache_1
    movt     r9, #:upper16:.Lkyber_cache_1
    movw     lr, #3                       // the rounding offset
    movw     r11, #3329                   // q
    add.w    r10, r0, #512                // the end, after 8 turns
.Lkyber_cache_1_loop:
    ldr      r2, [r1], #64
    ldr      r3, [r9], #64                // twiddle
    ldr      r12, [r1, #-60]
    ldr      r4, [r9, #-60]               // twiddle
    ldr      r5, [r1, #-56]
    ldr      r6, [r9, #-56]               // twiddle
    ldr      r7, [r1, #-52]
    ldr      r8, [r9, #-52]               // twiddle
    smlawt   r3, r3, r2, lr
    smulwb   r3, r11, r3
    pkhbt    r2, r2, r3, lsl #16
    str      r2, [r0], #64
    smlawt   r2, r4, r12, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r12, r2, lsl #16
    str      r2, [r0, #-60]
    smlawt   r2, r6, r5, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r5, r2, lsl #16
    str      r2, [r0, #-56]
    smlawt   r2, r8, r7, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r7, r2, lsl #16
    ldr      r3, [r1, #-48]
    ldr      r12, [r9, #-48]              // twiddle
    ldr      r4, [r1, #-44]
    ldr      r5, [r9, #-44]               // twiddle
    ldr      r6, [r1, #-40]
    ldr      r7, [r9, #-40]               // twiddle
    ldr      r8, [r1, #-36]
    str      r2, [r0, #-52]
    smlawt   r2, r12, r3, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r3, r2, lsl #16
    str      r2, [r0, #-48]
    smlawt   r2, r5, r4, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r4, r2, lsl #16
    str      r2, [r0, #-44]
    smlawt   r2, r7, r6, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r6, r2, lsl #16
    ldr      r3, [r9, #-36]               // twiddle
    ldr      r12, [r1, #-32]
    ldr      r4, [r9, #-32]               // twiddle
    ldr      r5, [r1, #-28]
    ldr      r6, [r9, #-28]               // twiddle
    ldr      r7, [r1, #-24]
    str      r2, [r0, #-40]
    smlawt   r2, r3, r8, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r8, r2, lsl #16
    str      r2, [r0, #-36]
    smlawt   r2, r4, r12, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r12, r2, lsl #16
    str      r2, [r0, #-32]
    smlawt   r2, r6, r5, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r5, r2, lsl #16
    ldr      r3, [r9, #-24]               // twiddle
    ldr      r12, [r1, #-20]
    ldr      r4, [r9, #-20]               // twiddle
    ldr      r5, [r1, #-16]
    ldr      r6, [r9, #-16]               // twiddle
    ldr      r8, [r1, #-12]
    str      r2, [r0, #-28]
    smlawt   r2, r3, r7, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r7, r2, lsl #16
    str      r2, [r0, #-24]
    smlawt   r2, r4, r12, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r12, r2, lsl #16
    str      r2, [r0, #-20]
    smlawt   r2, r6, r5, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r5, r2, lsl #16
    ldr      r3, [r9, #-12]               // twiddle
    ldr      r12, [r1, #-8]
    ldr      r4, [r9, #-8]                // twiddle
    ldr      r5, [r1, #-4]
    ldr      r6, [r9, #-4]                // twiddle
    str      r2, [r0, #-16]
    smlawt   r2, r3, r8, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r8, r2, lsl #16
    str      r2, [r0, #-12]
    smlawt   r2, r4, r12, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r12, r2, lsl #16
    str      r2, [r0, #-8]
    smlawt   r2, r6, r5, lr
    smulwb   r2, r11, r2
    pkhbt    r2, r5, r2, lsl #16
    str      r2, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Lkyber_cache_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_cache, . - kyber_cache

    .section .rodata.kyber_cache, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^32 / q).
.Lkyber_cache_1:
    .word 0x014eab2e, 0xfeb154d2, 0xd4522111, 0x2baddeef // 17, -17, -568, 568
    .word 0x2cd52aae, 0xd32ad552, 0xcbb540d4, 0x344abf2c // 583, -583, -680, 680
    .word 0x7de29fcc, 0x821d6034, 0x379942fb, 0xc866bd05 // 1637, -1637, 723, -723
    .word 0xaff27732, 0x500d88ce, 0x54970813, 0xab68f7ed // -1041, 1041, 1100, -1100
    .word 0x6c5a2074, 0x93a5df8c, 0xccb52d24, 0x334ad2dc // 1409, -1409, -667, 667
    .word 0xfc4f0d9c, 0x03b0f264, 0x11eaedee, 0xee151212 // -48, 48, 233, -233
    .word 0x3a22e99f, 0xc5dd1661, 0xa5cbdca0, 0x5a342360 // 756, -756, -1173, 1173
    .word 0xe7da790a, 0x182586f6, 0xea8b7f1e, 0x157480e2 // -314, 314, -279, 279
    .word 0x82f5ed15, 0x7d0a12eb, 0x7ef63bd4, 0x8109c42c // -1626, 1626, 1651, -1651
    .word 0xd6795921, 0x2986a6df, 0x8992f4b2, 0x766d0b4e // -540, 540, -1540, 1540
    .word 0x8e08c440, 0x71f73bc0, 0x4935720b, 0xb6ca8df5 // -1482, 1482, 952, -952
    .word 0x7059d1b5, 0x8fa62e4b, 0xcea1560d, 0x315ea9f3 // 1461, -1461, -642, 642
    .word 0x483585bb, 0xb7ca7a45, 0xb17c3186, 0x4e83ce7a // 939, -939, -1021, 1021
    .word 0xbb67bcf1, 0x4498430f, 0xb7a31ad7, 0x485ce529 // -892, 892, -941, 941
    .word 0x385e2025, 0xc7a1dfdb, 0xb3b7194d, 0x4c48e6b3 // 733, -733, -992, 992
    .word 0x149bf401, 0xeb640bff, 0x314afa3c, 0xceb505c4 // 268, -268, 641, -641
    .word 0x79cf3ed4, 0x8630c12c, 0xb0b7545c, 0x4f48aba4 // 1584, -1584, -1031, 1031
    .word 0x9ca52e5f, 0x635ad1a1, 0xf79e2ee9, 0x0861d117 // -1292, 1292, -109, 109
    .word 0x1cd665a9, 0xe3299a57, 0xc4049d2f, 0x3bfb62d1 // 375, -375, -780, 780
    .word 0xa0b88f57, 0x5f4770a9, 0x7e801d88, 0x817fe278 // -1239, 1239, 1645, -1645
    .word 0x51bea291, 0xae415d6f, 0x1887f58b, 0xe7780a75 // 1063, -1063, 319, -319
    .word 0xd53e5daa, 0x2ac1a256, 0x3a369957, 0xc5c966a9 // -556, 556, 757, -757
    .word 0xa169bcca, 0x5e964336, 0x2b2410eb, 0xd4dbef15 // -1230, 1230, 561, -561
    .word 0xbda2a4b8, 0x425d5b48, 0xc77a806c, 0x38857f94 // -863, 863, -735, 735
    .word 0xd7a0a4e0, 0x285f5b20, 0x53f98a58, 0xac0675a8 // -525, 525, 1092, -1092
    .word 0x1efd9db9, 0xe1026247, 0x4ee63d0f, 0xb119c2f1 // 403, -403, 1026, -1026
    .word 0x57e58be2, 0xa81a741e, 0xa555be54, 0x5aaa41ac // 1143, -1143, -1179, 1179
    .word 0xd565bd19, 0x2a9a42e7, 0x442224c2, 0xbbdddb3e // -554, 554, 886, -886
    .word 0x846bf7b2, 0x7b94084e, 0x5d33e851, 0xa2cc17af // -1607, 1607, 1212, -1212
    .word 0x901c4c98, 0x6fe3b368, 0x4f214c35, 0xb0deb3cb // -1455, 1455, 1029, -1029
    .word 0xa24249ac, 0x5dbdb654, 0xe1b38fba, 0x1e4c7046 // -1219, 1219, -394, 394
    .word 0x440e750b, 0xbbf18af5, 0xa5a47d31, 0x5a5b82cf // 885, -885, -1175, 1175

// void kyber_basemul_cached(int16_t r[256], const int16_t a[256], const int16_t b[256], const int16_t c[256])
//
// The blockwise product, where c is the cache of b.
//   accepts  a in [0, 4095]
//   accepts  b in [1669, 31621]
//   accepts  c in [-1664, 31621], congruent to cache(b)
//   returns  r in [-1664, 1664], congruent to 1400 * basemul(a, b)
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.kyber_basemul_cached, "ax", %progbits
    .p2align 2
    .global kyber_basemul_cached
    .type kyber_basemul_cached, %function
kyber_basemul_cached:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Each result is a sum of 2 at double width
    movw     r4, #:lower16:.Lkyber_basemul_cached_1
    movt     r4, #:upper16:.Lkyber_basemul_cached_1
    movw     r11, #3329                   // q
    ldr.w    lr, [r4]                     // 1/q mod 2^32
    add.w    r10, r0, #512                // the end, after 8 turns
.Lkyber_basemul_cached_1_loop:
    ldr      r12, [r1], #64
    ldr      r4, [r3], #64
    ldr      r5, [r2], #64
    ldr      r6, [r1, #-60]
    ldr      r7, [r3, #-60]
    ldr      r8, [r2, #-60]
    ldr      r9, [r1, #-56]
    smuad    r4, r12, r4
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smuadx   r12, r12, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    pkhbt    r12, r4, r12, lsl #16
    str      r12, [r0], #64
    smuad    r12, r6, r7
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r6, r8
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r3, #-56]
    ldr      r5, [r2, #-56]
    ldr      r6, [r1, #-52]
    ldr      r7, [r3, #-52]
    ldr      r8, [r2, #-52]
    str      r12, [r0, #-60]
    smuad    r12, r9, r4
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r9, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-56]
    smuad    r12, r6, r7
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r6, r8
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r1, #-48]
    ldr      r5, [r3, #-48]
    ldr      r6, [r2, #-48]
    ldr      r7, [r1, #-44]
    ldr      r8, [r3, #-44]
    ldr      r9, [r2, #-44]
    str      r12, [r0, #-52]
    smuad    r12, r4, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r4, r6
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-48]
    smuad    r12, r7, r8
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r7, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r1, #-40]
    ldr      r5, [r3, #-40]
    ldr      r6, [r2, #-40]
    ldr      r7, [r1, #-36]
    ldr      r8, [r3, #-36]
    ldr      r9, [r2, #-36]
    str      r12, [r0, #-44]
    smuad    r12, r4, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r4, r6
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-40]
    smuad    r12, r7, r8
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r7, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r1, #-32]
    ldr      r5, [r3, #-32]
    ldr      r6, [r2, #-32]
    ldr      r7, [r1, #-28]
    ldr      r8, [r3, #-28]
    ldr      r9, [r2, #-28]
    str      r12, [r0, #-36]
    smuad    r12, r4, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r4, r6
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-32]
    smuad    r12, r7, r8
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r7, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r1, #-24]
    ldr      r5, [r3, #-24]
    ldr      r6, [r2, #-24]
    ldr      r7, [r1, #-20]
    ldr      r8, [r3, #-20]
    ldr      r9, [r2, #-20]
    str      r12, [r0, #-28]
    smuad    r12, r4, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r4, r6
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-24]
    smuad    r12, r7, r8
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r7, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r1, #-16]
    ldr      r5, [r3, #-16]
    ldr      r6, [r2, #-16]
    ldr      r7, [r1, #-12]
    ldr      r8, [r3, #-12]
    ldr      r9, [r2, #-12]
    str      r12, [r0, #-20]
    smuad    r12, r4, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r4, r6
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-16]
    smuad    r12, r7, r8
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r7, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    ldr      r4, [r1, #-8]
    ldr      r5, [r3, #-8]
    ldr      r6, [r2, #-8]
    ldr      r7, [r1, #-4]
    ldr      r8, [r3, #-4]
    ldr      r9, [r2, #-4]
    str      r12, [r0, #-12]
    smuad    r12, r4, r5
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r4, r6
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-8]
    smuad    r12, r7, r8
    mul      r12, r12, lr                 // reduce
    smmulr   r12, r12, r11
    smuadx   r4, r7, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    pkhbt    r12, r12, r4, lsl #16
    str      r12, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Lkyber_basemul_cached_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_basemul_cached, . - kyber_basemul_cached

    .section .rodata.kyber_basemul_cached, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Lkyber_basemul_cached_1:
    .word 0x6ba8f301                                     // 1/q mod 2^32

// void kyber_acc_first(int32_t t[256], const int16_t a[256], const int16_t b[256], const int16_t c[256])
//
// The first product of a sum at double width.
//   accepts  a in [0, 4095]
//   accepts  b in [1669, 31621]
//   accepts  c in [-1664, 31621], congruent to cache(b)
//   returns  t in [-13628160, 258975990], congruent to basemul(a, b)
//   pointers aligned to 4 bytes; t overlaps no other
    .section .text.kyber_acc_first, "ax", %progbits
    .p2align 2
    .global kyber_acc_first
    .type kyber_acc_first, %function
kyber_acc_first:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Each result is a sum of 2 at double width
    add.w    lr, r0, #1024                // the end, after 8 turns
.Lkyber_acc_first_1_loop:
    ldr      r12, [r1], #64
    ldr      r4, [r3], #64
    ldr      r5, [r2], #64
    ldr      r6, [r1, #-60]
    ldr      r7, [r3, #-60]
    ldr      r8, [r2, #-60]
    ldr      r9, [r1, #-56]
    ldr      r10, [r3, #-56]
    ldr      r11, [r2, #-56]
    smuad    r4, r12, r4
    str      r4, [r0], #128
    smuadx   r12, r12, r5
    str      r12, [r0, #-124]
    smuad    r12, r6, r7
    str      r12, [r0, #-120]
    smuadx   r12, r6, r8
    str      r12, [r0, #-116]
    smuad    r12, r9, r10
    str      r12, [r0, #-112]
    smuadx   r12, r9, r11
    ldr      r4, [r1, #-52]
    ldr      r5, [r3, #-52]
    ldr      r6, [r2, #-52]
    ldr      r7, [r1, #-48]
    ldr      r8, [r3, #-48]
    ldr      r9, [r2, #-48]
    ldr      r10, [r1, #-44]
    ldr      r11, [r3, #-44]
    str      r12, [r0, #-108]
    smuad    r12, r4, r5
    str      r12, [r0, #-104]
    smuadx   r12, r4, r6
    str      r12, [r0, #-100]
    smuad    r12, r7, r8
    str      r12, [r0, #-96]
    smuadx   r12, r7, r9
    str      r12, [r0, #-92]
    smuad    r12, r10, r11
    ldr      r4, [r2, #-44]
    ldr      r5, [r1, #-40]
    ldr      r6, [r3, #-40]
    ldr      r7, [r2, #-40]
    ldr      r8, [r1, #-36]
    ldr      r9, [r3, #-36]
    ldr      r11, [r2, #-36]
    str      r12, [r0, #-88]
    smuadx   r12, r10, r4
    str      r12, [r0, #-84]
    smuad    r12, r5, r6
    str      r12, [r0, #-80]
    smuadx   r12, r5, r7
    str      r12, [r0, #-76]
    smuad    r12, r8, r9
    str      r12, [r0, #-72]
    smuadx   r12, r8, r11
    ldr      r4, [r1, #-32]
    ldr      r5, [r3, #-32]
    ldr      r6, [r2, #-32]
    ldr      r7, [r1, #-28]
    ldr      r8, [r3, #-28]
    ldr      r9, [r2, #-28]
    ldr      r10, [r1, #-24]
    ldr      r11, [r3, #-24]
    str      r12, [r0, #-68]
    smuad    r12, r4, r5
    str      r12, [r0, #-64]
    smuadx   r12, r4, r6
    str      r12, [r0, #-60]
    smuad    r12, r7, r8
    str      r12, [r0, #-56]
    smuadx   r12, r7, r9
    str      r12, [r0, #-52]
    smuad    r12, r10, r11
    ldr      r4, [r2, #-24]
    ldr      r5, [r1, #-20]
    ldr      r6, [r3, #-20]
    ldr      r7, [r2, #-20]
    ldr      r8, [r1, #-16]
    ldr      r9, [r3, #-16]
    ldr      r11, [r2, #-16]
    str      r12, [r0, #-48]
    smuadx   r12, r10, r4
    str      r12, [r0, #-44]
    smuad    r12, r5, r6
    str      r12, [r0, #-40]
    smuadx   r12, r5, r7
    str      r12, [r0, #-36]
    smuad    r12, r8, r9
    str      r12, [r0, #-32]
    smuadx   r12, r8, r11
    ldr      r4, [r1, #-12]
    ldr      r5, [r3, #-12]
    ldr      r6, [r2, #-12]
    ldr      r7, [r1, #-8]
    ldr      r8, [r3, #-8]
    ldr      r9, [r2, #-8]
    ldr      r10, [r1, #-4]
    ldr      r11, [r3, #-4]
    str      r12, [r0, #-28]
    smuad    r12, r4, r5
    str      r12, [r0, #-24]
    smuadx   r12, r4, r6
    str      r12, [r0, #-20]
    smuad    r12, r7, r8
    str      r12, [r0, #-16]
    smuadx   r12, r7, r9
    str      r12, [r0, #-12]
    smuad    r12, r10, r11
    ldr      r4, [r2, #-4]
    str      r12, [r0, #-8]
    smuadx   r12, r10, r4
    str      r12, [r0, #-4]
    cmp.w    r0, lr
    bne.w    .Lkyber_acc_first_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_acc_first, . - kyber_acc_first

// void kyber_acc_next(int32_t t[256], const int16_t a[256], const int16_t b[256], const int16_t c[256])
//
// Adds a product to a sum of up to 2.
//   accepts  t in [-27256320, 517951980]
//   accepts  a in [0, 4095]
//   accepts  b in [1669, 31621]
//   accepts  c in [-1664, 31621], congruent to cache(b)
//   returns  t in [-40884480, 776927970], congruent to basemul(a, b) + t
//   pointers aligned to 4 bytes; t overlaps no other
    .section .text.kyber_acc_next, "ax", %progbits
    .p2align 2
    .global kyber_acc_next
    .type kyber_acc_next, %function
kyber_acc_next:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    // Each result is a sum of 2 at double width
    add.w    lr, r0, #1024                // the end, after 8 turns
.Lkyber_acc_next_1_loop:
    ldr.w    r12, [r0]
    ldr      r4, [r1], #64
    ldr      r5, [r3], #64
    ldr.w    r6, [r0, #4]
    ldr      r7, [r2], #64
    ldr.w    r8, [r0, #8]
    ldr      r9, [r1, #-60]
    ldr      r10, [r3, #-60]
    ldr.w    r11, [r0, #12]
    smlad    r12, r4, r5, r12
    str      r12, [r0], #128
    smladx   r12, r4, r7, r6
    str      r12, [r0, #-124]
    smlad    r12, r9, r10, r8
    ldr      r4, [r2, #-60]
    ldr      r5, [r0, #-112]
    ldr      r6, [r1, #-56]
    ldr      r7, [r3, #-56]
    ldr      r8, [r0, #-108]
    ldr      r10, [r2, #-56]
    str      r12, [r0, #-120]
    smladx   r12, r9, r4, r11
    str      r12, [r0, #-116]
    smlad    r12, r6, r7, r5
    str      r12, [r0, #-112]
    smladx   r12, r6, r10, r8
    ldr      r4, [r0, #-104]
    ldr      r5, [r1, #-52]
    ldr      r6, [r3, #-52]
    ldr      r7, [r0, #-100]
    ldr      r8, [r2, #-52]
    ldr      r9, [r0, #-96]
    ldr      r10, [r1, #-48]
    ldr      r11, [r3, #-48]
    str      r12, [r0, #-108]
    smlad    r12, r5, r6, r4
    str      r12, [r0, #-104]
    smladx   r12, r5, r8, r7
    str      r12, [r0, #-100]
    smlad    r12, r10, r11, r9
    ldr      r4, [r0, #-92]
    ldr      r5, [r2, #-48]
    ldr      r6, [r0, #-88]
    ldr      r7, [r1, #-44]
    ldr      r8, [r3, #-44]
    ldr      r9, [r0, #-84]
    ldr      r11, [r2, #-44]
    str      r12, [r0, #-96]
    smladx   r12, r10, r5, r4
    str      r12, [r0, #-92]
    smlad    r12, r7, r8, r6
    str      r12, [r0, #-88]
    smladx   r12, r7, r11, r9
    ldr      r4, [r0, #-80]
    ldr      r5, [r1, #-40]
    ldr      r6, [r3, #-40]
    ldr      r7, [r0, #-76]
    ldr      r8, [r2, #-40]
    ldr      r9, [r0, #-72]
    ldr      r10, [r1, #-36]
    ldr      r11, [r3, #-36]
    str      r12, [r0, #-84]
    smlad    r12, r5, r6, r4
    str      r12, [r0, #-80]
    smladx   r12, r5, r8, r7
    str      r12, [r0, #-76]
    smlad    r12, r10, r11, r9
    ldr      r4, [r0, #-68]
    ldr      r5, [r2, #-36]
    ldr      r6, [r0, #-64]
    ldr      r7, [r1, #-32]
    ldr      r8, [r3, #-32]
    ldr      r9, [r0, #-60]
    ldr      r11, [r2, #-32]
    str      r12, [r0, #-72]
    smladx   r12, r10, r5, r4
    str      r12, [r0, #-68]
    smlad    r12, r7, r8, r6
    str      r12, [r0, #-64]
    smladx   r12, r7, r11, r9
    ldr      r4, [r0, #-56]
    ldr      r5, [r1, #-28]
    ldr      r6, [r3, #-28]
    ldr      r7, [r0, #-52]
    ldr      r8, [r2, #-28]
    ldr      r9, [r0, #-48]
    ldr      r10, [r1, #-24]
    ldr      r11, [r3, #-24]
    str      r12, [r0, #-60]
    smlad    r12, r5, r6, r4
    str      r12, [r0, #-56]
    smladx   r12, r5, r8, r7
    str      r12, [r0, #-52]
    smlad    r12, r10, r11, r9
    ldr      r4, [r0, #-44]
    ldr      r5, [r2, #-24]
    ldr      r6, [r0, #-40]
    ldr      r7, [r1, #-20]
    ldr      r8, [r3, #-20]
    ldr      r9, [r0, #-36]
    ldr      r11, [r2, #-20]
    str      r12, [r0, #-48]
    smladx   r12, r10, r5, r4
    str      r12, [r0, #-44]
    smlad    r12, r7, r8, r6
    str      r12, [r0, #-40]
    smladx   r12, r7, r11, r9
    ldr      r4, [r0, #-32]
    ldr      r5, [r1, #-16]
    ldr      r6, [r3, #-16]
    ldr      r7, [r0, #-28]
    ldr      r8, [r2, #-16]
    ldr      r9, [r0, #-24]
    ldr      r10, [r1, #-12]
    ldr      r11, [r3, #-12]
    str      r12, [r0, #-36]
    smlad    r12, r5, r6, r4
    str      r12, [r0, #-32]
    smladx   r12, r5, r8, r7
    str      r12, [r0, #-28]
    smlad    r12, r10, r11, r9
    ldr      r4, [r0, #-20]
    ldr      r5, [r2, #-12]
    ldr      r6, [r0, #-16]
    ldr      r7, [r1, #-8]
    ldr      r8, [r3, #-8]
    ldr      r9, [r0, #-12]
    ldr      r11, [r2, #-8]
    str      r12, [r0, #-24]
    smladx   r12, r10, r5, r4
    str      r12, [r0, #-20]
    smlad    r12, r7, r8, r6
    str      r12, [r0, #-16]
    smladx   r12, r7, r11, r9
    ldr      r4, [r0, #-8]
    ldr      r5, [r1, #-4]
    ldr      r6, [r3, #-4]
    ldr      r7, [r0, #-4]
    ldr      r8, [r2, #-4]
    str      r12, [r0, #-12]
    smlad    r12, r5, r6, r4
    str      r12, [r0, #-8]
    smladx   r12, r5, r8, r7
    str      r12, [r0, #-4]
    cmp.w    r0, lr
    bne.w    .Lkyber_acc_next_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_acc_next, . - kyber_acc_next

// void kyber_acc_last(int16_t r[256], const int16_t a[256], const int16_t b[256], const int16_t c[256], const int32_t t[256])
//
// Adds the last product to a sum of up to 3, and reduces it.
//   accepts  a in [0, 4095]
//   accepts  b in [1669, 31621]
//   accepts  c in [-1664, 31621], congruent to cache(b)
//   accepts  t in [-40884480, 776927970]
//   returns  r in [-1664, 1664], congruent to 1400 * basemul(a, b) + 1400 * t
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.kyber_acc_last, "ax", %progbits
    .p2align 2
    .global kyber_acc_last
    .type kyber_acc_last, %function
kyber_acc_last:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr.w    r12, [sp, #36]

    // Each result is a sum of 2 at double width
    movw     r5, #:lower16:.Lkyber_acc_last_1
    movt     r5, #:upper16:.Lkyber_acc_last_1
    movw     r11, #3329                   // q
    ldr.w    lr, [r5]                     // 1/q mod 2^32
    add.w    r10, r0, #512                // the end, after 16 turns
.Lkyber_acc_last_1_loop:
    ldr      r4, [r12], #64
    ldr      r5, [r1], #32
    ldr      r6, [r3], #32
    ldr      r7, [r12, #-60]
    ldr      r8, [r2], #32
    ldr      r9, [r12, #-56]
    smlad    r4, r5, r6, r4
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r5, r8, r7
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r1, #-28]
    ldr      r6, [r3, #-28]
    ldr      r7, [r12, #-52]
    ldr      r8, [r2, #-28]
    str      r4, [r0], #32
    smlad    r4, r5, r6, r9
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r5, r8, r7
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r12, #-48]
    ldr      r6, [r1, #-24]
    ldr      r7, [r3, #-24]
    ldr      r8, [r12, #-44]
    ldr      r9, [r2, #-24]
    str      r4, [r0, #-28]
    smlad    r4, r6, r7, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r6, r9, r8
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r12, #-40]
    ldr      r6, [r1, #-20]
    ldr      r7, [r3, #-20]
    ldr      r8, [r12, #-36]
    ldr      r9, [r2, #-20]
    str      r4, [r0, #-24]
    smlad    r4, r6, r7, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r6, r9, r8
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r12, #-32]
    ldr      r6, [r1, #-16]
    ldr      r7, [r3, #-16]
    ldr      r8, [r12, #-28]
    ldr      r9, [r2, #-16]
    str      r4, [r0, #-20]
    smlad    r4, r6, r7, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r6, r9, r8
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r12, #-24]
    ldr      r6, [r1, #-12]
    ldr      r7, [r3, #-12]
    ldr      r8, [r12, #-20]
    ldr      r9, [r2, #-12]
    str      r4, [r0, #-16]
    smlad    r4, r6, r7, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r6, r9, r8
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r12, #-16]
    ldr      r6, [r1, #-8]
    ldr      r7, [r3, #-8]
    ldr      r8, [r12, #-12]
    ldr      r9, [r2, #-8]
    str      r4, [r0, #-12]
    smlad    r4, r6, r7, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r6, r9, r8
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    ldr      r5, [r12, #-8]
    ldr      r6, [r1, #-4]
    ldr      r7, [r3, #-4]
    ldr      r8, [r12, #-4]
    ldr      r9, [r2, #-4]
    str      r4, [r0, #-8]
    smlad    r4, r6, r7, r5
    mul      r4, r4, lr                   // reduce
    smmulr   r4, r4, r11
    smladx   r5, r6, r9, r8
    mul      r5, r5, lr                   // reduce
    smmulr   r5, r5, r11
    pkhbt    r4, r4, r5, lsl #16
    str      r4, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Lkyber_acc_last_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_acc_last, . - kyber_acc_last

    .section .rodata.kyber_acc_last, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Lkyber_acc_last_1:
    .word 0x6ba8f301                                     // 1/q mod 2^32

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
