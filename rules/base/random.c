// SplitMix64: the nth draw is the scrambled seed plus n equal steps, scrambled again.
#include "rules/base/random.h"

#include <stdlib.h>

// Digits finer than a millionth of a percent are ignored.
enum { UNIT = 1000000, WHOLE = 100 * UNIT };

static bool percent_parse(Text text, const Place *where, uint64_t *parsed) {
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
    *parsed = units;
    return true;
}

bool chance_parse(Text text, const Place *where, Chance *chance) {
    Densities one = {0};
    const bool parsed = percent_parse(text, where, &one.now);
    *chance = densities_chance(&one);
    return parsed;
}

// item = percent [":" percent ":" percent]
static bool take_item(Densities *densities, const Place *where) {
    const Text item = text_trim(text_until(&densities->rest, ','));
    Text rest = item;
    if (!percent_parse(text_until(&rest, ':'), where, &densities->now))
        return false;
    densities->last = densities->now;
    densities->step = 1;
    if (!text_has(item, ':'))
        return true;
    const bool has_step = text_has(rest, ':');
    if (has_step && (!percent_parse(text_until(&rest, ':'), where, &densities->last) ||
                     !percent_parse(rest, where, &densities->step)))
        return false;
    if (!has_step || densities->step == 0 || densities->last < densities->now)
        return fail(where, item.at,
                    "expected percentages that rise, as in FIRST:LAST:STEP, found %s",
                    quote(item).text);
    return true;
}

bool densities_parse(Text text, const Place *where, Densities *densities) {
    *densities = (Densities){text, .several = text_has(text, ',') || text_has(text, ':')};
    Densities all = *densities;
    do {
        if (!take_item(&all, where))
            return false;
    } while (all.rest.length > 0);
    return take_item(densities, where);
}

bool densities_next(Densities *densities) {
    if (densities->step == 0 || densities->last - densities->now < densities->step)
        return densities->rest.length > 0 && take_item(densities, SILENTLY);
    densities->now += densities->step;
    return true;
}

Chance densities_chance(const Densities *densities) {
    return densities->now * CHANCE_CERTAIN / WHOLE;
}

Phrase densities_text(const Densities *densities) {
    Phrase text = phrase("%.6f", (double)densities->now / UNIT);
    size_t length = strlen(text.text);
    while (text.text[length - 1] == '0')
        length--;
    text.text[densities->several ? length - (text.text[length - 1] == '.') : 0] = '\0';
    return text;
}

bool probability_parse(Text text, Chance *chance) {
    const double whole = text_cut(&text, "%") ? 100 : 1;
    const Phrase digits = phrase_of(text);
    char *end;
    const double fraction = strtod(digits.text, &end) / whole;
    if (!text_holds_only(text, "0123456789.eE+-") || text.length == 0 ||
        (size_t)(end - digits.text) != text.length || fraction < 0 || fraction > 1)
        return false;
    const Chance halves = (Chance)(fraction * 2 * CHANCE_CERTAIN);
    *chance = MAX((halves + 1) / 2, fraction > 0);
    return true;
}

Phrase probability_text(Chance chance) {
    for (int digits = 0;; digits++) {
        const Phrase text = phrase("%.*f", digits, (double)chance / CHANCE_CERTAIN);
        Chance read;
        if (probability_parse(text_of(text.text), &read) && read == chance)
            return text;
    }
}

uint64_t random_next(Random *random) {
    return bits_mix(bits_mix(random->seed) + ++random->draws * GOLDEN_RATIO);
}

uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

uint64_t random_bits(Random *random, Chance chance) {
    return random_throw(bits_mix(random->seed), &random->draws, chance, UINT64_MAX);
}
