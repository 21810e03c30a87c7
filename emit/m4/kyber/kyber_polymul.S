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

// void kyber_polymul_copy(int16_t r[256], const int16_t a[256])
//
// A copy.
//   accepts  a in [-3328, 3328]
//   returns  r in [-3328, 3328], congruent to a
//   pointers aligned to 4 bytes; r overlaps no other
    .section .text.kyber_polymul_copy, "ax", %progbits
    .p2align 2
    .type kyber_polymul_copy, %function
kyber_polymul_copy:
    push.w   {r4, r5, r6, r7, r8, r9, r10, r11, lr}

    add.w    lr, r0, #512                 // the end, after 8 turns
.Lkyber_polymul_copy_1_loop:
    ldr.w    r2, [r1]
    ldr.w    r3, [r1, #4]
    ldr.w    r12, [r1, #8]
    ldr.w    r4, [r1, #12]
    ldr.w    r5, [r1, #16]
    ldr.w    r6, [r1, #20]
    ldr.w    r7, [r1, #24]
    ldr.w    r8, [r1, #28]
    ldr.w    r9, [r1, #32]
    ldr.w    r10, [r1, #36]
    ldr.w    r11, [r1, #40]
    str.w    r2, [r0]
    str.w    r3, [r0, #4]
    str.w    r12, [r0, #8]
    str.w    r4, [r0, #12]
    str.w    r5, [r0, #16]
    str.w    r6, [r0, #20]
    str.w    r7, [r0, #24]
    str.w    r8, [r0, #28]
    str.w    r9, [r0, #32]
    str.w    r10, [r0, #36]
    str.w    r11, [r0, #40]
    ldr.w    r2, [r1, #44]
    ldr.w    r3, [r1, #48]
    ldr.w    r12, [r1, #52]
    ldr.w    r4, [r1, #56]
    ldr.w    r5, [r1, #60]
    str.w    r2, [r0, #44]
    str.w    r3, [r0, #48]
    str.w    r12, [r0, #52]
    str.w    r4, [r0, #56]
    str.w    r5, [r0, #60]
    add.w    r0, r0, #64
    add.w    r1, r1, #64
    cmp.w    r0, lr
    bne.w    .Lkyber_polymul_copy_1_loop

    pop.w    {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size kyber_polymul_copy, . - kyber_polymul_copy

// void kyber_polymul(int16_t r[256], const int16_t a[256], const int16_t b[256])
//
// The product in the ring.
//   accepts  a in [-3328, 3328]
//   accepts  b in [-3328, 3328]
//   returns  r in [-1664, 1664], congruent to polymul(a, b)
//   pointers aligned to 4 bytes; r may be a or b
    .section .text.kyber_polymul, "ax", %progbits
    .p2align 2
    .global kyber_polymul
    .type kyber_polymul, %function
kyber_polymul:
    push.w   {r4, r5, r6, lr}
    sub.w    sp, sp, #512
    mov.w    r4, r0                       // r
    mov.w    r5, r1                       // a
    mov.w    r6, r2                       // b

    // kyber_polymul_copy(t, b)
    mov.w    r0, sp
    mov.w    r1, r6
    bl       kyber_polymul_copy

    // kyber_polymul_copy(r, a)
    mov.w    r0, r4
    mov.w    r1, r5
    bl       kyber_polymul_copy

    // kyber_ntt(t)
    mov.w    r0, sp
    bl       kyber_ntt

    // kyber_ntt(r)
    mov.w    r0, r4
    bl       kyber_ntt

    // kyber_basemul(r, r, t)
    mov.w    r0, r4
    mov.w    r1, r4
    mov.w    r2, sp
    bl       kyber_basemul

    // kyber_intt(r)
    mov.w    r0, r4
    bl       kyber_intt

    add.w    sp, sp, #512
    pop.w    {r4, r5, r6, pc}
    .size kyber_polymul, . - kyber_polymul

// A bare-metal linker warns if only some objects have this note.
#if defined(__linux__) && defined(__ELF__)
    .section .note.GNU-stack, "", %progbits
#endif
