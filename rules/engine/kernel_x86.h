// Two pieces of kernel_soup.h for processors with AVX2 or more, which compilers do not find.
#include <immintrin.h>

#include "rules/engine/soup_tiles.h"

#define OWN_SOUP_PIECES

TARGET static ALWAYS_INLINE __m256i load_set(const uint32_t *set) {
    return _mm256_loadu_si256((const __m256i *)set);
}

TARGET static ALWAYS_INLINE __m256i with_ends(const uint32_t *set) {
    const __m256i with_first =
        _mm256_blend_epi32(load_set(set), load_set(set - SOUP_TILE_END_WORDS), 1);
    return _mm256_blend_epi32(with_first, load_set(set + SOUP_TILE_END_WORDS),
                              1 << (SOUP_TILE_LANES - 1));
}

TARGET static ALWAYS_INLINE void gather_set(const uint32_t *set, uint32_t *out) {
    _mm256_storeu_si256((__m256i *)out,
                        _mm256_srli_epi32(with_ends(set - SOUP_TILE_WORDS), SOUP_TILE_SIDE) |
                            with_ends(set) |
                            _mm256_slli_epi32(with_ends(set + SOUP_TILE_WORDS), SOUP_TILE_SIDE));
}

TARGET static ALWAYS_INLINE uint32_t filled_bytes(const uint32_t *set) {
    return ~(uint32_t)_mm256_movemask_epi8(
        _mm256_cmpeq_epi8(load_set(set), _mm256_setzero_si256()));
}
