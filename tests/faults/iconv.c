// With FAIL_ICONV set, the C library has no converter for UTF-16. rules/base/source.c is compiled a
// second time to come here.
#include <iconv.h>
#include <stdlib.h>

iconv_t test_iconv_open(const char *to, const char *from);

iconv_t test_iconv_open(const char *to, const char *from) {
    return iconv_open(to, getenv("FAIL_ICONV") ? "no such encoding" : from);
}
