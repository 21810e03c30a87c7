"""32-bit encodings that Arm calls unpredictable, and that Capstone prints as if they were valid."""


def is_unpredictable(code: bytes) -> bool:
    first, second = int.from_bytes(code[:2], "little"), int.from_bytes(code[2:4], "little")
    if first & 0xFE00 == 0xEA00:  # data processing with a shifted register
        return bool(second & 0x8000)
    if first & 0xFF80 == 0xFA00:  # extension
        return second & 0xF0C0 == 0xF0C0
    if first & 0xFB00 == 0xF300 and not second & 0x8000:  # saturation and bit fields
        low, last = second >> 10 & 0x1C | second >> 6 & 3, second & 0x1F
        outside = {4: low + last > 31, 12: low + last > 31, 6: last < low}.get(first >> 4 & 0xF, False)
        return bool(first & 0x0400 or second & 0x20 or outside)
    if first & 0xFE00 == 0xEC00 and second & 0x0E00 == 0x0A00 and first & 0x01A0 in (0x80, 0xA0, 0x120):
        register, high, words = second >> 12, first >> 6 & 1, second & 0xFF  # vldm and vstm
        start = 2 * register + (32 * high if second & 0x100 else high)
        return words == 0 or start + words > 32
    return False
