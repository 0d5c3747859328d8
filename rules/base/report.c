#include "rules/base/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

// Quotations are cut short, so no message comes near this.
enum { MESSAGE_SIZE = 1024 };

void report(Severity severity, const Place *place, const char *at, const char *format, ...) {
    if (!place->listener)
        return;
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    place->listener->hear(place->listener, severity, place, at, message);
}

bool fail_file(const Place *place, const char *action, const char *path) {
    const char *const reason = strerror(errno);
    return fail(place, NULL, "cannot %s %s: %s", action, quote_path(path).text, reason);
}
