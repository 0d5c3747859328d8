#include "tests/terminal/test.h"

#include <stdio.h>
#include <string.h>

enum { FILE_SIZE = 1 << 16 };

void expect_same(const char *text, const char *expected) {
    if (strcmp(text, expected) != 0)
        fail_test("expected exactly", expected);
}

void expect_holds(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_test("expected", part);
}

void expect_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_test("did not expect", part);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + strlen(part), part))
        count++;
    return count;
}

void write_file(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    if (!file)
        fail_test("cannot create", name);
    fputs(text, file);
    if (fclose(file) != 0)
        fail_test("cannot write", name);
}

const char *read_file(const char *name) {
    static char text[FILE_SIZE];
    FILE *file = fopen(name, "r");
    if (!file)
        fail_test("cannot open", name);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}
