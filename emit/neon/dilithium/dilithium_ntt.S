// ML-DSA (Dilithium), FIPS 204, for Cortex-A72
//
// Generated and proved by ntt-gen 0.1.0. An edit voids the proof until `ntt-gen check` passes.
//
//   ntt-gen emit --target neon --scheme dilithium
//
// Z_8380417[X]/(X^256 + 1), 8 layers. Block i of a transform is the polynomial modulo
// X - 1753^(2 * bitrev_8(i) + 1). Ranges include both ends.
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

// void dilithium_ntt(int32_t a[256])
//
// The transform.
//   accepts  a in [-8380416, 8380416]
//   returns  a in [-42212653, 42212653], congruent to ntt(a)
//   pointers aligned to 4 bytes
#if defined(__ELF__)
    .section .text.dilithium_ntt, "ax", %progbits
    .type dilithium_ntt, %function
#else
    .text
#endif
    .p2align 4
    .global SYMBOL(dilithium_ntt)
SYMBOL(dilithium_ntt):
    hint     #34                          // bti c
    sub      sp, sp, #64
    stp      d8, d9, [sp]
    stp      d10, d11, [sp, #16]
    stp      d12, d13, [sp, #32]
    stp      d14, d15, [sp, #48]

    // Pass 1, layers 1-4: Barrett on 4 lanes
    // 16 groups of 16 coefficients, 16 apart
    //   loaded         [-8380416, 8380416]
    //   after layer 1  [-12586926, 12586926]
    //   after layer 2  [-16800173, 16800173]
    //   after layer 3  [-20993809, 20993809]
    //   after layer 4  [-25210879, 25210879]
    //   stored         [-25210879, 25210879]
    adrp     x10, PAGE(dilithium_ntt_table1)
    add      x10, x10, PAGE_OFFSET(dilithium_ntt_table1)
    ldr      q16, [x10]
    ldr      q17, [x0, #512]
    ldr      q18, [x0, #576]
    mov      x12, x0
    ldr      q19, [x0, #640]
    mov      x8, #3                       // turns after the first
    ldr      q20, [x0]
    ldr      q21, [x0, #704]
    sqrdmulh v22.4s, v17.4s, v16.s[0]     // layer 1
    mul      v17.4s, v17.4s, v16.s[1]     // layer 1
    sqrdmulh v23.4s, v18.4s, v16.s[0]     // layer 1
    mls      v17.4s, v22.4s, v16.s[2]     // layer 1
    ldr      q22, [x10, #16]
    ldr      q24, [x10, #32]
    ldr      q25, [x10, #48]
    ldr      q26, [x10, #64]
    sqrdmulh v27.4s, v19.4s, v16.s[0]     // layer 1
    ldr      q28, [x10, #80]
    mul      v18.4s, v18.4s, v16.s[1]     // layer 1
    ldr      q29, [x10, #96]
    ldr      q30, [x10, #112]
    ldr      q31, [x0, #64]
    mul      v19.4s, v19.4s, v16.s[1]     // layer 1
    ldr      q0, [x0, #128]
    mls      v18.4s, v23.4s, v16.s[2]     // layer 1
    ldr      q23, [x0, #192]
    ldr      q1, [x0, #768]
    add      v2.4s, v20.4s, v17.4s        // layer 1
    ldr      q3, [x0, #256]
    mls      v19.4s, v27.4s, v16.s[2]     // layer 1
    sub      v17.4s, v20.4s, v17.4s       // layer 1
    ldr      q20, [x0, #832]
    ldr      q27, [x0, #320]
    sqrdmulh v4.4s, v21.4s, v16.s[0]      // layer 1
    ldr      q5, [x0, #896]
    ldr      q6, [x0, #384]
    ldr      q7, [x0, #960]
    ldr      q8, [x0, #448]
    b        LOCAL(dilithium_ntt_enter1)

    // 4 turns. First, the end of one turn, among the start of the next
LOCAL(dilithium_ntt_loop1):
    sub      x8, x8, #1
    ldr      q5, [x12, #528]
    ldr      q1, [x12, #16]
    mul      v0.4s, v4.4s, v26.s[2]       // layer 2
    sqrdmulh v4.4s, v5.4s, v16.s[0]       // layer 1
    add      v2.4s, v18.4s, v20.4s        // layer 2
    sub      v6.4s, v18.4s, v20.4s        // layer 2
    ldr      q18, [x12, #592]
    ldr      q31, [x12, #80]
    mls      v0.4s, v3.4s, v16.s[2]       // layer 2
    mul      v5.4s, v5.4s, v16.s[1]       // layer 1
    add      v20.4s, v19.4s, v23.4s       // layer 2
    sub      v3.4s, v19.4s, v23.4s        // layer 2
    sqrdmulh v19.4s, v20.4s, v26.s[3]     // layer 3
    mul      v20.4s, v20.4s, v28.s[0]     // layer 3
    sqrdmulh v23.4s, v3.4s, v29.s[1]      // layer 3
    mls      v20.4s, v19.4s, v16.s[2]     // layer 3
    add      v7.4s, v21.4s, v0.4s         // layer 2
    sub      v8.4s, v21.4s, v0.4s         // layer 2
    ldr      q19, [x12, #656]
    ldr      q0, [x12, #144]
    sqrdmulh v21.4s, v7.4s, v26.s[3]      // layer 3
    mul      v9.4s, v7.4s, v28.s[0]       // layer 3
    mul      v7.4s, v3.4s, v29.s[2]       // layer 3
    mls      v9.4s, v21.4s, v16.s[2]      // layer 3
    mls      v7.4s, v23.4s, v16.s[2]      // layer 3
    add      v3.4s, v27.4s, v20.4s        // layer 3
    sub      v20.4s, v27.4s, v20.4s       // layer 3
    ldr      q21, [x12, #720]
    ldr      q23, [x12, #208]
    sqrdmulh v27.4s, v8.4s, v29.s[1]      // layer 3
    mul      v8.4s, v8.4s, v29.s[2]       // layer 3
    mls      v5.4s, v4.4s, v16.s[2]       // layer 1
    mls      v8.4s, v27.4s, v16.s[2]      // layer 3
    add      v4.4s, v2.4s, v9.4s          // layer 3
    sub      v27.4s, v2.4s, v9.4s         // layer 3
    add      v10.4s, v17.4s, v7.4s        // layer 3
    sqrdmulh v2.4s, v4.4s, v28.s[1]       // layer 4
    sub      v9.4s, v17.4s, v7.4s         // layer 3
    mul      v4.4s, v4.4s, v28.s[2]       // layer 4
    sqrdmulh v7.4s, v27.4s, v28.s[3]      // layer 4
    mls      v4.4s, v2.4s, v16.s[2]       // layer 4
    add      v2.4s, v1.4s, v5.4s          // layer 1
    sub      v17.4s, v1.4s, v5.4s         // layer 1
    add      v5.4s, v6.4s, v8.4s          // layer 3
    ldr      q1, [x12, #784]
    mul      v27.4s, v27.4s, v29.s[0]     // layer 4
    sub      v6.4s, v6.4s, v8.4s          // layer 3
    mls      v27.4s, v7.4s, v16.s[2]      // layer 4
    sqrdmulh v7.4s, v5.4s, v29.s[3]       // layer 4
    mul      v14.4s, v5.4s, v30.s[0]      // layer 4
    sqrdmulh v5.4s, v6.4s, v30.s[1]       // layer 4
    add      v8.4s, v3.4s, v4.4s          // layer 4
    sub      v4.4s, v3.4s, v4.4s          // layer 4
    ldr      q3, [x12, #272]
    mls      v14.4s, v7.4s, v16.s[2]      // layer 4
    str      q8, [x12, #512]
    mul      v11.4s, v6.4s, v30.s[2]      // layer 4
    str      q4, [x12, #576]
    add      v6.4s, v20.4s, v27.4s        // layer 4
    sub      v4.4s, v20.4s, v27.4s        // layer 4
    ldr      q20, [x12, #848]
    ldr      q27, [x12, #336]
    str      q6, [x12, #640]
    mls      v11.4s, v5.4s, v16.s[2]      // layer 4
    sqrdmulh v12.4s, v18.4s, v16.s[0]     // layer 1
    str      q4, [x12, #704]
    ldr      q5, [x12, #912]
    ldr      q6, [x12, #400]
    ldr      q7, [x12, #976]
    ldr      q8, [x12, #464]
    mul      v18.4s, v18.4s, v16.s[1]     // layer 1
    sqrdmulh v4.4s, v19.4s, v16.s[0]      // layer 1
    add      v13.4s, v10.4s, v14.4s       // layer 4
    sub      v10.4s, v10.4s, v14.4s       // layer 4
    mls      v18.4s, v12.4s, v16.s[2]     // layer 1
    str      q13, [x12, #768]
    mul      v19.4s, v19.4s, v16.s[1]     // layer 1
    str      q10, [x12, #832]
    add      v10.4s, v9.4s, v11.4s        // layer 4
    sub      v9.4s, v9.4s, v11.4s         // layer 4
    mls      v19.4s, v4.4s, v16.s[2]      // layer 1
    str      q10, [x12, #896]
    sqrdmulh v4.4s, v21.4s, v16.s[0]      // layer 1
    str      q9, [x12, #960]
    add      x12, x12, #16
LOCAL(dilithium_ntt_enter1):
    mul      v21.4s, v21.4s, v16.s[1]     // layer 1
    sqrdmulh v9.4s, v1.4s, v16.s[0]       // layer 1
    add      v10.4s, v31.4s, v18.4s       // layer 1
    sub      v18.4s, v31.4s, v18.4s       // layer 1
    mls      v21.4s, v4.4s, v16.s[2]      // layer 1
    mul      v31.4s, v1.4s, v16.s[1]      // layer 1
    add      v1.4s, v0.4s, v19.4s         // layer 1
    sub      v19.4s, v0.4s, v19.4s        // layer 1
    mls      v31.4s, v9.4s, v16.s[2]      // layer 1
    sqrdmulh v0.4s, v20.4s, v16.s[0]      // layer 1
    mul      v20.4s, v20.4s, v16.s[1]     // layer 1
    sqrdmulh v4.4s, v5.4s, v16.s[0]       // layer 1
    add      v9.4s, v23.4s, v21.4s        // layer 1
    sub      v21.4s, v23.4s, v21.4s       // layer 1
    mls      v20.4s, v0.4s, v16.s[2]      // layer 1
    mul      v23.4s, v5.4s, v16.s[1]      // layer 1
    add      v0.4s, v3.4s, v31.4s         // layer 1
    sub      v31.4s, v3.4s, v31.4s        // layer 1
    mls      v23.4s, v4.4s, v16.s[2]      // layer 1
    sqrdmulh v3.4s, v7.4s, v16.s[0]       // layer 1
    mul      v4.4s, v7.4s, v16.s[1]       // layer 1
    sqrdmulh v5.4s, v0.4s, v16.s[3]       // layer 2
    add      v7.4s, v27.4s, v20.4s        // layer 1
    sub      v20.4s, v27.4s, v20.4s       // layer 1
    mls      v4.4s, v3.4s, v16.s[2]       // layer 1
    mul      v27.4s, v0.4s, v22.s[0]      // layer 2
    add      v0.4s, v6.4s, v23.4s         // layer 1
    sub      v23.4s, v6.4s, v23.4s        // layer 1
    mls      v27.4s, v5.4s, v16.s[2]      // layer 2
    sqrdmulh v3.4s, v7.4s, v16.s[3]       // layer 2
    mul      v5.4s, v7.4s, v22.s[0]       // layer 2
    sqrdmulh v6.4s, v0.4s, v16.s[3]       // layer 2
    add      v7.4s, v8.4s, v4.4s          // layer 1
    sub      v4.4s, v8.4s, v4.4s          // layer 1
    mls      v5.4s, v3.4s, v16.s[2]       // layer 2
    mul      v0.4s, v0.4s, v22.s[0]       // layer 2
    add      v3.4s, v2.4s, v27.4s         // layer 2
    sub      v27.4s, v2.4s, v27.4s        // layer 2
    mls      v0.4s, v6.4s, v16.s[2]       // layer 2
    sqrdmulh v2.4s, v7.4s, v16.s[3]       // layer 2
    mul      v6.4s, v7.4s, v22.s[0]       // layer 2
    sqrdmulh v7.4s, v31.4s, v26.s[1]      // layer 2
    add      v8.4s, v10.4s, v5.4s         // layer 2
    sub      v5.4s, v10.4s, v5.4s         // layer 2
    mls      v6.4s, v2.4s, v16.s[2]       // layer 2
    mul      v31.4s, v31.4s, v26.s[2]     // layer 2
    add      v2.4s, v1.4s, v0.4s          // layer 2
    sub      v0.4s, v1.4s, v0.4s          // layer 2
    sqrdmulh v1.4s, v2.4s, v22.s[1]       // layer 3
    mul      v2.4s, v2.4s, v22.s[2]       // layer 3
    sqrdmulh v10.4s, v0.4s, v24.s[3]      // layer 3
    mls      v2.4s, v1.4s, v16.s[2]       // layer 3
    add      v1.4s, v9.4s, v6.4s          // layer 2
    sub      v6.4s, v9.4s, v6.4s          // layer 2
    sqrdmulh v9.4s, v1.4s, v22.s[1]       // layer 3
    mul      v1.4s, v1.4s, v22.s[2]       // layer 3
    mul      v0.4s, v0.4s, v25.s[0]       // layer 3
    mls      v1.4s, v9.4s, v16.s[2]       // layer 3
    mls      v0.4s, v10.4s, v16.s[2]      // layer 3
    add      v9.4s, v3.4s, v2.4s          // layer 3
    sub      v2.4s, v3.4s, v2.4s          // layer 3
    sqrdmulh v3.4s, v6.4s, v24.s[3]       // layer 3
    mul      v6.4s, v6.4s, v25.s[0]       // layer 3
    mls      v31.4s, v7.4s, v16.s[2]      // layer 2
    mls      v6.4s, v3.4s, v16.s[2]       // layer 3
    add      v3.4s, v8.4s, v1.4s          // layer 3
    sub      v1.4s, v8.4s, v1.4s          // layer 3
    add      v7.4s, v27.4s, v0.4s         // layer 3
    sqrdmulh v8.4s, v3.4s, v22.s[3]       // layer 4
    sub      v0.4s, v27.4s, v0.4s         // layer 3
    mul      v3.4s, v3.4s, v24.s[0]       // layer 4
    sqrdmulh v10.4s, v1.4s, v24.s[1]      // layer 4
    mls      v3.4s, v8.4s, v16.s[2]       // layer 4
    add      v27.4s, v17.4s, v31.4s       // layer 2
    sub      v17.4s, v17.4s, v31.4s       // layer 2
    add      v31.4s, v5.4s, v6.4s         // layer 3
    mul      v1.4s, v1.4s, v24.s[2]       // layer 4
    sub      v5.4s, v5.4s, v6.4s          // layer 3
    mls      v1.4s, v10.4s, v16.s[2]      // layer 4
    sqrdmulh v6.4s, v31.4s, v25.s[1]      // layer 4
    mul      v31.4s, v31.4s, v25.s[2]     // layer 4
    sqrdmulh v8.4s, v5.4s, v25.s[3]       // layer 4
    add      v10.4s, v9.4s, v3.4s         // layer 4
    sub      v3.4s, v9.4s, v3.4s          // layer 4
    mls      v31.4s, v6.4s, v16.s[2]      // layer 4
    str      q10, [x12]
    mul      v5.4s, v5.4s, v26.s[0]       // layer 4
    str      q3, [x12, #64]
    add      v3.4s, v2.4s, v1.4s          // layer 4
    sub      v1.4s, v2.4s, v1.4s          // layer 4
    mls      v5.4s, v8.4s, v16.s[2]       // layer 4
    str      q3, [x12, #128]
    sqrdmulh v2.4s, v20.4s, v26.s[1]      // layer 2
    str      q1, [x12, #192]
    mul      v20.4s, v20.4s, v26.s[2]     // layer 2
    sqrdmulh v1.4s, v23.4s, v26.s[1]      // layer 2
    add      v3.4s, v7.4s, v31.4s         // layer 4
    sub      v31.4s, v7.4s, v31.4s        // layer 4
    mls      v20.4s, v2.4s, v16.s[2]      // layer 2
    str      q3, [x12, #256]
    mul      v23.4s, v23.4s, v26.s[2]     // layer 2
    str      q31, [x12, #320]
    add      v31.4s, v0.4s, v5.4s         // layer 4
    sub      v0.4s, v0.4s, v5.4s          // layer 4
    mls      v23.4s, v1.4s, v16.s[2]      // layer 2
    str      q31, [x12, #384]
    sqrdmulh v3.4s, v4.4s, v26.s[1]       // layer 2
    str      q0, [x12, #448]
    cbnz     x8, LOCAL(dilithium_ntt_loop1)

    // The end of the last turn

    // Pass 2, layers 5-8: Barrett on 4 lanes
    // 16 groups of 16 coefficients, 1 apart
    //   loaded         [-25210879, 25210879]
    //   after layer 5  [-29448635, 29448635]
    //   after layer 6  [-33694244, 33694244]
    //   after layer 7  [-37950017, 37950017]
    //   after layer 8  [-42212653, 42212653]
    //   stored         [-42212653, 42212653]
    // Registers are transposed as they are loaded, and again as they are stored
    adrp     x11, PAGE(dilithium_ntt_table2)
    add      x11, x11, PAGE_OFFSET(dilithium_ntt_table2)
    ldr      q22, [x11]
    ldr      q24, [x0, #32]
    ldr      q25, [x0, #96]
    mul      v31.4s, v4.4s, v26.s[2]      // layer 2
    add      v0.4s, v18.4s, v20.4s        // layer 2
    ldr      q1, [x0, #160]
    sub      v18.4s, v18.4s, v20.4s       // layer 2
    ldr      q20, [x0, #224]
    ldr      q2, [x0]
    ldr      q4, [x0, #64]
    add      v5.4s, v19.4s, v23.4s        // layer 2
    mls      v31.4s, v3.4s, v16.s[2]      // layer 2
    sqrdmulh v3.4s, v5.4s, v26.s[3]       // layer 3
    mul      v5.4s, v5.4s, v28.s[0]       // layer 3
    sub      v19.4s, v19.4s, v23.4s       // layer 2
    ldr      q23, [x0, #128]
    trn1     v6.4s, v24.4s, v25.4s
    ldr      q7, [x0, #192]
    sqrdmulh v8.4s, v19.4s, v29.s[1]      // layer 3
    trn2     v24.4s, v24.4s, v25.4s
    trn1     v25.4s, v1.4s, v20.4s
    trn2     v20.4s, v1.4s, v20.4s
    mls      v5.4s, v3.4s, v16.s[2]       // layer 3
    trn1     v1.4s, v2.4s, v4.4s
    mul      v19.4s, v19.4s, v29.s[2]     // layer 3
    add      v3.4s, v21.4s, v31.4s        // layer 2
    sub      v21.4s, v21.4s, v31.4s       // layer 2
    trn1     v31.2d, v6.2d, v25.2d
    ldr      q9, [x11, #16]
    sqrdmulh v26.4s, v3.4s, v26.s[3]      // layer 3
    trn2     v25.2d, v6.2d, v25.2d
    mul      v3.4s, v3.4s, v28.s[0]       // layer 3
    trn2     v2.4s, v2.4s, v4.4s
    trn1     v4.4s, v23.4s, v7.4s
    trn2     v23.4s, v23.4s, v7.4s
    mls      v19.4s, v8.4s, v16.s[2]      // layer 3
    mls      v3.4s, v26.4s, v16.s[2]      // layer 3
    add      v26.4s, v27.4s, v5.4s        // layer 3
    sub      v27.4s, v27.4s, v5.4s        // layer 3
    trn1     v5.2d, v1.2d, v4.2d
    ldr      q6, [x11, #32]
    sqrdmulh v7.4s, v21.4s, v29.s[1]      // layer 3
    trn2     v1.2d, v1.2d, v4.2d
    mul      v21.4s, v21.4s, v29.s[2]     // layer 3
    trn1     v4.2d, v24.2d, v20.2d
    trn2     v20.2d, v24.2d, v20.2d
    sqrdmulh v24.4s, v31.4s, v9.4s        // layer 5
    mls      v21.4s, v7.4s, v16.s[2]      // layer 3
    add      v7.4s, v17.4s, v19.4s        // layer 3
    sub      v17.4s, v17.4s, v19.4s       // layer 3
    add      v19.4s, v0.4s, v3.4s         // layer 3
    sqrdmulh v8.4s, v19.4s, v28.s[1]      // layer 4
    sub      v0.4s, v0.4s, v3.4s          // layer 3
    mul      v19.4s, v19.4s, v28.s[2]     // layer 4
    trn1     v3.2d, v2.2d, v23.2d
    trn2     v23.2d, v2.2d, v23.2d
    sqrdmulh v28.4s, v0.4s, v28.s[3]      // layer 4
    ldr      q2, [x0, #48]
    mls      v19.4s, v8.4s, v16.s[2]      // layer 4
    ldr      q8, [x0, #112]
    mul      v0.4s, v0.4s, v29.s[0]       // layer 4
    add      v10.4s, v18.4s, v21.4s       // layer 3
    sub      v18.4s, v18.4s, v21.4s       // layer 3
    ldr      q21, [x0, #176]
    ldr      q11, [x0, #240]
    ldr      q12, [x0, #16]
    mls      v0.4s, v28.4s, v16.s[2]      // layer 4
    ldr      q28, [x0, #80]
    sqrdmulh v29.4s, v10.4s, v29.s[3]     // layer 4
    mul      v10.4s, v10.4s, v30.s[0]     // layer 4
    sqrdmulh v13.4s, v18.4s, v30.s[1]     // layer 4
    add      v14.4s, v26.4s, v19.4s       // layer 4
    sub      v19.4s, v26.4s, v19.4s       // layer 4
    ldr      q26, [x0, #144]
    mls      v10.4s, v29.4s, v16.s[2]     // layer 4
    str      q14, [x0, #560]
    trn1     v29.4s, v2.4s, v8.4s
    add      v14.4s, v27.4s, v0.4s        // layer 4
    trn2     v2.4s, v2.4s, v8.4s
    ldr      q8, [x0, #208]
    str      q19, [x0, #624]
    sub      v19.4s, v27.4s, v0.4s        // layer 4
    mul      v18.4s, v18.4s, v30.s[2]     // layer 4
    trn1     v27.4s, v21.4s, v11.4s
    mls      v18.4s, v13.4s, v16.s[2]     // layer 4
    str      q14, [x0, #688]
    trn2     v16.4s, v21.4s, v11.4s
    mul      v21.4s, v31.4s, v6.4s        // layer 5
    str      q19, [x0, #752]
    trn1     v19.2d, v29.2d, v27.2d
    mls      v21.4s, v24.4s, v22.s[0]     // layer 5
    sqrdmulh v24.4s, v4.4s, v9.4s         // layer 5
    add      v30.4s, v7.4s, v10.4s        // layer 4
    sub      v31.4s, v7.4s, v10.4s        // layer 4
    mul      v0.4s, v4.4s, v6.4s          // layer 5
    str      q30, [x0, #816]
    sqrdmulh v30.4s, v25.4s, v9.4s        // layer 5
    str      q31, [x0, #880]
    add      v31.4s, v17.4s, v18.4s       // layer 4
    sub      v17.4s, v17.4s, v18.4s       // layer 4
    mls      v0.4s, v24.4s, v22.s[0]      // layer 5
    str      q31, [x0, #944]
    mul      v18.4s, v25.4s, v6.4s        // layer 5
    str      q17, [x0, #1008]
    add      v17.4s, v5.4s, v21.4s        // layer 5
    sub      v21.4s, v5.4s, v21.4s        // layer 5
    mov      x12, x0
    add      x13, x11, #16
    mov      x8, #3                       // turns after the first
    sqrdmulh v24.4s, v20.4s, v9.4s        // layer 5
    mls      v18.4s, v30.4s, v22.s[0]     // layer 5
    mul      v20.4s, v20.4s, v6.4s        // layer 5
    mls      v20.4s, v24.4s, v22.s[0]     // layer 5
    add      v24.4s, v3.4s, v0.4s         // layer 5
    sub      v25.4s, v3.4s, v0.4s         // layer 5
    sqrdmulh v30.4s, v19.4s, v9.4s        // layer 5
    mul      v19.4s, v19.4s, v6.4s        // layer 5
    add      v31.4s, v1.4s, v18.4s        // layer 5
    sub      v18.4s, v1.4s, v18.4s        // layer 5
    add      v0.4s, v23.4s, v20.4s        // layer 5
    mls      v19.4s, v30.4s, v22.s[0]     // layer 5
    b        LOCAL(dilithium_ntt_enter2)

    // 4 turns. First, the end of one turn, among the start of the next
LOCAL(dilithium_ntt_loop2):
    sub      x8, x8, #1
    ldr      q5, [x12, #288]
    sub      v21.4s, v2.4s, v21.4s        // layer 7
    ldr      q2, [x12, #352]
    ldr      q10, [x12, #416]
    ldr      q11, [x12, #480]
    ldr      q18, [x12, #256]
    ldr      q6, [x12, #320]
    trn1     v9.4s, v5.4s, v2.4s
    mls      v3.4s, v1.4s, v22.s[0]       // layer 7
    mls      v30.4s, v8.4s, v22.s[0]      // layer 7
    trn2     v1.4s, v5.4s, v2.4s
    sqrdmulh v5.4s, v20.4s, v31.4s        // layer 7
    trn1     v8.4s, v10.4s, v11.4s
    trn2     v31.4s, v10.4s, v11.4s
    mul      v2.4s, v20.4s, v4.4s         // layer 7
    add      v20.4s, v28.4s, v3.4s        // layer 7
    ldr      q4, [x12, #384]
    sqrdmulh v7.4s, v20.4s, v7.4s         // layer 8
    sub      v3.4s, v28.4s, v3.4s         // layer 7
    add      v28.4s, v19.4s, v30.4s       // layer 7
    ldr      q10, [x12, #448]
    mul      v20.4s, v20.4s, v29.4s       // layer 8
    sub      v30.4s, v19.4s, v30.4s       // layer 7
    sqrdmulh v29.4s, v3.4s, v0.4s         // layer 8
    trn1     v0.2d, v9.2d, v8.2d
    trn2     v19.2d, v9.2d, v8.2d
    mls      v20.4s, v7.4s, v22.s[0]      // layer 8
    trn1     v7.4s, v18.4s, v6.4s
    trn2     v8.4s, v18.4s, v6.4s
    ldr      q9, [x13, #480]
    mul      v25.4s, v3.4s, v25.4s        // layer 8
    trn1     v18.4s, v4.4s, v10.4s
    trn2     v10.4s, v4.4s, v10.4s
    mls      v25.4s, v29.4s, v22.s[0]     // layer 8
    trn1     v29.2d, v7.2d, v18.2d
    trn2     v18.2d, v7.2d, v18.2d
    mls      v2.4s, v5.4s, v22.s[0]       // layer 7
    add      v4.4s, v26.4s, v20.4s        // layer 8
    sub      v26.4s, v26.4s, v20.4s       // layer 8
    ldr      q6, [x13, #496]
    add      x13, x13, #480
    sqrdmulh v5.4s, v0.4s, v9.4s          // layer 5
    trn1     v3.2d, v1.2d, v31.2d
    mul      v0.4s, v0.4s, v6.4s          // layer 5
    add      v7.4s, v21.4s, v25.4s        // layer 8
    trn2     v20.2d, v1.2d, v31.2d
    trn1     v31.2d, v4.2d, v7.2d
    sub      v21.4s, v21.4s, v25.4s       // layer 8
    add      v25.4s, v27.4s, v2.4s        // layer 7
    mls      v0.4s, v5.4s, v22.s[0]       // layer 5
    trn2     v1.2d, v4.2d, v7.2d
    sqrdmulh v23.4s, v25.4s, v23.4s       // layer 8
    trn1     v4.2d, v26.2d, v21.2d
    trn2     v21.2d, v26.2d, v21.2d
    mul      v26.4s, v25.4s, v17.4s       // layer 8
    trn1     v25.4s, v31.4s, v4.4s
    trn2     v17.4s, v31.4s, v4.4s
    sqrdmulh v4.4s, v3.4s, v9.4s          // layer 5
    trn1     v31.4s, v1.4s, v21.4s
    mls      v26.4s, v23.4s, v22.s[0]     // layer 8
    str      q25, [x12, #32]
    trn2     v23.4s, v1.4s, v21.4s
    mul      v25.4s, v3.4s, v6.4s         // layer 5
    str      q17, [x12, #96]
    sub      v1.4s, v27.4s, v2.4s         // layer 7
    add      v17.4s, v29.4s, v0.4s        // layer 5
    sqrdmulh v27.4s, v1.4s, v24.4s        // layer 8
    str      q31, [x12, #160]
    sub      v21.4s, v29.4s, v0.4s        // layer 5
    trn1     v5.2d, v8.2d, v10.2d
    mul      v3.4s, v1.4s, v16.4s         // layer 8
    str      q23, [x12, #224]
    trn2     v23.2d, v8.2d, v10.2d
    add      v31.4s, v28.4s, v26.4s       // layer 8
    ldr      q0, [x12, #304]
    ldr      q2, [x12, #368]
    sub      v1.4s, v28.4s, v26.4s        // layer 8
    ldr      q16, [x12, #432]
    ldr      q24, [x12, #496]
    ldr      q12, [x12, #272]
    ldr      q28, [x12, #336]
    ldr      q26, [x12, #400]
    trn1     v29.4s, v0.4s, v2.4s
    mls      v25.4s, v4.4s, v22.s[0]      // layer 5
    ldr      q8, [x12, #464]
    mls      v3.4s, v27.4s, v22.s[0]      // layer 8
    trn2     v2.4s, v0.4s, v2.4s
    trn1     v27.4s, v16.4s, v24.4s
    sqrdmulh v7.4s, v19.4s, v9.4s         // layer 5
    trn2     v16.4s, v16.4s, v24.4s
    mul      v0.4s, v19.4s, v6.4s         // layer 5
    trn1     v19.2d, v29.2d, v27.2d
    add      v24.4s, v5.4s, v25.4s        // layer 5
    sqrdmulh v4.4s, v20.4s, v9.4s         // layer 5
    sub      v25.4s, v5.4s, v25.4s        // layer 5
    add      v5.4s, v30.4s, v3.4s         // layer 8
    mls      v0.4s, v7.4s, v22.s[0]       // layer 5
    sub      v3.4s, v30.4s, v3.4s         // layer 8
    mul      v20.4s, v20.4s, v6.4s        // layer 5
    trn1     v30.2d, v31.2d, v5.2d
    trn2     v31.2d, v31.2d, v5.2d
    mls      v20.4s, v4.4s, v22.s[0]      // layer 5
    trn1     v5.2d, v1.2d, v3.2d
    trn2     v1.2d, v1.2d, v3.2d
    sqrdmulh v3.4s, v19.4s, v9.4s         // layer 5
    trn1     v4.4s, v30.4s, v5.4s
    mul      v19.4s, v19.4s, v6.4s        // layer 5
    trn2     v5.4s, v30.4s, v5.4s
    trn1     v30.4s, v31.4s, v1.4s
    str      q4, [x12, #48]
    str      q5, [x12, #112]
    trn2     v1.4s, v31.4s, v1.4s
    add      v31.4s, v18.4s, v0.4s        // layer 5
    mls      v19.4s, v3.4s, v22.s[0]      // layer 5
    sub      v18.4s, v18.4s, v0.4s        // layer 5
    add      v0.4s, v23.4s, v20.4s        // layer 5
    str      q30, [x12, #176]
    str      q1, [x12, #240]
    add      x12, x12, #256
LOCAL(dilithium_ntt_enter2):
    trn2     v27.2d, v29.2d, v27.2d
    ldr      q29, [x13, #32]
    ldr      q30, [x13, #48]
    ldr      q1, [x13, #64]
    ldr      q3, [x13, #80]
    sqrdmulh v4.4s, v27.4s, v9.4s         // layer 5
    sub      v20.4s, v23.4s, v20.4s       // layer 5
    trn1     v23.4s, v12.4s, v28.4s
    ldr      q5, [x13, #96]
    ldr      q7, [x13, #112]
    ldr      q10, [x13, #128]
    mul      v27.4s, v27.4s, v6.4s        // layer 5
    trn2     v28.4s, v12.4s, v28.4s
    trn1     v11.4s, v26.4s, v8.4s
    ldr      q12, [x13, #144]
    trn2     v26.4s, v26.4s, v8.4s
    trn1     v8.2d, v2.2d, v16.2d
    mls      v27.4s, v4.4s, v22.s[0]      // layer 5
    trn1     v4.2d, v23.2d, v11.2d
    sqrdmulh v13.4s, v8.4s, v9.4s         // layer 5
    trn2     v23.2d, v23.2d, v11.2d
    trn2     v16.2d, v2.2d, v16.2d
    mul      v2.4s, v8.4s, v6.4s          // layer 5
    add      v8.4s, v4.4s, v19.4s         // layer 5
    sub      v19.4s, v4.4s, v19.4s        // layer 5
    ldr      q4, [x13, #160]
    ldr      q11, [x13, #176]
    sqrdmulh v9.4s, v16.4s, v9.4s         // layer 5
    trn1     v14.2d, v28.2d, v26.2d
    mls      v2.4s, v13.4s, v22.s[0]      // layer 5
    trn2     v26.2d, v28.2d, v26.2d
    add      v28.4s, v23.4s, v27.4s       // layer 5
    mul      v16.4s, v16.4s, v6.4s        // layer 5
    sub      v23.4s, v23.4s, v27.4s       // layer 5
    mls      v16.4s, v9.4s, v22.s[0]      // layer 5
    sqrdmulh v27.4s, v8.4s, v29.4s        // layer 6
    mul      v6.4s, v8.4s, v30.4s         // layer 6
    add      v8.4s, v14.4s, v2.4s         // layer 5
    sub      v2.4s, v14.4s, v2.4s         // layer 5
    ldr      q9, [x13, #192]
    ldr      q13, [x13, #208]
    add      v14.4s, v26.4s, v16.4s       // layer 5
    sub      v16.4s, v26.4s, v16.4s       // layer 5
    ldr      q26, [x13, #224]
    mls      v6.4s, v27.4s, v22.s[0]      // layer 6
    add      v27.4s, v17.4s, v6.4s        // layer 6
    sub      v17.4s, v17.4s, v6.4s        // layer 6
    sqrdmulh v6.4s, v8.4s, v29.4s         // layer 6
    mul      v8.4s, v8.4s, v30.4s         // layer 6
    mls      v8.4s, v6.4s, v22.s[0]       // layer 6
    add      v6.4s, v24.4s, v8.4s         // layer 6
    sub      v24.4s, v24.4s, v8.4s        // layer 6
    sqrdmulh v8.4s, v28.4s, v29.4s        // layer 6
    mul      v28.4s, v28.4s, v30.4s       // layer 6
    sqrdmulh v29.4s, v14.4s, v29.4s       // layer 6
    mls      v28.4s, v8.4s, v22.s[0]      // layer 6
    mul      v30.4s, v14.4s, v30.4s       // layer 6
    ldr      q8, [x13, #240]
    mls      v30.4s, v29.4s, v22.s[0]     // layer 6
    add      v29.4s, v31.4s, v28.4s       // layer 6
    sub      v28.4s, v31.4s, v28.4s       // layer 6
    ldr      q31, [x13, #256]
    add      v14.4s, v0.4s, v30.4s        // layer 6
    sub      v30.4s, v0.4s, v30.4s        // layer 6
    sqrdmulh v0.4s, v29.4s, v1.4s         // layer 7
    mul      v29.4s, v29.4s, v3.4s        // layer 7
    sqrdmulh v1.4s, v14.4s, v1.4s         // layer 7
    mls      v29.4s, v0.4s, v22.s[0]      // layer 7
    mul      v0.4s, v14.4s, v3.4s         // layer 7
    ldr      q3, [x13, #272]
    mls      v0.4s, v1.4s, v22.s[0]       // layer 7
    sqrdmulh v1.4s, v28.4s, v4.4s         // layer 7
    mul      v28.4s, v28.4s, v11.4s       // layer 7
    add      v14.4s, v27.4s, v29.4s       // layer 7
    sub      v27.4s, v27.4s, v29.4s       // layer 7
    sqrdmulh v29.4s, v30.4s, v4.4s        // layer 7
    mls      v28.4s, v1.4s, v22.s[0]      // layer 7
    add      v1.4s, v6.4s, v0.4s          // layer 7
    sub      v0.4s, v6.4s, v0.4s          // layer 7
    sqrdmulh v4.4s, v1.4s, v5.4s          // layer 8
    mul      v1.4s, v1.4s, v7.4s          // layer 8
    sqrdmulh v5.4s, v0.4s, v10.4s         // layer 8
    mls      v1.4s, v4.4s, v22.s[0]       // layer 8
    add      v4.4s, v17.4s, v28.4s        // layer 7
    sub      v17.4s, v17.4s, v28.4s       // layer 7
    mul      v28.4s, v0.4s, v12.4s        // layer 8
    mls      v28.4s, v5.4s, v22.s[0]      // layer 8
    mul      v30.4s, v30.4s, v11.4s       // layer 7
    mls      v30.4s, v29.4s, v22.s[0]     // layer 7
    add      v29.4s, v14.4s, v1.4s        // layer 8
    sub      v0.4s, v14.4s, v1.4s         // layer 8
    ldr      q1, [x13, #288]
    ldr      q5, [x13, #304]
    sqrdmulh v6.4s, v19.4s, v31.4s        // layer 6
    mul      v19.4s, v19.4s, v3.4s        // layer 6
    add      v7.4s, v27.4s, v28.4s        // layer 8
    sub      v27.4s, v27.4s, v28.4s       // layer 8
    sqrdmulh v28.4s, v2.4s, v31.4s        // layer 6
    trn1     v10.2d, v29.2d, v7.2d
    trn2     v29.2d, v29.2d, v7.2d
    mls      v19.4s, v6.4s, v22.s[0]      // layer 6
    trn1     v6.2d, v0.2d, v27.2d
    trn2     v27.2d, v0.2d, v27.2d
    mul      v0.4s, v2.4s, v3.4s          // layer 6
    trn1     v2.4s, v10.4s, v6.4s
    ldr      q7, [x13, #320]
    mls      v0.4s, v28.4s, v22.s[0]      // layer 6
    trn2     v28.4s, v10.4s, v6.4s
    trn1     v6.4s, v29.4s, v27.4s
    sqrdmulh v10.4s, v23.4s, v31.4s       // layer 6
    str      q2, [x12]
    trn2     v27.4s, v29.4s, v27.4s
    ldr      q29, [x13, #336]
    mul      v23.4s, v23.4s, v3.4s        // layer 6
    str      q28, [x12, #64]
    add      v28.4s, v24.4s, v30.4s       // layer 7
    sub      v24.4s, v24.4s, v30.4s       // layer 7
    sqrdmulh v30.4s, v28.4s, v9.4s        // layer 8
    str      q6, [x12, #128]
    add      v2.4s, v21.4s, v19.4s        // layer 6
    sub      v19.4s, v21.4s, v19.4s       // layer 6
    mul      v21.4s, v28.4s, v13.4s       // layer 8
    str      q27, [x12, #192]
    add      v28.4s, v25.4s, v0.4s        // layer 6
    sub      v27.4s, v25.4s, v0.4s        // layer 6
    ldr      q0, [x13, #352]
    ldr      q25, [x13, #368]
    sqrdmulh v26.4s, v24.4s, v26.4s       // layer 8
    mls      v21.4s, v30.4s, v22.s[0]     // layer 8
    mul      v24.4s, v24.4s, v8.4s        // layer 8
    mls      v24.4s, v26.4s, v22.s[0]     // layer 8
    mls      v23.4s, v10.4s, v22.s[0]     // layer 6
    sqrdmulh v26.4s, v16.4s, v31.4s       // layer 6
    add      v30.4s, v4.4s, v21.4s        // layer 8
    sub      v21.4s, v4.4s, v21.4s        // layer 8
    ldr      q31, [x13, #384]
    ldr      q4, [x13, #400]
    mul      v16.4s, v16.4s, v3.4s        // layer 6
    add      v3.4s, v17.4s, v24.4s        // layer 8
    sub      v17.4s, v17.4s, v24.4s       // layer 8
    trn1     v24.2d, v30.2d, v3.2d
    mls      v16.4s, v26.4s, v22.s[0]     // layer 6
    trn2     v26.2d, v30.2d, v3.2d
    trn1     v30.2d, v21.2d, v17.2d
    trn2     v17.2d, v21.2d, v17.2d
    add      v21.4s, v18.4s, v23.4s       // layer 6
    sub      v18.4s, v18.4s, v23.4s       // layer 6
    sqrdmulh v3.4s, v21.4s, v1.4s         // layer 7
    trn1     v6.4s, v24.4s, v30.4s
    trn2     v24.4s, v24.4s, v30.4s
    ldr      q23, [x13, #416]
    mul      v21.4s, v21.4s, v5.4s        // layer 7
    trn1     v30.4s, v26.4s, v17.4s
    sqrdmulh v8.4s, v18.4s, v31.4s        // layer 7
    str      q6, [x12, #16]
    trn2     v26.4s, v26.4s, v17.4s
    ldr      q17, [x13, #432]
    mls      v21.4s, v3.4s, v22.s[0]      // layer 7
    str      q24, [x12, #80]
    add      v24.4s, v20.4s, v16.4s       // layer 6
    sqrdmulh v1.4s, v24.4s, v1.4s         // layer 7
    sub      v20.4s, v20.4s, v16.4s       // layer 6
    mul      v3.4s, v24.4s, v5.4s         // layer 7
    str      q30, [x12, #144]
    mul      v30.4s, v18.4s, v4.4s        // layer 7
    str      q26, [x12, #208]
    ldr      q24, [x13, #448]
    add      v26.4s, v2.4s, v21.4s        // layer 7
    ldr      q16, [x13, #464]
    cbnz     x8, LOCAL(dilithium_ntt_loop2)

    // The end of the last turn
    mls      v3.4s, v1.4s, v22.s[0]       // layer 7
    mls      v30.4s, v8.4s, v22.s[0]      // layer 7
    sub      v18.4s, v2.4s, v21.4s        // layer 7
    sqrdmulh v21.4s, v20.4s, v31.4s       // layer 7
    mul      v20.4s, v20.4s, v4.4s        // layer 7
    add      v31.4s, v28.4s, v3.4s        // layer 7
    sqrdmulh v1.4s, v31.4s, v7.4s         // layer 8
    mul      v29.4s, v31.4s, v29.4s       // layer 8
    sub      v28.4s, v28.4s, v3.4s        // layer 7
    sqrdmulh v31.4s, v28.4s, v0.4s        // layer 8
    add      v0.4s, v19.4s, v30.4s        // layer 7
    sub      v19.4s, v19.4s, v30.4s       // layer 7
    mls      v29.4s, v1.4s, v22.s[0]      // layer 8
    mul      v25.4s, v28.4s, v25.4s       // layer 8
    mls      v25.4s, v31.4s, v22.s[0]     // layer 8
    mls      v20.4s, v21.4s, v22.s[0]     // layer 7
    add      v21.4s, v26.4s, v29.4s       // layer 8
    sub      v26.4s, v26.4s, v29.4s       // layer 8
    add      v28.4s, v18.4s, v25.4s       // layer 8
    sub      v18.4s, v18.4s, v25.4s       // layer 8
    add      v25.4s, v27.4s, v20.4s       // layer 7
    trn1     v29.2d, v21.2d, v28.2d
    sub      v20.4s, v27.4s, v20.4s       // layer 7
    trn2     v21.2d, v21.2d, v28.2d
    sqrdmulh v23.4s, v25.4s, v23.4s       // layer 8
    trn1     v27.2d, v26.2d, v18.2d
    mul      v17.4s, v25.4s, v17.4s       // layer 8
    trn2     v18.2d, v26.2d, v18.2d
    sqrdmulh v24.4s, v20.4s, v24.4s       // layer 8
    mls      v17.4s, v23.4s, v22.s[0]     // layer 8
    trn1     v23.4s, v29.4s, v27.4s
    mul      v16.4s, v20.4s, v16.4s       // layer 8
    trn2     v20.4s, v29.4s, v27.4s
    trn1     v25.4s, v21.4s, v18.4s
    str      q23, [x0, #800]
    trn2     v18.4s, v21.4s, v18.4s
    mls      v16.4s, v24.4s, v22.s[0]     // layer 8
    str      q20, [x0, #864]
    str      q25, [x0, #928]
    str      q18, [x0, #992]
    add      v18.4s, v0.4s, v17.4s        // layer 8
    sub      v17.4s, v0.4s, v17.4s        // layer 8
    add      v20.4s, v19.4s, v16.4s       // layer 8
    sub      v16.4s, v19.4s, v16.4s       // layer 8
    trn1     v19.2d, v18.2d, v20.2d
    trn2     v18.2d, v18.2d, v20.2d
    trn1     v20.2d, v17.2d, v16.2d
    trn2     v16.2d, v17.2d, v16.2d
    trn1     v17.4s, v18.4s, v16.4s
    trn2     v16.4s, v18.4s, v16.4s
    trn1     v18.4s, v19.4s, v20.4s
    trn2     v19.4s, v19.4s, v20.4s
    str      q17, [x0, #944]
    str      q18, [x0, #816]
    str      q19, [x0, #880]
    str      q16, [x0, #1008]

    ldp      d8, d9, [sp]
    ldp      d10, d11, [sp, #16]
    ldp      d12, d13, [sp, #32]
    ldp      d14, d15, [sp, #48]
    add      sp, sp, #64
    ret
#if defined(__ELF__)
    .size dilithium_ntt, . - dilithium_ntt
#endif

#if defined(__ELF__)
    .section .rodata.dilithium_ntt, "a", %progbits
#else
    .const
#endif

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^31 / q) and w.
dilithium_ntt_table1:
    .word 0xc9705d85, 0xffc97e01, 0x007fe001, 0x3983c77f // -3572223, -3572223, q, 3765607
    .word 0x00397567, 0xcf19f0de, 0xffcf262a, 0xf6cf60eb // 3765607, -3201494, -3201494, -601683
    .word 0xfff6d1ad, 0x361b5b6b, 0x00360dd5, 0xd3f46f74 // -601683, 3542485, 3542485, -2883726
    .word 0xffd3ff72, 0x28f7eda9, 0x0028edb0, 0x208805c0 // -2883726, 2682288, 2682288, 2129892
    .word 0x00207fe4, 0x3973c57e, 0x00396569, 0xcff42f6c // 2129892, 3761513, 3761513, -3145678
    .word 0xffd00032, 0x3980e2c6, 0x00397283, 0xf0a5727b // -3145678, 3764867, 3764867, -1005239
    .word 0xfff0a949, 0xcf1a30ee, 0xffcf266a, 0x0883b2dc // -1005239, -3201430, -3201430, 557458
    .word 0x00088192, 0xed591d6d, 0xffed5dc7, 0x00000000 // 557458, -1221177, -1221177, padding

    .p2align 4
// Constants, a row for each time that the code fetches some.
// The number beside one is its twiddle w. The table holds round(w * 2^31 / q) and w.
dilithium_ntt_table2:
    .word 0x007fe001, 0x00000000, 0x00000000, 0x00000000 // q, padding, padding, padding
    .word 0xcc85b4d4, 0xc1f12fc8, 0x28adfd2e, 0xe66c243c // -3370349, -4063053, 2663378, -1674615
    .word 0xffcc9293, 0xffc200b3, 0x0028a3d2, 0xffe67289 // -3370349, -4063053, 2663378, -1674615
    .word 0x3704eacd, 0x29dbb59a, 0xd07c7d7e, 0x38961c16 // 3602218, 2740543, -3110818, 3704823
    .word 0x0036f72a, 0x0029d13f, 0xffd0885e, 0x003887f7 // 3602218, 2740543, -3110818, 3704823
    .word 0x2eefac8d, 0x3fe544d1, 0x26524845, 0x2af056c0 // 3073009, 4183372, 2508980, 2811291
    .word 0x002ee3f1, 0x003fd54c, 0x002648b4, 0x002ae59b // 3073009, 4183372, 2508980, 2811291
    .word 0x0006dab7, 0x120ea686, 0xff9340d1, 0xe642efef // 1753, 1182243, -27812, -1685153
    .word 0x000006d9, 0x00120a23, 0xffff935c, 0xffe6495f // 1753, 1182243, -27812, -1685153
    .word 0xe2706053, 0x0154fd3d, 0x0c9030f3, 0xcbe87285 // -1935420, 87208, 822541, -3410568
    .word 0xffe277c4, 0x000154a8, 0x000c8d0d, 0xffcbf578 // -1935420, 87208, 822541, -3410568
    .word 0x138399bf, 0xcec69b09, 0x1efa1447, 0xd26d36a9 // 1277625, -3222807, 2028118, -2983781
    .word 0x00137eb9, 0xffced2e9, 0x001ef256, 0xffd2789b // 1277625, -3222807, 2028118, -2983781
    .word 0xd7611396, 0x09ba6d88, 0x0f6aaf8d, 0x28e83fbe // -2659525, 636927, 1009365, 2678278
    .word 0xffd76b3b, 0x0009b7ff, 0x000f66d5, 0x0028de06 // -2659525, 636927, 1009365, 2678278
    .word 0xe9c35f04, 0xc36f6252, 0xda842053, 0xc66f283d // -1455890, -3965306, -2454145, -3768948
    .word 0xffe9c8ee, 0xffc37e86, 0xffda8d7f, 0xffc67d8c // -1455890, -3965306, -2454145, -3768948
    .word 0x309d44f0, 0xc938c09e, 0x2018a7ea, 0x11b730a9 // 3182878, -3586446, 2101410, 1159875
    .word 0x0030911e, 0xffc94672, 0x002010a2, 0x0011b2c3 // 3182878, -3586446, 2101410, 1159875
    .word 0xd7bf1f18, 0xd052f51d, 0x1d9807c7, 0xef0db790 // -2635473, -3121440, 1937570, -1109516
    .word 0xffd7c92f, 0xffd05ee0, 0x001d90a2, 0xffef11f4 // -2635473, -3121440, 1937570, -1109516
    .word 0x28a26047, 0xc390dbb0, 0xe1c4083f, 0xc9c35341 // 2660408, -3956745, -1979497, -3551006
    .word 0x00289838, 0xffc39ff7, 0xffe1cb97, 0xffc9d0e2 // 2660408, -3956745, -1979497, -3551006
    .word 0xe4cf3103, 0xdcecee82, 0x1863aebb, 0x09b6a195 // -1780227, -2296397, 1596822, 635956
    .word 0xffe4d5fd, 0xffdcf5b3, 0x00185d96, 0x0009b434 // -1780227, -2296397, 1596822, 635956
    .word 0x3ad5a3f3, 0xfbd06822, 0xc5b84185, 0x3f82681b // 3852015, -274060, -3815725, 4158088
    .word 0x003ac6ef, 0xfffbd174, 0xffc5c6d3, 0x003f7288 // 3852015, -274060, -3815725, 4158088
    .word 0xff18ba30, 0xcdd3c255, 0xc390147e, 0xfc2cbd37 // -59148, -3284915, -3956944, -250446
    .word 0xffff18f4, 0xffcde04d, 0xffc39f30, 0xfffc2db2 // -59148, -3284915, -3956944, -250446
    .word 0x2a590def, 0xc73a7d11, 0xc6943c82, 0xda7f4f1f // 2772600, -3716946, -3759465, -2455377
    .word 0x002a4e78, 0xffc748ae, 0xffc6a297, 0xffda88af // 2772600, -3716946, -3759465, -2455377
    .word 0xca2b3138, 0xf95e8ab0, 0x0a55834c, 0xeb986642 // -3524442, -434125, 676590, -1335936
    .word 0xffca38a6, 0xfff96033, 0x000a52ee, 0xffeb9d80 // -3524442, -434125, 676590, -1335936
    .word 0x0605253d, 0x10bb5ab5, 0x1fa4fe00, 0x318454b2 // 394148, 1095468, 2071829, 3241972
    .word 0x000603a4, 0x0010b72c, 0x001f9d15, 0x003177f4 // 394148, 1095468, 2071829, 3241972
    .word 0x1756d787, 0xf75c742e, 0xc05cfebf, 0x1a851a11 // 1528066, -565603, -4166425, 1736313
    .word 0x00175102, 0xfff75e9d, 0xffc06ce7, 0x001a7e79 // 1528066, -565603, -4166425, 1736313
    .word 0xc0abd374, 0x393c008e, 0x2dcb3d74, 0xf8fe4ba1 // -4146264, 3747250, 2998219, -458740
    .word 0xffc0bba8, 0x00392db2, 0x002dbfcb, 0xfff9000c // -4146264, 3747250, 2998219, -458740
    .word 0xe4ed0f7a, 0x2311e734, 0x022a95a1, 0xe2a4df73 // -1772588, 2296099, 141835, -1921994
    .word 0xffe4f3d4, 0x00230923, 0x00022a0b, 0xffe2ac36 // -1772588, 2296099, 141835, -1921994
    .word 0x075f30bd, 0x02977dda, 0xcab82f76, 0x03987516 // 482649, 169688, -3488383, 235407
    .word 0x00075d59, 0x000296d8, 0xffcac581, 0x0003978f // 482649, 169688, -3488383, 235407
    .word 0x217e895f, 0x12f022e3, 0xfea2d3b8, 0x3db570e1 // 2192938, 1239911, -89301, 4040196
    .word 0x0021762a, 0x0012eb67, 0xfffea32b, 0x003da604 // 2192938, 1239911, -89301, 4040196
    .word 0xe59ef7f3, 0xc55f4948, 0x26621238, 0xcaf7f968 // -1727088, -3838479, 2513018, -3472069
    .word 0xffe5a590, 0xffc56df1, 0x0026587a, 0xffcb053b // -1727088, -3838479, 2513018, -3472069
    .word 0x0e2f78c2, 0xca71d0df, 0xc29d7ad9, 0x20ee4d51 // 928749, -3506380, -4018989, 2156050
    .word 0x000e2bed, 0xffca7f34, 0xffc2acd3, 0x0020e612 // 928749, -3506380, -4018989, 2156050
    .word 0x118c1ce4, 0x259c52c9, 0x1e5c7ce2, 0xce5bad4f // 1148858, 2462444, 1987814, -3250154
    .word 0x001187ba, 0x002592ec, 0x001e54e6, 0xffce6816 // 1148858, 2462444, 1987814, -3250154
    .word 0x2477568d, 0x30cf4f72, 0xeb4e47bb, 0x1f25310e // 2387513, 3195676, -1354892, 2039144
    .word 0x00246e39, 0x0030c31c, 0xffeb5374, 0x001f1d68 // 2387513, 3195676, -1354892, 2039144
    .word 0xc8d5cfe2, 0x285e3b3e, 0x095dcd61, 0xe3498c9d // -3611750, 2642980, 613238, -1879878
    .word 0xffc8e39a, 0x00285424, 0x00095b76, 0xffe350ba // -3611750, 2642980, 613238, -1879878
    .word 0xd2c158b1, 0xcd1255fb, 0xcf2a8b04, 0x31c4c9cf // -2962264, -3334383, -3197248, 3258457
    .word 0xffd2cca8, 0xffcd1f11, 0xffcf36c0, 0x0031b859 // -2962264, -3334383, -3197248, 3258457
    .word 0xfbe6519d, 0x1327f7d8, 0xebfcca5b, 0xf37e96bf // -268456, 1254190, -1310261, -818761
    .word 0xfffbe758, 0x0013232e, 0xffec01cb, 0xfff381b7 // -268456, 1254190, -1310261, -818761
    .word 0xcf6c336e, 0xffcf72dd, 0xde1da4ad, 0xdeb81949 // -3180456, -12417, -2218467, -2178965
    .word 0xffcf7858, 0xffffcf7f, 0xffde261d, 0xffdec06b // -3180456, -12417, -2218467, -2178965
    .word 0xceb2c915, 0x1a2f028c, 0x257b3d84, 0x164f81b4 // -3227876, 1714295, 2453983, 1460718
    .word 0xffcebf1c, 0x001a2877, 0x002571df, 0x001649ee // -3227876, 1714295, 2453983, 1460718
    .word 0x342926e1, 0xf38360f1, 0x39614de1, 0xe5c675d2 // 3415069, -817536, 3756790, -1716988
    .word 0x00341c1d, 0xfff38680, 0x003952f6, 0xffe5cd04 // 3415069, -817536, 3756790, -1716988
    .word 0xd89af20b, 0x352fa980, 0xebdfca1b, 0x3b97054a // -2579253, 3482206, -1317678, 3901472
    .word 0xffd8a4cb, 0x0035225e, 0xffebe4d2, 0x003b8820 // -2579253, 3482206, -1317678, 3901472
    .word 0xe7349356, 0xe970e366, 0xd1a9dcd4, 0x3ccc69a1 // -1623354, -1476985, -3033742, 3980599
    .word 0xffe73ac6, 0xffe97687, 0xffd1b572, 0x003cbd37 // -1623354, -1476985, -3033742, 3980599
    .word 0x2027cfb4, 0x1e74dafa, 0xfad4c13b, 0x273d01f2 // 2105286, 1994046, -338420, 2569011
    .word 0x00201fc6, 0x001e6d3e, 0xfffad60c, 0x00273333 // 2105286, 1994046, -338420, 2569011
    .word 0x1b4efa88, 0xc01c84a1, 0x259830c1, 0xed43ac10 // 1787943, -4182915, 2461387, -1226661
    .word 0x001b4827, 0xffc02c7d, 0x00258ecb, 0xffed485b // 1787943, -4182915, 2461387, -1226661
    .word 0xdbbbed44, 0x260d4004, 0x2871d625, 0xe7532afc // -2374402, 2491325, 2647994, -1615530
    .word 0xffdbc4fe, 0x002603bd, 0x002867ba, 0xffe75956 // -2374402, 2491325, 2647994, -1615530
    .word 0xe0efad29, 0xeab8a754, 0x2df851b8, 0x1a51f148 // -2033807, -1393159, 3009748, 1723229
    .word 0xffe0f771, 0xffeabdf9, 0x002decd4, 0x001a4b5d // -2033807, -1393159, 3009748, 1723229
    .word 0x1adf2a95, 0xc9679853, 0xe26ee4f4, 0xc3ab063a // 1759347, -3574466, -1935799, -3950053
    .word 0x001ad873, 0xffc9753e, 0xffe27649, 0xffc3ba1b // 1759347, -3574466, -1935799, -3950053
    .word 0xdb7aadf5, 0xec24d95e, 0x2e5ee35c, 0x2cb023b0 // -2391089, -1300016, 3035980, 2925816
    .word 0xffdb83cf, 0xffec29d0, 0x002e534c, 0x002ca4f8 // -2391089, -1300016, 3035980, 2925816
    .word 0x08f43dfe, 0x07c20772, 0xd8179134, 0x196f81ae // 586241, 507927, -2612853, 1665318
    .word 0x0008f201, 0x0007c017, 0xffd8218b, 0x00196926 // 586241, 507927, -2612853, 1665318
    .word 0xedfba20d, 0xeddb49f7, 0x3f5ccbb4, 0x1ef9c433 // -1179613, -1187885, 4148469, 2028038
    .word 0xffee0023, 0xffeddfd3, 0x003f4cf5, 0x001ef206 // -1179613, -1187885, 4148469, 2028038
    .word 0xdd8fdd3c, 0xdbec2c53, 0x097ccb20, 0x33898bfc // -2254727, -2362063, 621164, 3374250
    .word 0xffdd9879, 0xffdbf531, 0x00097a6c, 0x00337caa // -2254727, -2362063, 621164, 3374250
    .word 0x0810710c, 0xf4edf794, 0x0b72e5a3, 0x11c5bf4c // 527981, -724804, 749577, 1163598
    .word 0x00080e6d, 0xfff4f0bc, 0x000b7009, 0x0011c14e // 527981, -724804, 749577, 1163598
    .word 0xd6191399, 0xe3fae0f0, 0xc28ec62c, 0xcc89e9e1 // -2743411, -1834526, -4022750, -3369273
    .word 0xffd6238d, 0xffe401e2, 0xffc29e22, 0xffcc96c7 // -2743411, -1834526, -4022750, -3369273
    .word 0xf62f47e6, 0xc93e05ef, 0x2b015700, 0x22e18d1e // -642628, -3585098, 2815639, 2283733
    .word 0xfff631bc, 0xffc94bb6, 0x002af697, 0x0022d8d5 // -642628, -3585098, 2815639, 2283733
    .word 0xd3bf4e2c, 0x08815845, 0x2c8efd66, 0x331af156 // -2897314, 556856, 2917338, 3345963
    .word 0xffd3ca5e, 0x00087f38, 0x002c83da, 0x00330e2b // -2897314, 556856, 2917338, 3345963
    .word 0x14b7cdca, 0xcb0931b6, 0x0553e0ee, 0xc5ace8af // 1356448, -3467665, 348812, -3818627
    .word 0x0014b2a0, 0xffcb166f, 0x0005528c, 0xffc5bb7d // 1356448, -3467665, 348812, -3818627
    .word 0x3d036f62, 0x2f6ef15d, 0xdea02c4e, 0xfb5f3ad8 // 3994671, 3105558, -2185084, -303005
    .word 0x003cf42f, 0x002f6316, 0xffdea884, 0xfffb6063 // 3994671, 3105558, -2185084, -303005
    .word 0xffd18d64, 0xef25d998, 0x2fb61f28, 0x35ef586a // -11879, -1103344, 3123762, 3531229
    .word 0xffffd199, 0xffef2a10, 0x002faa32, 0x0035e1dd // -11879, -1103344, 3123762, 3531229
    .word 0xd59a9bfc, 0x23535a90, 0xfafe1790, 0xe2a3dc32 // -2775755, 2312838, -327848, -1922253
    .word 0xffd5a535, 0x00234a86, 0xfffaff58, 0xffe2ab33 // -2775755, 2312838, -327848, -1922253
    .word 0xeb112f76, 0x07c2e1a9, 0x24056611, 0xc34b7e59 // -1370517, 508145, 2358373, -3974485
    .word 0xffeb166b, 0x0007c0f1, 0x0023fc65, 0xffc35aab // -1370517, 508145, 2358373, -3974485
    .word 0x2e21f120, 0xf78aeccc, 0xde80e17b, 0xc65c7490 // 3020393, -553718, -2193087, -3773731
    .word 0x002e1669, 0xfff78d0a, 0xffde8941, 0xffc66add // 3020393, -553718, -2193087, -3773731
    .word 0x30c25233, 0x3b1d33d7, 0x1c5081e8, 0x1c628869 // 3192354, 3870317, 1853806, 1858416
    .word 0x0030b622, 0x003b0e6d, 0x001c496e, 0x001c5b70 // 3192354, 3870317, 1853806, 1858416
    .word 0x28fbc49f, 0xf605a67e, 0x0f71f35e, 0xddd63fd4 // 2683270, -653275, 1011223, -2236726
    .word 0x0028f186, 0xfff60825, 0x000f6e17, 0xffdddeca // 2683270, -653275, 1011223, -2236726
    .word 0x335fad85, 0x0d2338b4, 0xd1f569b7, 0x1d05551b // 3363542, 860144, -3014420, 1900052
    .word 0x003352d6, 0x000d1ff0, 0xffd200ec, 0x001cfe14 // 3363542, 860144, -3014420, 1900052
    .word 0x03483206, 0x34653ce6, 0xe5c723fd, 0xf40ed0cc // 214880, 3430436, -1716814, -781875
    .word 0x00034760, 0x00345824, 0xffe5cdb2, 0xfff411cd // 214880, 3430436, -1716814, -781875
    .word 0xd58ec005, 0xf8fca437, 0xdc0adbff, 0x1aa52414 // -2778788, -459163, -2354215, 1744507
    .word 0xffd5995c, 0xfff8fe65, 0xffdc13d9, 0x001a9e7b // -2778788, -459163, -2354215, 1744507
    .word 0x0854750d, 0x02245d13, 0x2cb111eb, 0x101b14a5 // 545376, 140244, 2926054, 1054478
    .word 0x00085260, 0x000223d4, 0x002ca5e6, 0x0010170e // 545376, 140244, 2926054, 1054478
    .word 0xf43b85f9, 0xe8df9012, 0xfa007d2b, 0xf4d40b19 // -770441, -1514152, -392707, -731434
    .word 0xfff43e77, 0xffe8e558, 0xfffa01fd, 0xfff4d6d6 // -770441, -1514152, -392707, -731434

#if defined(__ELF__)
// Every function has a landing pad, so a program that is built for BTI keeps it.
    .section .note.gnu.property, "a", %note
    .p2align 3
    .word 4, 16, 5                        // sizes of the name and the data, NT_GNU_PROPERTY_TYPE_0
    .asciz "GNU"
    .word 0xc0000000, 4, 1, 0             // GNU_PROPERTY_AARCH64_FEATURE_1_AND: BTI

    .section .note.GNU-stack, "", %progbits
#endif
