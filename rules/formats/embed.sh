#!/bin/sh
# embed.sh NAME FILE...: writes the files as C, in a collection called NAME (see source.h).
set -eu
collection=$1
shift

echo '#include "rules/base/source.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const char FILE_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

echo "const Builtin ${collection}[] = {"
number=0
for file; do
    number=$((number + 1))
    name=${file##*/}
    echo "    {\"${name%.*}\", {FILE_$number, sizeof FILE_$number}},"
done
echo '    {0},'
echo '};'
