#!/bin/sh
# Fails unless the solver's route wins seed 42 and scores par.
set -eu
solution=$(helo solve --seed 42)
par=$(echo "$solution" | sed 's/^par=\([0-9]*\) .*/\1/')
moves=$(echo "$solution" | sed 's/.* moves=\([udlr]*\).*/\1/')
result=$(echo "$moves" | helo -q --no-record --strict --expect won -d 0 --seed 42)
echo "$result" | grep " score=$par "
