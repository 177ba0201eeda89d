Programs with tokens deleted, repeated or swapped, and with unknown types put in, never crash a worker and never cost
another question its marks. The script prints each variant that is graded wrongly.

  $ python3 "$ROOT/tests/fuzz/partial.py" 1 4 24 2> /dev/null
