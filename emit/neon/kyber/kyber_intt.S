// ML-KEM (Kyber), FIPS 203, for Cortex-A72
//
// Generated and proved by ntt-gen 0.1.0. An edit voids the proof until `ntt-gen check` passes.
//
//   ntt-gen emit --target neon --scheme kyber
//
// Z_3329[X]/(X^256 + 1), 7 layers. Block i of a transform is the polynomial modulo
// X^2 - 17^(2 * bitrev_7(i) + 1). Ranges include both ends.
//
// Armv8.0 code for ELF and Mach-O. It is position-independent, and leaves x18 alone.

#if defined(__APPLE__)
#define SYMBOL(name) _##name
#define LOCAL(name) L##name
#define PAGE(name) name@PAGE
#define PAGE_OFFSET(name) name@PAGEOFF
#else
#define SYMBOL(name) name
#define LOCAL(name) .L##name
#define PAGE(name) name
#define PAGE_OFFSET(name) :lo12:name
#endif

// void kyber_intt(int16_t a[256])
//
// The inverse.
//   accepts  a in [-32768, 32767]
//   returns  a in [-21000, 21000], congruent to 2285 * intt(a)
//   pointers aligned to 4 bytes
#if defined(__ELF__)
    .section .text.kyber_intt, "ax", %progbits
    .type kyber_intt, %function
#else
    .text
#endif
    .p2align 4
    .global SYMBOL(kyber_intt)
SYMBOL(kyber_intt):
    hint     #34                          // bti c
    sub      sp, sp, #64
    stp      d8, d9, [sp]
    stp      d10, d11, [sp, #16]
    stp      d12, d13, [sp, #32]
    stp      d14, d15, [sp, #48]

    // Pass 1, layers 1-4: Barrett on 8 lanes, Gentleman-Sande
    // 16 groups of 16 coefficients, 2 apart
    //   loaded         [-32768, 32767]
    //   after layer 1  [-4374, 4374]
    //   after layer 2  [-8748, 8748]
    //   after layer 3  [-17496, 17496]
    //   after layer 4  [-32353, 32353]
    //   stored         [-32353, 32353]
    // Registers are transposed as they are loaded, and again as they are stored
    ldr      q18, [x0, #48]
    ldr      q19, [x0, #112]
    ldr      q16, [x0, #176]
    ldr      q21, [x0, #240]
    adrp     x10, PAGE(kyber_intt_table1)
    add      x10, x10, PAGE_OFFSET(kyber_intt_table1)
    ldr      q0, [x10]
    mov      x12, x0
    add      x13, x10, #16
    ldr      q20, [x10, #16]
    mov      x8, #1                       // turns after the first
    trn1     v22.4s, v18.4s, v19.4s
    ldr      q17, [x10, #32]
    trn2     v18.4s, v18.4s, v19.4s
    ldr      q19, [x0, #32]
    trn1     v25.4s, v16.4s, v21.4s
    ldr      q23, [x0, #96]
    trn2     v21.4s, v16.4s, v21.4s
    ldr      q24, [x0, #160]
    ldr      q28, [x0, #224]
    trn2     v30.2d, v18.2d, v21.2d
    ldr      q16, [x10, #48]
    trn2     v1.2d, v22.2d, v25.2d
    trn1     v25.2d, v22.2d, v25.2d
    ldr      q22, [x10, #64]
    trn1     v26.2d, v18.2d, v21.2d
    ldr      q18, [x10, #80]
    trn1     v31.4s, v19.4s, v23.4s
    sshr     v27.8h, v30.8h, #2           // reduce to [-2187, 2187]
    ldr      q21, [x10, #96]
    trn2     v29.4s, v19.4s, v23.4s
    sshr     v2.8h, v1.8h, #2             // reduce to [-2187, 2187]
    ldr      q19, [x10, #112]
    sshr     v4.8h, v26.8h, #2            // reduce to [-2187, 2187]
    ldr      q23, [x10, #128]
    trn1     v3.4s, v24.4s, v28.4s
    sshr     v5.8h, v25.8h, #2            // reduce to [-2187, 2187]
    shadd    v27.8h, v30.8h, v27.8h       // reduce to [-2187, 2187]
    shadd    v2.8h, v1.8h, v2.8h          // reduce to [-2187, 2187]
    shadd    v4.8h, v26.8h, v4.8h         // reduce to [-2187, 2187]
    srshr    v27.8h, v27.8h, #11          // reduce to [-2187, 2187]
    srshr    v2.8h, v2.8h, #11            // reduce to [-2187, 2187]
    shadd    v5.8h, v25.8h, v5.8h         // reduce to [-2187, 2187]
    srshr    v4.8h, v4.8h, #11            // reduce to [-2187, 2187]
    mls      v30.8h, v27.8h, v0.h[0]      // reduce to [-2187, 2187]
    mls      v1.8h, v2.8h, v0.h[0]        // reduce to [-2187, 2187]
    mls      v26.8h, v4.8h, v0.h[0]       // reduce to [-2187, 2187]
    srshr    v27.8h, v5.8h, #11           // reduce to [-2187, 2187]
    mls      v25.8h, v27.8h, v0.h[0]      // reduce to [-2187, 2187]
    sub      v27.8h, v1.8h, v30.8h        // layer 1
    add      v30.8h, v1.8h, v30.8h        // layer 1
    sqrdmulh v20.8h, v27.8h, v20.8h       // layer 1
    mul      v17.8h, v27.8h, v17.8h       // layer 1
    b        LOCAL(kyber_intt_enter1)

    // 2 turns. First, the end of one turn, among the start of the next
LOCAL(kyber_intt_loop1):
    sub      x8, x8, #1
    ldr      q16, [x12, #304]
    ldr      q18, [x12, #368]
    str      q17, [x12, #192]
    ldr      q19, [x12, #432]
    ldr      q23, [x12, #496]
    trn1     v1.2d, v28.2d, v26.2d
    mls      v24.8h, v20.8h, v0.h[0]      // layer 4
    mul      v17.8h, v29.8h, v27.8h       // layer 4
    trn2     v20.2d, v28.2d, v26.2d
    mls      v17.8h, v21.8h, v0.h[0]      // layer 4
    trn1     v26.4s, v1.4s, v22.4s
    trn1     v21.4s, v16.4s, v18.4s
    trn2     v28.4s, v1.4s, v22.4s
    sqrdmulh v25.8h, v6.8h, v25.8h        // layer 4
    trn1     v29.4s, v20.4s, v31.4s
    mul      v22.8h, v6.8h, v27.8h        // layer 4
    str      q26, [x12, #48]
    trn2     v20.4s, v20.4s, v31.4s
    str      q28, [x12, #112]
    trn2     v18.4s, v16.4s, v18.4s
    trn1     v16.4s, v19.4s, v23.4s
    trn2     v23.4s, v19.4s, v23.4s
    sqrdmulh v19.8h, v5.8h, v30.8h        // layer 4
    mls      v22.8h, v25.8h, v0.h[0]      // layer 4
    str      q29, [x12, #176]
    trn1     v25.2d, v21.2d, v16.2d
    str      q20, [x12, #240]
    trn1     v26.2d, v18.2d, v23.2d
    ldr      q20, [x13, #704]
    trn2     v29.2d, v18.2d, v23.2d
    ldr      q27, [x13, #720]
    mul      v30.8h, v5.8h, v2.8h         // layer 4
    trn2     v2.2d, v21.2d, v16.2d
    mls      v30.8h, v19.8h, v0.h[0]      // layer 4
    sshr     v18.8h, v26.8h, #2           // reduce to [-2187, 2187]
    sshr     v19.8h, v29.8h, #2           // reduce to [-2187, 2187]
    sshr     v16.8h, v2.8h, #2            // reduce to [-2187, 2187]
    sshr     v3.8h, v25.8h, #2            // reduce to [-2187, 2187]
    trn1     v1.2d, v22.2d, v24.2d
    shadd    v19.8h, v29.8h, v19.8h       // reduce to [-2187, 2187]
    srshr    v4.8h, v19.8h, #11           // reduce to [-2187, 2187]
    trn2     v28.2d, v22.2d, v24.2d
    shadd    v23.8h, v2.8h, v16.8h        // reduce to [-2187, 2187]
    ldr      q16, [x13, #736]
    ldr      q22, [x13, #752]
    shadd    v24.8h, v26.8h, v18.8h       // reduce to [-2187, 2187]
    ldr      q18, [x13, #768]
    ldr      q21, [x13, #784]
    ldr      q19, [x13, #800]
    srshr    v5.8h, v23.8h, #11           // reduce to [-2187, 2187]
    ldr      q23, [x13, #816]
    add      x13, x13, #704
    srshr    v31.8h, v24.8h, #11          // reduce to [-2187, 2187]
    shadd    v3.8h, v25.8h, v3.8h         // reduce to [-2187, 2187]
    trn1     v24.2d, v30.2d, v17.2d
    mls      v29.8h, v4.8h, v0.h[0]       // reduce to [-2187, 2187]
    mls      v2.8h, v5.8h, v0.h[0]        // reduce to [-2187, 2187]
    trn2     v30.2d, v30.2d, v17.2d
    mls      v26.8h, v31.8h, v0.h[0]      // reduce to [-2187, 2187]
    srshr    v17.8h, v3.8h, #11           // reduce to [-2187, 2187]
    mls      v25.8h, v17.8h, v0.h[0]      // reduce to [-2187, 2187]
    trn1     v31.4s, v24.4s, v1.4s
    ldr      q3, [x12, #288]
    trn2     v24.4s, v24.4s, v1.4s
    ldr      q4, [x12, #352]
    trn1     v17.4s, v30.4s, v28.4s
    str      q31, [x12, #32]
    trn2     v1.4s, v30.4s, v28.4s
    str      q24, [x12, #96]
    ldr      q24, [x12, #416]
    ldr      q28, [x12, #480]
    str      q17, [x12, #160]
    trn1     v31.4s, v3.4s, v4.4s
    add      v30.8h, v2.8h, v29.8h        // layer 1
    sub      v17.8h, v2.8h, v29.8h        // layer 1
    sqrdmulh v20.8h, v17.8h, v20.8h       // layer 1
    mul      v17.8h, v17.8h, v27.8h       // layer 1
    trn2     v29.4s, v3.4s, v4.4s
    trn1     v3.4s, v24.4s, v28.4s
    str      q1, [x12, #224]
    add      x12, x12, #256
LOCAL(kyber_intt_enter1):
    ldr      q5, [x13, #128]
    ldr      q27, [x13, #144]
    trn2     v2.4s, v24.4s, v28.4s
    add      v4.8h, v25.8h, v26.8h        // layer 1
    mls      v17.8h, v20.8h, v0.h[0]      // layer 1
    ldr      q1, [x13, #160]
    ldr      q20, [x13, #176]
    sub      v24.8h, v25.8h, v26.8h       // layer 1
    ldr      q25, [x13, #192]
    sqrdmulh v26.8h, v24.8h, v16.8h       // layer 1
    ldr      q16, [x13, #208]
    trn1     v28.2d, v29.2d, v2.2d
    mul      v24.8h, v24.8h, v22.8h       // layer 1
    add      v22.8h, v4.8h, v30.8h        // layer 2
    sub      v30.8h, v4.8h, v30.8h        // layer 2
    sqrdmulh v19.8h, v30.8h, v19.8h       // layer 2
    trn2     v2.2d, v29.2d, v2.2d
    trn1     v29.2d, v31.2d, v3.2d
    trn2     v3.2d, v31.2d, v3.2d
    mls      v24.8h, v26.8h, v0.h[0]      // layer 1
    sshr     v26.8h, v2.8h, #2            // reduce to [-2187, 2187]
    mul      v23.8h, v30.8h, v23.8h       // layer 2
    sshr     v30.8h, v3.8h, #2            // reduce to [-2187, 2187]
    sshr     v31.8h, v28.8h, #2           // reduce to [-2187, 2187]
    shadd    v26.8h, v2.8h, v26.8h        // reduce to [-2187, 2187]
    mls      v23.8h, v19.8h, v0.h[0]      // layer 2
    shadd    v19.8h, v28.8h, v31.8h       // reduce to [-2187, 2187]
    shadd    v30.8h, v3.8h, v30.8h        // reduce to [-2187, 2187]
    srshr    v26.8h, v26.8h, #11          // reduce to [-2187, 2187]
    mls      v2.8h, v26.8h, v0.h[0]       // reduce to [-2187, 2187]
    srshr    v19.8h, v19.8h, #11          // reduce to [-2187, 2187]
    mls      v28.8h, v19.8h, v0.h[0]      // reduce to [-2187, 2187]
    srshr    v19.8h, v30.8h, #11          // reduce to [-2187, 2187]
    mls      v3.8h, v19.8h, v0.h[0]       // reduce to [-2187, 2187]
    add      v19.8h, v24.8h, v17.8h       // layer 2
    sub      v24.8h, v24.8h, v17.8h       // layer 2
    sshr     v17.8h, v29.8h, #2           // reduce to [-2187, 2187]
    ldr      q31, [x13, #224]
    sqrdmulh v18.8h, v24.8h, v18.8h       // layer 2
    ldr      q26, [x13, #240]
    mul      v24.8h, v24.8h, v21.8h       // layer 2
    shadd    v17.8h, v29.8h, v17.8h       // reduce to [-2187, 2187]
    srshr    v17.8h, v17.8h, #11          // reduce to [-2187, 2187]
    mls      v29.8h, v17.8h, v0.h[0]      // reduce to [-2187, 2187]
    mls      v24.8h, v18.8h, v0.h[0]      // layer 2
    ldr      q21, [x13, #256]
    ldr      q18, [x13, #272]
    add      v4.8h, v3.8h, v2.8h          // layer 1
    ldr      q30, [x13, #288]
    ldr      q17, [x13, #304]
    sub      v3.8h, v3.8h, v2.8h          // layer 1
    ldr      q2, [x12, #16]
    sqrdmulh v9.8h, v3.8h, v5.8h          // layer 1
    ldr      q8, [x12, #80]
    mul      v27.8h, v3.8h, v27.8h        // layer 1
    ldr      q3, [x12, #144]
    ldr      q5, [x12, #208]
    add      v6.8h, v29.8h, v28.8h        // layer 1
    sub      v29.8h, v29.8h, v28.8h       // layer 1
    trn1     v28.4s, v2.4s, v8.4s
    add      v7.8h, v6.8h, v4.8h          // layer 2
    mls      v27.8h, v9.8h, v0.h[0]       // layer 1
    sqrdmulh v1.8h, v29.8h, v1.8h         // layer 1
    ldr      q10, [x13, #320]
    mul      v29.8h, v29.8h, v20.8h       // layer 1
    ldr      q20, [x13, #336]
    sub      v6.8h, v6.8h, v4.8h          // layer 2
    sqrdmulh v4.8h, v6.8h, v31.8h         // layer 2
    add      v31.8h, v7.8h, v22.8h        // layer 3
    trn2     v2.4s, v2.4s, v8.4s
    sub      v22.8h, v7.8h, v22.8h        // layer 3
    mls      v29.8h, v1.8h, v0.h[0]       // layer 1
    trn1     v1.4s, v3.4s, v5.4s
    mul      v26.8h, v6.8h, v26.8h        // layer 2
    trn2     v3.4s, v3.4s, v5.4s
    mls      v26.8h, v4.8h, v0.h[0]       // layer 2
    trn1     v9.2d, v2.2d, v3.2d
    trn1     v14.2d, v28.2d, v1.2d
    trn2     v6.2d, v2.2d, v3.2d
    sqrdmulh v30.8h, v22.8h, v30.8h       // layer 3
    trn2     v11.2d, v28.2d, v1.2d
    mul      v28.8h, v22.8h, v17.8h       // layer 3
    sshr     v17.8h, v6.8h, #2            // reduce to [-2187, 2187]
    add      v22.8h, v29.8h, v27.8h       // layer 2
    sub      v27.8h, v29.8h, v27.8h       // layer 2
    sqrdmulh v25.8h, v27.8h, v25.8h       // layer 2
    mul      v27.8h, v27.8h, v16.8h       // layer 2
    add      v16.8h, v22.8h, v19.8h       // layer 3
    shadd    v17.8h, v6.8h, v17.8h        // reduce to [-2187, 2187]
    add      v29.8h, v26.8h, v23.8h       // layer 3
    mls      v28.8h, v30.8h, v0.h[0]      // layer 3
    sub      v23.8h, v26.8h, v23.8h       // layer 3
    mls      v27.8h, v25.8h, v0.h[0]      // layer 2
    sub      v19.8h, v22.8h, v19.8h       // layer 3
    srshr    v2.8h, v17.8h, #11           // reduce to [-2187, 2187]
    sshr     v22.8h, v11.8h, #2           // reduce to [-2187, 2187]
    ldr      q4, [x13, #352]
    ldr      q30, [x13, #368]
    sshr     v17.8h, v9.8h, #2            // reduce to [-2187, 2187]
    sqrdmulh v25.8h, v23.8h, v21.8h       // layer 3
    mul      v26.8h, v23.8h, v18.8h       // layer 3
    shadd    v1.8h, v11.8h, v22.8h        // reduce to [-2187, 2187]
    sshr     v23.8h, v14.8h, #2           // reduce to [-2187, 2187]
    shadd    v22.8h, v9.8h, v17.8h        // reduce to [-2187, 2187]
    sqrdmulh v17.8h, v19.8h, v21.8h       // layer 3
    shadd    v23.8h, v14.8h, v23.8h       // reduce to [-2187, 2187]
    mls      v26.8h, v25.8h, v0.h[0]      // layer 3
    srshr    v1.8h, v1.8h, #11            // reduce to [-2187, 2187]
    srshr    v25.8h, v22.8h, #11          // reduce to [-2187, 2187]
    add      v22.8h, v27.8h, v24.8h       // layer 3
    mul      v19.8h, v19.8h, v18.8h       // layer 3
    sub      v24.8h, v27.8h, v24.8h       // layer 3
    sqrdmulh v21.8h, v24.8h, v21.8h       // layer 3
    srshr    v27.8h, v23.8h, #11          // reduce to [-2187, 2187]
    ldr      q23, [x13, #384]
    mul      v18.8h, v24.8h, v18.8h       // layer 3
    mls      v19.8h, v17.8h, v0.h[0]      // layer 3
    mls      v18.8h, v21.8h, v0.h[0]      // layer 3
    ldr      q17, [x13, #400]
    ldr      q21, [x13, #416]
    ldr      q7, [x13, #432]
    ldr      q24, [x12]
    mls      v6.8h, v2.8h, v0.h[0]        // reduce to [-2187, 2187]
    ldr      q3, [x12, #64]
    mls      v11.8h, v1.8h, v0.h[0]       // reduce to [-2187, 2187]
    ldr      q1, [x12, #128]
    ldr      q5, [x12, #192]
    ldr      q2, [x13, #448]
    mls      v9.8h, v25.8h, v0.h[0]       // reduce to [-2187, 2187]
    ldr      q25, [x13, #464]
    mls      v14.8h, v27.8h, v0.h[0]      // reduce to [-2187, 2187]
    trn1     v27.4s, v24.4s, v3.4s
    trn2     v24.4s, v24.4s, v3.4s
    trn1     v3.4s, v1.4s, v5.4s
    trn2     v5.4s, v1.4s, v5.4s
    add      v8.8h, v11.8h, v6.8h         // layer 1
    trn1     v1.2d, v27.2d, v3.2d
    sub      v6.8h, v11.8h, v6.8h         // layer 1
    sqrdmulh v11.8h, v6.8h, v10.8h        // layer 1
    mul      v20.8h, v6.8h, v20.8h        // layer 1
    trn1     v13.2d, v24.2d, v5.2d
    trn2     v24.2d, v24.2d, v5.2d
    trn2     v27.2d, v27.2d, v3.2d
    sshr     v6.8h, v13.8h, #2            // reduce to [-2187, 2187]
    sshr     v10.8h, v24.8h, #2           // reduce to [-2187, 2187]
    sshr     v5.8h, v27.8h, #2            // reduce to [-2187, 2187]
    sshr     v3.8h, v1.8h, #2             // reduce to [-2187, 2187]
    mls      v20.8h, v11.8h, v0.h[0]      // layer 1
    ldr      q12, [x13, #480]
    add      v11.8h, v14.8h, v9.8h        // layer 1
    sub      v14.8h, v14.8h, v9.8h        // layer 1
    ldr      q9, [x13, #496]
    sqrdmulh v4.8h, v14.8h, v4.8h         // layer 1
    mul      v30.8h, v14.8h, v30.8h       // layer 1
    shadd    v14.8h, v24.8h, v10.8h       // reduce to [-2187, 2187]
    ldr      q10, [x13, #512]
    shadd    v5.8h, v27.8h, v5.8h         // reduce to [-2187, 2187]
    shadd    v6.8h, v13.8h, v6.8h         // reduce to [-2187, 2187]
    shadd    v3.8h, v1.8h, v3.8h          // reduce to [-2187, 2187]
    srshr    v14.8h, v14.8h, #11          // reduce to [-2187, 2187]
    mls      v24.8h, v14.8h, v0.h[0]      // reduce to [-2187, 2187]
    mls      v30.8h, v4.8h, v0.h[0]       // layer 1
    add      v4.8h, v11.8h, v8.8h         // layer 2
    sub      v8.8h, v11.8h, v8.8h         // layer 2
    sqrdmulh v21.8h, v8.8h, v21.8h        // layer 2
    srshr    v5.8h, v5.8h, #11            // reduce to [-2187, 2187]
    mul      v7.8h, v8.8h, v7.8h          // layer 2
    srshr    v6.8h, v6.8h, #11            // reduce to [-2187, 2187]
    srshr    v3.8h, v3.8h, #11            // reduce to [-2187, 2187]
    mls      v27.8h, v5.8h, v0.h[0]       // reduce to [-2187, 2187]
    mls      v7.8h, v21.8h, v0.h[0]       // layer 2
    mls      v13.8h, v6.8h, v0.h[0]       // reduce to [-2187, 2187]
    add      v21.8h, v30.8h, v20.8h       // layer 2
    sub      v30.8h, v30.8h, v20.8h       // layer 2
    ldr      q20, [x13, #528]
    sqrdmulh v23.8h, v30.8h, v23.8h       // layer 2
    mul      v17.8h, v30.8h, v17.8h       // layer 2
    ldr      q30, [x13, #544]
    mls      v1.8h, v3.8h, v0.h[0]        // reduce to [-2187, 2187]
    add      v8.8h, v27.8h, v24.8h        // layer 1
    sub      v27.8h, v27.8h, v24.8h       // layer 1
    mls      v17.8h, v23.8h, v0.h[0]      // layer 2
    ldr      q6, [x13, #560]
    ldr      q24, [x13, #576]
    ldr      q3, [x13, #592]
    ldr      q23, [x13, #608]
    sqrdmulh v14.8h, v27.8h, v2.8h        // layer 1
    ldr      q2, [x13, #624]
    mul      v5.8h, v27.8h, v25.8h        // layer 1
    ldr      q25, [x13, #640]
    ldr      q27, [x13, #656]
    add      v11.8h, v1.8h, v13.8h        // layer 1
    sub      v13.8h, v1.8h, v13.8h        // layer 1
    sshr     v1.8h, v11.8h, #2            // reduce to [-1735, 1735]
    mls      v5.8h, v14.8h, v0.h[0]       // layer 1
    sqrdmulh v12.8h, v13.8h, v12.8h       // layer 1
    mul      v9.8h, v13.8h, v9.8h         // layer 1
    shadd    v1.8h, v11.8h, v1.8h         // reduce to [-1735, 1735]
    srshr    v1.8h, v1.8h, #11            // reduce to [-1735, 1735]
    mls      v9.8h, v12.8h, v0.h[0]       // layer 1
    mls      v11.8h, v1.8h, v0.h[0]       // reduce to [-1735, 1735]
    add      v1.8h, v9.8h, v5.8h          // layer 2
    sub      v5.8h, v9.8h, v5.8h          // layer 2
    add      v9.8h, v11.8h, v8.8h         // layer 2
    sub      v8.8h, v11.8h, v8.8h         // layer 2
    sqrdmulh v10.8h, v5.8h, v10.8h        // layer 2
    mul      v20.8h, v5.8h, v20.8h        // layer 2
    sqrdmulh v30.8h, v8.8h, v30.8h        // layer 2
    add      v5.8h, v1.8h, v21.8h         // layer 3
    sub      v21.8h, v1.8h, v21.8h        // layer 3
    add      v1.8h, v9.8h, v4.8h          // layer 3
    mls      v20.8h, v10.8h, v0.h[0]      // layer 2
    sub      v4.8h, v9.8h, v4.8h          // layer 3
    mul      v9.8h, v8.8h, v6.8h          // layer 2
    mls      v9.8h, v30.8h, v0.h[0]       // layer 2
    sqrdmulh v30.8h, v21.8h, v24.8h       // layer 3
    mul      v21.8h, v21.8h, v3.8h        // layer 3
    sqrdmulh v23.8h, v4.8h, v23.8h        // layer 3
    add      v8.8h, v20.8h, v17.8h        // layer 3
    sub      v20.8h, v20.8h, v17.8h       // layer 3
    sqrdmulh v17.8h, v20.8h, v24.8h       // layer 3
    mul      v20.8h, v20.8h, v3.8h        // layer 3
    add      v6.8h, v9.8h, v7.8h          // layer 3
    sub      v7.8h, v9.8h, v7.8h          // layer 3
    sqrdmulh v24.8h, v7.8h, v24.8h        // layer 3
    mls      v20.8h, v17.8h, v0.h[0]      // layer 3
    add      v17.8h, v8.8h, v22.8h        // layer 4
    sub      v22.8h, v8.8h, v22.8h        // layer 4
    mul      v3.8h, v7.8h, v3.8h          // layer 3
    mls      v3.8h, v24.8h, v0.h[0]       // layer 3
    add      v24.8h, v6.8h, v29.8h        // layer 4
    sub      v29.8h, v6.8h, v29.8h        // layer 4
    mls      v21.8h, v30.8h, v0.h[0]      // layer 3
    add      v30.8h, v5.8h, v16.8h        // layer 4
    sub      v6.8h, v5.8h, v16.8h         // layer 4
    trn1     v16.2d, v30.2d, v17.2d
    mul      v2.8h, v4.8h, v2.8h          // layer 3
    trn2     v17.2d, v30.2d, v17.2d
    mls      v2.8h, v23.8h, v0.h[0]       // layer 3
    add      v23.8h, v20.8h, v18.8h       // layer 4
    sub      v18.8h, v20.8h, v18.8h       // layer 4
    add      v30.8h, v1.8h, v31.8h        // layer 4
    sqrdmulh v20.8h, v18.8h, v25.8h       // layer 4
    mul      v18.8h, v18.8h, v27.8h       // layer 4
    add      v4.8h, v3.8h, v26.8h         // layer 4
    sub      v26.8h, v3.8h, v26.8h        // layer 4
    add      v5.8h, v21.8h, v19.8h        // layer 4
    sqrdmulh v3.8h, v26.8h, v25.8h        // layer 4
    sub      v19.8h, v21.8h, v19.8h       // layer 4
    mls      v18.8h, v20.8h, v0.h[0]      // layer 4
    trn1     v20.2d, v5.2d, v23.2d
    trn1     v21.2d, v30.2d, v24.2d
    trn2     v23.2d, v5.2d, v23.2d
    mul      v26.8h, v26.8h, v27.8h       // layer 4
    add      v5.8h, v2.8h, v28.8h         // layer 4
    mls      v26.8h, v3.8h, v0.h[0]       // layer 4
    sub      v28.8h, v2.8h, v28.8h        // layer 4
    trn2     v3.2d, v30.2d, v24.2d
    trn1     v24.2d, v5.2d, v4.2d
    ldr      q30, [x13, #672]
    ldr      q2, [x13, #688]
    trn2     v8.2d, v5.2d, v4.2d
    sqrdmulh v5.8h, v19.8h, v25.8h        // layer 4
    mul      v19.8h, v19.8h, v27.8h       // layer 4
    trn1     v7.4s, v24.4s, v20.4s
    trn1     v9.4s, v21.4s, v16.4s
    trn2     v4.4s, v24.4s, v20.4s
    sqrdmulh v20.8h, v28.8h, v25.8h       // layer 4
    trn1     v24.4s, v8.4s, v23.4s
    str      q9, [x12]
    trn2     v23.4s, v8.4s, v23.4s
    mls      v19.8h, v5.8h, v0.h[0]       // layer 4
    str      q7, [x12, #16]
    trn2     v21.4s, v21.4s, v16.4s
    trn1     v16.4s, v3.4s, v17.4s
    mul      v28.8h, v28.8h, v27.8h       // layer 4
    str      q4, [x12, #80]
    trn2     v17.4s, v3.4s, v17.4s
    sub      v5.8h, v1.8h, v31.8h         // layer 4
    mls      v28.8h, v20.8h, v0.h[0]      // layer 4
    str      q24, [x12, #144]
    sqrdmulh v20.8h, v22.8h, v25.8h       // layer 4
    str      q23, [x12, #208]
    mul      v24.8h, v22.8h, v27.8h       // layer 4
    str      q21, [x12, #64]
    sqrdmulh v21.8h, v29.8h, v25.8h       // layer 4
    trn1     v22.2d, v19.2d, v18.2d
    trn2     v31.2d, v19.2d, v18.2d
    str      q16, [x12, #128]
    cbnz     x8, LOCAL(kyber_intt_loop1)

    // The end of the last turn

    // Pass 2, layers 5-7: Barrett on 8 lanes, Gentleman-Sande
    // 8 groups of 8 coefficients, 32 apart: those with trivial twiddles
    //   loaded         [-32353, 32353]
    //   after layer 5  [-4360, 4360]
    //   after layer 6  [-8720, 8720]
    //   after layer 7  [-7343, 7343]
    //   stored         [-7343, 7343]

    // Pass 2, layers 5-7: Barrett on 8 lanes, Gentleman-Sande
    // 24 groups of 8 coefficients, 32 apart: the others
    //   loaded         [-4758, 4758]
    //   after layer 5  [-9516, 9516]
    //   after layer 6  [-19032, 19032]
    //   after layer 7  [-21000, 21000]
    //   stored         [-21000, 21000]
    adrp     x11, PAGE(kyber_intt_table2)
    add      x11, x11, PAGE_OFFSET(kyber_intt_table2)
    ldr      q1, [x11]
    ldr      q19, [x0, #384]
    trn1     v23.2d, v28.2d, v26.2d
    ldr      q18, [x11, #16]
    ldr      q16, [x11, #32]
    trn2     v3.2d, v28.2d, v26.2d
    ldr      q26, [x0, #320]
    mls      v24.8h, v20.8h, v0.h[0]      // layer 4
    sshr     v20.8h, v19.8h, #2           // reduce to [-2180, 2180]
    ldr      q28, [x0, #256]
    mul      v29.8h, v29.8h, v27.8h       // layer 4
    str      q17, [x0, #448]
    trn1     v4.4s, v23.4s, v22.4s
    ldr      q17, [x11, #48]
    trn2     v23.4s, v23.4s, v22.4s
    ldr      q22, [x11, #64]
    mls      v29.8h, v21.8h, v0.h[0]      // layer 4
    trn1     v21.4s, v3.4s, v31.4s
    sqrdmulh v25.8h, v6.8h, v25.8h        // layer 4
    mul      v27.8h, v6.8h, v27.8h        // layer 4
    str      q4, [x0, #304]
    trn2     v4.4s, v3.4s, v31.4s
    str      q23, [x0, #368]
    shadd    v23.8h, v19.8h, v20.8h       // reduce to [-2180, 2180]
    sshr     v3.8h, v26.8h, #2            // reduce to [-2180, 2180]
    sshr     v6.8h, v28.8h, #2            // reduce to [-2180, 2180]
    ldr      q20, [x11, #80]
    sqrdmulh v30.8h, v5.8h, v30.8h        // layer 4
    str      q21, [x0, #432]
    srshr    v31.8h, v23.8h, #11          // reduce to [-2180, 2180]
    ldr      q21, [x11, #96]
    ldr      q23, [x0, #448]
    shadd    v3.8h, v26.8h, v3.8h         // reduce to [-2180, 2180]
    mls      v27.8h, v25.8h, v0.h[0]      // layer 4
    str      q4, [x0, #496]
    shadd    v4.8h, v28.8h, v6.8h         // reduce to [-2180, 2180]
    ldr      q25, [x0, #192]
    mul      v2.8h, v5.8h, v2.8h          // layer 4
    mls      v2.8h, v30.8h, v0.h[0]       // layer 4
    sshr     v30.8h, v23.8h, #2           // reduce to [-2180, 2180]
    srshr    v0.8h, v3.8h, #11            // reduce to [-2180, 2180]
    srshr    v3.8h, v4.8h, #11            // reduce to [-2180, 2180]
    mls      v19.8h, v31.8h, v1.h[0]      // reduce to [-2180, 2180]
    shadd    v31.8h, v23.8h, v30.8h       // reduce to [-2180, 2180]
    mls      v26.8h, v0.8h, v1.h[0]       // reduce to [-2180, 2180]
    sshr     v0.8h, v25.8h, #2            // reduce to [-2180, 2180]
    mls      v28.8h, v3.8h, v1.h[0]       // reduce to [-2180, 2180]
    trn1     v30.2d, v27.2d, v24.2d
    trn2     v24.2d, v27.2d, v24.2d
    srshr    v27.8h, v31.8h, #11          // reduce to [-2180, 2180]
    mls      v23.8h, v27.8h, v1.h[0]      // reduce to [-2180, 2180]
    shadd    v31.8h, v25.8h, v0.8h        // reduce to [-2180, 2180]
    trn1     v0.2d, v2.2d, v29.2d
    ldr      q27, [x0, #128]
    trn2     v29.2d, v2.2d, v29.2d
    srshr    v31.8h, v31.8h, #11          // reduce to [-2180, 2180]
    mls      v25.8h, v31.8h, v1.h[0]      // reduce to [-2180, 2180]
    trn1     v2.4s, v0.4s, v30.4s
    sshr     v31.8h, v27.8h, #2           // reduce to [-2180, 2180]
    str      q2, [x0, #288]
    trn2     v30.4s, v0.4s, v30.4s
    trn1     v0.4s, v29.4s, v24.4s
    str      q0, [x0, #416]
    trn2     v24.4s, v29.4s, v24.4s
    add      v29.8h, v28.8h, v26.8h       // layer 5
    sub      v26.8h, v28.8h, v26.8h       // layer 5
    str      q30, [x0, #352]
    ldr      q28, [x11, #112]
    add      v30.8h, v19.8h, v23.8h       // layer 5
    sub      v23.8h, v19.8h, v23.8h       // layer 5
    sqrdmulh v19.8h, v26.8h, v17.8h       // layer 5
    shadd    v17.8h, v27.8h, v31.8h       // reduce to [-2180, 2180]
    sqrdmulh v18.8h, v23.8h, v18.8h       // layer 5
    mul      v23.8h, v23.8h, v16.8h       // layer 5
    add      v16.8h, v29.8h, v30.8h       // layer 6
    mul      v26.8h, v26.8h, v22.8h       // layer 5
    str      q24, [x0, #480]
    sub      v3.8h, v29.8h, v30.8h        // layer 6
    srshr    v22.8h, v17.8h, #11          // reduce to [-2180, 2180]
    ldr      q29, [x11, #128]
    ldr      q31, [x0, #64]
    ldr      q2, [x0]
    ldr      q17, [x11, #144]
    mls      v23.8h, v18.8h, v1.h[0]      // layer 5
    ldr      q18, [x11, #160]
    mls      v26.8h, v19.8h, v1.h[0]      // layer 5
    ldr      q19, [x11, #176]
    sqrdmulh v24.8h, v3.8h, v20.8h        // layer 6
    sshr     v30.8h, v31.8h, #2           // reduce to [-2180, 2180]
    sshr     v0.8h, v2.8h, #2             // reduce to [-2180, 2180]
    ldr      q20, [x11, #192]
    mul      v21.8h, v3.8h, v21.8h        // layer 6
    shadd    v30.8h, v31.8h, v30.8h       // reduce to [-2180, 2180]
    mls      v27.8h, v22.8h, v1.h[0]      // reduce to [-2180, 2180]
    shadd    v22.8h, v2.8h, v0.8h         // reduce to [-2180, 2180]
    mls      v21.8h, v24.8h, v1.h[0]      // layer 6
    srshr    v30.8h, v30.8h, #11          // reduce to [-2180, 2180]
    srshr    v24.8h, v22.8h, #11          // reduce to [-2180, 2180]
    add      v22.8h, v26.8h, v23.8h       // layer 6
    mls      v31.8h, v30.8h, v1.h[0]      // reduce to [-2180, 2180]
    sub      v23.8h, v26.8h, v23.8h       // layer 6
    sqrdmulh v26.8h, v23.8h, v1.h[1]      // layer 6
    mul      v23.8h, v23.8h, v1.h[2]      // layer 6
    mls      v2.8h, v24.8h, v1.h[0]       // reduce to [-2180, 2180]
    add      v24.8h, v27.8h, v25.8h       // layer 5
    sub      v30.8h, v27.8h, v25.8h       // layer 5
    mls      v23.8h, v26.8h, v1.h[0]      // layer 6
    ldr      q25, [x11, #208]
    ldr      q26, [x11, #224]
    ldr      q27, [x11, #240]
    sqrdmulh v0.8h, v30.8h, v28.8h        // layer 5
    ldr      q28, [x11, #256]
    mul      v29.8h, v30.8h, v29.8h       // layer 5
    add      v30.8h, v2.8h, v31.8h        // layer 5
    sub      v31.8h, v2.8h, v31.8h        // layer 5
    add      v3.8h, v30.8h, v24.8h        // layer 6
    mls      v29.8h, v0.8h, v1.h[0]       // layer 5
    adrp     x9, PAGE(kyber_intt_table3)
    add      x9, x9, PAGE_OFFSET(kyber_intt_table3)
    ldr      q0, [x9]
    ldr      q2, [x9, #16]
    ldr      q4, [x0, #464]
    ldr      q5, [x0, #400]
    sqrdmulh v17.8h, v31.8h, v17.8h       // layer 5
    mul      v18.8h, v31.8h, v18.8h       // layer 5
    ldr      q31, [x0, #336]
    ldr      q6, [x0, #272]
    sub      v24.8h, v30.8h, v24.8h       // layer 6
    sqrdmulh v19.8h, v24.8h, v19.8h       // layer 6
    add      v30.8h, v3.8h, v16.8h        // layer 7
    mls      v18.8h, v17.8h, v1.h[0]      // layer 5
    sub      v16.8h, v3.8h, v16.8h        // layer 7
    add      v17.8h, v5.8h, v4.8h         // layer 5
    sub      v3.8h, v5.8h, v4.8h          // layer 5
    mul      v20.8h, v24.8h, v20.8h       // layer 6
    add      v24.8h, v6.8h, v31.8h        // layer 5
    mls      v20.8h, v19.8h, v1.h[0]      // layer 6
    sub      v19.8h, v6.8h, v31.8h        // layer 5
    sqrdmulh v25.8h, v30.8h, v25.8h       // layer 7
    mul      v26.8h, v30.8h, v26.8h       // layer 7
    sqrdmulh v27.8h, v16.8h, v27.8h       // layer 7
    add      v30.8h, v18.8h, v29.8h       // layer 6
    sub      v18.8h, v18.8h, v29.8h       // layer 6
    sqrdmulh v29.8h, v18.8h, v1.h[3]      // layer 6
    add      v31.8h, v30.8h, v22.8h       // layer 7
    mul      v18.8h, v18.8h, v1.h[4]      // layer 6
    add      v4.8h, v20.8h, v21.8h        // layer 7
    sub      v20.8h, v20.8h, v21.8h       // layer 7
    str      q31, [x0, #64]
    sub      v21.8h, v30.8h, v22.8h       // layer 7
    sqrdmulh v22.8h, v20.8h, v1.h[5]      // layer 7
    mls      v18.8h, v29.8h, v1.h[0]      // layer 6
    str      q4, [x0, #128]
    add      v29.8h, v24.8h, v17.8h       // layer 6
    sub      v17.8h, v24.8h, v17.8h       // layer 6
    sshr     v24.8h, v29.8h, #2           // reduce to [-1968, 1968]
    mul      v20.8h, v20.8h, v1.h[6]      // layer 7
    mls      v20.8h, v22.8h, v1.h[0]      // layer 7
    shadd    v22.8h, v29.8h, v24.8h       // reduce to [-1968, 1968]
    sqrdmulh v24.8h, v21.8h, v1.h[5]      // layer 7
    mul      v21.8h, v21.8h, v1.h[6]      // layer 7
    srshr    v22.8h, v22.8h, #11          // reduce to [-1968, 1968]
    mls      v26.8h, v25.8h, v1.h[0]      // layer 7
    add      v25.8h, v18.8h, v23.8h       // layer 7
    sub      v18.8h, v18.8h, v23.8h       // layer 7
    sqrdmulh v23.8h, v18.8h, v1.h[5]      // layer 7
    str      q25, [x0, #192]
    ldr      q25, [x0, #208]
    mul      v18.8h, v18.8h, v1.h[6]      // layer 7
    str      q20, [x0, #384]
    ldr      q20, [x0, #144]
    mls      v21.8h, v24.8h, v1.h[0]      // layer 7
    mls      v18.8h, v23.8h, v1.h[0]      // layer 7
    add      v23.8h, v20.8h, v25.8h       // layer 5
    mul      v16.8h, v16.8h, v28.8h       // layer 7
    str      q26, [x0]
    mls      v16.8h, v27.8h, v1.h[0]      // layer 7
    sqrdmulh v24.8h, v3.8h, v0.h[0]       // layer 5
    mul      v26.8h, v3.8h, v0.h[1]       // layer 5
    str      q21, [x0, #320]
    sqrdmulh v21.8h, v19.8h, v0.h[3]      // layer 5
    str      q18, [x0, #448]
    sub      v18.8h, v20.8h, v25.8h       // layer 5
    ldr      q20, [x0, #80]
    ldr      q25, [x0, #16]
    mls      v26.8h, v24.8h, v0.h[2]      // layer 5
    mul      v19.8h, v19.8h, v0.h[4]      // layer 5
    str      q16, [x0, #256]
    mls      v19.8h, v21.8h, v0.h[2]      // layer 5
    add      v16.8h, v25.8h, v20.8h       // layer 5
    sub      v20.8h, v25.8h, v20.8h       // layer 5
    mls      v29.8h, v22.8h, v0.h[2]      // reduce to [-1968, 1968]
    add      v21.8h, v16.8h, v23.8h       // layer 6
    sqrdmulh v22.8h, v17.8h, v0.h[5]      // layer 6
    sub      v16.8h, v16.8h, v23.8h       // layer 6
    mul      v17.8h, v17.8h, v0.h[6]      // layer 6
    sqrdmulh v23.8h, v18.8h, v0.h[7]      // layer 5
    mls      v17.8h, v22.8h, v0.h[2]      // layer 6
    add      v22.8h, v19.8h, v26.8h       // layer 6
    sub      v19.8h, v19.8h, v26.8h       // layer 6
    add      v24.8h, v21.8h, v29.8h       // layer 7
    sqrdmulh v25.8h, v19.8h, v0.h[5]      // layer 6
    sub      v21.8h, v21.8h, v29.8h       // layer 7
    ldr      q26, [x0, #480]
    mul      v19.8h, v19.8h, v0.h[6]      // layer 6
    str      q24, [x0, #16]
    ldr      q24, [x0, #416]
    mul      v18.8h, v18.8h, v2.h[0]      // layer 5
    mls      v19.8h, v25.8h, v0.h[2]      // layer 6
    add      v25.8h, v24.8h, v26.8h       // layer 5
    sub      v24.8h, v24.8h, v26.8h       // layer 5
    ldr      q26, [x0, #352]
    ldr      q27, [x0, #288]
    mls      v18.8h, v23.8h, v0.h[2]      // layer 5
    sqrdmulh v23.8h, v20.8h, v2.h[1]      // layer 5
    mul      v20.8h, v20.8h, v2.h[2]      // layer 5
    add      v28.8h, v27.8h, v26.8h       // layer 5
    sub      v26.8h, v27.8h, v26.8h       // layer 5
    sqrdmulh v27.8h, v16.8h, v2.h[3]      // layer 6
    add      v29.8h, v28.8h, v25.8h       // layer 6
    mls      v20.8h, v23.8h, v0.h[2]      // layer 5
    sub      v23.8h, v28.8h, v25.8h       // layer 6
    mul      v16.8h, v16.8h, v2.h[4]      // layer 6
    sshr     v25.8h, v29.8h, #2           // reduce to [-1968, 1968]
    mls      v16.8h, v27.8h, v0.h[2]      // layer 6
    shadd    v25.8h, v29.8h, v25.8h       // reduce to [-1968, 1968]
    sqrdmulh v27.8h, v21.8h, v2.h[5]      // layer 7
    mul      v21.8h, v21.8h, v2.h[6]      // layer 7
    srshr    v25.8h, v25.8h, #11          // reduce to [-1968, 1968]
    sqrdmulh v28.8h, v24.8h, v0.h[0]      // layer 5
    add      v30.8h, v20.8h, v18.8h       // layer 6
    sub      v18.8h, v20.8h, v18.8h       // layer 6
    sqrdmulh v20.8h, v18.8h, v2.h[3]      // layer 6
    add      v31.8h, v30.8h, v22.8h       // layer 7
    ldr      q1, [x0, #224]
    add      v3.8h, v16.8h, v17.8h        // layer 7
    mul      v18.8h, v18.8h, v2.h[4]      // layer 6
    sub      v16.8h, v16.8h, v17.8h       // layer 7
    ldr      q17, [x0, #160]
    str      q31, [x0, #80]
    sub      v22.8h, v30.8h, v22.8h       // layer 7
    sqrdmulh v30.8h, v16.8h, v2.h[5]      // layer 7
    mls      v18.8h, v20.8h, v0.h[2]      // layer 6
    str      q3, [x0, #144]
    add      v20.8h, v17.8h, v1.8h        // layer 5
    sub      v17.8h, v17.8h, v1.8h        // layer 5
    ldr      q31, [x0, #96]
    mul      v16.8h, v16.8h, v2.h[6]      // layer 7
    mls      v16.8h, v30.8h, v0.h[2]      // layer 7
    sqrdmulh v30.8h, v22.8h, v2.h[5]      // layer 7
    mul      v22.8h, v22.8h, v2.h[6]      // layer 7
    mls      v21.8h, v27.8h, v0.h[2]      // layer 7
    add      v27.8h, v18.8h, v19.8h       // layer 7
    sub      v18.8h, v18.8h, v19.8h       // layer 7
    ldr      q19, [x0, #32]
    sqrdmulh v1.8h, v18.8h, v2.h[5]       // layer 7
    str      q27, [x0, #208]
    mul      v18.8h, v18.8h, v2.h[6]      // layer 7
    str      q16, [x0, #400]
    add      v16.8h, v19.8h, v31.8h       // layer 5
    sub      v19.8h, v19.8h, v31.8h       // layer 5
    mls      v22.8h, v30.8h, v0.h[2]      // layer 7
    mls      v18.8h, v1.8h, v0.h[2]       // layer 7
    mul      v24.8h, v24.8h, v0.h[1]      // layer 5
    str      q21, [x0, #272]
    mls      v24.8h, v28.8h, v0.h[2]      // layer 5
    sqrdmulh v21.8h, v26.8h, v0.h[3]      // layer 5
    mul      v26.8h, v26.8h, v0.h[4]      // layer 5
    str      q22, [x0, #336]
    mls      v29.8h, v25.8h, v0.h[2]      // reduce to [-1968, 1968]
    str      q18, [x0, #464]
    add      v18.8h, v16.8h, v20.8h       // layer 6
    sub      v16.8h, v16.8h, v20.8h       // layer 6
    mls      v26.8h, v21.8h, v0.h[2]      // layer 5
    sqrdmulh v20.8h, v23.8h, v0.h[5]      // layer 6
    mul      v21.8h, v23.8h, v0.h[6]      // layer 6
    sqrdmulh v22.8h, v17.8h, v0.h[7]      // layer 5
    mls      v21.8h, v20.8h, v0.h[2]      // layer 6
    add      v20.8h, v18.8h, v29.8h       // layer 7
    sub      v18.8h, v18.8h, v29.8h       // layer 7
    add      v23.8h, v26.8h, v24.8h       // layer 6
    mul      v17.8h, v17.8h, v2.h[0]      // layer 5
    sub      v24.8h, v26.8h, v24.8h       // layer 6
    str      q20, [x0, #32]
    sqrdmulh v20.8h, v24.8h, v0.h[5]      // layer 6
    ldr      q25, [x0, #496]
    mul      v24.8h, v24.8h, v0.h[6]      // layer 6
    ldr      q26, [x0, #432]
    mls      v17.8h, v22.8h, v0.h[2]      // layer 5
    mls      v24.8h, v20.8h, v0.h[2]      // layer 6
    add      v20.8h, v26.8h, v25.8h       // layer 5
    sub      v22.8h, v26.8h, v25.8h       // layer 5
    ldr      q25, [x0, #368]
    ldr      q26, [x0, #304]
    sqrdmulh v27.8h, v19.8h, v2.h[1]      // layer 5
    mul      v19.8h, v19.8h, v2.h[2]      // layer 5
    sqrdmulh v28.8h, v16.8h, v2.h[3]      // layer 6
    add      v29.8h, v26.8h, v25.8h       // layer 5
    sub      v25.8h, v26.8h, v25.8h       // layer 5
    mls      v19.8h, v27.8h, v0.h[2]      // layer 5
    add      v26.8h, v29.8h, v20.8h       // layer 6
    mul      v16.8h, v16.8h, v2.h[4]      // layer 6
    sub      v20.8h, v29.8h, v20.8h       // layer 6
    mls      v16.8h, v28.8h, v0.h[2]      // layer 6
    sshr     v27.8h, v26.8h, #2           // reduce to [-1968, 1968]
    sqrdmulh v28.8h, v18.8h, v2.h[5]      // layer 7
    shadd    v27.8h, v26.8h, v27.8h       // reduce to [-1968, 1968]
    mul      v18.8h, v18.8h, v2.h[6]      // layer 7
    sqrdmulh v29.8h, v22.8h, v0.h[0]      // layer 5
    add      v30.8h, v19.8h, v17.8h       // layer 6
    sub      v17.8h, v19.8h, v17.8h       // layer 6
    srshr    v19.8h, v27.8h, #11          // reduce to [-1968, 1968]
    sqrdmulh v27.8h, v17.8h, v2.h[3]      // layer 6
    add      v31.8h, v30.8h, v23.8h       // layer 7
    ldr      q1, [x0, #240]
    add      v3.8h, v16.8h, v21.8h        // layer 7
    mul      v17.8h, v17.8h, v2.h[4]      // layer 6
    sub      v16.8h, v16.8h, v21.8h       // layer 7
    ldr      q21, [x0, #176]
    str      q31, [x0, #96]
    sub      v23.8h, v30.8h, v23.8h       // layer 7
    sqrdmulh v30.8h, v16.8h, v2.h[5]      // layer 7
    mls      v17.8h, v27.8h, v0.h[2]      // layer 6
    str      q3, [x0, #160]
    add      v27.8h, v21.8h, v1.8h        // layer 5
    sub      v21.8h, v21.8h, v1.8h        // layer 5
    ldr      q31, [x0, #112]
    mul      v16.8h, v16.8h, v2.h[6]      // layer 7
    mls      v16.8h, v30.8h, v0.h[2]      // layer 7
    sqrdmulh v30.8h, v23.8h, v2.h[5]      // layer 7
    mul      v23.8h, v23.8h, v2.h[6]      // layer 7
    mls      v18.8h, v28.8h, v0.h[2]      // layer 7
    add      v28.8h, v17.8h, v24.8h       // layer 7
    sub      v17.8h, v17.8h, v24.8h       // layer 7
    ldr      q24, [x0, #48]
    sqrdmulh v1.8h, v17.8h, v2.h[5]       // layer 7
    str      q28, [x0, #224]
    mul      v17.8h, v17.8h, v2.h[6]      // layer 7
    str      q16, [x0, #416]
    add      v16.8h, v24.8h, v31.8h       // layer 5
    sub      v24.8h, v24.8h, v31.8h       // layer 5
    mls      v23.8h, v30.8h, v0.h[2]      // layer 7
    mls      v17.8h, v1.8h, v0.h[2]       // layer 7
    mul      v22.8h, v22.8h, v0.h[1]      // layer 5
    str      q18, [x0, #288]
    mls      v22.8h, v29.8h, v0.h[2]      // layer 5
    sqrdmulh v18.8h, v25.8h, v0.h[3]      // layer 5
    mul      v25.8h, v25.8h, v0.h[4]      // layer 5
    str      q23, [x0, #352]
    mls      v26.8h, v19.8h, v0.h[2]      // reduce to [-1968, 1968]
    str      q17, [x0, #480]
    add      v17.8h, v16.8h, v27.8h       // layer 6
    sub      v16.8h, v16.8h, v27.8h       // layer 6
    mls      v25.8h, v18.8h, v0.h[2]      // layer 5
    sqrdmulh v18.8h, v20.8h, v0.h[5]      // layer 6
    mul      v19.8h, v20.8h, v0.h[6]      // layer 6
    sqrdmulh v20.8h, v21.8h, v0.h[7]      // layer 5
    mls      v19.8h, v18.8h, v0.h[2]      // layer 6
    add      v18.8h, v17.8h, v26.8h       // layer 7
    sub      v17.8h, v17.8h, v26.8h       // layer 7
    add      v23.8h, v25.8h, v22.8h       // layer 6
    mul      v21.8h, v21.8h, v2.h[0]      // layer 5
    sub      v22.8h, v25.8h, v22.8h       // layer 6
    str      q18, [x0, #48]
    sqrdmulh v18.8h, v22.8h, v0.h[5]      // layer 6
    mul      v22.8h, v22.8h, v0.h[6]      // layer 6
    mls      v21.8h, v20.8h, v0.h[2]      // layer 5
    mls      v22.8h, v18.8h, v0.h[2]      // layer 6
    sqrdmulh v18.8h, v24.8h, v2.h[1]      // layer 5
    mul      v20.8h, v24.8h, v2.h[2]      // layer 5
    sqrdmulh v24.8h, v16.8h, v2.h[3]      // layer 6
    mls      v20.8h, v18.8h, v0.h[2]      // layer 5
    mul      v16.8h, v16.8h, v2.h[4]      // layer 6
    mls      v16.8h, v24.8h, v0.h[2]      // layer 6
    sqrdmulh v18.8h, v17.8h, v2.h[5]      // layer 7
    mul      v17.8h, v17.8h, v2.h[6]      // layer 7
    add      v24.8h, v20.8h, v21.8h       // layer 6
    sub      v20.8h, v20.8h, v21.8h       // layer 6
    sqrdmulh v21.8h, v20.8h, v2.h[3]      // layer 6
    mul      v20.8h, v20.8h, v2.h[4]      // layer 6
    add      v25.8h, v24.8h, v23.8h       // layer 7
    mls      v17.8h, v18.8h, v0.h[2]      // layer 7
    add      v18.8h, v16.8h, v19.8h       // layer 7
    sub      v16.8h, v16.8h, v19.8h       // layer 7
    str      q25, [x0, #112]
    sub      v19.8h, v24.8h, v23.8h       // layer 7
    mls      v20.8h, v21.8h, v0.h[2]      // layer 6
    sqrdmulh v21.8h, v16.8h, v2.h[5]      // layer 7
    str      q18, [x0, #176]
    mul      v16.8h, v16.8h, v2.h[6]      // layer 7
    sqrdmulh v18.8h, v19.8h, v2.h[5]      // layer 7
    mls      v16.8h, v21.8h, v0.h[2]      // layer 7
    str      q17, [x0, #304]
    mul      v17.8h, v19.8h, v2.h[6]      // layer 7
    add      v19.8h, v20.8h, v22.8h       // layer 7
    sub      v20.8h, v20.8h, v22.8h       // layer 7
    sqrdmulh v21.8h, v20.8h, v2.h[5]      // layer 7
    str      q19, [x0, #240]
    mul      v19.8h, v20.8h, v2.h[6]      // layer 7
    mls      v17.8h, v18.8h, v0.h[2]      // layer 7
    mls      v19.8h, v21.8h, v0.h[2]      // layer 7
    str      q16, [x0, #432]
    str      q17, [x0, #368]
    str      q19, [x0, #496]

    ldp      d8, d9, [sp]
    ldp      d10, d11, [sp, #16]
    ldp      d12, d13, [sp, #32]
    ldp      d14, d15, [sp, #48]
    add      sp, sp, #64
    ret
#if defined(__ELF__)
    .size kyber_intt, . - kyber_intt
#endif

#if defined(__ELF__)
    .section .rodata.kyber_intt, "a", %progbits
#else
    .const
#endif

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^15 / q) and w.
kyber_intt_table1:
    .short 0x0d01, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000 // q, padding, padding, padding, padding, padding, padding, padding
    .short 0x1408, 0x1408, 0xdf5b, 0xdf5b, 0xc15d, 0xc15d, 0x30c1, 0x30c1 // 521, 521, -849, -849, -1629, -1629, 1268, 1268
    .short 0x0209, 0x0209, 0xfcaf, 0xfcaf, 0xf9a3, 0xf9a3, 0x04f4, 0x04f4 // 521, 521, -849, -849, -1629, -1629, 1268, 1268
    .short 0xcc18, 0xcc18, 0x0676, 0x0676, 0xf80a, 0xf80a, 0xc8ac, 0xc8ac // -1350, -1350, 168, 168, -207, -207, -1439, -1439
    .short 0xfaba, 0xfaba, 0x00a8, 0x00a8, 0xff31, 0xff31, 0xfa61, 0xfa61 // -1350, -1350, 168, 168, -207, -207, -1439, -1439
    .short 0x20e0, 0x20e0, 0x1a39, 0x1a39, 0xc8b5, 0xc8b5, 0x26d6, 0x26d6 // 855, 855, 682, 682, -1438, -1438, 1010, 1010
    .short 0x0357, 0x0357, 0x02aa, 0x02aa, 0xfa62, 0xfa62, 0x03f2, 0x03f2 // 855, 855, 682, 682, -1438, -1438, 1010, 1010
    .short 0x3fde, 0x3fde, 0xf21f, 0xf21f, 0xeaf8, 0xeaf8, 0x2b42, 0x2b42 // 1661, 1661, -361, -361, -547, -547, 1125, 1125
    .short 0x067d, 0x067d, 0xfe97, 0xfe97, 0xfddd, 0xfddd, 0x0465, 0x0465 // 1661, 1661, -361, -361, -547, -547, 1125, 1125
    .short 0xe3b3, 0xe3b3, 0x0262, 0x0262, 0xc1a2, 0xc1a2, 0xdad2, 0xdad2 // -736, -736, 62, 62, -1622, -1622, -967, -967
    .short 0xfd20, 0xfd20, 0x003e, 0x003e, 0xf9aa, 0xf9aa, 0xfc39, 0xfc39 // -736, -736, 62, 62, -1622, -1622, -967, -967
    .short 0xdeb4, 0xdeb4, 0x19c3, 0x19c3, 0xc967, 0xc967, 0xe1d1, 0xe1d1 // -866, -866, 670, 670, -1420, -1420, -785, -785
    .short 0xfc9e, 0xfc9e, 0x029e, 0x029e, 0xfa74, 0xfa74, 0xfcef, 0xfcef // -866, -866, 670, 670, -1420, -1420, -785, -785
    .short 0x086c, 0x086c, 0x1b60, 0x1b60, 0x11ba, 0x11ba, 0xc8d3, 0xc8d3 // 219, 219, 712, 712, 461, 461, -1435, -1435
    .short 0x00db, 0x00db, 0x02c8, 0x02c8, 0x01cd, 0x01cd, 0xfa65, 0xfa65 // 219, 219, 712, 712, 461, 461, -1435, -1435
    .short 0xd752, 0xd752, 0xc0b6, 0xc0b6, 0xf36d, 0xf36d, 0x2607, 0x2607 // -1058, -1058, -1646, -1646, -327, -327, 989, 989
    .short 0xfbde, 0xfbde, 0xf992, 0xf992, 0xfeb9, 0xfeb9, 0x03dd, 0x03dd // -1058, -1058, -1646, -1646, -327, -327, 989, 989
    .short 0x341a, 0x341a, 0x23fd, 0x23fd, 0xeb6e, 0xeb6e, 0xc92c, 0xc92c // 1355, 1355, 936, 936, -535, -535, -1426, -1426
    .short 0x054b, 0x054b, 0x03a8, 0x03a8, 0xfde9, 0xfde9, 0xfa6e, 0xfa6e // 1355, 1355, 936, 936, -535, -535, -1426, -1426
    .short 0x3310, 0x3310, 0xfa77, 0xfa77, 0xdbc8, 0xdbc8, 0xd734, 0xd734 // 1328, 1328, -144, -144, -942, -942, -1061, -1061
    .short 0x0530, 0x0530, 0xff70, 0xff70, 0xfc52, 0xfc52, 0xfbdb, 0xfbdb // 1328, 1328, -144, -144, -942, -942, -1061, -1061
    .short 0x3db6, 0x3db6, 0x1a74, 0x1a74, 0x1643, 0x1643, 0x299a, 0x299a // 1605, 1605, 688, 688, 579, 579, 1082, 1082
    .short 0x0645, 0x0645, 0x02b0, 0x02b0, 0x0243, 0x0243, 0x043a, 0x043a // 1605, 1605, 688, 688, 579, 579, 1082, 1082
    .short 0xcc70, 0xcc70, 0x2a42, 0x2a42, 0xdbef, 0xdbef, 0xfb63, 0xfb63 // -1341, -1341, 1099, 1099, -938, -938, -120, -120
    .short 0xfac3, 0xfac3, 0x044b, 0x044b, 0xfc56, 0xfc56, 0xff88, 0xff88 // -1341, -1341, 1099, 1099, -938, -938, -120, -120
    .short 0xd0d2, 0xd0d2, 0xc70e, 0xc70e, 0xc505, 0xc505, 0xe0f9, 0xe0f9 // -1227, -1227, -1481, -1481, -1534, -1534, -807, -807
    .short 0xfb35, 0xfb35, 0xfa37, 0xfa37, 0xfa02, 0xfa02, 0xfcd9, 0xfcd9 // -1227, -1227, -1481, -1481, -1534, -1534, -807, -807
    .short 0x24cc, 0x24cc, 0x1c74, 0x1c74, 0x0913, 0x0913, 0xf115, 0xf115 // 957, 957, 740, 740, 236, 236, -388, -388
    .short 0x03bd, 0x03bd, 0x02e4, 0x02e4, 0x00ec, 0x00ec, 0xfe7c, 0xfe7c // 957, 957, 740, 740, 236, 236, -388, -388
    .short 0xf18b, 0xf18b, 0x1a43, 0x1a43, 0xdd5b, 0xdd5b, 0xc771, 0xc771 // -376, -376, 683, 683, -901, -901, -1471, -1471
    .short 0xfe88, 0xfe88, 0x02ab, 0x02ab, 0xfc7b, 0xfc7b, 0xfa41, 0xfa41 // -376, -376, 683, 683, -901, -901, -1471, -1471
    .short 0xdb83, 0xdb83, 0xdddb, 0xdddb, 0x0580, 0x0580, 0xffe2, 0xffe2 // -949, -949, -888, -888, 143, 143, -3, -3
    .short 0xfc4b, 0xfc4b, 0xfc88, 0xfc88, 0x008f, 0x008f, 0xfffd, 0xfffd // -949, -949, -888, -888, 143, 143, -3, -3
    .short 0xdd03, 0xdd03, 0xe716, 0xe716, 0x23a5, 0x23a5, 0xee9f, 0xee9f // -910, -910, -648, -648, 927, 927, -452, -452
    .short 0xfc72, 0xfc72, 0xfd78, 0xfd78, 0x039f, 0x039f, 0xfe3c, 0xfe3c // -910, -910, -648, -648, 927, 927, -452, -452
    .short 0x0562, 0x0562, 0x2b38, 0x2b38, 0xc949, 0xc949, 0x3dc0, 0x3dc0 // 140, 140, 1124, 1124, -1423, -1423, 1606, 1606
    .short 0x008c, 0x008c, 0x0464, 0x0464, 0xfa71, 0xfa71, 0x0646, 0x0646 // 140, 140, 1124, 1124, -1423, -1423, 1606, 1606
    .short 0xe06f, 0xe06f, 0x114d, 0x114d, 0x1130, 0x1130, 0x2f7c, 0x2f7c // -821, -821, 450, 450, 447, 447, 1235, 1235
    .short 0xfccb, 0xfccb, 0x01c2, 0x01c2, 0x01bf, 0x01bf, 0x04d3, 0x04d3 // -821, -821, 450, 450, 447, 447, 1235, 1235
    .short 0xdd79, 0xdd79, 0x1ae0, 0x1ae0, 0xdfd1, 0xdfd1, 0xf8b2, 0xf8b2 // -898, -898, 699, 699, -837, -837, -190, -190
    .short 0xfc7e, 0xfc7e, 0x02bb, 0x02bb, 0xfcbb, 0xfcbb, 0xff42, 0xff42 // -898, -898, 699, 699, -837, -837, -190, -190
    .short 0x3cde, 0x3cde, 0xea1f, 0xea1f, 0x02a7, 0x02a7, 0x14e1, 0x14e1 // 1583, 1583, -569, -569, 69, 69, 543, 543
    .short 0x062f, 0x062f, 0xfdc7, 0xfdc7, 0x0045, 0x0045, 0x021f, 0x021f // 1583, 1583, -569, -569, 69, 69, 543, 543
    .short 0x3b8f, 0x3b8f, 0x3e71, 0x3e71, 0xce5c, 0xce5c, 0xc1b6, 0xc1b6 // 1549, 1549, 1624, 1624, -1291, -1291, -1620, -1620
    .short 0x060d, 0x060d, 0x0658, 0x0658, 0xfaf5, 0xfaf5, 0xf9ac, 0xf9ac // 1549, 1549, 1624, 1624, -1291, -1291, -1620, -1620
    .short 0xca7a, 0xca7a, 0x0a13, 0x0a13, 0x25e0, 0x25e0, 0x3155, 0x3155 // -1392, -1392, 262, 262, 985, 985, 1283, 1283
    .short 0xfa90, 0xfa90, 0x0106, 0x0106, 0x03d9, 0x03d9, 0x0503, 0x0503 // -1392, -1392, 262, 262, 985, 985, 1283, 1283
    .short 0x03ce, 0x03ce, 0x09c4, 0x09c4, 0xcad3, 0xcad3, 0x2ddf, 0x2ddf // 99, 99, 254, 254, -1383, -1383, 1193, 1193
    .short 0x0063, 0x0063, 0x00fe, 0x00fe, 0xfa99, 0xfa99, 0x04a9, 0x04a9 // 99, 99, 254, 254, -1383, -1383, 1193, 1193
    .short 0x11d7, 0x11d7, 0xe702, 0xe702, 0xd1fa, 0xd1fa, 0xf4e3, 0xf4e3 // 464, 464, -650, -650, -1197, -1197, -289, -289
    .short 0x01d0, 0x01d0, 0xfd76, 0xfd76, 0xfb53, 0xfb53, 0xfedf, 0xfedf // 464, 464, -650, -650, -1197, -1197, -289, -289
    .short 0x2e7c, 0x2e7c, 0x03d8, 0x03d8, 0xf363, 0xf363, 0xc6a2, 0xc6a2 // 1209, 1209, 100, 100, -328, -328, -1492, -1492
    .short 0x04b9, 0x04b9, 0x0064, 0x0064, 0xfeb8, 0xfeb8, 0xfa2c, 0xfa2c // 1209, 1209, 100, 100, -328, -328, -1492, -1492
    .short 0x1843, 0x1843, 0x06a7, 0x06a7, 0x30f2, 0x30f2, 0x2ad5, 0x2ad5 // 631, 631, 173, 173, 1273, 1273, 1114, 1114
    .short 0x0277, 0x0277, 0x00ad, 0x00ad, 0x04f9, 0x04f9, 0x045a, 0x045a // 631, 631, 173, 173, 1273, 1273, 1114, 1114
    .short 0xdce5, 0xdce5, 0xed0b, 0xed0b, 0x1512, 0x1512, 0xcabf, 0xcabf // -913, -913, -493, -493, 548, 548, -1385, -1385
    .short 0xfc6f, 0xfc6f, 0xfe13, 0xfe13, 0x0224, 0x0224, 0xfa97, 0xfa97 // -913, -913, -493, -493, 548, 548, -1385, -1385
    .short 0xfebb, 0xfebb, 0x33fc, 0x33fc, 0x2769, 0x2769, 0xf346, 0xf346 // -33, -33, 1352, 1352, 1025, 1025, -331, -331
    .short 0xffdf, 0xffdf, 0x0548, 0x0548, 0x0401, 0x0401, 0xfeb5, 0xfeb5 // -33, -33, 1352, 1352, 1025, 1025, -331, -331
    .short 0xf659, 0xf659, 0xf801, 0xf801, 0xd28d, 0xd28d, 0x0bce, 0x0bce // -251, -251, -208, -208, -1182, -1182, 307, 307
    .short 0xff05, 0xff05, 0xff30, 0xff30, 0xfb62, 0xfb62, 0x0133, 0x0133 // -251, -251, -208, -208, -1182, -1182, 307, 307
    .short 0x29df, 0x29df, 0x0ae2, 0x0ae2, 0xcc84, 0xcc84, 0xf49e, 0xf49e // 1089, 1089, 283, 283, -1339, -1339, -296, -296
    .short 0x0441, 0x0441, 0x011b, 0x011b, 0xfac5, 0xfac5, 0xfed8, 0xfed8 // 1089, 1089, 283, 283, -1339, -1339, -296, -296
    .short 0x3e7b, 0x3e7b, 0xc340, 0xc340, 0x07ec, 0x07ec, 0x3cd4, 0x3cd4 // 1625, 1625, -1580, -1580, 206, 206, 1582, 1582
    .short 0x0659, 0x0659, 0xf9d4, 0xf9d4, 0x00ce, 0x00ce, 0x062e, 0x062e // 1625, 1625, -1580, -1580, 206, 206, 1582, 1582
    .short 0x21e0, 0x21e0, 0xf73c, 0xf73c, 0xdd16, 0xdd16, 0x1d60, 0x1d60 // 881, 881, -228, -228, -908, -908, 764, 764
    .short 0x0371, 0x0371, 0xff1c, 0xff1c, 0xfc74, 0xfc74, 0x02fc, 0x02fc // 881, 881, -228, -228, -908, -908, 764, 764
    .short 0xc8e7, 0xc8e7, 0xca8e, 0xca8e, 0x3423, 0x3423, 0xe6bd, 0xe6bd // -1433, -1433, -1390, -1390, 1356, 1356, -657, -657
    .short 0xfa67, 0xfa67, 0xfa92, 0xfa92, 0x054c, 0x054c, 0xfd6f, 0xfd6f // -1433, -1433, -1390, -1390, 1356, 1356, -657, -657
    .short 0xcd3f, 0xcd3f, 0x1f60, 0x1f60, 0x2873, 0x2873, 0x02ec, 0x02ec // -1320, -1320, 816, 816, 1052, 1052, 76, 76
    .short 0xfad8, 0xfad8, 0x0330, 0x0330, 0x041c, 0x041c, 0x004c, 0x004c // -1320, -1320, 816, 816, 1052, 1052, 76, 76
    .short 0xfdf6, 0xfdf6, 0xc019, 0xc019, 0xe616, 0xe616, 0xd82a, 0xd82a // -53, -53, -1662, -1662, -674, -674, -1036, -1036
    .short 0xffcb, 0xffcb, 0xf982, 0xf982, 0xfd5e, 0xfd5e, 0xfbf4, 0xfbf4 // -53, -53, -1662, -1662, -674, -674, -1036, -1036
    .short 0xe40c, 0xe40c, 0x262e, 0x262e, 0x2587, 0x2587, 0x0d89, 0x0d89 // -727, -727, 993, 993, 976, 976, 352, 352
    .short 0xfd29, 0xfd29, 0x03e1, 0x03e1, 0x03d0, 0x03d0, 0x0160, 0x0160 // -727, -727, 993, 993, 976, 976, 352, 352
    .short 0x3506, 0x3506, 0xdeaa, 0xdeaa, 0xf481, 0xf481, 0xe8f8, 0xe8f8 // 1379, 1379, -867, -867, -299, -299, -599, -599
    .short 0x0563, 0x0563, 0xfc9d, 0xfc9d, 0xfed5, 0xfed5, 0xfda9, 0xfda9 // 1379, 1379, -867, -867, -299, -299, -599, -599
    .short 0x365e, 0x365e, 0xe7b3, 0xe7b3, 0x30fc, 0x30fc, 0x3c7b, 0x3c7b // 1414, 1414, -632, -632, 1274, 1274, 1573, 1573
    .short 0x0586, 0x0586, 0xfd88, 0xfd88, 0x04fa, 0x04fa, 0x0625, 0x0625 // 1414, 1414, -632, -632, 1274, 1274, 1573, 1573
    .short 0x3c8f, 0x3c8f, 0xe633, 0xe633, 0xf877, 0xf877, 0xf6b2, 0xf6b2 // 1575, 1575, -671, -671, -196, -196, -242, -242
    .short 0x0627, 0x0627, 0xfd61, 0xfd61, 0xff3c, 0xff3c, 0xff0e, 0xff0e // 1575, 1575, -671, -671, -196, -196, -242, -242
    .short 0xccbf, 0xccbf, 0xfdd9, 0xfdd9, 0xc73f, 0xc73f, 0x21ea, 0x21ea // -1333, -1333, -56, -56, -1476, -1476, 882, 882
    .short 0xfacb, 0xfacb, 0xffc8, 0xffc8, 0xfa3c, 0xfa3c, 0x0372, 0x0372 // -1333, -1333, -56, -56, -1476, -1476, 882, 882
    .short 0xfe0a, 0xfe0a, 0x3190, 0x3190, 0xfee3, 0xfee3, 0xd366, 0xd366 // -51, -51, 1289, 1289, -29, -29, -1160, -1160
    .short 0xffcd, 0xffcd, 0x0509, 0x0509, 0xffe3, 0xffe3, 0xfb78, 0xfb78 // -51, -51, 1289, 1289, -29, -29, -1160, -1160
    .short 0xe15b, 0xe15b, 0xf894, 0xf894, 0x3637, 0x3637, 0xd72b, 0xd72b // -797, -797, -193, -193, 1410, 1410, -1062, -1062
    .short 0xfce3, 0xfce3, 0xff3f, 0xff3f, 0x0582, 0x0582, 0xfbda, 0xfbda // -797, -797, -193, -193, 1410, 1410, -1062, -1062
    .short 0x35f2, 0x35f2, 0x2887, 0x2887, 0xedd0, 0xedd0, 0xd50d, 0xd50d // 1403, 1403, 1054, 1054, -473, -473, -1117, -1117
    .short 0x057b, 0x057b, 0x041e, 0x041e, 0xfe27, 0xfe27, 0xfba3, 0xfba3 // 1403, 1403, 1054, 1054, -473, -473, -1117, -1117

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^15 / q) and w.
kyber_intt_table2:
    .short 0x0d01, 0x1ccd, 0x02ed, 0x018a, 0x0028, 0x3d85, 0x0640, 0x0000 // q, 749, 749, 40, 40, 1600, 1600, padding
    .short 0xd48d, 0xd48d, 0x1a6a, 0x1a6a, 0x1a6a, 0x1a6a, 0x1a6a, 0x1a6a // -1130, -1130, 687, 687, 687, 687, 687, 687
    .short 0xfb96, 0xfb96, 0x02af, 0x02af, 0x02af, 0x02af, 0x02af, 0x02af // -1130, -1130, 687, 687, 687, 687, 687, 687
    .short 0x0d93, 0x0d93, 0xe7c7, 0xe7c7, 0xe7c7, 0xe7c7, 0xe7c7, 0xe7c7 // 353, 353, -630, -630, -630, -630, -630, -630
    .short 0x0161, 0x0161, 0xfd8a, 0xfd8a, 0xfd8a, 0xfd8a, 0xfd8a, 0xfd8a // 353, 353, -630, -630, -630, -630, -630, -630
    .short 0x191c, 0x191c, 0x1ccd, 0x1ccd, 0x1ccd, 0x1ccd, 0x1ccd, 0x1ccd // 653, 653, 749, 749, 749, 749, 749, 749
    .short 0x028d, 0x028d, 0x02ed, 0x02ed, 0x02ed, 0x02ed, 0x02ed, 0x02ed // 653, 653, 749, 749, 749, 749, 749, 749
    .short 0x1eea, 0x1eea, 0x370f, 0x370f, 0x370f, 0x370f, 0x370f, 0x370f // 804, 804, 1432, 1432, 1432, 1432, 1432, 1432
    .short 0x0324, 0x0324, 0x0598, 0x0598, 0x0598, 0x0598, 0x0598, 0x0598 // 804, 804, 1432, 1432, 1432, 1432, 1432, 1432
    .short 0xc9f0, 0xc9f0, 0xdf65, 0xdf65, 0xdf65, 0xdf65, 0xdf65, 0xdf65 // -1406, -1406, -848, -848, -848, -848, -848, -848
    .short 0xfa82, 0xfa82, 0xfcb0, 0xfcb0, 0xfcb0, 0xfcb0, 0xfcb0, 0xfcb0 // -1406, -1406, -848, -848, -848, -848, -848, -848
    .short 0x1375, 0x1375, 0x018a, 0x018a, 0x018a, 0x018a, 0x018a, 0x018a // 506, 506, 40, 40, 40, 40, 40, 40
    .short 0x01fa, 0x01fa, 0x0028, 0x0028, 0x0028, 0x0028, 0x0028, 0x0028 // 506, 506, 40, 40, 40, 40, 40, 40
    .short 0x13b0, 0x13b0, 0x000a, 0x000a, 0x000a, 0x000a, 0x000a, 0x000a // 512, 512, 1, 1, 1, 1, 1, 1
    .short 0x0200, 0x0200, 0x0001, 0x0001, 0x0001, 0x0001, 0x0001, 0x0001 // 512, 512, 1, 1, 1, 1, 1, 1
    .short 0x0a3a, 0x0a3a, 0x3d85, 0x3d85, 0x3d85, 0x3d85, 0x3d85, 0x3d85 // 266, 266, 1600, 1600, 1600, 1600, 1600, 1600
    .short 0x010a, 0x010a, 0x0640, 0x0640, 0x0640, 0x0640, 0x0640, 0x0640 // 266, 266, 1600, 1600, 1600, 1600, 1600, 1600

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^15 / q) and w.
kyber_intt_table3:
    .short 0x1a6a, 0x02af, 0x0d01, 0xe7c7, 0xfd8a, 0x1ccd, 0x02ed, 0x370f // 687, 687, q, -630, -630, 749, 749, 1432
    .short 0x0598, 0xdf65, 0xfcb0, 0x018a, 0x0028, 0x3d85, 0x0640, 0x0000 // 1432, -848, -848, 40, 40, 1600, 1600, padding

#if defined(__ELF__)
// Every function has a landing pad, so a program that is built for BTI keeps it.
    .section .note.gnu.property, "a", %note
    .p2align 3
    .word 4, 16, 5                        // sizes of the name and the data, NT_GNU_PROPERTY_TYPE_0
    .asciz "GNU"
    .word 0xc0000000, 4, 1, 0             // GNU_PROPERTY_AARCH64_FEATURE_1_AND: BTI

    .section .note.GNU-stack, "", %progbits
#endif
