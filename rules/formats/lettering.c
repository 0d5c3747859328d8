#include "rules/formats/lettering.h"

enum { FONT_HEIGHT = 5 };

// Each band draws some signs side by side, with a space between them.
static const struct {
    const char *signs;
    const char *rows[FONT_HEIGHT];
} FONT[] = {
    {"ABCDEFGHIJKLMNOPQRS",
     {".*. **. .** **. *** *** .*** *.* *** ..* *..* *.. *...* *..* .**. **. .**. **. .**",
      "*.* *.* *.. *.* *.. *.. *... *.* .*. ..* *.*. *.. **.** **.* *..* *.* *..* *.* *..",
      "*** **. *.. *.* **. **. *.** *** .*. ..* **.. *.. *.*.* *.** *..* **. *..* **. .*.",
      "*.* *.* *.. *.* *.. *.. *..* *.* .*. *.* *.*. *.. *...* *..* *..* *.. *.*. *.* ..*",
      "*.* **. .** **. *** *.. .**. *.* *** .*. *..* *** *...* *..* .**. *.. .*.* *.* **."}},
    {"TUVWXYZ0123456789 .,:;!",
     {"*** *.* *.* *...* *.* *.* *** *** .*. **. **. *.* *** .** *** *** *** .. . .. . .. *",
      ".*. *.* *.* *...* *.* *.* ..* *.* **. ..* ..* *.* *.. *.. ..* *.* *.* .. . .. * .* *",
      ".*. *.* *.* *.*.* .*. .*. .*. *.* .*. .*. .*. *** **. *** .*. *** *** .. . .. . .. *",
      ".*. *.* *.* *.*.* *.* .*. *.. *.* .*. *.. ..* ..* ..* *.* .*. *.* ..* .. . .* * .* .",
      ".*. *** .*. .*.*. *.* .*. *** *** *** *** **. ..* **. *** .*. *** **. .. * *. . *. *"}},
    {"?'\"-+=*/_()<>%#&@$",
     {"**. * *.* ... ... ... ... ..* ... .* *. ..* *.. *.* .*.*. .*.. .***. .****",
      "..* * *.* ... .*. *** *.* ..* ... *. .* .*. .*. ..* ***** *.*. *...* *.*..",
      ".*. . ... *** *** ... .*. .*. ... *. .* *.. ..* .*. .*.*. .*.. *.*** .***.",
      "... . ... ... .*. *** *.* *.. ... *. .* .*. .*. *.. ***** *.*. *.**. ..*.*",
      ".*. . ... ... ... ... ... *.. *** .* *. ..* *.. *.* .*.*. .*.* .*... ****."}},
};

// Finds a sign's rows, and returns its width; or 0 if the font lacks it.
static size_t find_sign(char sign, const char *rows[FONT_HEIGHT]) {
    for (size_t band = 0; band < COUNT_OF(FONT); band++) {
        const char *shape = FONT[band].rows[0];
        for (const char *c = FONT[band].signs; *c; c++, shape += strcspn(shape, " ") + 1) {
            if (*c != to_upper(sign))
                continue;
            for (size_t row = 0; row < FONT_HEIGHT; row++)
                rows[row] = FONT[band].rows[row] + (shape - FONT[band].rows[0]);
            return strcspn(shape, " ");
        }
    }
    return 0;
}

Board *lettering_draw(Text words, const Place *where) {
    const char *rows[FONT_HEIGHT];
    uint64_t columns = 0;
    for (Text rest = words; rest.length;) {
        const Text sign = text_character(&rest);
        const size_t width = find_sign(*sign.at, rows);
        columns += width + (columns > 0);
        if (width == 0) {
            complain(where, sign.at, "the font has no %s: it has A to Z, digits and common signs",
                     quote(sign).text);
            return NULL;
        }
    }
    Size size;
    Board *board = size_make(FONT_HEIGHT, MAX(columns, 1), where, words.at, &size)
                       ? board_new(size, 2, where)
                       : NULL;
    for (size_t i = 0, left = 0; board && i < words.length; i++) {
        const size_t width = find_sign(words.at[i], rows);
        for (size_t k = 0; k < FONT_HEIGHT * width; k++)
            board_paint(board, (Point){(int64_t)(k / width), (int64_t)(left + k % width)},
                        rows[k / width][k % width] == '*', 1);
        left += width + 1;
    }
    return board;
}
