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

// void dilithium_basemul(int32_t r[256], const int32_t a[256], const int32_t b[256])
//
// The blockwise product of two transforms.
//   accepts  a in [-42082400, 42082400]
//   accepts  b in [-42082400, 42082400]
//   returns  r in [-4602534, 4602534], congruent to 8265825 * basemul(a, b)
//   pointers aligned to 4 bytes; r may be a or b
    .section .text.dilithium_basemul, "ax", %progbits
    .p2align 2
    .global dilithium_basemul
    .type dilithium_basemul, %function
dilithium_basemul:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    movw     r12, #:lower16:.Ldilithium_basemul_1
    movt     r12, #:upper16:.Ldilithium_basemul_1
    ldr.w    r11, [r12, #4]               // q
    ldr.w    lr, [r12]                    // -1/q mod 2^32
    add.w    r10, r0, #1024               // the end, after 16 turns
.Ldilithium_basemul_1_loop:
    ldr      r3, [r1], #64
    ldr      r12, [r2], #64
    ldr      r4, [r1, #-60]
    ldr      r5, [r2, #-60]
    ldr      r6, [r1, #-56]
    ldr      r7, [r2, #-56]
    ldr      r8, [r1, #-52]
    smull    r3, r12, r3, r12
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    str      r12, [r0], #64
    smull    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-60]
    smull    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r2, #-52]
    ldr      r4, [r1, #-48]
    ldr      r5, [r2, #-48]
    ldr      r6, [r1, #-44]
    ldr      r7, [r2, #-44]
    ldr      r9, [r1, #-40]
    str      r12, [r0, #-56]
    smull    r3, r12, r8, r3
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    str      r12, [r0, #-52]
    smull    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-48]
    smull    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r2, #-40]
    ldr      r4, [r1, #-36]
    ldr      r5, [r2, #-36]
    ldr      r6, [r1, #-32]
    ldr      r7, [r2, #-32]
    ldr      r8, [r1, #-28]
    str      r12, [r0, #-44]
    smull    r3, r12, r9, r3
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    str      r12, [r0, #-40]
    smull    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-36]
    smull    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r2, #-28]
    ldr      r4, [r1, #-24]
    ldr      r5, [r2, #-24]
    ldr      r6, [r1, #-20]
    ldr      r7, [r2, #-20]
    ldr      r9, [r1, #-16]
    str      r12, [r0, #-32]
    smull    r3, r12, r8, r3
    mul      r8, r3, lr
    smlal    r3, r12, r8, r11
    str      r12, [r0, #-28]
    smull    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-24]
    smull    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r2, #-16]
    ldr      r4, [r1, #-12]
    ldr      r5, [r2, #-12]
    ldr      r6, [r1, #-8]
    ldr      r7, [r2, #-8]
    ldr      r8, [r1, #-4]
    str      r12, [r0, #-20]
    smull    r3, r12, r9, r3
    mul      r9, r3, lr
    smlal    r3, r12, r9, r11
    str      r12, [r0, #-16]
    smull    r3, r12, r4, r5
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-12]
    smull    r3, r12, r6, r7
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    ldr      r3, [r2, #-4]
    str      r12, [r0, #-8]
    smull    r3, r12, r8, r3
    mul      r4, r3, lr
    smlal    r3, r12, r4, r11
    str      r12, [r0, #-4]
    cmp.w    r0, r10
    bne.w    .Ldilithium_basemul_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size dilithium_basemul, . - dilithium_basemul

    .section .rodata.dilithium_basemul, "a", %progbits
    .p2align 2

// Constants, a row for each time that the code fetches some.
.Ldilithium_basemul_1:
    .word 0xfc7fdfff, 0x007fe001                         // -1/q mod 2^32, q

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
