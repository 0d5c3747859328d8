// SplitMix64: the nth draw is the scrambled seed plus n equal steps, scrambled again.
#include "rules/base/random.h"

// Digits finer than a millionth of a percent are ignored.
enum { UNIT = 1000000, WHOLE = 100 * UNIT };

bool chance_parse(Text text, const Place *where, Chance *chance) {
    Text rest = text;
    uint64_t percent = 0;
    bool digits = text_number(&rest, &percent);
    uint64_t units = MIN(percent, WHOLE) * UNIT;
    if (text_eat(&rest, "."))
        for (uint64_t place = UNIT / 10; is_digit(text_peek(rest)); place /= 10, digits = true)
            units += place * (uint64_t)(*text_character(&rest).at - '0');
    text_skip_blanks(&rest);
    text_eat(&rest, "%");
    if (!digits || rest.length || units > WHOLE)
        return fail(where, text.at, "expected a percentage from 0 to 100, found %s",
                    quote_found(text).text);
    *chance = units * CHANCE_CERTAIN / WHOLE;
    return true;
}

uint64_t random_next(Random *random) {
    return bits_mix(bits_mix(random->seed) + ++random->draws * GOLDEN_RATIO);
}

uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

// Compares 64 random fractions with the chance at once, binary digit by binary digit. Each digit
// decides half of those that are left, so about eight draws decide them all.
uint64_t random_bits(Random *random, Chance chance) {
    if (chance >= CHANCE_CERTAIN)
        return UINT64_MAX;
    uint64_t below = 0;
    uint64_t undecided = UINT64_MAX;
    for (uint32_t digits = (uint32_t)chance; digits && undecided; digits <<= 1) {
        const uint64_t decided = undecided & random_next(random);
        below |= digits >> 31 ? decided : 0;
        undecided &= ~decided;
    }
    return below;
}
