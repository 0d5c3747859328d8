#include "rules/formats/percent.h"

// Digits finer than a millionth of a percent are ignored.
enum { UNIT = 1000000, WHOLE = 100 * UNIT };

bool percent_parse(Text text, const Place *where, Chance *chance) {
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
