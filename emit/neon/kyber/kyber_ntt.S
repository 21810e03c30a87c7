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

// void kyber_ntt(int16_t a[256])
//
// The transform.
//   accepts  a in [-3328, 3328]
//   returns  a in [-17710, 17710], congruent to ntt(a)
//   pointers aligned to 4 bytes
#if defined(__ELF__)
    .section .text.kyber_ntt, "ax", %progbits
    .type kyber_ntt, %function
#else
    .text
#endif
    .p2align 4
    .global SYMBOL(kyber_ntt)
SYMBOL(kyber_ntt):
    hint     #34                          // bti c
    sub      sp, sp, #64
    stp      d8, d9, [sp]
    stp      d10, d11, [sp, #16]
    stp      d12, d13, [sp, #32]
    stp      d14, d15, [sp, #48]

    // Pass 1, layers 1-3: Barrett on 8 lanes
    // 32 groups of 8 coefficients, 32 apart
    //   loaded         [-3328, 3328]
    //   after layer 1  [-5030, 5030]
    //   after layer 2  [-6922, 6922]
    //   after layer 3  [-8814, 8814]
    //   stored         [-8814, 8814]

    // Pass 2, layers 4-7: Barrett on 8 lanes
    // 16 groups of 16 coefficients, 2 apart
    //   loaded         [-8814, 8814]
    //   after layer 4  [-10903, 10903]
    //   after layer 5  [-13087, 13087]
    //   after layer 6  [-15394, 15394]
    //   after layer 7  [-17710, 17710]
    //   stored         [-17710, 17710]
    // Registers are transposed as they are loaded, and again as they are stored
    adrp     x10, PAGE(kyber_ntt_table1)
    add      x10, x10, PAGE_OFFSET(kyber_ntt_table1)
    ldr      q0, [x10]
    ldr      q1, [x10, #16]
    ldr      q17, [x0, #256]
    ldr      q24, [x0]
    ldr      q20, [x0, #320]
    ldr      q18, [x0, #64]
    sqrdmulh v16.8h, v17.8h, v0.h[0]      // layer 1
    mul      v26.8h, v17.8h, v0.h[1]      // layer 1
    sqrdmulh v21.8h, v20.8h, v0.h[0]      // layer 1
    mls      v26.8h, v16.8h, v0.h[2]      // layer 1
    ldr      q17, [x0, #384]
    ldr      q23, [x0, #128]
    ldr      q16, [x0, #448]
    ldr      q19, [x0, #192]
    mul      v20.8h, v20.8h, v0.h[1]      // layer 1
    mls      v20.8h, v21.8h, v0.h[2]      // layer 1
    sqrdmulh v22.8h, v17.8h, v0.h[0]      // layer 1
    mul      v25.8h, v17.8h, v0.h[1]      // layer 1
    sqrdmulh v21.8h, v16.8h, v0.h[0]      // layer 1
    add      v17.8h, v24.8h, v26.8h       // layer 1
    sub      v24.8h, v24.8h, v26.8h       // layer 1
    mls      v25.8h, v22.8h, v0.h[2]      // layer 1
    mul      v22.8h, v16.8h, v0.h[1]      // layer 1
    add      v16.8h, v18.8h, v20.8h       // layer 1
    sub      v27.8h, v18.8h, v20.8h       // layer 1
    ldr      q18, [x0, #272]
    ldr      q20, [x0, #16]
    mls      v22.8h, v21.8h, v0.h[2]      // layer 1
    sqrdmulh v30.8h, v18.8h, v0.h[0]      // layer 1
    mul      v28.8h, v18.8h, v0.h[1]      // layer 1
    add      v21.8h, v23.8h, v25.8h       // layer 1
    ldr      q18, [x0, #336]
    sqrdmulh v29.8h, v21.8h, v0.h[3]      // layer 2
    sub      v31.8h, v23.8h, v25.8h       // layer 1
    ldr      q23, [x0, #80]
    mul      v21.8h, v21.8h, v0.h[4]      // layer 2
    sqrdmulh v26.8h, v31.8h, v1.h[1]      // layer 2
    add      v25.8h, v19.8h, v22.8h       // layer 1
    sub      v2.8h, v19.8h, v22.8h        // layer 1
    ldr      q22, [x0, #400]
    ldr      q19, [x0, #144]
    mls      v21.8h, v29.8h, v0.h[2]      // layer 2
    sqrdmulh v29.8h, v25.8h, v0.h[3]      // layer 2
    mul      v25.8h, v25.8h, v0.h[4]      // layer 2
    mul      v3.8h, v31.8h, v1.h[2]       // layer 2
    mls      v25.8h, v29.8h, v0.h[2]      // layer 2
    mls      v3.8h, v26.8h, v0.h[2]       // layer 2
    add      v29.8h, v17.8h, v21.8h       // layer 2
    sub      v26.8h, v17.8h, v21.8h       // layer 2
    ldr      q17, [x0, #464]
    ldr      q21, [x0, #208]
    sqrdmulh v31.8h, v2.8h, v1.h[1]       // layer 2
    mul      v2.8h, v2.8h, v1.h[2]        // layer 2
    mls      v28.8h, v30.8h, v0.h[2]      // layer 1
    mls      v2.8h, v31.8h, v0.h[2]       // layer 2
    add      v30.8h, v16.8h, v25.8h       // layer 2
    sub      v31.8h, v16.8h, v25.8h       // layer 2
    add      v25.8h, v24.8h, v3.8h        // layer 2
    sqrdmulh v16.8h, v30.8h, v0.h[5]      // layer 3
    sub      v24.8h, v24.8h, v3.8h        // layer 2
    mul      v4.8h, v30.8h, v0.h[6]       // layer 3
    sqrdmulh v30.8h, v31.8h, v0.h[7]      // layer 3
    mls      v4.8h, v16.8h, v0.h[2]       // layer 3
    add      v16.8h, v20.8h, v28.8h       // layer 1
    sub      v20.8h, v20.8h, v28.8h       // layer 1
    add      v28.8h, v27.8h, v2.8h        // layer 2
    mul      v31.8h, v31.8h, v1.h[0]      // layer 3
    sub      v27.8h, v27.8h, v2.8h        // layer 2
    mls      v31.8h, v30.8h, v0.h[2]      // layer 3
    sqrdmulh v2.8h, v28.8h, v1.h[3]       // layer 3
    mul      v30.8h, v28.8h, v1.h[4]      // layer 3
    sqrdmulh v28.8h, v27.8h, v1.h[5]      // layer 3
    add      v3.8h, v29.8h, v4.8h         // layer 3
    sub      v29.8h, v29.8h, v4.8h        // layer 3
    mls      v30.8h, v2.8h, v0.h[2]       // layer 3
    str      q3, [x0]
    mul      v27.8h, v27.8h, v1.h[6]      // layer 3
    str      q29, [x0, #64]
    add      v29.8h, v26.8h, v31.8h       // layer 3
    sub      v26.8h, v26.8h, v31.8h       // layer 3
    mls      v27.8h, v28.8h, v0.h[2]      // layer 3
    str      q29, [x0, #128]
    sqrdmulh v28.8h, v18.8h, v0.h[0]      // layer 1
    str      q26, [x0, #192]
    mul      v26.8h, v18.8h, v0.h[1]      // layer 1
    sqrdmulh v18.8h, v22.8h, v0.h[0]      // layer 1
    add      v29.8h, v25.8h, v30.8h       // layer 3
    sub      v25.8h, v25.8h, v30.8h       // layer 3
    mls      v26.8h, v28.8h, v0.h[2]      // layer 1
    str      q29, [x0, #256]
    mul      v22.8h, v22.8h, v0.h[1]      // layer 1
    str      q25, [x0, #320]
    add      v25.8h, v24.8h, v27.8h       // layer 3
    sub      v24.8h, v24.8h, v27.8h       // layer 3
    mls      v22.8h, v18.8h, v0.h[2]      // layer 1
    str      q25, [x0, #384]
    sqrdmulh v18.8h, v17.8h, v0.h[0]      // layer 1
    str      q24, [x0, #448]
    mul      v24.8h, v17.8h, v0.h[1]      // layer 1
    add      v17.8h, v23.8h, v26.8h       // layer 1
    ldr      q25, [x0, #288]
    sub      v27.8h, v23.8h, v26.8h       // layer 1
    ldr      q23, [x0, #32]
    sqrdmulh v30.8h, v25.8h, v0.h[0]      // layer 1
    mls      v24.8h, v18.8h, v0.h[2]      // layer 1
    mul      v28.8h, v25.8h, v0.h[1]      // layer 1
    add      v18.8h, v19.8h, v22.8h       // layer 1
    sub      v31.8h, v19.8h, v22.8h       // layer 1
    ldr      q22, [x0, #352]
    ldr      q19, [x0, #96]
    sqrdmulh v25.8h, v18.8h, v0.h[3]      // layer 2
    mul      v18.8h, v18.8h, v0.h[4]      // layer 2
    sqrdmulh v26.8h, v31.8h, v1.h[1]      // layer 2
    mls      v18.8h, v25.8h, v0.h[2]      // layer 2
    add      v25.8h, v21.8h, v24.8h       // layer 1
    sub      v2.8h, v21.8h, v24.8h        // layer 1
    ldr      q24, [x0, #416]
    ldr      q21, [x0, #160]
    sqrdmulh v29.8h, v25.8h, v0.h[3]      // layer 2
    mul      v25.8h, v25.8h, v0.h[4]      // layer 2
    mul      v3.8h, v31.8h, v1.h[2]       // layer 2
    mls      v25.8h, v29.8h, v0.h[2]      // layer 2
    mls      v3.8h, v26.8h, v0.h[2]       // layer 2
    add      v29.8h, v16.8h, v18.8h       // layer 2
    sub      v26.8h, v16.8h, v18.8h       // layer 2
    ldr      q18, [x0, #480]
    ldr      q16, [x0, #224]
    sqrdmulh v31.8h, v2.8h, v1.h[1]       // layer 2
    mul      v2.8h, v2.8h, v1.h[2]        // layer 2
    mls      v28.8h, v30.8h, v0.h[2]      // layer 1
    mls      v2.8h, v31.8h, v0.h[2]       // layer 2
    add      v30.8h, v17.8h, v25.8h       // layer 2
    sub      v31.8h, v17.8h, v25.8h       // layer 2
    add      v25.8h, v20.8h, v3.8h        // layer 2
    sqrdmulh v17.8h, v30.8h, v0.h[5]      // layer 3
    sub      v20.8h, v20.8h, v3.8h        // layer 2
    mul      v4.8h, v30.8h, v0.h[6]       // layer 3
    sqrdmulh v30.8h, v31.8h, v0.h[7]      // layer 3
    mls      v4.8h, v17.8h, v0.h[2]       // layer 3
    add      v17.8h, v23.8h, v28.8h       // layer 1
    sub      v23.8h, v23.8h, v28.8h       // layer 1
    add      v28.8h, v27.8h, v2.8h        // layer 2
    mul      v31.8h, v31.8h, v1.h[0]      // layer 3
    sub      v27.8h, v27.8h, v2.8h        // layer 2
    mls      v31.8h, v30.8h, v0.h[2]      // layer 3
    sqrdmulh v2.8h, v28.8h, v1.h[3]       // layer 3
    mul      v30.8h, v28.8h, v1.h[4]      // layer 3
    sqrdmulh v28.8h, v27.8h, v1.h[5]      // layer 3
    add      v3.8h, v29.8h, v4.8h         // layer 3
    sub      v29.8h, v29.8h, v4.8h        // layer 3
    mls      v30.8h, v2.8h, v0.h[2]       // layer 3
    str      q3, [x0, #16]
    mul      v27.8h, v27.8h, v1.h[6]      // layer 3
    str      q29, [x0, #80]
    add      v29.8h, v26.8h, v31.8h       // layer 3
    sub      v26.8h, v26.8h, v31.8h       // layer 3
    mls      v27.8h, v28.8h, v0.h[2]      // layer 3
    str      q29, [x0, #144]
    sqrdmulh v28.8h, v22.8h, v0.h[0]      // layer 1
    str      q26, [x0, #208]
    mul      v26.8h, v22.8h, v0.h[1]      // layer 1
    sqrdmulh v22.8h, v24.8h, v0.h[0]      // layer 1
    add      v29.8h, v25.8h, v30.8h       // layer 3
    sub      v25.8h, v25.8h, v30.8h       // layer 3
    mls      v26.8h, v28.8h, v0.h[2]      // layer 1
    str      q29, [x0, #272]
    mul      v24.8h, v24.8h, v0.h[1]      // layer 1
    str      q25, [x0, #336]
    add      v25.8h, v20.8h, v27.8h       // layer 3
    sub      v20.8h, v20.8h, v27.8h       // layer 3
    mls      v24.8h, v22.8h, v0.h[2]      // layer 1
    str      q25, [x0, #400]
    sqrdmulh v22.8h, v18.8h, v0.h[0]      // layer 1
    str      q20, [x0, #464]
    mul      v20.8h, v18.8h, v0.h[1]      // layer 1
    add      v18.8h, v19.8h, v26.8h       // layer 1
    ldr      q25, [x0, #304]
    sub      v27.8h, v19.8h, v26.8h       // layer 1
    ldr      q19, [x0, #48]
    sqrdmulh v30.8h, v25.8h, v0.h[0]      // layer 1
    mls      v20.8h, v22.8h, v0.h[2]      // layer 1
    mul      v28.8h, v25.8h, v0.h[1]      // layer 1
    add      v22.8h, v21.8h, v24.8h       // layer 1
    sub      v31.8h, v21.8h, v24.8h       // layer 1
    ldr      q21, [x0, #368]
    ldr      q24, [x0, #112]
    sqrdmulh v26.8h, v22.8h, v0.h[3]      // layer 2
    mul      v22.8h, v22.8h, v0.h[4]      // layer 2
    sqrdmulh v25.8h, v31.8h, v1.h[1]      // layer 2
    mls      v22.8h, v26.8h, v0.h[2]      // layer 2
    add      v26.8h, v16.8h, v20.8h       // layer 1
    sub      v2.8h, v16.8h, v20.8h        // layer 1
    ldr      q20, [x0, #432]
    ldr      q16, [x0, #176]
    sqrdmulh v29.8h, v26.8h, v0.h[3]      // layer 2
    mul      v26.8h, v26.8h, v0.h[4]      // layer 2
    mul      v3.8h, v31.8h, v1.h[2]       // layer 2
    mls      v26.8h, v29.8h, v0.h[2]      // layer 2
    mls      v3.8h, v25.8h, v0.h[2]       // layer 2
    add      v29.8h, v17.8h, v22.8h       // layer 2
    sub      v25.8h, v17.8h, v22.8h       // layer 2
    ldr      q22, [x0, #496]
    ldr      q17, [x0, #240]
    sqrdmulh v31.8h, v2.8h, v1.h[1]       // layer 2
    mul      v2.8h, v2.8h, v1.h[2]        // layer 2
    mls      v28.8h, v30.8h, v0.h[2]      // layer 1
    mls      v2.8h, v31.8h, v0.h[2]       // layer 2
    add      v30.8h, v18.8h, v26.8h       // layer 2
    sub      v31.8h, v18.8h, v26.8h       // layer 2
    add      v26.8h, v23.8h, v3.8h        // layer 2
    sqrdmulh v18.8h, v30.8h, v0.h[5]      // layer 3
    sub      v23.8h, v23.8h, v3.8h        // layer 2
    mul      v4.8h, v30.8h, v0.h[6]       // layer 3
    sqrdmulh v30.8h, v31.8h, v0.h[7]      // layer 3
    mls      v4.8h, v18.8h, v0.h[2]       // layer 3
    add      v18.8h, v19.8h, v28.8h       // layer 1
    sub      v19.8h, v19.8h, v28.8h       // layer 1
    add      v28.8h, v27.8h, v2.8h        // layer 2
    mul      v31.8h, v31.8h, v1.h[0]      // layer 3
    sub      v27.8h, v27.8h, v2.8h        // layer 2
    mls      v31.8h, v30.8h, v0.h[2]      // layer 3
    sqrdmulh v2.8h, v28.8h, v1.h[3]       // layer 3
    mul      v30.8h, v28.8h, v1.h[4]      // layer 3
    sqrdmulh v28.8h, v27.8h, v1.h[5]      // layer 3
    add      v3.8h, v29.8h, v4.8h         // layer 3
    sub      v29.8h, v29.8h, v4.8h        // layer 3
    mls      v30.8h, v2.8h, v0.h[2]       // layer 3
    str      q3, [x0, #32]
    mul      v27.8h, v27.8h, v1.h[6]      // layer 3
    str      q29, [x0, #96]
    add      v29.8h, v25.8h, v31.8h       // layer 3
    sub      v25.8h, v25.8h, v31.8h       // layer 3
    mls      v27.8h, v28.8h, v0.h[2]      // layer 3
    str      q29, [x0, #160]
    sqrdmulh v28.8h, v21.8h, v0.h[0]      // layer 1
    str      q25, [x0, #224]
    mul      v25.8h, v21.8h, v0.h[1]      // layer 1
    sqrdmulh v21.8h, v20.8h, v0.h[0]      // layer 1
    add      v29.8h, v26.8h, v30.8h       // layer 3
    sub      v26.8h, v26.8h, v30.8h       // layer 3
    mls      v25.8h, v28.8h, v0.h[2]      // layer 1
    str      q29, [x0, #288]
    mul      v20.8h, v20.8h, v0.h[1]      // layer 1
    str      q26, [x0, #352]
    add      v26.8h, v23.8h, v27.8h       // layer 3
    sub      v23.8h, v23.8h, v27.8h       // layer 3
    mls      v20.8h, v21.8h, v0.h[2]      // layer 1
    str      q26, [x0, #416]
    sqrdmulh v21.8h, v22.8h, v0.h[0]      // layer 1
    str      q23, [x0, #480]
    mul      v22.8h, v22.8h, v0.h[1]      // layer 1
    add      v23.8h, v24.8h, v25.8h       // layer 1
    adrp     x11, PAGE(kyber_ntt_table2)
    sub      v24.8h, v24.8h, v25.8h       // layer 1
    add      x11, x11, PAGE_OFFSET(kyber_ntt_table2)
    ldr      q2, [x11]
    ldr      q25, [x0, #32]
    ldr      q26, [x0, #96]
    add      v27.8h, v16.8h, v20.8h       // layer 1
    ldr      q28, [x0, #160]
    sub      v16.8h, v16.8h, v20.8h       // layer 1
    mls      v22.8h, v21.8h, v0.h[2]      // layer 1
    ldr      q20, [x0, #224]
    sqrdmulh v21.8h, v27.8h, v0.h[3]      // layer 2
    ldr      q29, [x0]
    mul      v27.8h, v27.8h, v0.h[4]      // layer 2
    trn1     v30.4s, v25.4s, v26.4s
    trn2     v25.4s, v25.4s, v26.4s
    trn1     v26.4s, v28.4s, v20.4s
    sqrdmulh v31.8h, v16.8h, v1.h[1]      // layer 2
    mls      v27.8h, v21.8h, v0.h[2]      // layer 2
    trn2     v20.4s, v28.4s, v20.4s
    mul      v16.8h, v16.8h, v1.h[2]      // layer 2
    add      v21.8h, v17.8h, v22.8h       // layer 1
    sub      v17.8h, v17.8h, v22.8h       // layer 1
    trn1     v22.2d, v30.2d, v26.2d
    ldr      q28, [x0, #64]
    ldr      q3, [x0, #128]
    trn2     v26.2d, v30.2d, v26.2d
    ldr      q30, [x0, #192]
    sqrdmulh v4.8h, v21.8h, v0.h[3]       // layer 2
    mul      v21.8h, v21.8h, v0.h[4]      // layer 2
    trn1     v5.4s, v29.4s, v28.4s
    mls      v16.8h, v31.8h, v0.h[2]      // layer 2
    trn2     v28.4s, v29.4s, v28.4s
    mls      v21.8h, v4.8h, v0.h[2]       // layer 2
    add      v29.8h, v18.8h, v27.8h       // layer 2
    sub      v18.8h, v18.8h, v27.8h       // layer 2
    trn1     v27.4s, v3.4s, v30.4s
    ldr      q31, [x11, #16]
    sqrdmulh v4.8h, v17.8h, v1.h[1]       // layer 2
    trn2     v30.4s, v3.4s, v30.4s
    mul      v17.8h, v17.8h, v1.h[2]      // layer 2
    trn1     v3.2d, v5.2d, v27.2d
    trn2     v27.2d, v5.2d, v27.2d
    add      v5.8h, v19.8h, v16.8h        // layer 2
    sub      v16.8h, v19.8h, v16.8h       // layer 2
    add      v19.8h, v23.8h, v21.8h       // layer 2
    mls      v17.8h, v4.8h, v0.h[2]       // layer 2
    sqrdmulh v4.8h, v19.8h, v0.h[5]       // layer 3
    sub      v21.8h, v23.8h, v21.8h       // layer 2
    ldr      q23, [x11, #32]
    mul      v19.8h, v19.8h, v0.h[6]      // layer 3
    sqrdmulh v6.8h, v21.8h, v0.h[7]       // layer 3
    mls      v19.8h, v4.8h, v0.h[2]       // layer 3
    mul      v21.8h, v21.8h, v1.h[0]      // layer 3
    add      v4.8h, v24.8h, v17.8h        // layer 2
    sub      v17.8h, v24.8h, v17.8h       // layer 2
    mls      v21.8h, v6.8h, v0.h[2]       // layer 3
    sqrdmulh v24.8h, v4.8h, v1.h[3]       // layer 3
    mul      v4.8h, v4.8h, v1.h[4]        // layer 3
    sqrdmulh v6.8h, v17.8h, v1.h[5]       // layer 3
    add      v7.8h, v29.8h, v19.8h        // layer 3
    sub      v19.8h, v29.8h, v19.8h       // layer 3
    mls      v4.8h, v24.8h, v0.h[2]       // layer 3
    str      q7, [x0, #48]
    trn1     v24.2d, v25.2d, v20.2d
    add      v29.8h, v18.8h, v21.8h       // layer 3
    trn2     v20.2d, v25.2d, v20.2d
    mul      v17.8h, v17.8h, v1.h[6]      // layer 3
    str      q19, [x0, #112]
    sub      v18.8h, v18.8h, v21.8h       // layer 3
    trn1     v19.2d, v28.2d, v30.2d
    mls      v17.8h, v6.8h, v0.h[2]       // layer 3
    str      q29, [x0, #176]
    trn2     v21.2d, v28.2d, v30.2d
    sqrdmulh v25.8h, v22.8h, v31.8h       // layer 4
    str      q18, [x0, #240]
    mul      v18.8h, v22.8h, v23.8h       // layer 4
    ldr      q22, [x0, #48]
    sqrdmulh v28.8h, v24.8h, v31.8h       // layer 4
    add      v29.8h, v5.8h, v4.8h         // layer 3
    sub      v30.8h, v5.8h, v4.8h         // layer 3
    ldr      q0, [x0, #112]
    mls      v18.8h, v25.8h, v2.h[0]      // layer 4
    str      q29, [x0, #304]
    ldr      q25, [x0, #176]
    add      v29.8h, v16.8h, v17.8h       // layer 3
    mul      v24.8h, v24.8h, v23.8h       // layer 4
    str      q30, [x0, #368]
    sub      v16.8h, v16.8h, v17.8h       // layer 3
    trn1     v17.4s, v22.4s, v0.4s
    ldr      q30, [x0, #240]
    ldr      q1, [x0, #16]
    str      q29, [x0, #432]
    trn2     v22.4s, v22.4s, v0.4s
    ldr      q29, [x0, #80]
    mls      v24.8h, v28.8h, v2.h[0]      // layer 4
    sqrdmulh v28.8h, v26.8h, v31.8h       // layer 4
    str      q16, [x0, #496]
    trn1     v16.4s, v25.4s, v30.4s
    trn2     v25.4s, v25.4s, v30.4s
    ldr      q30, [x0, #144]
    ldr      q0, [x0, #208]
    trn1     v4.4s, v1.4s, v29.4s
    mul      v26.8h, v26.8h, v23.8h       // layer 4
    sqrdmulh v5.8h, v20.8h, v31.8h        // layer 4
    add      v6.8h, v3.8h, v18.8h         // layer 4
    sub      v18.8h, v3.8h, v18.8h        // layer 4
    trn1     v3.2d, v17.2d, v16.2d
    ldr      q7, [x11, #48]
    ldr      q8, [x11, #64]
    trn2     v16.2d, v17.2d, v16.2d
    mls      v26.8h, v28.8h, v2.h[0]      // layer 4
    mul      v17.8h, v20.8h, v23.8h       // layer 4
    add      v20.8h, v19.8h, v24.8h       // layer 4
    sub      v19.8h, v19.8h, v24.8h       // layer 4
    trn2     v24.4s, v1.4s, v29.4s
    mls      v17.8h, v5.8h, v2.h[0]       // layer 4
    trn1     v28.4s, v30.4s, v0.4s
    sqrdmulh v29.8h, v3.8h, v31.8h        // layer 4
    trn2     v30.4s, v30.4s, v0.4s
    trn1     v0.2d, v22.2d, v25.2d
    trn1     v1.2d, v4.2d, v28.2d
    mul      v3.8h, v3.8h, v23.8h         // layer 4
    trn2     v28.2d, v4.2d, v28.2d
    sqrdmulh v4.8h, v0.8h, v31.8h         // layer 4
    add      v5.8h, v27.8h, v26.8h        // layer 4
    sub      v26.8h, v27.8h, v26.8h       // layer 4
    trn2     v22.2d, v22.2d, v25.2d
    mls      v3.8h, v29.8h, v2.h[0]       // layer 4
    trn1     v25.2d, v24.2d, v30.2d
    mul      v27.8h, v0.8h, v23.8h        // layer 4
    add      v29.8h, v21.8h, v17.8h       // layer 4
    sub      v17.8h, v21.8h, v17.8h       // layer 4
    trn2     v21.2d, v24.2d, v30.2d
    ldr      q24, [x11, #80]
    ldr      q30, [x11, #96]
    ldr      q0, [x11, #112]
    ldr      q9, [x11, #128]
    mls      v27.8h, v4.8h, v2.h[0]       // layer 4
    ldr      q4, [x11, #144]
    sqrdmulh v10.8h, v16.8h, v31.8h       // layer 4
    mul      v16.8h, v16.8h, v23.8h       // layer 4
    sqrdmulh v31.8h, v22.8h, v31.8h       // layer 4
    add      v11.8h, v1.8h, v3.8h         // layer 4
    sub      v1.8h, v1.8h, v3.8h          // layer 4
    ldr      q3, [x11, #160]
    mls      v16.8h, v10.8h, v2.h[0]      // layer 4
    mul      v22.8h, v22.8h, v23.8h       // layer 4
    add      v23.8h, v25.8h, v27.8h       // layer 4
    sub      v25.8h, v25.8h, v27.8h       // layer 4
    mls      v22.8h, v31.8h, v2.h[0]      // layer 4
    sqrdmulh v27.8h, v11.8h, v7.8h        // layer 5
    mul      v31.8h, v11.8h, v8.8h        // layer 5
    sqrdmulh v10.8h, v23.8h, v7.8h        // layer 5
    add      v11.8h, v28.8h, v16.8h       // layer 4
    sub      v16.8h, v28.8h, v16.8h       // layer 4
    ldr      q28, [x11, #176]
    mls      v31.8h, v27.8h, v2.h[0]      // layer 5
    mul      v23.8h, v23.8h, v8.8h        // layer 5
    add      v27.8h, v21.8h, v22.8h       // layer 4
    sub      v21.8h, v21.8h, v22.8h       // layer 4
    ldr      q22, [x11, #192]
    mls      v23.8h, v10.8h, v2.h[0]      // layer 5
    sqrdmulh v10.8h, v11.8h, v7.8h        // layer 5
    mul      v11.8h, v11.8h, v8.8h        // layer 5
    sqrdmulh v7.8h, v27.8h, v7.8h         // layer 5
    add      v12.8h, v6.8h, v31.8h        // layer 5
    sub      v31.8h, v6.8h, v31.8h        // layer 5
    ldr      q6, [x11, #208]
    mls      v11.8h, v10.8h, v2.h[0]      // layer 5
    mul      v27.8h, v27.8h, v8.8h        // layer 5
    add      v8.8h, v20.8h, v23.8h        // layer 5
    sub      v20.8h, v20.8h, v23.8h       // layer 5
    ldr      q23, [x11, #224]
    mls      v27.8h, v7.8h, v2.h[0]       // layer 5
    add      v7.8h, v5.8h, v11.8h         // layer 5
    ldr      q10, [x11, #240]
    sub      v5.8h, v5.8h, v11.8h         // layer 5
    ldr      q11, [x11, #256]
    sqrdmulh v13.8h, v7.8h, v24.8h        // layer 6
    mul      v7.8h, v7.8h, v30.8h         // layer 6
    add      v14.8h, v29.8h, v27.8h       // layer 5
    sqrdmulh v24.8h, v14.8h, v24.8h       // layer 6
    mls      v7.8h, v13.8h, v2.h[0]       // layer 6
    sub      v27.8h, v29.8h, v27.8h       // layer 5
    mul      v29.8h, v14.8h, v30.8h       // layer 6
    mls      v29.8h, v24.8h, v2.h[0]      // layer 6
    sqrdmulh v24.8h, v5.8h, v28.8h        // layer 6
    mul      v30.8h, v5.8h, v22.8h        // layer 6
    sqrdmulh v28.8h, v27.8h, v28.8h       // layer 6
    add      v5.8h, v12.8h, v7.8h         // layer 6
    sub      v7.8h, v12.8h, v7.8h         // layer 6
    mls      v30.8h, v24.8h, v2.h[0]      // layer 6
    mul      v22.8h, v27.8h, v22.8h       // layer 6
    add      v24.8h, v8.8h, v29.8h        // layer 6
    sub      v27.8h, v8.8h, v29.8h        // layer 6
    ldr      q29, [x11, #272]
    sqrdmulh v0.8h, v24.8h, v0.8h         // layer 7
    ldr      q8, [x11, #288]
    mul      v24.8h, v24.8h, v9.8h        // layer 7
    sqrdmulh v4.8h, v27.8h, v4.8h         // layer 7
    mls      v24.8h, v0.8h, v2.h[0]       // layer 7
    add      v0.8h, v31.8h, v30.8h        // layer 6
    sub      v30.8h, v31.8h, v30.8h       // layer 6
    mul      v27.8h, v27.8h, v3.8h        // layer 7
    mls      v27.8h, v4.8h, v2.h[0]       // layer 7
    mls      v22.8h, v28.8h, v2.h[0]      // layer 6
    sqrdmulh v28.8h, v1.8h, v29.8h        // layer 5
    mul      v31.8h, v1.8h, v8.8h         // layer 5
    add      v1.8h, v5.8h, v24.8h         // layer 7
    sub      v24.8h, v5.8h, v24.8h        // layer 7
    sqrdmulh v3.8h, v25.8h, v29.8h        // layer 5
    mls      v31.8h, v28.8h, v2.h[0]      // layer 5
    add      v28.8h, v7.8h, v27.8h        // layer 7
    sub      v27.8h, v7.8h, v27.8h        // layer 7
    add      v4.8h, v20.8h, v22.8h        // layer 6
    sqrdmulh v5.8h, v4.8h, v6.8h          // layer 7
    trn1     v6.2d, v1.2d, v28.2d
    mul      v23.8h, v4.8h, v23.8h        // layer 7
    trn2     v28.2d, v1.2d, v28.2d
    trn1     v1.2d, v24.2d, v27.2d
    trn2     v24.2d, v24.2d, v27.2d
    mul      v25.8h, v25.8h, v8.8h        // layer 5
    sub      v20.8h, v20.8h, v22.8h       // layer 6
    mls      v23.8h, v5.8h, v2.h[0]       // layer 7
    trn1     v22.4s, v6.4s, v1.4s
    trn2     v27.4s, v6.4s, v1.4s
    trn1     v1.4s, v28.4s, v24.4s
    sqrdmulh v4.8h, v20.8h, v10.8h        // layer 7
    str      q22, [x0]
    trn2     v22.4s, v28.4s, v24.4s
    add      v24.8h, v18.8h, v31.8h       // layer 5
    mul      v20.8h, v20.8h, v11.8h       // layer 7
    str      q27, [x0, #64]
    sub      v18.8h, v18.8h, v31.8h       // layer 5
    ldr      q27, [x11, #304]
    mls      v25.8h, v3.8h, v2.h[0]       // layer 5
    str      q1, [x0, #128]
    ldr      q28, [x11, #320]
    mls      v20.8h, v4.8h, v2.h[0]       // layer 7
    str      q22, [x0, #192]
    ldr      q22, [x11, #336]
    add      v31.8h, v0.8h, v23.8h        // layer 7
    ldr      q1, [x11, #352]
    ldr      q3, [x11, #368]
    sub      v23.8h, v0.8h, v23.8h        // layer 7
    ldr      q0, [x11, #384]
    sqrdmulh v4.8h, v16.8h, v29.8h        // layer 5
    mul      v16.8h, v16.8h, v8.8h        // layer 5
    sqrdmulh v29.8h, v21.8h, v29.8h       // layer 5
    mls      v16.8h, v4.8h, v2.h[0]       // layer 5
    add      v4.8h, v19.8h, v25.8h        // layer 5
    sub      v19.8h, v19.8h, v25.8h       // layer 5
    add      v25.8h, v30.8h, v20.8h       // layer 7
    mul      v21.8h, v21.8h, v8.8h        // layer 5
    sub      v20.8h, v30.8h, v20.8h       // layer 7
    mls      v21.8h, v29.8h, v2.h[0]      // layer 5
    trn1     v29.2d, v31.2d, v25.2d
    trn2     v25.2d, v31.2d, v25.2d
    trn1     v30.2d, v23.2d, v20.2d
    trn2     v20.2d, v23.2d, v20.2d
    trn1     v23.4s, v29.4s, v30.4s
    trn2     v29.4s, v29.4s, v30.4s
    str      q29, [x0, #80]
    trn1     v29.4s, v25.4s, v20.4s
    trn2     v20.4s, v25.4s, v20.4s
    add      v25.8h, v26.8h, v16.8h       // layer 5
    sub      v16.8h, v26.8h, v16.8h       // layer 5
    add      v26.8h, v17.8h, v21.8h       // layer 5
    str      q23, [x0, #16]
    ldr      q23, [x11, #400]
    sub      v17.8h, v17.8h, v21.8h       // layer 5
    sqrdmulh v21.8h, v25.8h, v27.8h       // layer 6
    mul      v25.8h, v25.8h, v28.8h       // layer 6
    sqrdmulh v27.8h, v26.8h, v27.8h       // layer 6
    mls      v25.8h, v21.8h, v2.h[0]      // layer 6
    str      q29, [x0, #144]
    ldr      q21, [x11, #416]
    mul      v26.8h, v26.8h, v28.8h       // layer 6
    str      q20, [x0, #208]
    ldr      q20, [x11, #432]
    ldr      q28, [x11, #448]
    ldr      q29, [x11, #464]
    ldr      q30, [x11, #480]
    mls      v26.8h, v27.8h, v2.h[0]      // layer 6
    sqrdmulh v27.8h, v16.8h, v23.8h       // layer 6
    mul      v16.8h, v16.8h, v21.8h       // layer 6
    sqrdmulh v23.8h, v17.8h, v23.8h       // layer 6
    add      v31.8h, v24.8h, v25.8h       // layer 6
    sub      v24.8h, v24.8h, v25.8h       // layer 6
    mls      v16.8h, v27.8h, v2.h[0]      // layer 6
    mul      v17.8h, v17.8h, v21.8h       // layer 6
    add      v21.8h, v4.8h, v26.8h        // layer 6
    sub      v25.8h, v4.8h, v26.8h        // layer 6
    ldr      q26, [x0, #288]
    sqrdmulh v22.8h, v21.8h, v22.8h       // layer 7
    ldr      q27, [x0, #352]
    mul      v21.8h, v21.8h, v1.8h        // layer 7
    sqrdmulh v1.8h, v25.8h, v3.8h         // layer 7
    trn1     v3.4s, v26.4s, v27.4s
    trn2     v26.4s, v26.4s, v27.4s
    add      v27.8h, v18.8h, v16.8h       // layer 6
    mls      v21.8h, v22.8h, v2.h[0]      // layer 7
    sub      v16.8h, v18.8h, v16.8h       // layer 6
    ldr      q18, [x0, #416]
    mul      v22.8h, v25.8h, v0.8h        // layer 7
    mls      v22.8h, v1.8h, v2.h[0]       // layer 7
    mls      v17.8h, v23.8h, v2.h[0]      // layer 6
    add      v23.8h, v31.8h, v21.8h       // layer 7
    ldr      q25, [x0, #480]
    sub      v21.8h, v31.8h, v21.8h       // layer 7
    ldr      q31, [x0, #256]
    ldr      q0, [x0, #320]
    trn1     v1.4s, v18.4s, v25.4s
    trn2     v18.4s, v18.4s, v25.4s
    add      v25.8h, v24.8h, v22.8h       // layer 7
    trn1     v4.4s, v31.4s, v0.4s
    sub      v22.8h, v24.8h, v22.8h       // layer 7
    trn1     v24.2d, v3.2d, v1.2d
    trn2     v1.2d, v3.2d, v1.2d
    add      v3.8h, v19.8h, v17.8h        // layer 6
    sub      v17.8h, v19.8h, v17.8h       // layer 6
    trn1     v19.2d, v23.2d, v25.2d
    trn2     v23.2d, v23.2d, v25.2d
    ldr      q25, [x0, #384]
    ldr      q5, [x0, #448]
    trn1     v6.2d, v21.2d, v22.2d
    trn2     v21.2d, v21.2d, v22.2d
    sqrdmulh v20.8h, v3.8h, v20.8h        // layer 7
    mul      v22.8h, v3.8h, v28.8h        // layer 7
    trn2     v28.4s, v31.4s, v0.4s
    sqrdmulh v29.8h, v17.8h, v29.8h       // layer 7
    trn1     v31.4s, v25.4s, v5.4s
    mls      v22.8h, v20.8h, v2.h[0]      // layer 7
    trn1     v20.4s, v19.4s, v6.4s
    mul      v17.8h, v17.8h, v30.8h       // layer 7
    trn2     v19.4s, v19.4s, v6.4s
    trn1     v30.4s, v23.4s, v21.4s
    str      q20, [x0, #32]
    trn2     v20.4s, v23.4s, v21.4s
    ldr      q21, [x11, #496]
    trn2     v23.4s, v25.4s, v5.4s
    mls      v17.8h, v29.8h, v2.h[0]      // layer 7
    str      q19, [x0, #96]
    trn1     v19.2d, v4.2d, v31.2d
    ldr      q25, [x11, #512]
    sqrdmulh v29.8h, v24.8h, v21.8h       // layer 4
    trn2     v31.2d, v4.2d, v31.2d
    mul      v24.8h, v24.8h, v25.8h       // layer 4
    str      q30, [x0, #160]
    str      q20, [x0, #224]
    add      v20.8h, v27.8h, v22.8h       // layer 7
    trn1     v30.2d, v26.2d, v18.2d
    trn2     v18.2d, v26.2d, v18.2d
    sub      v22.8h, v27.8h, v22.8h       // layer 7
    ldr      q26, [x0, #304]
    ldr      q27, [x0, #368]
    trn1     v0.2d, v28.2d, v23.2d
    sqrdmulh v3.8h, v30.8h, v21.8h        // layer 4
    mls      v24.8h, v29.8h, v2.h[0]      // layer 4
    trn2     v23.2d, v28.2d, v23.2d
    mul      v28.8h, v30.8h, v25.8h       // layer 4
    add      v29.8h, v16.8h, v17.8h       // layer 7
    sub      v16.8h, v16.8h, v17.8h       // layer 7
    trn1     v17.4s, v26.4s, v27.4s
    ldr      q30, [x0, #432]
    mls      v28.8h, v3.8h, v2.h[0]       // layer 4
    trn1     v3.2d, v20.2d, v29.2d
    ldr      q4, [x0, #496]
    trn2     v20.2d, v20.2d, v29.2d
    sqrdmulh v29.8h, v1.8h, v21.8h        // layer 4
    trn1     v5.2d, v22.2d, v16.2d
    mul      v1.8h, v1.8h, v25.8h         // layer 4
    trn2     v16.2d, v22.2d, v16.2d
    trn2     v22.4s, v26.4s, v27.4s
    trn1     v26.4s, v3.4s, v5.4s
    ldr      q27, [x0, #272]
    sqrdmulh v6.8h, v18.8h, v21.8h        // layer 4
    trn2     v3.4s, v3.4s, v5.4s
    ldr      q5, [x0, #336]
    trn1     v7.4s, v20.4s, v16.4s
    mls      v1.8h, v29.8h, v2.h[0]       // layer 4
    str      q26, [x0, #48]
    trn2     v16.4s, v20.4s, v16.4s
    add      v20.8h, v19.8h, v24.8h       // layer 4
    mul      v18.8h, v18.8h, v25.8h       // layer 4
    str      q3, [x0, #112]
    sub      v19.8h, v19.8h, v24.8h       // layer 4
    add      v24.8h, v0.8h, v28.8h        // layer 4
    ldr      q26, [x0, #400]
    ldr      q29, [x0, #464]
    str      q7, [x0, #176]
    sub      v28.8h, v0.8h, v28.8h        // layer 4
    mls      v18.8h, v6.8h, v2.h[0]       // layer 4
    trn1     v0.4s, v30.4s, v4.4s
    str      q16, [x0, #240]
    ldr      q16, [x11, #528]
    trn2     v30.4s, v30.4s, v4.4s
    ldr      q3, [x11, #544]
    trn1     v4.4s, v27.4s, v5.4s
    add      v6.8h, v31.8h, v1.8h         // layer 4
    trn1     v7.2d, v17.2d, v0.2d
    sqrdmulh v8.8h, v7.8h, v21.8h         // layer 4
    mul      v7.8h, v7.8h, v25.8h         // layer 4
    sub      v31.8h, v31.8h, v1.8h        // layer 4
    trn2     v17.2d, v17.2d, v0.2d
    trn2     v27.4s, v27.4s, v5.4s
    sqrdmulh v0.8h, v17.8h, v21.8h        // layer 4
    trn1     v1.4s, v26.4s, v29.4s
    mls      v7.8h, v8.8h, v2.h[0]        // layer 4
    add      v5.8h, v23.8h, v18.8h        // layer 4
    mul      v17.8h, v17.8h, v25.8h       // layer 4
    sub      v18.8h, v23.8h, v18.8h       // layer 4
    trn2     v23.4s, v26.4s, v29.4s
    trn1     v26.2d, v4.2d, v1.2d
    ldr      q29, [x11, #560]
    ldr      q8, [x11, #576]
    trn2     v1.2d, v4.2d, v1.2d
    ldr      q4, [x11, #592]
    ldr      q9, [x11, #608]
    trn1     v10.2d, v22.2d, v30.2d
    ldr      q11, [x11, #624]
    sqrdmulh v12.8h, v10.8h, v21.8h       // layer 4
    trn2     v22.2d, v22.2d, v30.2d
    mul      v30.8h, v10.8h, v25.8h       // layer 4
    mls      v17.8h, v0.8h, v2.h[0]       // layer 4
    trn1     v0.2d, v27.2d, v23.2d
    trn2     v23.2d, v27.2d, v23.2d
    add      v27.8h, v26.8h, v7.8h        // layer 4
    ldr      q10, [x11, #640]
    mls      v30.8h, v12.8h, v2.h[0]      // layer 4
    sub      v26.8h, v26.8h, v7.8h        // layer 4
    sqrdmulh v21.8h, v22.8h, v21.8h       // layer 4
    mul      v22.8h, v22.8h, v25.8h       // layer 4
    sqrdmulh v25.8h, v27.8h, v16.8h       // layer 5
    mls      v22.8h, v21.8h, v2.h[0]      // layer 4
    add      v21.8h, v1.8h, v17.8h        // layer 4
    sub      v17.8h, v1.8h, v17.8h        // layer 4
    add      v1.8h, v0.8h, v30.8h         // layer 4
    mul      v27.8h, v27.8h, v3.8h        // layer 5
    sub      v30.8h, v0.8h, v30.8h        // layer 4
    ldr      q0, [x11, #656]
    mls      v27.8h, v25.8h, v2.h[0]      // layer 5
    sqrdmulh v25.8h, v1.8h, v16.8h        // layer 5
    mul      v1.8h, v1.8h, v3.8h          // layer 5
    sqrdmulh v7.8h, v21.8h, v16.8h        // layer 5
    add      v12.8h, v23.8h, v22.8h       // layer 4
    sub      v22.8h, v23.8h, v22.8h       // layer 4
    ldr      q23, [x11, #672]
    mls      v1.8h, v25.8h, v2.h[0]       // layer 5
    mul      v21.8h, v21.8h, v3.8h        // layer 5
    add      v25.8h, v20.8h, v27.8h       // layer 5
    sub      v20.8h, v20.8h, v27.8h       // layer 5
    ldr      q27, [x11, #688]
    mls      v21.8h, v7.8h, v2.h[0]       // layer 5
    sqrdmulh v16.8h, v12.8h, v16.8h       // layer 5
    mul      v3.8h, v12.8h, v3.8h         // layer 5
    add      v7.8h, v24.8h, v1.8h         // layer 5
    ldr      q12, [x11, #704]
    sub      v24.8h, v24.8h, v1.8h        // layer 5
    add      v1.8h, v6.8h, v21.8h         // layer 5
    ldr      q13, [x11, #720]
    sub      v21.8h, v6.8h, v21.8h        // layer 5
    ldr      q6, [x11, #736]
    mls      v3.8h, v16.8h, v2.h[0]       // layer 5
    sqrdmulh v16.8h, v1.8h, v29.8h        // layer 6
    mul      v1.8h, v1.8h, v8.8h          // layer 6
    add      v14.8h, v5.8h, v3.8h         // layer 5
    sub      v3.8h, v5.8h, v3.8h          // layer 5
    sqrdmulh v5.8h, v21.8h, v0.8h         // layer 6
    mls      v1.8h, v16.8h, v2.h[0]       // layer 6
    sqrdmulh v16.8h, v14.8h, v29.8h       // layer 6
    mul      v29.8h, v14.8h, v8.8h        // layer 6
    mul      v21.8h, v21.8h, v23.8h       // layer 6
    mls      v29.8h, v16.8h, v2.h[0]      // layer 6
    mls      v21.8h, v5.8h, v2.h[0]       // layer 6
    add      v16.8h, v25.8h, v1.8h        // layer 6
    sub      v25.8h, v25.8h, v1.8h        // layer 6
    sqrdmulh v0.8h, v3.8h, v0.8h          // layer 6
    mul      v23.8h, v3.8h, v23.8h        // layer 6
    add      v1.8h, v7.8h, v29.8h         // layer 6
    sqrdmulh v3.8h, v1.8h, v4.8h          // layer 7
    mul      v1.8h, v1.8h, v9.8h          // layer 7
    sub      v29.8h, v7.8h, v29.8h        // layer 6
    ldr      q4, [x11, #752]
    add      v5.8h, v20.8h, v21.8h        // layer 6
    ldr      q7, [x11, #768]
    sqrdmulh v8.8h, v29.8h, v11.8h        // layer 7
    sub      v20.8h, v20.8h, v21.8h       // layer 6
    mls      v1.8h, v3.8h, v2.h[0]        // layer 7
    mul      v21.8h, v29.8h, v10.8h       // layer 7
    mls      v21.8h, v8.8h, v2.h[0]       // layer 7
    mls      v23.8h, v0.8h, v2.h[0]       // layer 6
    sqrdmulh v29.8h, v26.8h, v4.8h        // layer 5
    mul      v26.8h, v26.8h, v7.8h        // layer 5
    add      v0.8h, v16.8h, v1.8h         // layer 7
    sub      v16.8h, v16.8h, v1.8h        // layer 7
    sqrdmulh v1.8h, v30.8h, v4.8h         // layer 5
    mls      v26.8h, v29.8h, v2.h[0]      // layer 5
    add      v29.8h, v25.8h, v21.8h       // layer 7
    sub      v21.8h, v25.8h, v21.8h       // layer 7
    add      v25.8h, v24.8h, v23.8h       // layer 6
    sqrdmulh v27.8h, v25.8h, v27.8h       // layer 7
    trn1     v3.2d, v0.2d, v29.2d
    mul      v25.8h, v25.8h, v12.8h       // layer 7
    trn2     v29.2d, v0.2d, v29.2d
    trn1     v0.2d, v16.2d, v21.2d
    trn2     v16.2d, v16.2d, v21.2d
    mul      v21.8h, v30.8h, v7.8h        // layer 5
    sub      v23.8h, v24.8h, v23.8h       // layer 6
    mls      v25.8h, v27.8h, v2.h[0]      // layer 7
    trn1     v24.4s, v3.4s, v0.4s
    trn2     v27.4s, v3.4s, v0.4s
    trn1     v30.4s, v29.4s, v16.4s
    sqrdmulh v0.8h, v23.8h, v13.8h        // layer 7
    str      q24, [x0, #256]
    trn2     v16.4s, v29.4s, v16.4s
    add      v24.8h, v19.8h, v26.8h       // layer 5
    mul      v23.8h, v23.8h, v6.8h        // layer 7
    str      q27, [x0, #320]
    sub      v19.8h, v19.8h, v26.8h       // layer 5
    ldr      q26, [x11, #784]
    mls      v21.8h, v1.8h, v2.h[0]       // layer 5
    str      q30, [x0, #384]
    ldr      q27, [x11, #800]
    mls      v23.8h, v0.8h, v2.h[0]       // layer 7
    str      q16, [x0, #448]
    ldr      q16, [x11, #816]
    add      v29.8h, v5.8h, v25.8h        // layer 7
    ldr      q30, [x11, #832]
    ldr      q0, [x11, #848]
    sub      v25.8h, v5.8h, v25.8h        // layer 7
    ldr      q1, [x11, #864]
    sqrdmulh v3.8h, v17.8h, v4.8h         // layer 5
    mul      v17.8h, v17.8h, v7.8h        // layer 5
    sqrdmulh v4.8h, v22.8h, v4.8h         // layer 5
    mls      v17.8h, v3.8h, v2.h[0]       // layer 5
    add      v3.8h, v28.8h, v21.8h        // layer 5
    sub      v21.8h, v28.8h, v21.8h       // layer 5
    add      v28.8h, v20.8h, v23.8h       // layer 7
    mul      v22.8h, v22.8h, v7.8h        // layer 5
    sub      v20.8h, v20.8h, v23.8h       // layer 7
    mls      v22.8h, v4.8h, v2.h[0]       // layer 5
    trn1     v23.2d, v29.2d, v28.2d
    trn2     v28.2d, v29.2d, v28.2d
    trn1     v29.2d, v25.2d, v20.2d
    trn2     v20.2d, v25.2d, v20.2d
    trn1     v25.4s, v23.4s, v29.4s
    trn2     v23.4s, v23.4s, v29.4s
    str      q23, [x0, #336]
    trn1     v23.4s, v28.4s, v20.4s
    trn2     v20.4s, v28.4s, v20.4s
    add      v28.8h, v31.8h, v17.8h       // layer 5
    sub      v17.8h, v31.8h, v17.8h       // layer 5
    add      v29.8h, v18.8h, v22.8h       // layer 5
    str      q25, [x0, #272]
    ldr      q25, [x11, #880]
    sub      v18.8h, v18.8h, v22.8h       // layer 5
    sqrdmulh v22.8h, v28.8h, v26.8h       // layer 6
    mul      v28.8h, v28.8h, v27.8h       // layer 6
    sqrdmulh v26.8h, v29.8h, v26.8h       // layer 6
    mls      v28.8h, v22.8h, v2.h[0]      // layer 6
    str      q23, [x0, #400]
    ldr      q22, [x11, #896]
    mul      v23.8h, v29.8h, v27.8h       // layer 6
    str      q20, [x0, #464]
    ldr      q20, [x11, #912]
    ldr      q27, [x11, #928]
    ldr      q29, [x11, #944]
    ldr      q31, [x11, #960]
    mls      v23.8h, v26.8h, v2.h[0]      // layer 6
    sqrdmulh v26.8h, v17.8h, v25.8h       // layer 6
    mul      v17.8h, v17.8h, v22.8h       // layer 6
    sqrdmulh v25.8h, v18.8h, v25.8h       // layer 6
    add      v4.8h, v24.8h, v28.8h        // layer 6
    sub      v24.8h, v24.8h, v28.8h       // layer 6
    mls      v17.8h, v26.8h, v2.h[0]      // layer 6
    mul      v18.8h, v18.8h, v22.8h       // layer 6
    add      v22.8h, v3.8h, v23.8h        // layer 6
    sub      v23.8h, v3.8h, v23.8h        // layer 6
    sqrdmulh v16.8h, v22.8h, v16.8h       // layer 7
    mul      v22.8h, v22.8h, v30.8h       // layer 7
    sqrdmulh v26.8h, v23.8h, v0.8h        // layer 7
    mls      v22.8h, v16.8h, v2.h[0]      // layer 7
    add      v16.8h, v19.8h, v17.8h       // layer 6
    sub      v17.8h, v19.8h, v17.8h       // layer 6
    mul      v19.8h, v23.8h, v1.8h        // layer 7
    mls      v19.8h, v26.8h, v2.h[0]      // layer 7
    mls      v18.8h, v25.8h, v2.h[0]      // layer 6
    add      v23.8h, v4.8h, v22.8h        // layer 7
    sub      v22.8h, v4.8h, v22.8h        // layer 7
    add      v25.8h, v24.8h, v19.8h       // layer 7
    sub      v19.8h, v24.8h, v19.8h       // layer 7
    add      v24.8h, v21.8h, v18.8h       // layer 6
    trn1     v26.2d, v23.2d, v25.2d
    sub      v18.8h, v21.8h, v18.8h       // layer 6
    trn2     v21.2d, v23.2d, v25.2d
    sqrdmulh v20.8h, v24.8h, v20.8h       // layer 7
    trn1     v23.2d, v22.2d, v19.2d
    mul      v24.8h, v24.8h, v27.8h       // layer 7
    trn2     v19.2d, v22.2d, v19.2d
    sqrdmulh v22.8h, v18.8h, v29.8h       // layer 7
    mls      v24.8h, v20.8h, v2.h[0]      // layer 7
    trn1     v20.4s, v26.4s, v23.4s
    mul      v18.8h, v18.8h, v31.8h       // layer 7
    trn2     v23.4s, v26.4s, v23.4s
    trn1     v25.4s, v21.4s, v19.4s
    str      q20, [x0, #288]
    trn2     v19.4s, v21.4s, v19.4s
    mls      v18.8h, v22.8h, v2.h[0]      // layer 7
    str      q23, [x0, #352]
    str      q25, [x0, #416]
    str      q19, [x0, #480]
    add      v19.8h, v16.8h, v24.8h       // layer 7
    sub      v16.8h, v16.8h, v24.8h       // layer 7
    add      v20.8h, v17.8h, v18.8h       // layer 7
    sub      v17.8h, v17.8h, v18.8h       // layer 7
    trn1     v18.2d, v19.2d, v20.2d
    trn2     v19.2d, v19.2d, v20.2d
    trn1     v20.2d, v16.2d, v17.2d
    trn2     v16.2d, v16.2d, v17.2d
    trn1     v17.4s, v19.4s, v16.4s
    trn2     v16.4s, v19.4s, v16.4s
    trn1     v19.4s, v18.4s, v20.4s
    trn2     v18.4s, v18.4s, v20.4s
    str      q17, [x0, #432]
    str      q19, [x0, #304]
    str      q18, [x0, #368]
    str      q16, [x0, #496]

    ldp      d8, d9, [sp]
    ldp      d10, d11, [sp, #16]
    ldp      d12, d13, [sp, #32]
    ldp      d14, d15, [sp, #48]
    add      sp, sp, #64
    ret
#if defined(__ELF__)
    .size kyber_ntt, . - kyber_ntt
#endif

#if defined(__ELF__)
    .section .rodata.kyber_ntt, "a", %progbits
#else
    .const
#endif

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^15 / q) and w.
kyber_ntt_table1:
    .short 0xc27b, 0xf9c0, 0x0d01, 0xe333, 0xfd13, 0xe596, 0xfd51, 0x1839 // -1600, -1600, q, -749, -749, -687, -687, 630
    .short 0x0276, 0xfe76, 0xffd8, 0xc8f1, 0xfa68, 0x209b, 0x0350, 0x0000 // 630, -40, -40, -1432, -1432, 848, 848, padding

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^15 / q) and w.
kyber_ntt_table2:
    .short 0x0d01, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000 // q, padding, padding, padding, padding, padding, padding, padding
    .short 0x28d5, 0x28d5, 0xc9c9, 0xc9c9, 0x076c, 0x076c, 0x1ea5, 0x1ea5 // 1062, 1062, -1410, -1410, 193, 193, 797, 797
    .short 0x0426, 0x0426, 0xfa7e, 0xfa7e, 0x00c1, 0x00c1, 0x031d, 0x031d // 1062, 1062, -1410, -1410, 193, 193, 797, 797
    .short 0x0b62, 0x0b62, 0x337c, 0x337c, 0xf51e, 0xf51e, 0xd621, 0xd621 // 296, 296, 1339, 1339, -283, -283, -1089, -1089
    .short 0x0128, 0x0128, 0x053b, 0x053b, 0xfee5, 0xfee5, 0xfbbf, 0xfbbf // 296, 296, 1339, 1339, -283, -283, -1089, -1089
    .short 0x0b1d, 0x0b1d, 0x2e06, 0x2e06, 0x18fe, 0x18fe, 0xee29, 0xee29 // 289, 289, 1197, 1197, 650, 650, -464, -464
    .short 0x0121, 0x0121, 0x04ad, 0x04ad, 0x028a, 0x028a, 0xfe30, 0xfe30 // 289, 289, 1197, 1197, 650, 650, -464, -464
    .short 0x00a7, 0x00a7, 0x362d, 0x362d, 0xc17b, 0xc17b, 0x241b, 0x241b // 17, 17, 1409, 1409, -1626, -1626, 939, 939
    .short 0x0011, 0x0011, 0x0581, 0x0581, 0xf9a6, 0xf9a6, 0x03ab, 0x03ab // 17, 17, 1409, 1409, -1626, -1626, 939, 939
    .short 0xea29, 0xea29, 0xe65b, 0xe65b, 0x3f7b, 0x3f7b, 0xd8be, 0xd8be // -568, -568, -667, -667, 1651, 1651, -1021, -1021
    .short 0xfdc8, 0xfdc8, 0xfd65, 0xfd65, 0x0673, 0x0673, 0xfc03, 0xfc03 // -568, -568, -667, -667, 1651, 1651, -1021, -1021
    .short 0x0cba, 0x0cba, 0xd897, 0xd897, 0xcc04, 0xcc04, 0x0145, 0x0145 // 331, 331, -1025, -1025, -1352, -1352, 33, 33
    .short 0x014b, 0x014b, 0xfbff, 0xfbff, 0xfab8, 0xfab8, 0x0021, 0x0021 // 331, 331, -1025, -1025, -1352, -1352, 33, 33
    .short 0x166b, 0x166b, 0xfe28, 0xfe28, 0xeb3d, 0xeb3d, 0xddb4, 0xddb4 // 583, 583, -48, -48, -540, -540, -892, -892
    .short 0x0247, 0x0247, 0xffd0, 0xffd0, 0xfde4, 0xfde4, 0xfc84, 0xfc84 // 583, 583, -48, -48, -540, -540, -892, -892
    .short 0xe5db, 0xe5db, 0x08f5, 0x08f5, 0xc4c9, 0xc4c9, 0xdbd2, 0xdbd2 // -680, -680, 233, 233, -1540, -1540, -941, -941
    .short 0xfd58, 0xfd58, 0x00e9, 0x00e9, 0xf9fc, 0xf9fc, 0xfc53, 0xfc53 // -680, -680, 233, 233, -1540, -1540, -941, -941
    .short 0xde16, 0xde16, 0x38c1, 0x38c1, 0x0227, 0x0227, 0x3341, 0x3341 // -882, -882, 1476, 1476, 56, 56, 1333, 1333
    .short 0xfc8e, 0xfc8e, 0x05c4, 0x05c4, 0x0038, 0x0038, 0x0535, 0x0535 // -882, -882, 1476, 1476, 56, 56, 1333, 1333
    .short 0xfd14, 0xfd14, 0xd78d, 0xd78d, 0xe0a0, 0xe0a0, 0x32c1, 0x32c1 // -76, -76, -1052, -1052, -816, -816, 1320, 1320
    .short 0xffb4, 0xffb4, 0xfbe4, 0xfbe4, 0xfcd0, 0xfcd0, 0x0528, 0x0528 // -76, -76, -1052, -1052, -816, -816, 1320, 1320
    .short 0x3ef1, 0x3ef1, 0x1d11, 0x1d11, 0xc704, 0xc704, 0x1c2f, 0x1c2f // 1637, 1637, 756, 756, -1482, -1482, 733, 733
    .short 0x0665, 0x0665, 0x02f4, 0x02f4, 0xfa36, 0xfa36, 0x02dd, 0x02dd // 1637, 1637, 756, 756, -1482, -1482, 733, 733
    .short 0x1bcd, 0x1bcd, 0xd2e6, 0xd2e6, 0x249b, 0x249b, 0xd9dc, 0xd9dc // 723, 723, -1173, -1173, 952, 952, -992, -992
    .short 0x02d3, 0x02d3, 0xfb6b, 0xfb6b, 0x03b8, 0x03b8, 0xfc20, 0xfc20 // 723, 723, -1173, -1173, 952, 952, -992, -992
    .short 0xc385, 0xc385, 0xcf04, 0xcf04, 0x184d, 0x184d, 0xc9a2, 0xc9a2 // -1573, -1573, -1274, -1274, 632, 632, -1414, -1414
    .short 0xf9db, 0xf9db, 0xfb06, 0xfb06, 0x0278, 0x0278, 0xfa7a, 0xfa7a // -1573, -1573, -1274, -1274, 632, 632, -1414, -1414
    .short 0xd7f9, 0xd7f9, 0xf3ed, 0xf3ed, 0x382d, 0x382d, 0x0a4e, 0x0a4e // -1041, -1041, -314, -314, 1461, 1461, 268, 268
    .short 0xfbef, 0xfbef, 0xfec6, 0xfec6, 0x05b5, 0x05b5, 0x010c, 0x010c // -1041, -1041, -314, -314, 1461, 1461, 268, 268
    .short 0x2a4c, 0x2a4c, 0xf546, 0xf546, 0xe751, 0xe751, 0x18a5, 0x18a5 // 1100, 1100, -279, -279, -642, -642, 641, 641
    .short 0x044c, 0x044c, 0xfee9, 0xfee9, 0xfd7e, 0xfd7e, 0x0281, 0x0281 // 1100, 1100, -279, -279, -642, -642, 641, 641
    .short 0xeb1f, 0xeb1f, 0xfd59, 0xfd59, 0x15e1, 0x15e1, 0xc322, 0xc322 // -543, -543, -69, -69, 569, 569, -1583, -1583
    .short 0xfde1, 0xfde1, 0xffbb, 0xffbb, 0x0239, 0x0239, 0xf9d1, 0xf9d1 // -543, -543, -69, -69, 569, 569, -1583, -1583
    .short 0x36d4, 0x36d4, 0x1492, 0x1492, 0xdc03, 0xdc03, 0xcbe6, 0xcbe6 // 1426, 1426, 535, 535, -936, -936, -1355, -1355
    .short 0x0592, 0x0592, 0x0217, 0x0217, 0xfc58, 0xfc58, 0xfab5, 0xfab5 // 1426, 1426, 535, 535, -936, -936, -1355, -1355
    .short 0xd92a, 0xd92a, 0x374b, 0x374b, 0xe5c7, 0xe5c7, 0xdf20, 0xdf20 // -1010, -1010, 1438, 1438, -682, -682, -855, -855
    .short 0xfc0e, 0xfc0e, 0x059e, 0x059e, 0xfd56, 0xfd56, 0xfca9, 0xfca9 // -1010, -1010, 1438, 1438, -682, -682, -855, -855
    .short 0x3ce8, 0x3ce8, 0x28df, 0x28df, 0xebd0, 0xebd0, 0xc236, 0xc236 // 1584, 1584, 1063, 1063, -525, -525, -1607, -1607
    .short 0x0630, 0x0630, 0x0427, 0x0427, 0xfdf3, 0xfdf3, 0xf9b9, 0xf9b9 // 1584, 1584, 1063, 1063, -525, -525, -1607, -1607
    .short 0xd85c, 0xd85c, 0x0c44, 0x0c44, 0x29fd, 0x29fd, 0x2e9a, 0x2e9a // -1031, -1031, 319, 319, 1092, 1092, 1212, 1212
    .short 0xfbf9, 0xfbf9, 0x013f, 0x013f, 0x0444, 0x0444, 0x04bc, 0x04bc // -1031, -1031, 319, 319, 1092, 1092, 1212, 1212
    .short 0x372d, 0x372d, 0xee46, 0xee46, 0xe4a0, 0xe4a0, 0xf794, 0xf794 // 1435, 1435, -461, -461, -712, -712, -219, -219
    .short 0x059b, 0x059b, 0xfe33, 0xfe33, 0xfd38, 0xfd38, 0xff25, 0xff25 // 1435, 1435, -461, -461, -712, -712, -219, -219
    .short 0xce53, 0xce53, 0xea9f, 0xea9f, 0x0f7f, 0x0f7f, 0xc80e, 0xc80e // -1292, -1292, -556, -556, 403, 403, -1455, -1455
    .short 0xfaf4, 0xfaf4, 0xfdd4, 0xfdd4, 0x0193, 0x0193, 0xfa51, 0xfa51 // -1292, -1292, -556, -556, 403, 403, -1455, -1455
    .short 0xfbcf, 0xfbcf, 0x1d1b, 0x1d1b, 0x2773, 0x2773, 0x2791, 0x2791 // -109, -109, 757, 757, 1026, 1026, 1029, 1029
    .short 0xff93, 0xff93, 0x02f5, 0x02f5, 0x0402, 0x0402, 0x0405, 0x0405 // -109, -109, 757, 757, 1026, 1026, 1029, 1029
    .short 0xd084, 0xd084, 0xeed0, 0xeed0, 0xeeb3, 0xeeb3, 0x1f91, 0x1f91 // -1235, -1235, -447, -447, -450, -450, 821, 821
    .short 0xfb2d, 0xfb2d, 0xfe41, 0xfe41, 0xfe3e, 0xfe3e, 0x0335, 0x0335 // -1235, -1235, -447, -447, -450, -450, 821, 821
    .short 0x1f07, 0x1f07, 0x3afb, 0x3afb, 0x38f2, 0x38f2, 0x2f2e, 0x2f2e // 807, 807, 1534, 1534, 1481, 1481, 1227, 1227
    .short 0x0327, 0x0327, 0x05fe, 0x05fe, 0x05c9, 0x05c9, 0x04cb, 0x04cb // 807, 807, 1534, 1534, 1481, 1481, 1227, 1227
    .short 0x0e6b, 0x0e6b, 0xd0b5, 0xd0b5, 0x2bf3, 0x2bf3, 0xd121, 0xd121 // 375, 375, -1230, -1230, 1143, 1143, -1219, -1219
    .short 0x0177, 0x0177, 0xfb32, 0xfb32, 0x0477, 0x0477, 0xfb3d, 0xfb3d // 375, 375, -1230, -1230, 1143, 1143, -1219, -1219
    .short 0xe202, 0xe202, 0x1592, 0x1592, 0xd2ab, 0xd2ab, 0xf0da, 0xf0da // -780, -780, 561, 561, -1179, -1179, -394, -394
    .short 0xfcf4, 0xfcf4, 0x0231, 0x0231, 0xfb65, 0xfb65, 0xfe76, 0xfe76 // -780, -780, 561, 561, -1179, -1179, -394, -394
    .short 0x1161, 0x1161, 0xdc5b, 0xdc5b, 0x18ea, 0x18ea, 0x22fd, 0x22fd // 452, 452, -927, -927, 648, 648, 910, 910
    .short 0x01c4, 0x01c4, 0xfc61, 0xfc61, 0x0288, 0x0288, 0x038e, 0x038e // 452, 452, -927, -927, 648, 648, 910, 910
    .short 0xd05c, 0xd05c, 0xded1, 0xded1, 0xeab3, 0xeab3, 0x2207, 0x2207 // -1239, -1239, -863, -863, -554, -554, 885, 885
    .short 0xfb29, 0xfb29, 0xfca1, 0xfca1, 0xfdd6, 0xfdd6, 0x0375, 0x0375 // -1239, -1239, -863, -863, -554, -554, 885, 885
    .short 0x3f40, 0x3f40, 0xe3bd, 0xe3bd, 0x2211, 0x2211, 0xd2d2, 0xd2d2 // 1645, 1645, -735, -735, 886, 886, -1175, -1175
    .short 0x066d, 0x066d, 0xfd21, 0xfd21, 0x0376, 0x0376, 0xfb69, 0xfb69 // 1645, 1645, -735, -735, 886, 886, -1175, -1175

#if defined(__ELF__)
// Every function has a landing pad, so a program that is built for BTI keeps it.
    .section .note.gnu.property, "a", %note
    .p2align 3
    .word 4, 16, 5                        // sizes of the name and the data, NT_GNU_PROPERTY_TYPE_0
    .asciz "GNU"
    .word 0xc0000000, 4, 1, 0             // GNU_PROPERTY_AARCH64_FEATURE_1_AND: BTI

    .section .note.GNU-stack, "", %progbits
#endif
