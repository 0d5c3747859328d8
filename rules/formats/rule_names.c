#include "rules/formats/rule_names.h"

#include <inttypes.h>

#include "rules/formats/shipped.h"

const RuleName RULE_NAMES[] = {
    {"Life", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"Assimilation", "B345/S4567"},
    {"Brian's Brain", "brians-brain"},
    {"Coagulations", "B378/S235678"},
    {"Coral", "B3/S45678"},
    {"Day & Night", "B3678/S34678"},
    {"Day and Night", "B3678/S34678"},
    {"Diamoeba", "B35678/S5678"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Flock", "B3/S12"},
    {"Gnarl", "B1/S1"},
    {"HighLife", "B36/S23"},
    {"HoneyLife", "B38/S238"},
    {"Just Friends", "B2-a/S12"},
    {"Life without Death", "B3/S012345678"},
    {"Live Free or Die", "B2/S0"},
    {"Long Life", "B345/S5"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Pseudo Life", "B357/S238"},
    {"Replicator", "B1357/S1357"},
    {"Seeds", "B2/S"},
    {"Serviettes", "B234/S"},
    {"Stains", "B3678/S235678"},
    {"Star Wars", "345/2/4"},
    {"tlife", "B3/S2-i34q"},
    {"Walled Cities", "B45678/S2345"},
    {"WireWorld", "wireworld"},
    {NULL, NULL},
};

Phrase rule_called(Text name) {
    for (const RuleName *known = RULE_NAMES; known->name; known++)
        if (names_match(name, text_of(known->name)))
            return phrase("%s", known->rule);
    uint64_t number;
    if (!text_eat(&name, "Rule"))
        return (Phrase){""};
    text_skip(&name, is_one_of(text_peek(name), "-_"));
    return text_is_number(text_trim(name), 0, UINT8_MAX, &number) ? phrase("W%" PRIu64, number)
                                                                  : (Phrase){""};
}
